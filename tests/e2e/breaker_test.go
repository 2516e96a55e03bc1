//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

// These run on Crossplane's default flags. Its circuit breaker opens within seconds of a full Environment
// being applied, and stays open for five minutes. Nothing here asks Crossplane or a provider for a reconcile.

func timed(t *testing.T, what string, wait func()) {
	t.Helper()
	start := time.Now()
	wait()
	t.Logf("%s: %s", what, time.Since(start).Round(time.Second))
}

func TestOnDefaultFlagsAnEnvironmentBecomesReadyAndTakesEdits(t *testing.T) {
	n := on(t, stock).namespace(t, "stock-env")
	n.space.Delay(n.group(), 5*time.Second)
	x := n.create(fullEnvironment)
	timed(t, "Ready", func() { x.ready() })
	t.Log("the breaker:", condition(x.get(), responsive).Reason)
	require.Equal(t, []string{
		"AccessKey", "ArgoSecret", "ControlPlane", "Group", "KeyCopy", "ObjectRoleBinding", "Policy", "Robot", "RobotTeamMembership", "Role",
		"RolePolicyAttachment", "Secret", "SharedExternalSecret", "SharedSecretStore", "SyncedSecret", "Team", "Token", "User", "UserPolicyAttachment",
	}, n.inventory().kinds())

	x.edit("{aws: {providerRole: {policyArns: [" + awsPolicy + "ReadOnlyAccess]}}, upbound: {teamWithRobot: null}}")
	timed(t, "a new policy, and no robot", func() {
		x.eventually(func() error {
			return errors.Join(
				same([]string{awsPolicy + "ReadOnlyAccess"}, n.world.Policies(n.only(world.Role).Identity), "policies"),
				same(0, len(n.things(world.Robot, world.Token)), "robots and tokens"))
		})
	})
	timed(t, "Ready again", func() { x.ready() })
}

func TestOnDefaultFlagsASetBecomesReadyAndTakesEdits(t *testing.T) {
	const repositories = 20
	n := on(t, stock).namespace(t, "stock-repos")
	granted := func(level string) map[string]string {
		levels := map[string]string{}
		for i := range repositories {
			levels[fmt.Sprint(i, "/", teamA)] = level
		}
		return levels
	}
	x := n.create(repoSetOf(repositories))
	timed(t, "Ready", func() { x.ready() })
	t.Log("the breaker:", condition(x.get(), responsive).Reason)
	require.Equal(t, granted("write"), n.permissions())

	x.edit("{permissions: {teams: {builders: {permission: read}}}}")
	timed(t, "a lower level", func() { x.eventually(func() error { return same(granted("read"), n.permissions(), "permissions") }) })
	timed(t, "Ready again", func() { x.ready() })
}

func TestOnDefaultFlagsAChangedSecretArrives(t *testing.T) {
	x := on(t, stock).namespace(t, "stock-secret").rotatingEnvironment().ready()
	t.Log("the breaker:", condition(x.get(), responsive).Reason)
	t.Log("a changed source:", x.changeSource("made-up-new-password").Round(time.Second))
	t.Log("a rotated token:", x.rotateToken("made-up-new-token").Round(time.Second))
}
