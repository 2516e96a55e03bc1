package environment_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/naming"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
)

func TestEdits(t *testing.T) {
	const (
		orphan  = "deletionPolicy: Orphan"
		role    = withAWS + "providerRole: {}}"
		synced  = "upbound: {secretSync: [{sourceRef: {name: a}, destRef: {name: b}}]}"
		admin   = "'arn:aws:iam::aws:policy/AdministratorAccess'"
		another = "'arn:aws:iam::aws:policy/B'"
	)
	secondKey := "iamAdminRoleAttach-" + naming.Hash("arn:aws:iam::aws:policy/B")
	policies := func(list string) string { return "aws: {providerRole: {policyArns: [" + list + "]}}" }
	tests := map[string]struct {
		given []string
		edit  string
		want  []string
	}{
		"createCtp: false orphans the control plane": {nil, "upbound: {createCtp: false}", []string{
			"delete envCtpKubeconfig", "orphan ctp", "remove ctpGroupUsage", "remove envCtpUsage", "remove web-ctp",
		}},
		"and keeps the way in while Secrets are synced": {[]string{synced}, "upbound: {createCtp: false}", []string{
			"orphan ctp", "remove " + syncKey + "Usage", "remove ctpGroupUsage",
		}},
		"createGroup: false orphans the group": {nil, "upbound: {createGroup: false}", []string{
			"delete spaceKubeconfig", "orphan envGroup", "remove ctpGroupUsage", "remove spaceUsage", "remove web-space",
		}},
		"removing aws follows Delete, but for the account's OIDC provider": {[]string{role}, "aws: null", []string{
			"delete iamAdminRole", "delete iamAdminRoleAttach", "orphan " + oidcKey, "remove platform-apps-web",
		}},
		"and follows an Orphan that comes in the same edit": {[]string{role, "upbound: {createGroup: false, createCtp: false}"}, "aws: null, " + orphan, []string{
			"orphan " + oidcKey, "orphan iamAdminRole", "orphan iamAdminRoleAttach", "remove platform-apps-web",
		}},
		"grants are revoked under Orphan, and the team stays": {[]string{orphan, "upbound: {teamWithRobot: {}}"}, "upbound: {teamWithRobot: null, createArgoSecret: false}", []string{
			"delete ctp-argocd", "delete envRobot", "delete envRobotTeamMembership", "delete envRobotToken", "delete teamAdminBinding",
			"orphan envTeam", "remove observed-access-token", "remove platform-apps-web-upbound", "remove teamAdminBindingGroupUsage",
		}},
		"a synced Secret follows Delete": {[]string{synced}, "upbound: {secretSync: []}", []string{"delete " + syncKey, "remove " + syncKey + "Usage"}},
		"and Orphan":                     {[]string{synced, orphan}, "upbound: {secretSync: []}", []string{"orphan " + syncKey, "remove " + syncKey + "Usage"}},
		"a new source does not delete the copy": {[]string{synced}, "upbound: {secretSync: [{sourceRef: {name: c}, destRef: {name: b}}]}", []string{
			"create apps-c-to-default-b-syncedSecret", "create apps-c-to-default-b-syncedSecretUsage", "orphan " + syncKey, "remove " + syncKey + "Usage",
		}},
		"a synced Secret keeps its key from a look-alike before it": {
			[]string{"upbound: {secretSync: [{sourceRef: {name: a}, destRef: {namespace: x, name: y-z}}]}"},
			"upbound: {secretSync: [{sourceRef: {name: a}, destRef: {namespace: x-y, name: z}}, {sourceRef: {name: a}, destRef: {namespace: x, name: y-z}}]}",
			[]string{"create apps/a/to/x-y/z/syncedSecret", "create apps/a/to/x-y/z/syncedSecretUsage"},
		},

		"groupName may name the group that there is": {nil, "upbound: {groupName: platform-apps-web}", []string{
			"update envCtpKubeconfig", "update envGroupKubeconfig", "update spaceKubeconfig",
		}},
		"controlPlane is set":   {nil, "upbound: {controlPlane: {channel: None, version: 2.0.0}}", []string{"update ctp"}},
		"and unset":             {[]string{"upbound: {controlPlane: {class: small}}"}, "upbound: {controlPlane: null}", []string{"update ctp"}},
		"Argo's labels are set": {nil, "upbound: {argo: {labels: {a: b}}}", []string{"update ctp-argocd"}},
		"and removed":           {[]string{"upbound: {argo: {labels: {a: b}}}"}, "upbound: {argo: null}", []string{"update ctp-argocd"}},
		"a new namespace for Argo leaves no token behind": {nil, "upbound: {argo: {namespace: gitops}}", []string{
			"create formerArgoSecret", "delete formerArgoSecret", "update ctp-argocd",
		}},
		"embedToken: false drops the observer": {nil, "upbound: {argo: {embedToken: false}}", []string{"remove observed-access-token", "update ctp-argocd"}},
		"and true brings it back": {[]string{"upbound: {argo: {embedToken: false}}"}, "upbound: {argo: null}", []string{
			"create observed-access-token", "update ctp-argocd",
		}},
		"a role keeps its name":             {[]string{role}, "aws: {providerRole: {name: other}}", nil},
		"also one that it was given":        {[]string{role, "aws: {providerRole: {name: other}}"}, "aws: {providerRole: {name: null}}", nil},
		"an attachment keeps its key":       {[]string{role}, policies(another + "," + admin), []string{"create " + secondKey}},
		"a policy is detached under Orphan": {[]string{role, orphan}, policies(another), []string{"create iamAdminRoleAttach", "delete iamAdminRoleAttach"}},
		"also with the list itself":         {[]string{role, orphan, policies(admin + "," + another)}, "aws: {providerRole: {policyArns: null}}", []string{"delete " + secondKey}},
		"a boundary is set":                 {[]string{role}, "aws: {providerRole: {permissionsBoundary: " + another + "}}", []string{"update iamAdminRole"}},
		"and lifted": {
			[]string{role, "aws: {providerRole: {permissionsBoundary: " + another + "}}"}, "aws: {providerRole: {permissionsBoundary: null}}", []string{"update iamAdminRole"},
		},
		"trustScope changes both ends": {[]string{role}, "aws: {providerRole: {trustScope: Name}}", []string{"update ctp", "update iamAdminRole"}},
		"and without it they stay":     {[]string{role, "aws: {providerRole: {trustScope: Name}}"}, "aws: {providerRole: {trustScope: null}}", nil},
		"tags reach the nested XR":     {[]string{everything}, "aws: {tags: {a: b}}", []string{"update " + oidcKey, "update iamAdminRole", "update sharedAWSSecret"}},
		"and are taken off":            {[]string{everything, "aws: {tags: {a: b}}"}, "aws: {tags: null}", []string{"update " + oidcKey, "update iamAdminRole", "update sharedAWSSecret"}},
	}
	for reason, test := range tests {
		t.Run(reason, func(t *testing.T) {
			s := start(t, test.given...)
			require.Equal(t, test.want, s.Edit(test.edit))
			require.True(t, s.Result(s.XR).Ready, s.Condition())
		})
	}
}

