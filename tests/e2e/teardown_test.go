//go:build e2e

package e2e

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/tests/e2e/internal/provider"
)

func TestTeardownFinishesInOrder(t *testing.T) {
	n := sharedCluster(t).namespace(t, "teardown")
	x := n.create(fullEnvironment)
	before := x.settle()
	journal, synced := n.provider.Journal, n.name+syncSuffix

	// Slow deletions show that the order is kept by Usages, and not by luck.
	releaseSynced := n.provider.Hold(n.name, synced)
	releaseStore := n.provider.Hold(n.name, "sharedSecretsStore")
	require.NoError(t, n.Client.Delete(t.Context(), x.id))
	awaitDeleted := func(key string) {
		eventually(t, func() error {
			return expect(slices.Contains(journal.Keys(n.name, provider.Deleted), key), "%s is not deleted", key)
		})
	}
	awaitDeleted("iamUserSecretRead")
	require.Nil(t, n.current(before["ctp"]).GetDeletionTimestamp(), "the control plane must wait for its Secret")
	releaseSynced()
	awaitDeleted("ctp")
	require.Nil(t, n.current(before["envGroup"]).GetDeletionTimestamp(), "the group must wait for its store")
	releaseStore()

	eventually(t, func() error {
		var stuck []string
		for key, resource := range before {
			if now := n.current(resource); now != nil {
				stuck = append(stuck, key+": "+condition(now, "Synced").Message)
			}
		}
		return expect(len(stuck) == 0, "stuck: %q", stuck)
	})

	deleted := journal.Keys(n.name, provider.Deleted)
	kept := []string{"envTeam", "acme-platform-teardown-web-web-oidc-provider"}
	require.ElementsMatch(t, journal.Keys(n.name, provider.Created), slices.Concat(deleted, kept))
	for last, users := range map[string][]string{
		"ctp":                {synced},
		"envGroup":           {"ctp", "teamAdminBinding", "envIamUserKeySecret", "sharedSecretsStore", "sharedExternalSecret"},
		"envCtpKubeconfig":   {synced},
		"envGroupKubeconfig": {"ctp", "envIamUserKeySecret", "sharedSecretsStore", "sharedExternalSecret"},
		"spaceKubeconfig":    {"envGroup", "teamAdminBinding"},
	} {
		require.Subset(t, deleted[:slices.Index(deleted, last)], users, "these must go before %s", last)
	}
}
