package reposet_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

var repositoryA = world.Identity{Kind: world.Repository, Scope: "acme", Name: "a"}

type visibility struct{ public, publish bool }

func (s story) visibility() visibility {
	s.t.Helper()
	thing, found := s.World().Get(repositoryA)
	require.True(s.t, found)
	return visibility{thing.Fields["public"] == true, thing.Fields["publish"] == true}
}

func (s story) seedRepository(public bool) {
	s.World().Seed(world.Repository, "", "a", map[string]any{"organizationName": "acme", "name": "a", "public": public, "publish": false})
}

func TestVisibilityTakesEffect(t *testing.T) {
	const both = "settings: {public: true, publish: true}"
	tests := map[string]struct {
		given, edit string
		want        visibility
	}{
		"public is switched on alone":   {"", "settings: {public: true}", visibility{public: true}},
		"public is switched off alone":  {both, "settings: {public: false}", visibility{publish: true}},
		"publish is switched on alone":  {"", "repositories: {a: {publish: true}}", visibility{publish: true}},
		"publish is switched off alone": {both, "repositories: {a: {publish: false}}", visibility{public: true}},
		"both are switched on":          {"", both, visibility{true, true}},
		"both are removed":              {both, "settings: null", visibility{}},
		"a repository's own value wins": {"repositories: {a: {public: false}}", "settings: {public: true}", visibility{}},
	}
	for reason, test := range tests {
		t.Run(reason, func(t *testing.T) {
			s := start(t, test.given)
			s.Edit(test.edit)
			require.Equal(t, test.want, s.visibility())
			s.requireReady()
			require.Empty(t, s.Destroyed())
		})
	}
}

func TestARepositoryMadePublicByHandIsMadePrivate(t *testing.T) {
	s := start(t, "")
	s.during(func() { s.World().Change(repositoryA, map[string]any{"public": true}) })
	require.Equal(t, visibility{}, s.visibility())
	s.requireReady()
}

func TestNotReadyWhileARepositoryIsStillPublic(t *testing.T) {
	s := start(t, "settings: {public: true}")
	s.World().Fail(func(call world.Call) error {
		if call.Verb != world.Observe {
			return errors.New("Upbound is read-only")
		}
		return nil
	})
	s.Edit("settings: {public: false}")
	require.False(t, s.Result(s.XR).Ready)
	require.Contains(t, s.Condition().Text, "Repository acme/a: ")

	s.during(func() { s.World().Fail(nil) })
	require.Equal(t, visibility{}, s.visibility())
	s.requireReady()
}

func TestAListedRepositoryIsManagedAndNeverDeleted(t *testing.T) {
	for _, given := range []string{"", "adopt: {}"} {
		s := prepare(t, given)
		s.seedRepository(true)
		s.Settle()
		s.requireReady()
		require.Equal(t, visibility{}, s.visibility())
		s.DeleteXR(simulate.Background)
		require.Equal(t, []string{"Permission acme/a/B"}, s.Destroyed())
	}
}

func TestObserveOnly(t *testing.T) {
	observing := func(t *testing.T) story {
		s := prepare(t, "adopt: {observeOnly: true}")
		s.seedRepository(true)
		s.World().Seed(world.Permission, "", "", map[string]any{"organizationName": "acme", "repository": "a", "teamId": "B", "permission": "write"})
		s.Settle()
		s.requireReady()
		return s
	}
	t.Run("no edit or teardown changes anything", func(t *testing.T) {
		s := observing(t)
		s.Edit(teams("b: {permission: read}"))
		s.Edit(teams("b: {teamId: one}"))
		s.DeleteXR(simulate.Foreground)
		require.Empty(t, s.Stuck())
		require.Empty(t, s.World().Journal())
	})
	t.Run("what is missing is named", func(t *testing.T) {
		s := observing(t)
		require.Empty(t, s.edit("repositories: {z: {}}"))
		require.False(t, s.Result(s.XR).Ready)
		require.Contains(t, s.Condition().Text, "Repository acme/z: ")
	})
	t.Run("once it is removed, all is managed and revoked", func(t *testing.T) {
		s := observing(t)
		require.Equal(t, []string{"update Repository acme/a"}, s.edit("adopt: null"))
		s.requireReady()
		s.DeleteXR(simulate.Foreground)
		require.Empty(t, s.Stuck())
		s.requireGrants(nil)
	})
	t.Run("a managed set can go back to it", func(t *testing.T) {
		s := start(t, "")
		s.Edit("adopt: {observeOnly: true}")
		s.Edit(teams("b: {permission: read}"))
		s.DeleteXR(simulate.Background)
		s.requireGrants(grants{"a/B": "write"})
	})
}

func TestExternalNamesAreNotNeeded(t *testing.T) {
	require.Equal(t, []string{"ExternalNameUnused"}, start(t, "adopt: {externalNames: {acme-a: a}}").Warnings())
}

func TestARepositoryHasOneOwner(t *testing.T) {
	rival := func(t *testing.T) simulate.Object {
		return simtest.Parse(t, xr, "metadata: {namespace: zoo}", simtest.Parameters("settings: {public: true}, permissions: null"))
	}
	t.Run("the newcomer is refused until the holder lets go", func(t *testing.T) {
		s := start(t, "")
		require.Empty(t, s.during(func() { s.Put(rival(t)) }))
		require.EqualError(t, s.Result(rival(t).ID()).Problems.ToAggregate(), "spec.parameters.repositories[a]: Forbidden: "+
			"Repository acme/a belongs to UpboundRepoSet apps/packages: change this field to get one of this XR's own")
		s.requireReady()

		s.Edit("repositories: {a: null}")
		require.True(t, s.Result(rival(t).ID()).Ready)
		require.Equal(t, visibility{public: true}, s.visibility())
	})
	t.Run("of two that start together, one goes on", func(t *testing.T) {
		s := prepare(t, "")
		s.Put(rival(t))
		s.Settle()
		require.NotEqual(t, s.Result(s.XR).Ready, s.Result(rival(t).ID()).Ready)
		require.Equal(t, visibility{public: !s.Result(s.XR).Ready}, s.visibility())
	})
	t.Run("the same name in another organization is no clash", func(t *testing.T) {
		s := start(t, "")
		require.Equal(t, []string{"create Repository globex/a"}, s.during(func() { s.Put(rival(t).With("globex", "spec", "parameters", "organization")) }))
	})
}
