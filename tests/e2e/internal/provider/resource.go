//go:build e2e

package provider

import (
	"context"
	"reflect"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"
)

// A resource is one object being reconciled. Its methods write only what differs, so that any
// write loop that a test finds is not ours.
type resource struct {
	*unstructured.Unstructured

	kind   Kind
	client dynamic.ResourceInterface
}

func text(object map[string]any, path string) string {
	value, _, _ := unstructured.NestedString(object, strings.Split(path, ".")...)
	return value
}

// set reports whether it changed the field.
func (r *resource) set(value any, path ...string) bool {
	old, _, _ := unstructured.NestedFieldNoCopy(r.Object, path...)
	return !reflect.DeepEqual(old, value) && unstructured.SetNestedField(r.Object, value, path...) == nil
}

func (r *resource) update(ctx context.Context) error {
	updated, err := r.client.Update(ctx, r.Unstructured, metav1.UpdateOptions{})
	if err == nil {
		r.Unstructured = updated
	}
	return err
}

func (r *resource) updateStatus(ctx context.Context) error {
	updated, err := r.client.UpdateStatus(ctx, r.Unstructured, metav1.UpdateOptions{})
	if err == nil {
		r.Unstructured = updated
	}
	return err
}

func (r *resource) addFinalizer(ctx context.Context, finalizer string) error {
	if r.GetDeletionTimestamp() != nil || slices.Contains(r.GetFinalizers(), finalizer) {
		return nil
	}
	r.SetFinalizers(append(r.GetFinalizers(), finalizer))
	return r.update(ctx)
}

func (r *resource) removeFinalizer(ctx context.Context, finalizer string) error {
	if !slices.Contains(r.GetFinalizers(), finalizer) {
		return nil
	}
	r.SetFinalizers(slices.DeleteFunc(r.GetFinalizers(), func(f string) bool { return f == finalizer }))
	return r.update(ctx)
}

// setCondition reports whether it changed the condition.
func (r *resource) setCondition(kind, status, reason, message string) bool {
	conditions, _, _ := unstructured.NestedSlice(r.Object, "status", "conditions")
	want := map[string]any{"type": kind, "status": status, "reason": reason, "observedGeneration": r.GetGeneration()}
	if message != "" {
		want["message"] = message
	}
	for i, c := range conditions {
		if old, _ := c.(map[string]any); old["type"] == kind {
			want["lastTransitionTime"] = old["lastTransitionTime"]
			conditions[i] = want
			return r.set(conditions, "status", "conditions")
		}
	}
	want["lastTransitionTime"] = metav1.Now().ToUnstructured()
	return r.set(append(conditions, want), "status", "conditions")
}

// may reports whether the management policies allow an action.
func (r *resource) may(action string) bool {
	policies, found, _ := unstructured.NestedStringSlice(r.Object, "spec", "managementPolicies")
	return !found || slices.Contains(policies, "*") || slices.Contains(policies, action)
}
