//go:build e2e

package provider

import (
	"context"
	"fmt"
	"reflect"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// BootstrapPath ends the URL of the one control plane that really exists: the test's cluster.
const BootstrapPath = "/controlplanes/bootstrap/k8s"

func (r *resource) manifest() *unstructured.Unstructured {
	manifest, _, _ := unstructured.NestedMap(r.Object, "spec", "forProvider", "manifest")
	return &unstructured.Unstructured{Object: manifest}
}

// identify names a manifest on a server. A ControlPlane is named by its own URL.
func identify(server string, manifest *unstructured.Unstructured) string {
	if manifest.GetKind() == "ControlPlane" {
		return fmt.Sprintf("%s/apis/spaces.upbound.io/v1beta1/namespaces/%s/controlplanes/%s/k8s", server, manifest.GetNamespace(), manifest.GetName())
	}
	return fmt.Sprintf("%s %s %s", server, manifest.GetKind(), cache.MetaObjectToName(manifest))
}

// reach fails for a control plane that has been deleted, which leaves its Objects stuck for good.
func (p *Provider) reach(server string) error {
	if p.Journal.deleted(server) {
		return fmt.Errorf("cannot reach %s: the control plane is gone", server)
	}
	return nil
}

func (p *Provider) provideObject(ctx context.Context, r *resource) (map[string]any, error) {
	server, err := p.connect(r)
	if err != nil {
		return nil, err
	}
	if err := p.reach(server); err != nil {
		return nil, err
	}
	if err := p.resolveReferences(ctx, r); err != nil {
		return nil, err
	}

	manifest := r.manifest()
	if strings.HasSuffix(server, BootstrapPath) {
		if manifest, err = p.provideSecret(ctx, r, manifest); err != nil {
			return nil, err
		}
	}
	if r.may("Create") {
		p.Journal.create(r, identify(server, manifest))
	}
	return map[string]any{"manifest": manifest.Object}, nil
}

// provideSecret writes a Secret to the test's cluster if the policies allow it, and reads it back.
func (p *Provider) provideSecret(ctx context.Context, r *resource, manifest *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	name := cache.MetaObjectToName(manifest)
	current := lookup(p.secrets, name)
	if r.may("Create") && (current == nil || !reflect.DeepEqual(current.Object["data"], manifest.Object["data"])) {
		if err := p.applySecret(ctx, manifest); err != nil {
			return nil, err
		}
	}
	return p.secret(name)
}

// resolveReferences copies each patchesFrom value into the Object's own spec.
func (p *Provider) resolveReferences(ctx context.Context, r *resource) error {
	references, _, _ := unstructured.NestedSlice(r.Object, "spec", "references")
	changed := false
	for _, item := range references {
		reference, _ := item.(map[string]any)
		source, err := p.secret(cache.NewObjectName(text(reference, "patchesFrom.namespace"), text(reference, "patchesFrom.name")))
		if err != nil {
			return err
		}
		value := source.Object[text(reference, "patchesFrom.fieldPath")]
		changed = r.set(value, "spec", "forProvider", "manifest", text(reference, "toFieldPath")) || changed
	}
	if changed {
		return r.update(ctx)
	}
	return nil
}

func (p *Provider) removeObject(ctx context.Context, r *resource, server string) error {
	if err := p.reach(server); err != nil {
		return err
	}
	manifest := r.manifest()
	if strings.HasSuffix(server, BootstrapPath) {
		err := p.client.Resource(secrets).Namespace(manifest.GetNamespace()).Delete(ctx, manifest.GetName(), metav1.DeleteOptions{})
		if client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	p.Journal.delete(r, identify(server, manifest))
	return nil
}
