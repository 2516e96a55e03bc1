package environment_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
)

func TestRefusals(t *testing.T) {
	const u, a = "spec.parameters.upbound", "spec.parameters.aws"
	for edit, want := range map[string][]string{
		"upbound: null, deletionPolicy: delete":                {"spec.parameters.deletionPolicy", u},
		"upbound: {createCtp: 'no', tokenSecretRef: {key: /}}": {u + ".createCtp", u + ".tokenSecretRef.key"},
		"upbound: {groupName: other}":                          {u + ".groupName"},
		"upbound: {initProviderConfigName: web-space}":         {"metadata.name"},
		"upbound: {controlPlane: {channel: None}}":             {u + ".controlPlane.version"},
		"upbound: {argo: {namespace: A, labels: {a: b c, argocd.argoproj.io/secret-type: x}}}": {
			u + ".argo.labels[a]", u + ".argo.labels[argocd.argoproj.io/secret-type]", u + ".argo.namespace",
		},
		"upbound: {secretSync: [{sourceRef: {name: a}, destRef: {name: b}}, {sourceRef: {name: c}, destRef: {name: b, namespace: default}}]}": {
			u + ".secretSync[1].destRef",
		},
		"aws: {region: eu-west-1}": {a + ".accountId", a + ".roleArn"},
		withAWS + "sharedSecret: {secretsManagerSecret: {recoveryWindowInDays: 31}}}": {a + ".sharedSecret.secretsManagerSecret.recoveryWindowInDays"},
		withAWS + "providerRole: {name: A, policyArns: ['*', 'arn:aws:iam::aws:policy/A', 'arn:aws:iam::aws:policy/A']}}": {
			a + ".providerRole.name", a + ".providerRole.policyArns[0]", a + ".providerRole.policyArns[2]",
		},
	} {
		t.Run(edit, func(t *testing.T) {
			s := start(t)
			require.Empty(t, s.Edit(edit))
			require.Equal(t, want, s.Refused())
		})
	}
}

func TestGroupNameLength(t *testing.T) {
	for _, test := range []struct {
		length int
		team   string
		fits   bool
	}{{57, "null", true}, {58, "null", false}, {55, "{}", true}, {56, "{}", false}} {
		s := prepare(t, "upbound: {groupName: "+strings.Repeat("g", test.length)+", teamWithRobot: "+test.team+"}")
		s.Settle()
		require.Equal(t, test.fits, s.Result(s.XR).Ready, test)
	}
}

func TestGroupNameCannotChange(t *testing.T) {
	for _, edit := range []string{"upbound: {groupName: other}", "upbound: {groupName: null}"} {
		for _, status := range []string{"{}", "null"} {
			s := start(t, "upbound: {groupName: own}")
			s.PatchXR("status: " + status)
			require.Empty(t, s.Edit(edit))
			require.Equal(t, []string{"spec.parameters.upbound.groupName"}, s.Refused())
		}
	}
}

func TestAGroupMayBeNamedLikeAKey(t *testing.T) {
	s := start(t, everything, "upbound: {groupName: ctp}")
	require.Equal(t, "ProviderConfig ctp", s.Names()["aws/ctp"])
}

func TestSecretNamespaces(t *testing.T) {
	const u = "spec.parameters.upbound."
	inDefault := []string{u + "initKubeconfigSecretRef.namespace", u + "tokenSecretRef.namespace"}
	inVault := u + "secretSync[0].sourceRef.namespace"
	tests := map[string]struct {
		config, context string
		want            []string
	}{
		"only default is open at first":  {"", "{}", []string{inVault}},
		"a list replaces it":             {"secretNamespaces: [vault]", "{}", inDefault},
		"an empty one closes all":        {"secretNamespaces: []", "{}", []string{inDefault[0], inVault, inDefault[1]}},
		"a star opens all":               {"secretNamespaces: ['*']", "{}", nil},
		"also outside a list":            {"secretNamespaces: '*'", "{}", nil},
		"what is not used stops nothing": {"secretNamespaces: '*', aws: {tags: 1}", "{controlPlane: prod-eu}", nil},
		"what is, is named where it is":  {"secretNamespaces: '*', controlPlane: {version: v2}", "{}", []string{"EnvironmentConfig[groundwork].data.controlPlane.version"}},
		"the context wins":               {"secretNamespaces: ['*']", "{secretNamespaces: [default]}", []string{inVault}},
		"a wrong type opens nothing":     {"secretNamespaces: vault", "{}", []string{"EnvironmentConfig[groundwork].data.secretNamespaces", inVault}},
	}
	for reason, test := range tests {
		t.Run(reason, func(t *testing.T) {
			s := prepare(t, "upbound: {secretSync: [{sourceRef: {namespace: vault, name: a}, destRef: {namespace: kube-system, name: b}}]}")
			s.settings("trustedNamespaces: [apps], " + test.config)
			s.Context = simtest.Parse(t, "apiextensions.crossplane.io/environment: "+test.context)
			s.Settle()
			require.Equal(t, test.want, s.Refused())
		})
	}
}
