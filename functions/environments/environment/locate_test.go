package environment_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
)

var wrongKubeconfigs = map[string][]string{
	"another group":         {"platform", "sandbox"},
	"another organization":  {"acme", "globex"},
	"another Space":         {"eu.example", "us.example"},
	"another Space's name":  {"eu-1", "us-1"},
	"another control plane": {"bootstrap", "other"},
	"no organization":       {"organization", "other"},
	"no YAML":               {"clusters: [", "clusters: hunter2]["},
}

func TestAWrongKubeconfigIsIgnored(t *testing.T) {
	for reason, replacements := range wrongKubeconfigs {
		t.Run(reason, func(t *testing.T) {
			s := start(t, everything)
			status := s.Get(s.XR)["status"]
			swapKubeconfig(s, append(replacements, simtest.CA, simtest.OtherCA)...)
			require.Empty(t, s.Settle())
			require.Equal(t, status, s.Get(s.XR)["status"])
			require.Equal(t, []string{"KubeconfigIgnored"}, s.Warnings())
			require.NotContains(t, s.Result(s.XR).Warnings[0].Text, "hunter2")
			require.Equal(t, []string{"update ctp"}, s.Edit("upbound: {controlPlane: {class: small}}"))
		})
	}
}

func TestWithStatusLostAWrongKubeconfigHoldsEverything(t *testing.T) {
	for reason, replacements := range wrongKubeconfigs {
		for _, given := range []string{"", "upbound: {groupName: own}"} {
			t.Run(reason+given, func(t *testing.T) {
				s := start(t, everything, given)
				status := s.Get(s.XR)["status"]
				s.PatchXR("status: null")
				swapKubeconfig(s, replacements...)
				require.Empty(t, s.Settle())
				require.False(t, s.Result(s.XR).Ready)
				require.Equal(t, "WaitingForKubeconfig", s.Condition().Reason)

				swapKubeconfig(s)
				require.Empty(t, s.Settle())
				require.Equal(t, status, s.Get(s.XR)["status"])
			})
		}
	}
}

func TestStatusThatIsLostOrWrongComesBackAtOnce(t *testing.T) {
	for _, patch := range []string{"null", "{upbound: {spaceHost: 'https://h:443/x'}}", "{upbound: {bootstrapGroup: sandbox}}", "{upbound: [1]}",
		"{upbound: {org: other}}", "{upbound: {spaceHost: us.example.com}}", "{upbound: {bootstrapCtp: other}}", "{upbound: {space: us-1}}", "{upbound: {tls: {insecure: true}}}",
	} {
		t.Run(patch, func(t *testing.T) {
			s := start(t, everything)
			status := s.Get(s.XR)["status"]
			s.PatchXR("status: " + patch)
			require.Empty(t, s.Reconcile(s.XR))
			require.Equal(t, status, s.Get(s.XR)["status"])
		})
	}
}

func TestWrongStatusIsNotBelievedForWantOfAKubeconfig(t *testing.T) {
	s := start(t, everything)
	s.PatchXR("status: {upbound: {org: other}}")
	s.Remove(s.Resource("observedCtpKubeconfig").ID())
	require.Equal(t, []string{"create observedCtpKubeconfig"}, s.Settle())
	require.True(t, s.Result(s.XR).Ready)
}

func TestTheKubeconfigsSpaceWinsOverTheHosts(t *testing.T) {
	s := prepare(t, everything)
	s.Put(kubeconfigSecret("eu.example.com", "aws-1.space.mxe.upbound.io"))
	s.PatchXR("status: {upbound: {spaceHost: aws-1.space.mxe.upbound.io, org: acme, bootstrapGroup: platform, bootstrapCtp: bootstrap}}")
	s.Settle()
	require.Empty(t, s.Warnings())
	require.Contains(t, s.Resource("iamAdminRole").Text("spec", "forProvider", "assumeRolePolicy"), "mcp:acme/eu-1/")
}

func TestALaterStepDoesNotBlockTheRepair(t *testing.T) {
	s := prepare(t, "upbound: {initKubeconfigSecretRef: {name: typo}}")
	kind := s.Get(s.XR).Type()
	s.Pipelines[kind] = append(s.Pipelines[kind], func(_ *compose.Request, rsp *compose.Response) field.ErrorList {
		rsp.Resources.Add("later", compose.Named(compose.Type{APIVersion: "v1", Kind: "ConfigMap"}, "notes", nil))
		return nil
	})
	require.Equal(t, []string{"create later", "create observedCtpKubeconfig"}, s.Settle())
	require.Contains(t, s.Edit("upbound: {initKubeconfigSecretRef: {name: space-kubeconfig}}"), "create ctp")
}

