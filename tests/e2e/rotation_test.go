//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/groundwork-fn/groundwork/common/simulate/world"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/provider"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/space"
)

// A reader holds a credential under a key of some Secret.
type reader struct {
	server          client.Client
	namespace, name string
	key             string
}

func (r reader) read(ctx context.Context) (string, error) {
	var secret corev1.Secret
	err := r.server.Get(ctx, client.ObjectKey{Namespace: r.namespace, Name: r.name}, &secret)
	return string(secret.Data[r.key]), err
}

// watchOver fails the test if a reader is ever seen without a working credential.
func (n namespace) watchOver(r reader) {
	ctx := n.t.Context()
	var watching sync.WaitGroup
	n.t.Cleanup(watching.Wait)
	watching.Go(func() {
		for ; ctx.Err() == nil; time.Sleep(500 * time.Millisecond) {
			// Read again, in case it was replaced and revoked after the first look.
			value, _ := r.read(ctx)
			works := n.world.Works(value)
			if again, err := r.read(ctx); !works && again == value && ctx.Err() == nil {
				n.t.Errorf("Secret %s/%s has no working credential: %v", r.namespace, r.name, err)
				return
			}
		}
	})
}

func TestARotationLeavesNoGapThoughEachStepIsInterrupted(t *testing.T) {
	inBothModes(t, func(t *testing.T, c *cluster) {
		t.Run("access key", func(t *testing.T) {
			t.Parallel()
			// Under Orphan, where the old one must be revoked all the same.
			n := c.namespace(t, "rotate-key")
			x := n.create(strings.Replace(sharedSecret, "Delete", "Orphan", 1)).ready()
			name := n.name + "-secrets-read-access-key"
			x.rotate(world.AccessKey, n.name, reader{n.Client, n.name, name, "password"}, reader{n.space.Client, n.name, name, "password"})
		})
		t.Run("token", func(t *testing.T) {
			t.Parallel()
			n := c.namespace(t, "rotate-token")
			name := n.group() + "-robot-token"
			x := n.create(planeEnvironment + teamBlock + strings.Replace(syncBlock, "{name: pull-creds}", "{name: "+name+"}", 1)).ready()
			x.rotate(world.Token, n.group(), reader{n.Client, n.name, name, "token"}, reader{n.space.Client, "default", n.name + ".pull-creds", "token"})
		})
	})
}

// rotate replaces the XR's credential twice. The first time each step fails for a while, and the XR loses its status meanwhile.
func (x composite) rotate(kind world.Kind, group string, readers ...reader) {
	t := x.t
	t.Helper()
	x.settle()
	for _, r := range readers {
		x.watchOver(r)
	}
	interrupted := func(reached func() error) {
		x.eventually(reached)
		loseStatus(x)
		require.NoError(t, reached())
	}
	awaitReplaced := func(old world.Thing) world.Thing {
		x.eventually(func() error { return expect(!x.world.Works(old.Value), "the old one still works") })
		x.settle()
		replacement := x.only(kind)
		for _, r := range readers {
			value, err := r.read(t.Context())
			require.NoError(t, err)
			require.Equal(t, replacement.Value, value)
		}
		return replacement
	}
	fails := func(cause string) func() error {
		return func() error {
			for _, managed := range provider.ManagedKinds() {
				if managed.Kind == string(kind) && slices.ContainsFunc(x.list(managed), func(r unstructured.Unstructured) bool { return says(&r, cause) }) {
					return nil
				}
			}
			return fmt.Errorf("no %s says %q", kind, cause)
		}
	}

	old := x.only(kind)
	mendCreate := x.provider.Fail(x.name, world.Create, kind, errors.New("cannot create for now"))
	thaw := x.space.Freeze(group)
	mendDelete := x.provider.Fail(x.name, world.Delete, kind, errors.New("cannot revoke for now"))
	x.edit("{rotation: {serial: 1, grace: 2s}}")
	interrupted(fails("cannot create for now"))

	t.Log("the new one is made, and cannot be delivered")
	mendCreate()
	interrupted(func() error {
		refused := slices.ContainsFunc(x.space.Log.In(group), func(w space.Write) bool { return w.Status == http.StatusForbidden })
		return expect(refused && len(x.things(kind)) == 2, "no delivery has been tried")
	})
	time.Sleep(busyFor)
	require.Error(t, fails("cannot revoke for now")(), "the old one is being revoked before the new one is delivered")

	t.Log("it is delivered, and the old one cannot be revoked")
	thaw()
	x.poll()
	interrupted(fails("cannot revoke for now"))
	mendDelete()
	second := awaitReplaced(old)

	t.Log("and once more, undisturbed")
	x.edit("{rotation: {serial: 2}}")
	third := awaitReplaced(second)
	require.Contains(t, fmt.Sprint(x.get().Object["status"]), third.ExternalName)
	made := slices.DeleteFunc(x.journal(world.Create), func(e world.Entry) bool { return e.Kind != kind })
	require.Len(t, made, 3)
	x.eventually(func() error { return x.leaks(old.Value, second.Value, third.Value) })
}
