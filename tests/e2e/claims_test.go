//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestOfTwoThatStartTogetherOnlyOneTakesTheGroup(t *testing.T) {
	c := sharedCluster(t)
	// The first is the older whether or not they are created within one second.
	first, second := c.namespace(t, "rival-a"), c.namespace(t, "rival-b")
	const xr = bareEnvironment + "      groupName: contested\n"
	holder, newcomer := first.create(xr), second.create(xr)

	require.Contains(t, holder.settle(), "envGroup")
	require.Contains(t, newcomer.awaitRefusal(), "groupName: Forbidden: group contested belongs to Environment rival-a/web")
	require.Len(t, newcomer.composed(), 1, "only its observer")

	newcomer.edit("{upbound: {groupName: uncontested}}")
	require.Contains(t, newcomer.settle(), "envGroup")
}
