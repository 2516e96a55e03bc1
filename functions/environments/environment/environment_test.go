package environment_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
	"github.com/groundwork-fn/groundwork/functions/environments/environment"
)

const (
	xr = `
apiVersion: sa.upbound.io/v1
kind: Environment
metadata: {name: web, namespace: apps}
spec:
  parameters:
    deletionPolicy: Delete
    upbound: {initKubeconfigSecretRef: {name: space-kubeconfig}, tokenSecretRef: {name: space-token}}`

	bootstrap = `
current-context: up
clusters: [{name: up, cluster: {certificate-authority-data: CA,
  server: "https://eu.example.com/apis/spaces.upbound.io/v1beta1/namespaces/platform/controlplanes/bootstrap/k8s"}}]
contexts: [{name: up, context: {cluster: up, extensions: [{name: spaces.upbound.io/space, extension: {spec: {cloud: {organization: acme, space: eu-1}}}}]}}]`

	everything = "upbound: {teamWithRobot: {}, secretSync: [{sourceRef: {name: a}, destRef: {name: b}}]}, " + withAWS + "providerRole: {}, sharedSecret: {}}"
	// withAWS lacks its closing brace.
	withAWS = "aws: {accountId: '123456789012', region: eu-west-1, roleArn: bootstrap, "

	syncKey = "apps-a-to-default-b-syncedSecret"
	oidcKey = "acme-platform-apps-web-web-oidc-provider"
)

func kubeconfigSecret(replacements ...string) simulate.Object {
	return simtest.Secret("default", "space-kubeconfig", "kubeconfig", strings.NewReplacer(replacements...).Replace(strings.Replace(bootstrap, "CA", simtest.CA, 1)))
}

// prepare returns an Environment that has not been reconciled.
func prepare(t *testing.T, given ...string) *simtest.Story {
	t.Helper()
	s := simtest.New(t, []compose.Function{environment.Compose}, simtest.Parse(t, xr),
		kubeconfigSecret(), simtest.Secret("default", "space-token", "token", "hunter2\n"))
	for _, fields := range given {
		s.PatchXR(simtest.Parameters(fields))
	}
	return s
}

func start(t *testing.T, given ...string) *simtest.Story {
	t.Helper()
	s := prepare(t, given...)
	s.Settle()
	require.True(t, s.Result(s.XR).Ready, s.Condition())
	return s
}

// swapKubeconfig changes the bootstrap Secret, and lets its observer see that.
func swapKubeconfig(s *simtest.Story, replacements ...string) {
	s.Put(kubeconfigSecret(replacements...))
	s.Provide(s.Resource("observedCtpKubeconfig").ID())
}

func secretData(t *testing.T, s *simtest.Story, key, name string) string {
	t.Helper()
	data, err := base64.StdEncoding.DecodeString(s.Resource(key).Manifest().Text("data", name))
	require.NoError(t, err)
	return string(data)
}

// Keys and names are stored in users' clusters. Nothing may rewrite this list.
func TestKeysAndNames(t *testing.T) {
	s := start(t, everything, "aws: {providerRole: {policyArns: ['arn:aws:iam::aws:policy/A', 'arn:aws:iam::aws:policy/B']}}")
	s.PatchResource("sharedAWSSecret", "spec: {crossplane: {resourceRefs: [{apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: web-sss}]}}")
	s.Settle()
	generated := s.Resource(syncKey).ID().Name
	require.Equal(t, "web-", s.Resource(syncKey).Text("metadata", "generateName"))
	require.Equal(t, map[string]string{
		"observedCtpKubeconfig":            "Object web-bootstrap-ctp-kubeconfig-observed",
		"envGroup":                         "Object platform-apps-web",
		"ctp":                              "Object web-ctp",
		"spaceKubeconfig":                  "Object web-space-kubeconfig",
		"web-space":                        "ProviderConfig web-space",
		"spaceUsage":                       "Usage web-space-kubeconfig",
		"envGroupKubeconfig":               "Object platform-apps-web-group-kubeconfig",
		"platform-apps-web-group":          "ProviderConfig platform-apps-web-group",
		"envGroupUsage":                    "Usage platform-apps-web-group-kubeconfig",
		"envCtpKubeconfig":                 "Object web-ctp-kubeconfig",
		"web-ctp":                          "ProviderConfig web-ctp",
		"envCtpUsage":                      "Usage web-ctp-kubeconfig",
		"observed-access-token":            "Object web-observed-access-token-observed",
		"ctp-argocd":                       "Object web-ctp-argocd-secret",
		"platform-apps-web-upbound":        "ProviderConfig platform-apps-web-upbound",
		"envTeam":                          "Team platform-apps-web-team",
		"envRobot":                         "Robot platform-apps-web-robot",
		"envRobotToken":                    "Token platform-apps-web-robot-token",
		"envRobotTeamMembership":           "RobotTeamMembership platform-apps-web-robot-team-membership",
		"teamAdminBinding":                 "Object platform-apps-web-admin-binding",
		"apps-a-to-default-b-syncedSecret": "Object " + generated,
		"platform-apps-web":                "ProviderConfig platform-apps-web",
		"iamAdminRole":                     "Role acme-platform-apps-web-web-admin",
		"iamAdminRoleAttach":               "RolePolicyAttachment acme-platform-apps-web-web-admin",
		"iamAdminRoleAttach-942e36898b":    "RolePolicyAttachment acme-platform-apps-web-web-admin-942e36898b",
		"acme-platform-apps-web-web-oidc-provider": "OpenIDConnectProvider acme-platform-apps-web-web-oidc-provider",
		"sharedAWSSecret":                          "SharedAWSSecret web-shared-secret",
		"ctpGroupUsage":                            "Usage web-ctp-usage",
		"teamAdminBindingGroupUsage":               "Usage platform-apps-web-admin-binding-usage",
		"sharedAWSSecretGroupUsage/web-sss":        "Usage web-sss-usage",
		"apps-a-to-default-b-syncedSecretUsage":    "Usage " + generated + "-usage",
	}, s.Names())
}

