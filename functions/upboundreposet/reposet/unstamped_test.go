package reposet_test

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestResourcesWithNoStamp(t *testing.T) {
	// unstamped returns a tenant's set that looks as if it was composed before there were stamps.
	unstamped := func(t *testing.T) story {
		s := start(t, "repositories: {a-b: {teams: {b: {permission: none}}}}, "+teams("x: {permission: read, teamId: one}"))
		for key, r := range s.Composed(s.XR) {
			if r.ID().Kind == "Usage" {
				s.Remove(r.ID())
				continue
			}
			s.PatchResource(key, "metadata: {labels: {sa.upbound.io/claim: null}, annotations: {sa.upbound.io/id: null, sa.upbound.io/record: null}}")
		}
		s.configure("")
		return s
	}
	t.Run("go on, with warnings", func(t *testing.T) {
		s := unstamped(t)
		require.Empty(t, s.edit(""))
		s.requireReady()
		require.Equal(t, []string{"NotGranted", "NotGranted"}, s.Warnings())
	})
	t.Run("can be edited down at once", func(t *testing.T) {
		s := unstamped(t)
		s.Edit("repositories: {a-b: null}, " + teams("b: {permission: view}, x: null"))
		s.requireReady()
		s.requireGrants(grants{"a/B": "view"})
		require.Contains(t, s.Things(), "Repository acme/a-b")
	})
}