func TestAProviderConfigOutlastsItsUsers(t *testing.T) {
	s := start(t, everything)
	configs := []string{"platform-apps-web", "platform-apps-web-upbound", "web-space", "web-ctp"}
	for _, key := range configs {
		s.PatchResource(key, "status: {users: 9}")
	}
	s.Edit("aws: null, upbound: {createGroup: false, createCtp: false, teamWithRobot: null, secretSync: null}")
	for _, key := range configs {
		s.PatchResource(key, "status: {users: 0}")
	}
	require.Equal(t, []string{
		"delete envCtpKubeconfig", "delete spaceKubeconfig", "remove envCtpUsage", "remove platform-apps-web",
		"remove platform-apps-web-upbound", "remove spaceUsage", "remove web-ctp", "remove web-space",
	}, s.Settle())
}

func TestTheNestedXRGoesOnlyOnceItHasPassedThePolicyOn(t *testing.T) {
	s := start(t, withAWS+"sharedSecret: {}}")
	s.PatchResource("sharedAWSSecret", "status: {deletionPolicy: Delete}")
	require.Equal(t, []string{"update ctp", "update envGroup", "update sharedAWSSecret"}, s.Edit("aws: null, deletionPolicy: Orphan"))
	require.Equal(t, "Retiring", s.Condition().Reason)

	s.PatchResource("sharedAWSSecret", "status: {deletionPolicy: Orphan}")
	require.Equal(t, []string{"remove platform-apps-web", "remove sharedAWSSecret"}, s.Settle())
}

func TestThePlatformsControlPlaneIsADefault(t *testing.T) {
	s := prepare(t, "upbound: {controlPlane: {channel: None}}")
	s.Put(simtest.Parse(t, settings+"data: {controlPlane: {class: small, channel: Patch, version: 2.0.0}}"))
	s.Settle()
	s.Is("{class: small, crossplane: {version: 2.0.0, autoUpgrade: {channel: None}}}", s.Resource("ctp").Manifest()["spec"])
}

func TestTheAccountsOIDCProviderIsNeverChangedOrDeleted(t *testing.T) {
	s := start(t, everything)
	s.Is("[Create, Observe, LateInitialize]", s.Resource(oidcKey).Management())
}

func TestTheFormerArgoSecretGoesOnlyOnceItsProviderHasIt(t *testing.T) {
	s := start(t)
	for _, namespace := range []string{"second", "third", "third"} {
		s.PatchXR(simtest.Parameters("upbound: {argo: {namespace: " + namespace + "}}"))
		s.Reconcile(s.XR)
		require.Equal(t, "argocd", s.Resource("formerArgoSecret").Manifest().ID().Namespace)
		require.Equal(t, "second", s.Resource("ctp-argocd").Manifest().ID().Namespace)
	}
	s.Provide(s.Resource("formerArgoSecret").ID())
	require.Equal(t, []string{"create formerArgoSecret", "delete formerArgoSecret", "update ctp-argocd"}, s.Settle())
	require.Equal(t, "third", s.Resource("ctp-argocd").Manifest().ID().Namespace)
}
