package kubeconfig_test

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/groundwork-fn/groundwork/common/platform/kubeconfig"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
)

var sample = `current-context: up
clusters:
- {name: kind, cluster: {server: "https://127.0.0.1:6443"}}
- name: up
  cluster:
    certificate-authority-data: ` + simtest.CA + `
    server: https://eu.example.com/apis/spaces.upbound.io/v1beta1/namespaces/platform/controlplanes/boot/k8s
contexts:
- {name: kind, context: {cluster: kind}}
- name: up
  context:
    cluster: up
    extensions:
    - {name: other, extension: [1]}
    - name: spaces.upbound.io/space
      extension: {spec: {cloud: {organization: acme}}}
users:
- {name: up, user: {token: hunter2}}
`

func edit(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(sample) }

func encode(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

func decode(t *testing.T, encoded string) string {
	t.Helper()
	text, err := base64.StdEncoding.DecodeString(encoded)
	require.NoError(t, err)
	return string(text)
}

func TestRead(t *testing.T) {
	asJSON, err := yaml.YAMLToJSON([]byte(sample))
	require.NoError(t, err)
	same := func(*kubeconfig.Context) {}
	tests := map[string]struct {
		text string
		want func(*kubeconfig.Context)
	}{
		"the current context, and the extension by name": {sample, same},
		"JSON":                         {string(asJSON), same},
		"a BOM and CRLF":               {"\ufeff" + edit("\n", "\r\n"), same},
		"files joined with their BOMs": {"\ufeff# The Space.\n\ufeff" + edit("users:", "\ufeff\ufeffusers:") + "\ufeff---\n\ufeffkind: Other\n", same},
		"CAs joined with their BOMs": {edit(simtest.CA, encode("\ufeff"+decode(t, simtest.CA)+"\ufeff"+decode(t, simtest.OtherCA))), func(c *kubeconfig.Context) {
			c.TLS.CAData = encode(decode(t, simtest.CA) + decode(t, simtest.OtherCA))
		}},
		"a slash at the end":  {edit("/k8s", "/k8s/"), same},
		"a CA wins":           {edit("    server:", "    insecure-skip-tls-verify: true\n    server:"), same},
		"a port and capitals": {edit("eu.example.com", "EU.example.com:8443"), func(c *kubeconfig.Context) { c.Host = "eu.example.com:8443" }},
		"a named Space":       {edit("acme", "acme, space: eu-1"), func(c *kubeconfig.Context) { c.Space = "eu-1" }},
		"a Space of Upbound's": {edit("eu.example.com", "us-1.space.mxe.upbound.io"), func(c *kubeconfig.Context) {
			c.Host, c.Space = "us-1.space.mxe.upbound.io", "us-1"
		}},
		"insecure":  {edit("certificate-authority-data: "+simtest.CA, "insecure-skip-tls-verify: true"), func(c *kubeconfig.Context) { c.TLS = &kubeconfig.TLS{Insecure: true} }},
		"no CA":     {edit(simtest.CA, `""`), func(c *kubeconfig.Context) { c.TLS = &kubeconfig.TLS{} }},
		"a CA file": {edit("-data: "+simtest.CA, ": ca.crt"), func(c *kubeconfig.Context) { c.TLS = nil }},
	}
	for reason, test := range tests {
		t.Run(reason, func(t *testing.T) {
			want := kubeconfig.Context{
				Coordinates: kubeconfig.Coordinates{Host: "eu.example.com", Org: "acme", Group: "platform", ControlPlane: "boot"},
				TLS:         &kubeconfig.TLS{CAData: simtest.CA},
			}
			test.want(&want)
			got, err := kubeconfig.Read([]byte(test.text))
			require.NoError(t, err)
			require.Equal(t, want, got)
			require.NoError(t, got.Validate())
		})
	}
}

func read(text string) error {
	c, err := kubeconfig.Read([]byte(text))
	if err != nil {
		return err
	}
	return c.Validate()
}

func TestErrorsNameTheCauseAndQuoteNothing(t *testing.T) {
	bomb := "a0: &a0 [hunter2]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	for text, want := range map[string]string{
		"users: [hunter2":   "not valid YAML",
		"clusters: hunter2": "not shaped like",
		edit("current-context: up", "current-context: no"):                                         "current-context names none",
		edit("cluster: up", "cluster: hunter2"):                                                    "none of its clusters",
		edit("https://eu", "http://hunter2"):                                                       "not an https URL",
		edit("eu.example.com", "hunter2_"):                                                         "no valid host",
		edit("/controlplanes/boot/k8s", ""):                                                        "not that of a control plane",
		edit("platform", "Hunter2"):                                                                "valid group",
		edit("organization", "hunter2"):                                                            "spec.cloud.organization",
		edit("acme", `"hunter2*"`):                                                                 "organization is not a valid name",
		edit(simtest.CA, "hunter2"):                                                                "not base64",
		edit(simtest.CA, base64.StdEncoding.EncodeToString([]byte("BEGIN PRIVATE KEY"))):           "private key",
		sample + strings.Repeat("#", kubeconfig.MaxBytes):                                          "larger than 256 KiB",
		sample + "x: " + strings.Repeat("[", 40) + strings.Repeat("]", 40):                         "more than 32 levels",
		edit(simtest.CA, "DATA+OMITTED"):                                                           "use --raw",
		edit(simtest.CA, "REDACTED"):                                                               "use --raw",
		edit(simtest.CA, encode("hunter2")):                                                        "no PEM certificate",
		edit(simtest.CA, encode(simtest.CA)):                                                       "encoded once",
		edit(simtest.CA, encode(decode(t, simtest.CA)[:200])):                                      "no PEM certificate",
		edit(simtest.CA, encode("-----BEGIN CERTIFICATE-----\nQ0E=\n-----END CERTIFICATE-----\n")): "no PEM certificate",
		edit(simtest.CA, fmt.Sprintf("%q", decode(t, simtest.CA))):                                 "encode that in base64",
		bomb: "more than 10000 values",
	} {
		t.Run(want, func(t *testing.T) {
			err := read(text)
			require.ErrorContains(t, err, want)
			require.NotContains(t, strings.ToLower(err.Error()), "hunter2")
		})
	}
}