func TestAKubeconfigThatDoesNotFitCanBeRepointed(t *testing.T) {
	for reason, replacements := range map[string][]string{
		"the group would be too long":             {"platform", strings.Repeat("g", 50)},
		"our ProviderConfig would be bootstrap's": {"bootstrap", "web"},
	} {
		t.Run(reason, func(t *testing.T) {
			s := prepare(t)
			s.Put(kubeconfigSecret(replacements...))
			require.Equal(t, []string{"create observedCtpKubeconfig"}, s.Settle())
			require.Equal(t, "UnfitName", s.Condition().Reason)

			s.Put(simtest.Secret("apps", "fresh", "config", bootstrap))
			s.Edit("upbound: {initKubeconfigSecretRef: {namespace: apps, name: fresh, key: config}}")
			require.True(t, s.Result(s.XR).Ready)
		})
	}
}

func TestTLSFollowsTheKubeconfig(t *testing.T) {
	s := start(t)
	all := []string{"update ctp-argocd", "update envCtpKubeconfig", "update envGroupKubeconfig", "update spaceKubeconfig"}
	swapKubeconfig(s, "certificate-authority-data: "+simtest.CA, "insecure-skip-tls-verify: true")
	require.Equal(t, all, s.Settle())
	require.Equal(t, []string{"TLSNotVerified"}, s.Warnings())
	s.Is("{server: 'https://eu.example.com', insecure-skip-tls-verify: true}", simtest.Parse(t, secretData(t, s, "spaceKubeconfig", "kubeconfig")).Children("clusters")[0]["cluster"])

	// As the reference leaves an XR: coordinates, and nothing of TLS.
	s.PatchXR("status: {upbound: {tls: null}}")
	swapKubeconfig(s, "clusters: [", "]")
	require.Empty(t, s.Settle())
	require.Equal(t, []string{"KubeconfigIgnored", "TLSUnknown"}, s.Warnings())
	require.Equal(t, []string{"remove observed-access-token", "update ctp-argocd"}, s.Edit("upbound: {argo: {embedToken: false}}"))
	require.Contains(t, secretData(t, s, "ctp-argocd", "config"), `"insecure":true`)
}

func TestWhatDependsOnAnObservedValueIsHeldWithoutIt(t *testing.T) {
	for key, patch := range map[string]string{
		"observed-access-token": "status: {atProvider: {manifest: {data: {token: null, redacted: ''}}}}",
		"observedCtpKubeconfig": "status: {atProvider: null}",
		"envTeam":               "metadata: {annotations: {crossplane.io/external-name: null, crossplane.io/paused: 'true'}}",
	} {
		t.Run(key, func(t *testing.T) {
			s := start(t, everything)
			s.PatchXR("status: {upbound: {teamId: null}}")
			s.PatchResource(key, patch)
			require.Empty(t, s.Settle())
			require.True(t, s.Result(s.XR).Ready)
		})
	}
}

func TestADeletedSecretIsNoticedThoughItsDataIsStillShown(t *testing.T) {
	s := start(t)
	s.PatchResource("observed-access-token", "status: {conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'False'}]}")
	require.Empty(t, s.Settle())
	require.Equal(t, []string{"TokenUnreadable"}, s.Warnings())
}

func TestTheBindingComesBackFromTheIDInStatus(t *testing.T) {
	s := start(t, everything)
	binding := s.Resource("teamAdminBinding")
	s.PatchResource("envTeam", "metadata: {annotations: {crossplane.io/external-name: null, crossplane.io/paused: 'true'}}")
	s.Remove(binding.ID())
	require.Equal(t, []string{"create teamAdminBinding"}, s.Settle())
	require.Equal(t, binding["spec"], s.Resource("teamAdminBinding")["spec"])
}

func TestTheGroupStaysHeldForTheObjectsOfAMissingNestedXR(t *testing.T) {
	s := start(t, everything)
	s.PatchResource("sharedAWSSecret", "spec: {crossplane: {resourceRefs: [{apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: web-sss}]}}")
	s.Settle()
	s.Remove(s.Resource("sharedAWSSecret").ID())
	require.Equal(t, []string{"create sharedAWSSecret"}, s.Settle())
}
