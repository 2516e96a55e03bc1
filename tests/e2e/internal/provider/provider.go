//go:build e2e

// Package provider stands in for provider-upbound and provider-aws.
//
// The reconcilers are crossplane-runtime's, as in the real providers. Only what they talk to is
// ours: a world.World.
package provider

import (
	"context"
	"fmt"
	"log"
	"sync"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/providerconfig"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	wrapper "github.com/crossplane/crossplane-runtime/v2/pkg/resource/unstructured"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

// KeyAnnotation holds the key that a resource was composed under.
const KeyAnnotation = "crossplane.io/composition-resource-name"

// The real providers retry after 1 s, doubling to 60 s, and for 30 s after creating something take
// "not found" to mean "not yet". These keep the same order of events, in less time.
const (
	firstRetry = 500 * time.Millisecond
	lastRetry  = 8 * time.Second
	grace      = 5 * time.Second

	// poll is long, to spare the processor. A change to any annotation gets a reconcile at once.
	poll          = 10 * time.Minute
	unsettledPoll = 3 * time.Second
)

// A Provider reconciles ManagedKinds and their ProviderConfigs.
type Provider struct {
	World *world.World

	manager manager.Manager
	held    sync.Map
	failing sync.Map
}

// Start runs a provider with an empty world until ctx ends.
func Start(ctx context.Context, config *rest.Config) (*Provider, error) {
	config = rest.CopyConfig(config)
	config.UserAgent = "stand-in-provider"
	m, err := manager.New(config, manager.Options{
		Client:  client.Options{Cache: &client.CacheOptions{Unstructured: true}},
		Metrics: metrics.Options{BindAddress: "0"},
	})
	if err != nil {
		return nil, err
	}
	p := &Provider{World: &world.World{}, manager: m}
	p.World.SlowDeletion(1)
	p.World.Fail(p.failure)
	for _, f := range families {
		if err := p.reconcileConfigs(f); err != nil {
			return nil, fmt.Errorf("cannot set up the ProviderConfigs of %s: %w", f.group, err)
		}
		for _, kind := range f.kinds() {
			if err := p.reconcileManaged(f, kind.GroupVersionKind()); err != nil {
				return nil, fmt.Errorf("cannot set up %s: %w", kind.Name, err)
			}
		}
	}
	go func() {
		if err := m.Start(ctx); err != nil && ctx.Err() == nil {
			log.Printf("the stand-in providers stopped: %v", err)
		}
	}()
	return p, nil
}

func (p *Provider) managerFor(f family, kind schema.GroupVersionKind) kindManager {
	usages := f.usage().GroupVersionKind()
	list := usages.GroupVersion().WithKind(usages.Kind + "List")
	scheme := runtime.NewScheme()
	scheme.AddKnownTypeWithName(kind, &object{})
	scheme.AddKnownTypeWithName(usages, &usage{})
	scheme.AddKnownTypeWithName(list, &usageList{})
	return kindManager{p.manager, kindClient{wrapper.NewClient(p.manager.GetClient()), kind, list}, scheme}
}

func (p *Provider) controller(kind schema.GroupVersionKind) *builder.Builder {
	return builder.ControllerManagedBy(p.manager).For(empty(kind)).WithOptions(controller.Options{
		SkipNameValidation:      new(true),
		MaxConcurrentReconciles: 4,
		CacheSyncTimeout:        10 * time.Minute,
		RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](firstRetry, lastRetry),
	})
}

func (p *Provider) reconcileConfigs(f family) error {
	kind, usages := f.config().GroupVersionKind(), f.usage().GroupVersionKind()
	m := p.managerFor(f, kind)
	usedConfig := func(_ context.Context, o client.Object) []reconcile.Request {
		return []reconcile.Request{{NamespacedName: client.ObjectKey{Namespace: o.GetNamespace(), Name: o.GetLabels()[xpv2.LabelKeyProviderName]}}}
	}
	return p.controller(kind).Watches(empty(usages), handler.EnqueueRequestsFromMapFunc(usedConfig)).
		Complete(providerconfig.NewReconciler(m, resource.ProviderConfigKinds{Config: kind, Usage: usages, UsageList: m.client.usageList}))
}

func (p *Provider) reconcileManaged(f family, kind schema.GroupVersionKind) error {
	m := p.managerFor(f, kind)
	c := connector{family: f, client: m.client, world: p.World}
	reconciler := managed.NewReconciler(m, resource.ManagedKind(kind),
		managed.WithTypedExternalConnector(c),
		managed.WithInitializers(managed.InitializerFn(c.initialize)),
		managed.WithManagementPolicies(),
		managed.WithCreationGracePeriod(grace),
		managed.WithPollIntervalHook(func(mg resource.Managed, _ time.Duration) time.Duration {
			if mg.GetCondition(xpv2.TypeReady).Status != corev1.ConditionTrue || mg.GetCondition(lastAsyncOperation).Status == corev1.ConditionFalse {
				return unsettledPoll
			}
			return poll
		}))
	return p.controller(kind).WithEventFilter(resource.DesiredStateChanged()).Complete(p.unlessHeld(m.client, reconciler))
}
