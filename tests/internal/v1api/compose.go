// Package v1api is a model of what platform-ref-upbound's cluster-scoped API composes, for tests of the migration from it.
// It has v1's keys, names and policies, and resolves references itself.
package v1api

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/platform/kubeconfig"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// ReleaseLabel set to v0.5.0 makes an XEnvironment compose its shared secret's resources itself.
const ReleaseLabel = "example.org/release"

const (
	kubernetes = "kubernetes.crossplane.io/v1alpha2"
	iam        = "iam.aws.upbound.io/v1beta1"
	upboundIAM = "iam.upbound.io/v1alpha1"
	repository = "repository.upbound.io/v1alpha1"
)

// A Model composes v1 XRs.
type Model struct {
	// Teams are the IDs that Permissions resolve their teams to.
	Teams map[string]string
}

// An Answer is resources by key, and the XR's status.
type Answer struct {
	Resources map[string]simulate.Object
	Status    simulate.Object
}

type composer struct {
	Answer
	name, policy string
	parameters   simulate.Object
	observed     map[string]simulate.Object
}

// Compose is v1's functions.
func (m Model) Compose(xr simulate.Object, observed map[string]simulate.Object) Answer {
	parameters := xr.Child("spec", "parameters")
	c := &composer{
		Answer: Answer{Resources: map[string]simulate.Object{}}, name: xr.ID().Name, parameters: parameters, observed: observed,
		policy: cmp.Or(parameters.Text("deletionPolicy"), "Orphan"),
	}
	switch xr["kind"] {
	case "XEnvironment":
		c.environment(xr.Text("metadata", "labels", ReleaseLabel) == "v0.5.0")
	case "XSharedAWSSecret":
		secret := cmp.Or(parameters.Text("aws", "secretsManagerSecret", "name"), parameters.Text("aws", "namePrefix")+"-config")
		c.sharedSecret(parameters, secret+"-secretsmanager-secret", shorten(c.name+"-"+secret), secret)
	default:
		c.repoSet(m.Teams)
	}
	return c.Answer
}

// Parse reads YAML that a test has written.
func Parse(format string, args ...any) (o simulate.Object) {
	if err := yaml.Unmarshal(fmt.Appendf(nil, format, args...), &o); err != nil {
		panic(err)
	}
	return o
}

func shorten(name string) string {
	if len(name+"-secrets-read") > 64 {
		name = fmt.Sprintf("%s-%d", strings.TrimRight(name[:42], "-"), crc32.ChecksumIEEE([]byte(name))%1e8)
	}
	return name + "-secrets-read"
}

func (c *composer) add(key, apiVersion, kind, name string, spec simulate.Object) {
	r := simulate.Object{"apiVersion": apiVersion, "kind": kind}.With(spec, "spec")
	if name != "" {
		r = r.With(name, "metadata", "name")
	}
	c.Resources[key] = r
}

func (c *composer) managed(key, apiVersion, kind, name, policy, config string, forProvider simulate.Object) {
	c.add(key, apiVersion, kind, name, Parse(`{deletionPolicy: %s, managementPolicies: ["*"], providerConfigRef: {name: %s}}`, policy, config).With(forProvider, "forProvider"))
}

func (c *composer) object(key, name, policy, config string, manifest simulate.Object) {
	c.managed(key, kubernetes, "Object", name, policy, config, simulate.Object{}.With(manifest, "manifest"))
}

func (c *composer) set(key string, value any, path ...string) {
	c.Resources[key] = c.Resources[key].With(value, path[0], path[1:]...)
}

func (c *composer) id(key string) string {
	return c.observed[key].Text("metadata", "annotations", compose.ExternalName)
}

func secret(namespace, name string) simulate.Object {
	return Parse(`{apiVersion: v1, kind: Secret, metadata: {namespace: %s, name: %s}}`, namespace, name)
}

// observe returns a value of a Secret, once its Object shows that.
func (c *composer) observe(key, name, config string, ref simulate.Object, valueKey string) []byte {
	c.object(key, name, "Delete", config, secret(ref.Text("namespace"), ref.Text("name")))
	c.set(key, []any{"Observe"}, "spec", "managementPolicies")
	value, _ := base64.StdEncoding.DecodeString(c.observed[key].Text("status", "atProvider", "manifest", "data", valueKey))
	return value
}

func (c *composer) copySecret(key, name, policy, config string, from, to simulate.Object) {
	c.object(key, name, policy, config, secret(to.Text("namespace"), to.Text("name")))
	c.set(key, []any{map[string]any(Parse(`{patchesFrom: {apiVersion: v1, kind: Secret, namespace: %s, name: %s, fieldPath: data}, toFieldPath: data}`,
		from.Text("namespace"), from.Text("name")))}, "spec", "references")
}

func (c *composer) upboundConfig(key, name, org string, token simulate.Object) {
	c.add(key, "upbound.io/v1alpha1", "ProviderConfig", name, Parse(`{organization: %s, credentials: {source: Secret}}`, org).With(token, "credentials", "secretRef"))
}

func (c *composer) access(scope, config, server, namespace string, at kubeconfig.Coordinates) {
	name, written := config+"-kubeconfig", kubeconfig.Write(kubeconfig.Access{Server: server, Namespace: namespace, Org: at.Org, TLS: kubeconfig.TLS{Insecure: true}})
	c.object(scope+"Kubeconfig", name, "Delete", at.ControlPlane+"-ctp", secret("default", name).With(string(written), "stringData", "kubeconfig"))
	c.add(config, "kubernetes.crossplane.io/v1alpha1", "ProviderConfig", config, Parse(`{
credentials: {source: Secret, secretRef: {namespace: default, name: %s, key: kubeconfig}}, identity: {type: UpboundTokens, source: Secret}}`, name).
		With(c.parameters.Child("upbound", "tokenSecretRef"), "identity", "secretRef"))
	c.add(scope+"Usage", "apiextensions.crossplane.io/v1alpha1", "Usage", name, Parse(`{replayDeletion: true,
of: {apiVersion: %s, kind: Object, resourceRef: {name: %s}}, by: {apiVersion: kubernetes.crossplane.io/v1alpha1, kind: ProviderConfig, resourceRef: {name: %s}}}`,
		kubernetes, name, config))
}

func (c *composer) repoSet(teams map[string]string) {
	org := c.parameters.Text("organization")
	config := c.name + "-" + org + "-reposet"
	c.upboundConfig("providerConfigUpbound", config, org, c.parameters.Child("tokenSecretRef"))
	for name := range c.parameters.Child("repositories") {
		key, own := org+"-"+name, c.parameters.Child("repositories", name)
		c.managed(key, repository, "Repository", "", "Orphan", config,
			Parse(`{name: %s, organizationName: %s, public: %t, publish: %t}`, name, org, own["public"] == true, own["publish"] == true))
		for team := range c.parameters.Child("permissions", "teams") {
			if c.id(key) != "" {
				c.managed(key+"-"+team, repository, "Permission", "", "Delete", config, Parse(`{repository: %s, organizationName: %s, permission: %s, teamId: %q, teamIdRef: {name: %s}}`,
					name, org, c.parameters.Text("permissions", "teams", team, "permission"), teams[team], team))
			}
		}
	}
}