func TestWhatDoesNotParseGetsItsLine(t *testing.T) {
	const syntax, shape = "it is not valid YAML or JSON, at line ", "it is not shaped like a kubeconfig, at line "
	for reason, test := range map[string]struct{ text, want string }{
		"on the first line":      {"a: hunter2: b\n" + sample, syntax + "1"},
		"a tab":                  {edit("    server:", "\tserver:"), syntax + "7"},
		"too little indentation": {edit("    extensions:", " extensions:"), syntax + "13"},
		"an open quote":          {edit("cluster: up", "cluster: 'hunter2"), syntax + "12"},
		"an unknown alias":       {edit("cluster: up", "cluster: *hunter2"), syntax + "12"},
		"a control character":    {edit("cluster: up", "cluster: hunter2\x01"), syntax + "12"},
		"not UTF-8":              {edit("cluster: up", "cluster: hunter2\xff"), syntax + "12"},
		"in a large file":        {strings.Repeat("# padding\n", 5000) + "a: hunter2: b", syntax + "5001"},
		"a list for a name":      {edit("cluster: up", "cluster: [hunter2]"), shape + "12"},
		"text for the extension": {edit("{organization: acme}", "hunter2"), shape + "16"},
		"a token alone":          {"hunter2", shape + "1"},
		"two kubeconfigs":        {sample + "\ufeff" + sample, "it repeats a key at line 19: merge kubeconfigs with `kubectl config view --raw --flatten`"},
	} {
		t.Run(reason, func(t *testing.T) { require.EqualError(t, read(test.text), test.want) })
	}
}

func TestAKubeconfigWithAUselessCAStillSaysWhereItLeads(t *testing.T) {
	got, err := kubeconfig.Read([]byte(edit(simtest.CA, "DATA+OMITTED")))
	require.NoError(t, err)
	require.Equal(t, kubeconfig.Coordinates{Host: "eu.example.com", Org: "acme", Group: "platform", ControlPlane: "boot"}, got.Coordinates)
}

func TestWhatIsWrittenStaysText(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	words := []string{"a", "no", "123", "null", `"`, `\`, "\n", ": ", "#", "{", "%s", "é", "- ", "'"}
	text := func() (s string) {
		for range 1 + r.IntN(4) {
			s += words[r.IntN(len(words))]
		}
		return s
	}
	for range 300 {
		want := kubeconfig.Context{
			Coordinates: kubeconfig.Coordinates{Host: "[::1]:8443", Org: text(), Space: text(), Group: "1e3", ControlPlane: "on"},
			Namespace:   text(),
			TLS:         &[]kubeconfig.TLS{{}, {Insecure: true}, {CAData: base64.StdEncoding.EncodeToString([]byte(text()))}}[r.IntN(3)],
		}
		got, err := kubeconfig.Read(kubeconfig.Write(kubeconfig.Access{Server: want.URL(), Namespace: want.Namespace, Org: want.Org, Space: want.Space, TLS: *want.TLS}))
		require.NoError(t, err)
		require.Equal(t, want, got)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample)
	f.Add("a: &a [*a, hunter2]")
	f.Fuzz(func(t *testing.T, text string) {
		if err := read(text); err != nil {
			require.NotContains(t, err.Error(), "hunter2")
			return
		}
		first, _ := kubeconfig.Read([]byte(text))
		again, err := kubeconfig.Read(kubeconfig.Write(kubeconfig.Access{Server: first.URL(), Org: first.Org, Space: first.Space}))
		require.NoError(t, err)
		require.Equal(t, first.Coordinates, again.Coordinates)
	})
}
