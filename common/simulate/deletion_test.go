package simulate_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

var configUsage = usage("usage",
	"{apiVersion: aws.m.upbound.io/v1beta1, kind: ProviderConfig, resourceRef: {name: config}}", "{"+iam+"kind: Role, resourceRef: {name: role}}")

func TestDeletionReadsTheSpecAsItIsThen(t *testing.T) {
	grant := func(team string) string {
		return "grant: {apiVersion: repository.m.upbound.io/v1alpha1, kind: Permission, spec: {forProvider: " +
			"{organizationName: acme, repository: web, permission: admin, teamId: " + team + "}}}"
	}
	s := start(t, grant("old"))
	id := s.Resource("grant").ID()
	s.PatchXR(simtest.Parameters("grant: null"))
	s.React(s.Reconcile(s.XR))
	require.Empty(t, s.Composed(s.XR))
	require.True(t, s.Get(id).IsDeleting())

	s.PatchXR(simtest.Parameters(grant("new")))
	require.Equal(t, simulate.Overwrite, s.Reconcile(s.XR)[0].Action())
	require.Equal(t, []string{"create grant"}, s.Settle())
	require.Equal(t, map[string]string{"web/old": "admin", "web/new": "admin"}, s.World().Permissions("acme"))
}

func TestTeardown(t *testing.T) {
	namespace := simulate.ID{Kind: "Namespace", Name: "apps"}
	tests := map[string]struct {
		usage       string
		namespace   bool
		propagation simulate.Propagation
		left        []string
	}{
		"in the background, a ProviderConfig waits for its users": {"", false, simulate.Background, nil},
		"in the foreground it goes first":                         {"", false, simulate.Foreground, []string{roleName}},
		"unless a Usage holds it":                                 {configUsage, false, simulate.Foreground, nil},
		"nothing is deleted in a namespace that is being deleted": {configUsage, true, simulate.Background, []string{roleName}},
	}
	for reason, test := range tests {
		t.Run(reason, func(t *testing.T) {
			s := start(t, awsConfig+", "+role+", "+test.usage)
			require.InDelta(t, 1, s.Resource("config").Get("status", "users"), 0)
			id := s.XR
			if test.namespace {
				id = namespace
			}
			require.NoError(t, s.Delete(id, test.propagation))
			require.Contains(t, s.Settle(), "delete role")
			require.Equal(t, test.left, s.Things())
			require.Equal(t, test.left == nil, len(s.Objects()) == 0, simtest.IDs(s.Objects()))
		})
	}
}

func TestAUsageRefusesWhatIsLeftOut(t *testing.T) {
	s := start(t, awsConfig+", "+role+", "+configUsage)
	require.Empty(t, s.Edit("config: null, "+user))
	require.ErrorContains(t, s.Result(s.XR).Error, "it is in use, as Usage apps/usage says")
	require.Equal(t, []string{"create user", "remove config", "remove usage"}, s.Edit("usage: null"))
	require.Equal(t, []string{"ProviderConfig apps/config"}, s.Stuck(), "the role still uses it")
}

func TestAUsageCanRefuseANamespace(t *testing.T) {
	s := start(t, usage("usage", "{apiVersion: v1, kind: Namespace, resourceSelector: {matchLabels: {kubernetes.io/metadata.name: apps}}}", "null"))
	require.ErrorContains(t, s.Delete(simulate.ID{Kind: "Namespace", Name: "apps"}, simulate.Background), "in use")
}

func TestAnOrphanIsFoundAgain(t *testing.T) {
	orphan := simtest.Parse(t, xr, simtest.Parameters(role), simtest.Parameters("role: {spec: {managementPolicies: [Observe, Create]}}"))
	s := prepare(t, "")
	s.Put(orphan)
	s.Settle()
	uid := s.Get(s.XR).Text("metadata", "uid")
	require.Equal(t, []string{"orphan role"}, s.DeleteXR(simulate.Foreground))

	s.Put(orphan)
	require.Equal(t, []string{"create role"}, s.Settle())
	require.NotEqual(t, uid, s.Get(s.XR).Text("metadata", "uid"))
	require.Empty(t, s.Resource("role").Text("metadata", "annotations", world.CreatedAnnotation))
	require.Len(t, s.World().Journal(), 1)
}

func TestANestedXRGoesAfterItsResources(t *testing.T) {
	s := start(t, "inner: {apiVersion: example.org/v1, kind: Echo, spec: {parameters: {"+role+"}}}")
	require.Equal(t, []string{"delete role", "remove inner"}, s.Edit("inner: null"))
	require.Equal(t, []string{"Echo apps/x"}, simtest.IDs(s.Objects()))
}
