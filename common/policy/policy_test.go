package policy_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/policy"
)

func TestOnlyDeleteDeletes(t *testing.T) {
	for deletion, deletes := range map[policy.Deletion]bool{"Delete": true, "Orphan": false, "": false, "delete": false} {
		require.Equal(t, deletes, deletion.Management().Deletes(), deletion)
	}
}

func TestWithoutDelete(t *testing.T) {
	for _, m := range []policy.Management{nil, policy.All} {
		require.True(t, m.Deletes())
		require.ElementsMatch(t, policy.Orphan, m.Without("Delete"))
	}
	require.Equal(t, policy.Observe, policy.Discard.Without("Delete"))
	require.True(t, policy.Discard.Deletes(), "Without has changed the list that it was given")
}
