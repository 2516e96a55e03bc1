//go:build e2e

package e2e

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/groundwork-fn/groundwork/common/simulate/world"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/space"
)

// Ready means true: an XR is not Ready while the world differs from what it asks, and it says why.

// awaitTrouble waits until the XR is not Ready, and a condition of it has the words.
func (x composite) awaitTrouble(words string) {
	x.t.Helper()
	x.await(func(xr *unstructured.Unstructured) error {
		if isTrue(xr, "Ready") {
			return errors.New("it says that it is Ready")
		}
		return expect(says(xr, words), "it does not say %q", words)
	})
}

func TestAFailedUpdateShowsThroughANestedXR(t *testing.T) {
	const cause = "AccessDenied: not authorized to perform iam:TagUser"
	n := on(t, shared).namespace(t, "failed-update")
	x := n.create(groupEnvironment + awsBlock + "      sharedSecret: {}\n").ready()

	mend := n.provider.Fail(n.name, world.Update, world.User, errors.New(cause))
	x.edit("{aws: {tags: {team: web}}}")
	x.awaitTrouble(cause)
	require.Empty(t, n.only(world.User).Text("tags", "team"))

	mend()
	require.Equal(t, "web", x.ready().only(world.User).Text("tags", "team"))
}

func TestAStoreThatFailsShowsOnTheXR(t *testing.T) {
	const cause = "the security token is invalid"
	n := on(t, shared).namespace(t, "failed-store")
	x := n.create(sharedSecret).ready()

	store := &n.inGroup(n.name, space.Store.GroupVersionKind())[0]
	report := func(failed string) {
		require.NoError(t, n.space.Client.Status().Patch(t.Context(), store, merge(t, "status: {failed: "+failed+"}")))
		n.poll()
	}
	report(`[{controlPlane: api, conditions: [{type: Ready, status: "False", message: ` + cause + `}]}]`)
	x.awaitTrouble(cause)
	report("null")
	x.ready()
}

func TestACopyThatCannotBeUpdatedShowsOnTheXRWithoutItsValue(t *testing.T) {
	const changed = "made-up-changed-password"
	n := on(t, shared).namespace(t, "failed-copy")
	x := n.create(syncingEnvironment).ready()

	require.NoError(t, n.space.Client.Patch(t.Context(), n.syncedSecret(), merge(t, "immutable: true")))
	n.putSecret("pull-creds", map[string]string{"password": changed})
	n.poll()
	x.awaitTrouble("immutable")
	require.NotContains(t, decoded(x.messages()), changed)
}

func TestAnXRIsNotReadyWithAConnectionSecretThatHasLostItsValue(t *testing.T) {
	c := on(t, shared)
	for name, tc := range map[string]struct {
		xr, key string
		kind    world.Kind
	}{
		"lost-token": {teamEnvironment, "token", world.Token},
		"lost-key":   {sharedSecret, "password", world.AccessKey},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			n := c.namespace(t, name)
			x := n.create(tc.xr).ready()
			holders := func() []unstructured.Unstructured {
				return slices.DeleteFunc(n.list(secretKind), func(s unstructured.Unstructured) bool { return !n.world.Works(values(&s)[tc.key]) })
			}
			require.Len(t, holders(), 1)
			lost := first(holders())
			require.NoError(t, n.Client.Delete(t.Context(), lost))
			x.awaitGone(lost)
			n.poll()

			honest := func(xr *unstructured.Unstructured) error {
				return expect(!isTrue(xr, "Ready") || len(holders()) > 0, "Ready, and no Secret holds a live %s", tc.kind)
			}
			x.await(honest)
			time.Sleep(busyFor)
			x.reconcile()
			require.NoError(t, honest(x.get()))
		})
	}
}
