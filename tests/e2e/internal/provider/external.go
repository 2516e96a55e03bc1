//go:build e2e

package provider

import (
	"context"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

const lastAsyncOperation xpv2.ConditionType = "LastAsyncOperation"

// An external is a managed reconciler's client for the world. The world keeps what it is given,
// and the reconciler goes on changing its object, so each call passes a copy.
type external struct {
	world  *world.World
	config world.Config
}

func (e external) Observe(_ context.Context, o *object) (managed.ExternalObservation, error) {
	// provider-aws keeps a resource's state in memory, and gives a lost external name back from that.
	id := read(&o.Unstructured, "status.atProvider.id", "")
	restored := world.Async(o.Object) && id != "" && meta.GetExternalName(o) == ""
	if restored {
		meta.SetExternalName(o, id)
	}
	seen, err := e.world.Observe(o.DeepCopy().Object, e.config)
	if err != nil || !seen.Exists {
		return managed.ExternalObservation{}, err
	}
	if seen.AtProvider != nil {
		write(&o.Unstructured, "status.atProvider", seen.AtProvider)
	}
	if seen.Identity.Kind == world.Repository { // Its CRD requires these, which mean nothing to the world.
		for name, value := range map[string]any{"accountId": 1, "repositoryId": 1, "official": false} {
			write(&o.Unstructured, "status.atProvider."+name, value)
		}
	}
	for name, value := range seen.LateInit {
		write(&o.Unstructured, "spec.forProvider."+name, value)
	}
	if !meta.WasDeleted(o) {
		o.SetConditions(xpv2.Available())
	}
	if seen.UpToDate && o.GetCondition(lastAsyncOperation).Status == corev1.ConditionFalse {
		o.SetConditions(asyncUpdate(nil))
	}
	return managed.ExternalObservation{
		ResourceExists: true, ResourceUpToDate: seen.UpToDate, ConnectionDetails: seen.Details,
		ResourceLateInitialized: restored || len(seen.LateInit) > 0,
	}, nil
}

func (e external) Create(_ context.Context, o *object) (managed.ExternalCreation, error) {
	created, err := e.world.Create(o.DeepCopy().Object, e.config)
	if err == nil && created.ExternalName != "" {
		meta.SetExternalName(o, created.ExternalName)
	}
	return managed.ExternalCreation{ConnectionDetails: created.Details}, err
}

// Update leaves an asynchronous kind Synced when it fails. The end of such an update gets an observation.
func (e external) Update(ctx context.Context, o *object) (managed.ExternalUpdate, error) {
	err := e.world.Update(o.DeepCopy().Object, e.config)
	if !world.Async(o.Object) {
		return managed.ExternalUpdate{}, err
	}
	o.SetConditions(asyncUpdate(err))
	_, err = e.Observe(ctx, o)
	return managed.ExternalUpdate{}, err
}

func (e external) Delete(_ context.Context, o *object) (managed.ExternalDelete, error) {
	return managed.ExternalDelete{}, e.world.Delete(o.DeepCopy().Object, e.config)
}

func (external) Disconnect(context.Context) error { return nil }

func asyncUpdate(err error) xpv2.Condition {
	c := xpv2.Condition{Type: lastAsyncOperation, Status: corev1.ConditionTrue, Reason: "Success", LastTransitionTime: metav1.Now()}
	if err != nil {
		c.Status, c.Reason, c.Message = corev1.ConditionFalse, "AsyncUpdateFailure", "async update failed: "+err.Error()
	}
	return c
}
