//go:build e2e

package provider

import (
	"context"
	"encoding/base64"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/clientcmd"
)

const inUse = "in-use.crossplane.io"

func configOf(kind Kind, u *unstructured.Unstructured) item {
	config := slices.IndexFunc(Kinds, func(k Kind) bool { return k.Group == kind.Family && k.Name == providerConfig })
	return item{Kinds[config], cache.NewObjectName(u.GetNamespace(), text(u.Object, "spec.providerConfigRef.name"))}
}

// reconcileConfig counts a ProviderConfig's users, and keeps it from going while it has any.
func (p *Provider) reconcileConfig(ctx context.Context, r *resource) error {
	if err := r.addFinalizer(ctx, inUse); err != nil {
		return err
	}
	var users int64
	for kind, resources := range p.caches {
		if kind.Family != r.kind.Family {
			continue
		}
		keys, err := resources.IndexKeys(byConfig, cache.MetaObjectToName(r).String())
		if err != nil {
			return err
		}
		users += int64(len(keys))
	}
	if users == 0 && r.GetDeletionTimestamp() != nil {
		return r.removeFinalizer(ctx, inUse)
	}
	if r.set(users, "status", "users") {
		return r.updateStatus(ctx)
	}
	return nil
}

// connect fails unless the resource's ProviderConfig and its credentials exist.
// For an Object, it returns the server that the kubeconfig names.
func (p *Provider) connect(r *resource) (server string, err error) {
	if kind := text(r.Object, "spec.providerConfigRef.kind"); kind != providerConfig {
		return "", fmt.Errorf("providerConfigRef.kind is %q, and only ProviderConfigs exist", kind)
	}
	ref := configOf(r.kind, r.Unstructured)
	config := lookup(p.caches[ref.kind], ref.name)
	if config == nil {
		return "", fmt.Errorf("ProviderConfig %s not found", ref.name)
	}
	if _, err := p.credential(config, "spec.identity"); err != nil {
		return "", err
	}
	credentials, err := p.credential(config, "spec.credentials")
	if err != nil || r.kind.Family != kubernetes {
		return "", err
	}
	kubeconfig, err := clientcmd.Load(credentials)
	if err != nil {
		return "", fmt.Errorf("cannot parse the kubeconfig of ProviderConfig %s: %w", ref.name, err)
	}
	current := kubeconfig.Contexts[kubeconfig.CurrentContext]
	if current == nil || kubeconfig.Clusters[current.Cluster] == nil {
		return "", fmt.Errorf("the kubeconfig of ProviderConfig %s has no current cluster", ref.name)
	}
	return kubeconfig.Clusters[current.Cluster].Server, nil
}

func (p *Provider) credential(config *unstructured.Unstructured, path string) ([]byte, error) {
	if text(config.Object, path+".source") != "Secret" {
		return nil, nil
	}
	name := cache.NewObjectName(text(config.Object, path+".secretRef.namespace"), text(config.Object, path+".secretRef.name"))
	if config.GroupVersionKind().Group == aws {
		name.Namespace = config.GetNamespace()
	}
	secret, err := p.secret(name)
	if err != nil {
		return nil, err
	}
	key := text(config.Object, path+".secretRef.key")
	value, found, _ := unstructured.NestedString(secret.Object, "data", key)
	if !found {
		return nil, fmt.Errorf("no key %q in Secret %s", key, name)
	}
	return base64.StdEncoding.DecodeString(value)
}

func (p *Provider) secret(name cache.ObjectName) (*unstructured.Unstructured, error) {
	if secret := lookup(p.secrets, name); secret != nil {
		return secret, nil
	}
	return nil, fmt.Errorf("cannot find Secret %s", name)
}
