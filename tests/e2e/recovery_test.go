//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

func TestLostStatusAndASwappedKubeconfigLoseNothing(t *testing.T) {
	n := on(t, shared).namespace(t, "recovery")
	x := n.create(fullEnvironment)
	before, things := x.settle(), n.inventory()
	coordinates := field(x.get(), "status.upbound")
	right := readFile(t, n.dir, "bootstrap.kubeconfig")
	wrong := strings.Replace(right, "/namespaces/platform/", "/namespaces/elsewhere/", 1)

	t.Log("status is lost")
	loseStatus(x)
	require.Equal(t, before.uids(), x.settle().uids())
	require.Equal(t, coordinates, field(x.get(), "status.upbound"))

	t.Log("the kubeconfig names another group")
	swapKubeconfig(x, wrong)
	require.Equal(t, before.uids(), x.settle().uids())
	require.Equal(t, coordinates, field(x.get(), "status.upbound"))

	t.Log("both at once")
	loseStatus(x)
	require.Contains(t, x.messages(), "kubeconfig")
	require.Equal(t, before.uids(), x.composed().uids())

	t.Log("the kubeconfig is repaired")
	swapKubeconfig(x, right)
	after := x.settle()
	require.Equal(t, before.uids(), after.uids())
	require.Equal(t, coordinates, field(x.get(), "status.upbound"))
	for key, resource := range before {
		require.Equal(t, resource.Object["spec"], after[key].Object["spec"], key)
	}
	require.Equal(t, things, n.inventory())
	require.Empty(t, n.deletions())
}

// loseStatus does what a restore from backup does. The XR is paused meanwhile, or a reconcile
// that had already read the status could write it back.
func loseStatus(x composite) {
	x.t.Helper()
	x.patch(`metadata: {annotations: {crossplane.io/paused: "true"}}`)
	x.await(func(xr *unstructured.Unstructured) error {
		return expect(condition(xr, "Synced").Reason == "ReconcilePaused", "not paused")
	})
	xr := x.id.DeepCopy()
	patch := client.RawPatch(types.JSONPatchType, []byte(`[{"op": "remove", "path": "/status"}]`))
	require.NoError(x.t, x.Client.Status().Patch(x.t.Context(), xr, patch))
	require.Nil(x.t, field(xr, "status.upbound"))
	x.patch(`metadata: {annotations: {crossplane.io/paused: null}}`)
	x.reconcile()
}

func swapKubeconfig(x composite, kubeconfig string) {
	x.t.Helper()
	x.putSecret("kubeconfig", map[string]string{"kubeconfig": kubeconfig})
	x.reconcile()
}
