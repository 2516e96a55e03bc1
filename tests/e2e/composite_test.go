//go:build e2e

package e2e

import (
	"fmt"
	"maps"
	"strings"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/groundwork-fn/groundwork/tests/e2e/internal/provider"
)

const (
	group = "sa.upbound.io"

	// responsive is the condition of Crossplane's circuit breaker.
	responsive = "Responsive"
)

// A composite is an XR on a cluster.
type composite struct {
	namespace

	id *unstructured.Unstructured
}

// create applies an XR.
func (n namespace) create(xr string) composite {
	n.t.Helper()
	return composite{namespace: n, id: n.apply(xr)}
}

// current returns an object as it is now, or nil if it is gone.
func (n namespace) current(object *unstructured.Unstructured) *unstructured.Unstructured {
	n.t.Helper()
	now := &unstructured.Unstructured{}
	now.SetGroupVersionKind(object.GroupVersionKind())
	if err := n.Client.Get(n.t.Context(), client.ObjectKeyFromObject(object), now); err != nil {
		require.NoError(n.t, client.IgnoreNotFound(err))
		return nil
	}
	return now
}

func (n namespace) list(kind schema.GroupVersionKind) []unstructured.Unstructured {
	n.t.Helper()
	var list unstructured.UnstructuredList
	list.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
	require.NoError(n.t, n.Client.List(n.t.Context(), &list, client.InNamespace(n.name)))
	return list.Items
}

func (x composite) get() *unstructured.Unstructured {
	x.t.Helper()
	xr := x.current(x.id)
	require.NotNil(x.t, xr, "%s is gone", x.id.GetName())
	return xr
}

// patch merges YAML into the XR, and returns the result.
func (x composite) patch(patch string, options ...client.PatchOption) *unstructured.Unstructured {
	x.t.Helper()
	body, err := yaml.YAMLToJSON([]byte(strings.ReplaceAll(patch, "NAMESPACE", x.name)))
	require.NoError(x.t, err)
	xr := x.id.DeepCopy()
	require.NoError(x.t, x.Client.Patch(x.t.Context(), xr, client.RawPatch(types.MergePatchType, body), options...))
	return xr
}

// edit merges YAML into spec.parameters.
func (x composite) edit(parameters string, options ...client.PatchOption) *unstructured.Unstructured {
	x.t.Helper()
	return x.patch("spec: {parameters: "+parameters+"}", options...)
}

// reconcile returns once a whole reconcile has run since the call.
//
// Crossplane leaves no trace of a reconcile that changes nothing, so this spoils the reason of the
// Responsive condition, which each one writes. A reconcile that was already running can mend that
// too, so it takes a second round to prove the first.
func (x composite) reconcile() {
	x.t.Helper()
	const spoiled = "Spoiled"
	for range 2 {
		eventually(x.t, func() error {
			xr := x.get()
			for _, c := range items(xr, "status.conditions") {
				if c["type"] == responsive {
					c["reason"] = spoiled
					return x.Client.Status().Update(x.t.Context(), xr)
				}
			}
			return fmt.Errorf("%s has never been reconciled", xr.GetName())
		})
		eventually(x.t, func() error {
			return expect(condition(x.get(), responsive).Reason != spoiled, "%s was not reconciled", x.id.GetName())
		})
	}
}

// await waits for check to pass, and leaves Crossplane to its own watches meanwhile.
func (x composite) await(check func(xr *unstructured.Unstructured) error) {
	x.t.Helper()
	eventually(x.t, func() error {
		xr := x.get()
		err := check(xr)
		if err == nil {
			return nil
		}
		return fmt.Errorf("%w\nstatus of %s: %v", err, xr.GetName(), xr.Object["status"])
	})
}

// settle waits until the XR is Ready and a reconcile changes nothing, and returns what it composes.
func (x composite) settle() resources {
	x.t.Helper()
	var settled resources
	x.await(func(xr *unstructured.Unstructured) error {
		if !isReady(xr) {
			return fmt.Errorf("%s is not Ready", xr.GetName())
		}
		before := x.composed()
		x.reconcile()
		settled = x.composed()
		for key, resource := range settled {
			if resource.GroupVersionKind().Group == group && !isReady(resource) {
				return fmt.Errorf("%s is not Ready", key)
			}
		}
		return expect(isReady(x.get()) && maps.Equal(before.versions(), settled.versions()), "%s is still changing", xr.GetName())
	})
	return settled
}

// awaitRefusal waits for a fatal result on the current spec, and returns its message.
func (x composite) awaitRefusal() (message string) {
	x.t.Helper()
	x.await(func(xr *unstructured.Unstructured) error {
		synced := condition(xr, "Synced")
		message = synced.Message
		return expect(synced.ObservedGeneration == xr.GetGeneration() && strings.Contains(message, "fatal result"), "not refused")
	})
	return message
}

// resources are what an XR composes, by key. Those of a nested XR are under "KEY/".
type resources map[string]*unstructured.Unstructured

func (x composite) composed() resources {
	x.t.Helper()
	xr := x.get()
	kinds := map[schema.GroupVersionKind]bool{}
	for _, ref := range resourceRefs(xr) {
		kinds[ref.GroupVersionKind()] = true
	}
	all := resources{}
	for kind := range kinds {
		for _, resource := range x.list(kind) {
			if !metav1.IsControlledBy(&resource, xr) {
				continue
			}
			key := resource.GetAnnotations()[provider.KeyAnnotation]
			all[key] = &resource
			if kind.Group != group || resource.GetDeletionTimestamp() != nil {
				continue
			}
			for nested, object := range (composite{x.namespace, &resource}).composed() {
				all[key+"/"+nested] = object
			}
		}
	}
	return all
}

func (r resources) each(value func(*unstructured.Unstructured) string) map[string]string {
	values := map[string]string{}
	for key, resource := range r {
		values[key] = value(resource)
	}
	return values
}

func (r resources) versions() map[string]string {
	return r.each((*unstructured.Unstructured).GetResourceVersion)
}

// uids marks a resource that is being deleted: it has its UID only for a while.
func (r resources) uids() map[string]string {
	return r.each(func(u *unstructured.Unstructured) string {
		if u.GetDeletionTimestamp() != nil {
			return "deleting " + string(u.GetUID())
		}
		return string(u.GetUID())
	})
}
