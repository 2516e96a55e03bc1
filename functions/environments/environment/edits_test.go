package environment_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

func policies(arns ...string) string {
	list := ""
	for _, arn := range arns {
		list += "'" + arn + "',"
	}
	return "aws: {providerRole: {policyArns: [" + list + "]}}"
}

func TestEdits(t *testing.T) {
	const (
		attachmentB = "RolePolicyAttachment " + roleName + "/" + policyB
		bounded     = "aws: {providerRole: {permissionsBoundary: '" + policyB + "'}}"
	)
	tests := map[string]struct {
		given []string
		edit  string
		want  []string
	}{
		"createCtp: false orphans the control plane":                       {nil, "upbound: {createCtp: false}", nil},
		"also while Secrets are synced into it":                            {[]string{withSync}, "upbound: {createCtp: false}", nil},
		"createGroup: false orphans the group":                             {nil, "upbound: {createGroup: false}", nil},
		"removing aws follows Delete, but for the account's OIDC provider": {[]string{withRole}, "aws: null", []string{"delete " + theRole, "delete " + theAttachment}},
		"removing aws follows an Orphan that comes in the same edit":       {[]string{withRole}, "aws: null, " + orphan, nil},
		"grants are revoked under Orphan, and the team stays": {[]string{orphan, withTeam}, "upbound: {teamWithRobot: null, createArgoSecret: false}", []string{
			"delete " + theBinding, "delete " + theRobot, "delete " + theMembership, "delete " + theArgoSecret, "delete " + theToken,
		}},
		"a synced Secret follows Delete":        {[]string{withSync}, "upbound: {secretSync: []}", []string{"delete " + theCopy}},
		"a synced Secret follows Orphan":        {[]string{withSync, orphan}, "upbound: {secretSync: []}", nil},
		"a new source does not delete the copy": {[]string{withSync}, "upbound: {secretSync: [{sourceRef: {name: c}, destRef: {name: b}}]}", []string{"update " + theCopy}},
		"a new destination leaves no copy behind": {[]string{withSync}, "upbound: {secretSync: [{sourceRef: {name: a}, destRef: {name: d}}]}", []string{
			"create Secret default/d", "delete " + theCopy,
		}},
		"a synced Secret keeps its key from a look-alike before it": {
			[]string{"upbound: {secretSync: [{sourceRef: {name: a}, destRef: {namespace: x, name: y-z}}]}"},
			"upbound: {secretSync: [{sourceRef: {name: a}, destRef: {namespace: x-y, name: z}}, {sourceRef: {name: a}, destRef: {namespace: x, name: y-z}}]}",
			[]string{"create Secret x-y/z"},
		},

		"groupName may name the group that there is": {nil, "upbound: {groupName: platform-apps-web}", nil},
		"controlPlane is set":                        {nil, "upbound: {controlPlane: {channel: None, version: 2.0.0}}", []string{"update " + theControlPlane}},
		"controlPlane is unset":                      {[]string{"upbound: {controlPlane: {class: small}}"}, "upbound: {controlPlane: null}", []string{"update " + theControlPlane}},
		"Argo's labels are set":                      {nil, "upbound: {argo: {labels: {a: b}}}", []string{"update " + theArgoSecret}},
		"Argo's labels are removed":                  {[]string{"upbound: {argo: {labels: {a: b}}}"}, "upbound: {argo: null}", []string{"update " + theArgoSecret}},
		"a new namespace for Argo leaves no token behind": {nil, "upbound: {argo: {namespace: gitops}}", []string{
			"create Secret gitops/" + group + "-web", "delete " + theArgoSecret,
		}},
		"embedToken: false takes the token out":                            {nil, "upbound: {argo: {embedToken: false}}", []string{"update " + theArgoSecret}},
		"embedToken: true brings it back":                                  {[]string{"upbound: {argo: {embedToken: false}}"}, "upbound: {argo: null}", []string{"update " + theArgoSecret}},
		"a role keeps its name":                                            {[]string{withRole}, "aws: {providerRole: {name: other}}", nil},
		"a role keeps a name that it was given":                            {[]string{withRole, "aws: {providerRole: {name: other}}"}, "aws: {providerRole: {name: null}}", nil},
		"an attachment stays when it moves down the list":                  {[]string{withRole}, policies(policyB, adminPolicy), []string{"create " + attachmentB}},
		"a policy is detached under Orphan":                                {[]string{withRole, orphan}, policies(policyB), []string{"create " + attachmentB, "delete " + theAttachment}},
		"a policy is detached with the list itself":                        {[]string{withRole, orphan, policies(adminPolicy, policyB)}, "aws: {providerRole: {policyArns: null}}", []string{"delete " + attachmentB}},
		"an empty list detaches every policy":                              {[]string{withRole}, policies(), []string{"delete " + theAttachment}},
		"a boundary is set":                                                {[]string{withRole}, bounded, []string{"update " + theRole}},
		"a boundary is lifted":                                             {[]string{withRole, bounded}, "aws: {providerRole: {permissionsBoundary: null}}", []string{"update " + theRole}},
		"trustScope changes both ends":                                     {[]string{withRole}, "aws: {providerRole: {trustScope: Name}}", []string{"update " + theControlPlane, "update " + theRole}},
		"both ends stay without trustScope":                                {[]string{withRole, "aws: {providerRole: {trustScope: Name}}"}, "aws: {providerRole: {trustScope: null}}", nil},
		"tags are set on the role, and not on the account's OIDC provider": {[]string{withRole}, "aws: {tags: {a: b}}", []string{"update " + theRole}},
		"tags are taken off":                                               {[]string{withRole, "aws: {tags: {a: b}}"}, "aws: {tags: null}", []string{"update " + theRole}},
	}
	for reason, test := range tests {
		t.Run(reason, func(t *testing.T) {
			inBothModes(t, func(t *testing.T, s story) {
				s.Put(simtest.Secret("apps", "c", "password", "another"))
				s.patch(test.given...)
				s.Settle()
				require.ElementsMatch(t, test.want, s.edit(test.edit))
				s.requireReady()
			})
		})
	}
}

