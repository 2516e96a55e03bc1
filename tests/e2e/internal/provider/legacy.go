//go:build e2e

package provider

import (
	"context"
	"fmt"
	"reflect"
	"strings"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/providerconfig"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	wrapper "github.com/crossplane/crossplane-runtime/v2/pkg/resource/unstructured"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/groundwork-fn/groundwork/common/simulate/world"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/crds"
)

// This file has the providers' cluster-scoped kinds, which act on the same world.

func legacyOf(k crds.Kind) crds.Kind {
	k.Group = strings.Replace(k.Group, upbound, "upbound.io", 1)
	return k
}

// LegacyCRDs returns the CRDs of the cluster-scoped kinds. They accept any fields.
func LegacyCRDs() ([]*extv1.CustomResourceDefinition, error) {
	var all []*extv1.CustomResourceDefinition
	for _, f := range families {
		for _, kind := range append(f.kinds(), f.config(), f.usage()) {
			crd, err := legacyOf(kind).CRD("")
			if err != nil {
				return nil, err
			}
			crd.Spec.Scope = extv1.ClusterScoped
			all = append(all, crd)
		}
	}
	return all, nil
}

// StartLegacy reconciles the kinds of LegacyCRDs too.
func (p *Provider) StartLegacy() error {
	for _, f := range families {
		config, usages := legacyOf(f.config()).GroupVersionKind(), legacyOf(f.usage()).GroupVersionKind()
		m := p.legacyManager(config, usages, &object{})
		usedConfig := func(_ context.Context, o client.Object) []reconcile.Request {
			return []reconcile.Request{{NamespacedName: client.ObjectKey{Name: o.GetLabels()[xpv2.LabelKeyProviderName]}}}
		}
		if err := p.controller(config).Watches(empty(usages), handler.EnqueueRequestsFromMapFunc(usedConfig)).
			Complete(providerconfig.NewReconciler(m, resource.ProviderConfigKinds{Config: config, Usage: usages, UsageList: m.client.usageList})); err != nil {
			return err
		}
		for _, twin := range f.kinds() {
			kind := legacyOf(twin).GroupVersionKind()
			m := p.legacyManager(kind, usages, &legacyObject{})
			c := legacyClient{client: m.client, config: config, usages: usages, twin: twin.GroupVersionKind(), external: external{world: p.World}}
			if err := p.controller(kind).WithEventFilter(resource.DesiredStateChanged()).Complete(managed.NewReconciler(m, resource.ManagedKind(kind),
				managed.WithTypedExternalConnector(c), managed.WithInitializers(managed.InitializerFn(c.initialize)),
				managed.WithManagementPolicies(), managed.WithCreationGracePeriod(grace), managed.WithPollInterval(time.Hour))); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *Provider) legacyManager(kind, usages schema.GroupVersionKind, as runtime.Object) kindManager {
	list := usages.GroupVersion().WithKind(usages.Kind + "List")
	scheme := runtime.NewScheme()
	scheme.AddKnownTypeWithName(kind, as)
	scheme.AddKnownTypeWithName(usages, &legacyUsage{})
	scheme.AddKnownTypeWithName(list, &usageList{})
	return kindManager{p.manager, kindClient{wrapper.NewClient(p.manager.GetClient()), kind, list}, scheme}
}

// A legacyClient shows the world each resource as its namespaced twin.
type legacyClient struct {
	external

	client               client.Client
	config, usages, twin schema.GroupVersionKind
}

func (c legacyClient) asTwin(o *legacyObject) (restore func()) {
	kind := o.GroupVersionKind()
	o.SetGroupVersionKind(c.twin)
	return func() { o.SetGroupVersionKind(kind) }
}

func (c legacyClient) initialize(ctx context.Context, mg resource.Managed) error {
	o := mg.(*legacyObject) //nolint:forcetypeassert // The scheme has no other type.
	restore := c.asTwin(o)
	name, _ := world.Initial(o.Object)
	if restore(); name == "" || meta.GetExternalName(o) != "" {
		return nil
	}
	meta.SetExternalName(o, name)
	return c.client.Update(ctx, o)
}

func (c legacyClient) Connect(ctx context.Context, o *legacyObject) (managed.TypedExternalClient[*legacyObject], error) {
	if err := resource.NewLegacyProviderConfigUsageTracker(c.client, &legacyUsage{usage{*empty(c.usages)}}).Track(ctx, o); err != nil {
		return nil, fmt.Errorf("cannot track ProviderConfig usage: %w", err)
	}
	config := empty(c.config)
	if err := c.client.Get(ctx, client.ObjectKey{Name: o.GetProviderConfigReference().Name}, config); err != nil {
		return nil, fmt.Errorf("cannot get ProviderConfig: %w", err)
	}
	selector := read(config, "spec.credentials.secretRef", xpv2.SecretKeySelector{})
	credentials, err := resource.ExtractSecret(ctx, c.client, xpv2.CommonCredentialSelectors{SecretRef: &selector})
	c.external.config = world.Config{Object: config.Object, Credentials: credentials}
	return c, err
}

func (c legacyClient) Observe(ctx context.Context, o *legacyObject) (managed.ExternalObservation, error) {
	defer c.asTwin(o)()
	return c.external.Observe(ctx, &o.object)
}

func (c legacyClient) Create(ctx context.Context, o *legacyObject) (managed.ExternalCreation, error) {
	defer c.asTwin(o)()
	return c.external.Create(ctx, &o.object)
}

func (c legacyClient) Update(ctx context.Context, o *legacyObject) (managed.ExternalUpdate, error) {
	defer c.asTwin(o)()
	return c.external.Update(ctx, &o.object)
}

func (c legacyClient) Delete(ctx context.Context, o *legacyObject) (managed.ExternalDelete, error) {
	defer c.asTwin(o)()
	return c.external.Delete(ctx, &o.object)
}

// A legacyObject is a cluster-scoped managed resource.
type legacyObject struct{ object }

var _ resource.LegacyManaged = &legacyObject{} //nolint:staticcheck // It stands in for what is deprecated.

func (o *legacyObject) DeepCopyObject() runtime.Object { return &legacyObject{object{*o.DeepCopy()}} }

// Equal is for the reconciler's go-cmp, which panics at an unexported field.
func (o *legacyObject) Equal(other *legacyObject) bool {
	return reflect.DeepEqual(o.Object, other.Object)
}

func (o *legacyObject) GetDeletionPolicy() xpv2.DeletionPolicy {
	return read(&o.Unstructured, "spec.deletionPolicy", xpv2.DeletionDelete)
}

func (o *legacyObject) SetDeletionPolicy(policy xpv2.DeletionPolicy) {
	write(&o.Unstructured, "spec.deletionPolicy", policy)
}

func (o *legacyObject) GetProviderConfigReference() *xpv2.Reference {
	return read(&o.Unstructured, "spec.providerConfigRef", &xpv2.Reference{Name: "default"})
}

func (o *legacyObject) SetProviderConfigReference(ref *xpv2.Reference) {
	write(&o.Unstructured, "spec.providerConfigRef", ref)
}

func (o *legacyObject) GetWriteConnectionSecretToReference() *xpv2.SecretReference {
	return read[*xpv2.SecretReference](&o.Unstructured, "spec.writeConnectionSecretToRef", nil)
}

func (o *legacyObject) SetWriteConnectionSecretToReference(ref *xpv2.SecretReference) {
	write(&o.Unstructured, "spec.writeConnectionSecretToRef", ref)
}

type legacyUsage struct{ usage }

func (u *legacyUsage) DeepCopyObject() runtime.Object { return &legacyUsage{usage{*u.DeepCopy()}} }

func (u *legacyUsage) GetProviderConfigReference() xpv2.Reference {
	return xpv2.Reference{Name: u.usage.GetProviderConfigReference().Name}
}

func (u *legacyUsage) SetProviderConfigReference(ref xpv2.Reference) {
	write(&u.Unstructured, "providerConfigRef", ref)
}
