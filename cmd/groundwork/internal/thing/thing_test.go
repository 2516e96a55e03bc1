package thing_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/thing"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
)

func TestOnlyAnIdentityIsUsersText(t *testing.T) {
	for identity, want := range map[lifecycle.ID]string{
		"a|b":       "Key of user `a/b`",
		"a b|*c*":   "Key `of user a b/*c*`",
		"a\t|%s `x": "Key `of user a\\t/%s \\x60x`",
	} {
		key := thing.Thing{Family: &lifecycle.Family{Noun: "Key", Title: "of user %s/%s"}, Stamp: lifecycle.Stamp{Identity: identity}}
		require.Equal(t, want, key.Name().Markdown())
	}
}

func TestAStampCountsOnlyOnItsFamilysType(t *testing.T) {
	role := simtest.Parse(t, `{apiVersion: iam.aws.m.upbound.io/v1beta1, kind: Role, metadata: {annotations: {sa.upbound.io/id: "role ok - 1|deployer"}}}`)
	require.Equal(t, "Role deployer", thing.Of(role).Name().String())
	require.False(t, thing.Of(role.With("Bucket", "kind")).IsReal())
}
