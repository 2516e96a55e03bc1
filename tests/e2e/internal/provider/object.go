//go:build e2e

package provider

import (
	"context"

	"github.com/crossplane/crossplane-runtime/v2/pkg/fieldpath"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
)

// The types here give unstructured objects the methods that crossplane-runtime's reconcilers
// want of a provider's generated types.

// An object is a managed resource or a ProviderConfig.
type object struct{ unstructured.Unstructured }

// read returns the value at a path, or fallback, which stands for the default in a real CRD.
func read[T any](u *unstructured.Unstructured, path string, fallback T) T {
	var value T
	if err := fieldpath.Pave(u.Object).GetValueInto(path, &value); err != nil {
		return fallback
	}
	return value
}

func write(u *unstructured.Unstructured, path string, value any) {
	_ = fieldpath.Pave(u.Object).SetValue(path, value) // Our paths are valid, and our values are JSON.
}

func (o *object) GetUnstructured() *unstructured.Unstructured { return &o.Unstructured }

func (o *object) DeepCopyObject() runtime.Object { return &object{*o.DeepCopy()} }

func (o *object) GetCondition(kind xpv2.ConditionType) xpv2.Condition {
	status := read(&o.Unstructured, "status", xpv2.ConditionedStatus{})
	return status.GetCondition(kind)
}

func (o *object) SetConditions(conditions ...xpv2.Condition) {
	status := read(&o.Unstructured, "status", xpv2.ConditionedStatus{})
	status.SetConditions(conditions...)
	write(&o.Unstructured, "status.conditions", status.Conditions)
}

func (o *object) GetManagementPolicies() xpv2.ManagementPolicies {
	return read(&o.Unstructured, "spec.managementPolicies", xpv2.ManagementPolicies{xpv2.ManagementActionAll})
}

func (o *object) SetManagementPolicies(policies xpv2.ManagementPolicies) {
	write(&o.Unstructured, "spec.managementPolicies", policies)
}

func (o *object) GetProviderConfigReference() *xpv2.ProviderConfigReference {
	return read(&o.Unstructured, "spec.providerConfigRef", &xpv2.ProviderConfigReference{Kind: "ClusterProviderConfig", Name: "default"})
}

func (o *object) SetProviderConfigReference(ref *xpv2.ProviderConfigReference) {
	write(&o.Unstructured, "spec.providerConfigRef", ref)
}

func (o *object) GetWriteConnectionSecretToReference() *xpv2.LocalSecretReference {
	return read[*xpv2.LocalSecretReference](&o.Unstructured, "spec.writeConnectionSecretToRef", nil)
}

func (o *object) SetWriteConnectionSecretToReference(ref *xpv2.LocalSecretReference) {
	write(&o.Unstructured, "spec.writeConnectionSecretToRef", ref)
}

func (o *object) GetUsers() int64 { return read(&o.Unstructured, "status.users", int64(0)) }

// SetUsers leaves out zero, as the generated types do.
func (o *object) SetUsers(users int64) {
	write(&o.Unstructured, "status.users", users)
	if users == 0 {
		unstructured.RemoveNestedField(o.Object, "status", "users")
	}
}

// A usage is a ProviderConfigUsage.
type usage struct{ unstructured.Unstructured }

func (u *usage) GetUnstructured() *unstructured.Unstructured { return &u.Unstructured }

func (u *usage) DeepCopyObject() runtime.Object { return &usage{*u.DeepCopy()} }

func (u *usage) GetProviderConfigReference() xpv2.ProviderConfigReference {
	return read(&u.Unstructured, "providerConfigRef", xpv2.ProviderConfigReference{})
}

func (u *usage) SetProviderConfigReference(ref xpv2.ProviderConfigReference) {
	write(&u.Unstructured, "providerConfigRef", ref)
}

func (u *usage) GetResourceReference() xpv2.TypedReference {
	return read(&u.Unstructured, "resourceRef", xpv2.TypedReference{})
}

func (u *usage) SetResourceReference(ref xpv2.TypedReference) {
	write(&u.Unstructured, "resourceRef", ref)
}

type usageList struct{ unstructured.UnstructuredList }

func (l *usageList) GetUnstructuredList() *unstructured.UnstructuredList { return &l.UnstructuredList }

func (l *usageList) GetItems() []resource.ProviderConfigUsage {
	items := make([]resource.ProviderConfigUsage, len(l.Items))
	for i, item := range l.Items {
		items[i] = &usage{item}
	}
	return items
}

// A kindManager is a manager for the reconciler of one kind. A reconciler makes its objects from
// a scheme, and ours come from there with no kind, so its client fills that in.
type kindManager struct {
	manager.Manager

	client kindClient
	scheme *runtime.Scheme
}

func (m kindManager) GetClient() client.Client   { return m.client }
func (m kindManager) GetScheme() *runtime.Scheme { return m.scheme }

type kindClient struct {
	client.Client

	kind, usageList schema.GroupVersionKind
}

func (c kindClient) Get(ctx context.Context, key client.ObjectKey, into client.Object, options ...client.GetOption) error {
	switch into.(type) {
	case *object, *legacyObject:
		into.GetObjectKind().SetGroupVersionKind(c.kind)
	}
	return c.Client.Get(ctx, key, into, options...)
}

func (c kindClient) List(ctx context.Context, into client.ObjectList, options ...client.ListOption) error {
	if l, ours := into.(*usageList); ours {
		l.SetGroupVersionKind(c.usageList)
	}
	return c.Client.List(ctx, into, options...)
}

func empty(kind schema.GroupVersionKind) *unstructured.Unstructured {
	u := &unstructured.Unstructured{}
	u.SetGroupVersionKind(kind)
	return u
}
