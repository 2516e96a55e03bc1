//go:build e2e

// Package provider stands in for provider-kubernetes, provider-upbound and provider-aws.
//
// It keeps what matters to a composition: finalizers, management policies, credentials that must
// exist, ProviderConfigs that count their users, and fields that a provider writes into a spec.
// What would exist outside the cluster is only noted in a Journal.
package provider

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
)

const (
	// KeyAnnotation holds the key that a resource was composed under.
	KeyAnnotation = "crossplane.io/composition-resource-name"

	manager  = "stand-in-provider"
	byConfig = "config"
	workers  = 4
	poll     = 500 * time.Millisecond
)

var secrets = schema.GroupVersionResource{Version: "v1", Resource: "secrets"}

// A Provider reconciles every resource of Kinds.
type Provider struct {
	Journal *Journal

	client  dynamic.Interface
	caches  map[Kind]cache.Indexer
	secrets cache.Indexer
	queue   workqueue.TypedDelayingInterface[item]
	held    sync.Map
}

type item struct {
	kind Kind
	name cache.ObjectName
}

// Start runs a provider until ctx ends.
func Start(ctx context.Context, config *rest.Config) (*Provider, error) {
	config = rest.CopyConfig(config)
	config.UserAgent = manager
	client, err := dynamic.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	factory := dynamicinformer.NewDynamicSharedInformerFactory(client, 0)
	p := &Provider{
		Journal: &Journal{entries: map[string][]Entry{}, existing: map[string]bool{}},
		client:  client,
		caches:  map[Kind]cache.Indexer{},
		secrets: factory.ForResource(secrets).Informer().GetIndexer(),
		queue:   workqueue.NewTypedDelayingQueue[item](),
	}
	for _, kind := range Kinds {
		if err := p.watch(kind, factory.ForResource(kind.Resource()).Informer()); err != nil {
			return nil, err
		}
	}
	factory.Start(ctx.Done())
	factory.WaitForCacheSync(ctx.Done())
	context.AfterFunc(ctx, p.queue.ShutDown)
	for range workers {
		go p.work(ctx)
	}
	return p, nil
}

// Hold stalls the managed resource composed under key, as a slow cloud would: it neither becomes
// Ready nor finishes deleting until it is released.
func (p *Provider) Hold(namespace, key string) (release func()) {
	name := cache.NewObjectName(namespace, key)
	p.held.Store(name, true)
	return func() { p.held.Delete(name) }
}

func (p *Provider) watch(kind Kind, informer cache.SharedIndexInformer) error {
	p.caches[kind] = informer.GetIndexer()
	if err := informer.AddIndexers(cache.Indexers{byConfig: func(object any) ([]string, error) {
		return []string{configOf(kind, object.(*unstructured.Unstructured)).name.String()}, nil //nolint:forcetypeassert // Dynamic informers hold nothing else.
	}}); err != nil {
		return err
	}
	enqueue := func(object any) {
		if gone, ok := object.(cache.DeletedFinalStateUnknown); ok {
			object = gone.Obj
		}
		if u, ok := object.(*unstructured.Unstructured); ok {
			p.queue.Add(item{kind, cache.MetaObjectToName(u)})
			p.queue.Add(configOf(kind, u))
		}
	}
	_, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    enqueue,
		UpdateFunc: func(before, after any) { enqueue(before); enqueue(after) },
		DeleteFunc: enqueue,
	})
	return err
}

func (p *Provider) work(ctx context.Context) {
	for {
		next, stopped := p.queue.Get()
		if stopped {
			return
		}
		if u := lookup(p.caches[next.kind], next.name); u != nil {
			r := &resource{Unstructured: u, kind: next.kind, client: p.client.Resource(next.kind.Resource()).Namespace(u.GetNamespace())}
			reconcile := p.reconcileManaged
			if next.kind.Name == providerConfig {
				reconcile = p.reconcileConfig
			}
			// Objects read Secrets, and nothing tells us which.
			if err := reconcile(ctx, r); err != nil || next.kind.Name == "Object" {
				p.queue.AddAfter(next, poll)
			}
		}
		p.queue.Done(next)
	}
}

// lookup returns a copy of the cached object, or nil.
func lookup(store cache.Store, name cache.ObjectName) *unstructured.Unstructured {
	object, _, _ := store.GetByKey(name.String())
	u, _ := object.(*unstructured.Unstructured)
	return u.DeepCopy()
}