func TestAProviderConfigOutlastsItsUsers(t *testing.T) {
	s := start(t, everything)
	s.Providers.Fail = func(verb world.Verb, _ simulate.Object) error {
		if verb == world.Delete {
			return errors.New("try again later")
		}
		return nil
	}
	s.Edit("aws: null, upbound: {createGroup: false, createCtp: false, teamWithRobot: null, secretSync: null}")
	configs := []string{group, group + "-upbound", "web-space", "web-ctp"}
	require.Subset(t, s.Names(), configs)
	require.False(t, s.Result(s.XR).Ready)

	s.Providers.Fail = nil
	s.Settle()
	s.requireReady()
	require.ElementsMatch(t, []string{theGroup, theControlPlane, theArgoSecret, theTeam, theOIDCProvider}, s.existing())
	for _, key := range configs {
		require.NotContains(t, s.Names(), key)
	}
}

func TestTheNestedXRGetsItsPart(t *testing.T) {
	s := start(t, withAWS+"tags: {a: b}, sharedSecret: {}}, rotation: {afterDays: 30}")
	s.Is(`
deletionPolicy: Delete
aws: {accountId: "123456789012", region: eu-west-1, namePrefix: acme-platform-apps-web-web, providerConfigRef: {name: platform-apps-web}, tags: {a: b}}
upbound: {group: platform-apps-web, controlPlane: web, providerConfigRef: {name: platform-apps-web-group}}
externalSecret: {namespace: default}
rotation: {afterDays: 30}`, s.Applied("sharedAWSSecret").Get("spec", "parameters"))
}

func TestTheNestedXRGoesOnlyOnceItHasPassedThePolicyOn(t *testing.T) {
	s := start(t, withAWS+"sharedSecret: {}}")
	s.PatchResource("sharedAWSSecret", "status: {deletionPolicy: Delete}")
	s.Edit("aws: null, " + orphan)
	s.requireWaiting("Retiring", "changing the deletion policy of SharedAWSSecret web-shared-secret")
	require.Equal(t, "Orphan", s.Resource("sharedAWSSecret").Text("spec", "parameters", "deletionPolicy"))

	s.PatchResource("sharedAWSSecret", "status: {deletionPolicy: Orphan}")
	require.Subset(t, s.Settle(), []string{"remove platform-apps-web", "remove sharedAWSSecret"})
	s.requireReady()
}

func TestThePlatformsControlPlaneIsADefault(t *testing.T) {
	s := prepare(t, "upbound: {controlPlane: {channel: None}}")
	s.settings("controlPlane: {class: small, channel: Patch, version: 2.0.0}")
	s.Settle()
	s.Is("{class: small, crossplane: {version: 2.0.0, autoUpgrade: {channel: None}}}", s.Space().Get(controlPlaneID)["spec"])
}

func TestTheAccountsOIDCProviderIsNeverChangedOrDeleted(t *testing.T) {
	s := start(t, everything)
	s.Is("[Create, Observe, LateInitialize]", s.Resource(oidcKey).Management())
}