func TestStatus(t *testing.T) {
	s := start(t, everything, "upbound: {teamWithRobot: {teamExternalName: id}}")
	s.Is(`
aws: {roleArn: "arn:aws:iam::123456789012:role/acme-platform-apps-web-web-admin"}
upbound:
  spaceHost: eu.example.com
  org: acme
  space: eu-1
  bootstrapGroup: platform
  bootstrapCtp: bootstrap
  tls: {caData: `+simtest.CA+`, insecure: false}
  group: platform-apps-web
  controlPlaneUrl: https://eu.example.com/apis/spaces.upbound.io/v1beta1/namespaces/platform-apps-web/controlplanes/web/k8s
  teamId: id`, s.Get(s.XR).Child("status").With(nil, "conditions"))
}

func TestNeverReadyEarly(t *testing.T) {
	s := prepare(t, everything)
	var reasons []string
	for range 10 {
		changes := s.Reconcile(s.XR)
		reasons = append(reasons, s.Condition().Reason)
		if s.Result(s.XR).Ready {
			require.Empty(t, changes)
			break
		}
		s.React(changes)
	}
	require.Equal(t, []string{"WaitingForKubeconfig", "WaitingForToken", "WaitingForResources", "Available"}, reasons)
}

func TestWarnings(t *testing.T) {
	for given, want := range map[string][]string{
		everything: nil,
		withAWS + "providerRole: {policyArns: []}}":                                              {"EmptyPolicyList"},
		"upbound: {createGroup: false, teamWithRobot: {}}":                                       {"TeamWithoutRights"},
		"upbound: {createCtp: false, secretSync: [{sourceRef: {name: a}, destRef: {name: b}}]}":  {"NoControlPlaneAccess"},
		"aws: {accountId: '1', region: eu-west-1, credsSecretRef: {name: a, namespace: others}}": {"UnusualAccountID", "CredentialsElsewhere"},
	} {
		t.Run(given, func(t *testing.T) { require.Equal(t, want, start(t, given).Warnings()) })
	}
}

func TestArgoGetsTheTrimmedTokenAndTheCA(t *testing.T) {
	s := prepare(t, "upbound: {tokenSecretRef: {key: pat}, argo: {labels: {tier: prod}}}")
	s.Put(simtest.Secret("default", "space-token", "pat", " hunter2\r\n"))
	s.Settle()
	require.YAMLEq(t, `
execProviderConfig: {apiVersion: client.authentication.k8s.io/v1, command: up, args: [org, token], env: {ORGANIZATION: acme, UP_TOKEN: hunter2}}
tlsClientConfig: {insecure: false, caData: `+simtest.CA+`}`, secretData(t, s, "ctp-argocd", "config"))
	s.Is("{tier: prod, argocd.argoproj.io/secret-type: cluster}", s.Resource("ctp-argocd").Manifest().Get("metadata", "labels"))

	s.Edit("upbound: {argo: {embedToken: false}}")
	require.NotContains(t, secretData(t, s, "ctp-argocd", "config"), "UP_TOKEN")
}

func TestASyncedSecretGetsATypeOnlyIfItIsNew(t *testing.T) {
	s := start(t, everything)
	require.Len(t, s.Resource(syncKey).Children("spec", "references"), 2)

	s.PatchResource(syncKey, "spec: {references: [{toFieldPath: data}]}")
	s.Edit("upbound: {secretSync: [{sourceRef: {name: c}, destRef: {name: b}}]}")
	s.Is("[{patchesFrom: {apiVersion: v1, kind: Secret, namespace: apps, name: c, fieldPath: data}, toFieldPath: data}]",
		s.Resource("apps-c-to-default-b-syncedSecret").Get("spec", "references"))
}

func TestReferencesUseObservedNames(t *testing.T) {
	s := start(t, everything)
	var renamed []simulate.Object
	for _, r := range s.Composed(s.XR) {
		s.Remove(r.ID())
		renamed = append(renamed, r.With("x-"+r.ID().Name, "metadata", "name"))
		s.Put(renamed[len(renamed)-1])
	}
	s.Put(s.Get(s.XR).WithRefs(renamed))
	s.Settle()
	for key, r := range s.Composed(s.XR) {
		for _, path := range []string{
			"providerConfigRef", "of resourceRef", "by resourceRef", "forProvider teamIdRef", "parameters aws providerConfigRef", "parameters upbound providerConfigRef",
		} {
			if name := r.Child("spec").Child(strings.Fields(path)...).Text("name"); name != "" && name != "bootstrap-ctp" {
				require.True(t, strings.HasPrefix(name, "x-"), "%s has %s at %s", key, name, path)
			}
		}
	}
}

func TestAMissingRoleComesBackAsItself(t *testing.T) {
	s := start(t, everything, "aws: {providerRole: {name: old}}")
	s.Edit("aws: {providerRole: {name: null}}")
	s.Remove(s.Resource("iamAdminRole").ID())
	require.Equal(t, []string{"create iamAdminRole"}, s.Settle())
	require.Equal(t, "Role old", s.Names()["iamAdminRole"])
}
