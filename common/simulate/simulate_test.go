package simulate_test

import (
	"maps"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/platform/kubeconfig"
	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
)

const (
	xr = "{apiVersion: example.org/v1, kind: Echo, metadata: {namespace: apps, name: x}}"

	iam        = "apiVersion: iam.aws.m.upbound.io/v1beta1, "
	upboundIAM = "apiVersion: iam.m.upbound.io/v1alpha1, "
	viaConfig  = "providerConfigRef: {kind: ProviderConfig, name: config}"

	awsConfig = "config: {apiVersion: aws.m.upbound.io/v1beta1, kind: ProviderConfig, spec: {}}"
	role      = "role: {" + iam + "kind: Role, spec: {" + viaConfig + ", forProvider: {description: a}}}"
	roleName  = "Role 123456789012/role"
)

var space = simulate.Place{Host: "space.example.com", Org: "acme"}

// prepare returns an XR whose function composes each of its parameters, under that parameter's name.
func prepare(t *testing.T, resources string, others ...simulate.Object) (s *simtest.Story) {
	t.Helper()
	echo := func(req *compose.Request, rsp *compose.Response) field.ErrorList {
		parameters := s.Get(simulate.ID{Group: s.XR.Group, Kind: s.XR.Kind, Namespace: req.Namespace, Name: req.Name}).Child("spec", "parameters")
		for _, key := range slices.Sorted(maps.Keys(parameters)) {
			rsp.Resources.Add(key, compose.Named(parameters.Child(key).Type(), key, parameters.Get(key, "spec")))
		}
		return nil
	}
	return simtest.New(t, []compose.Function{echo}, simtest.Parse(t, xr, simtest.Parameters(resources)), others...)
}

func start(t *testing.T, resources string, others ...simulate.Object) *simtest.Story {
	t.Helper()
	s := prepare(t, resources, others...)
	s.Settle()
	return s
}

// object returns an Object under a key, with more fields for its spec.
func object(key, config, manifest, spec string) string {
	return key + ": {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, spec: {providerConfigRef: {kind: ProviderConfig, name: " +
		config + "}, forProvider: {manifest: " + manifest + "}, " + spec + "}}"
}

// access returns a ProviderConfig that leads to a server, and the Secret with its kubeconfig.
func access(t *testing.T, name, server string) []simulate.Object {
	t.Helper()
	return []simulate.Object{
		simtest.Parse(t, "{apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, metadata: {namespace: apps, name: "+name+
			"}, spec: {credentials: {source: Secret, secretRef: {namespace: apps, name: "+name+", key: k}}}}"),
		simtest.Secret("apps", name, "k", string(kubeconfig.Write(kubeconfig.Access{Server: server, Org: space.Org}))),
	}
}

func controlPlaneURL(name string) string {
	return kubeconfig.Coordinates{Host: space.Host, Group: "g", ControlPlane: name}.URL()
}

func usage(key, of, by string) string {
	return key + ": {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, spec: {replayDeletion: true, of: " + of + ", by: " + by + "}}"
}

func message(s *simtest.Story, key string) string {
	return s.Resource(key).Condition("Synced").Text("message")
}
