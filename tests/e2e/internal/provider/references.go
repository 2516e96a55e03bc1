//go:build e2e

package provider

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

// ResolveReferences fills in each empty field that has a reference or a selector. A field that has a value keeps it.
func (o *object) ResolveReferences(ctx context.Context, c client.Reader) error {
	for _, reference := range world.References(o.Object) {
		path := "spec.forProvider." + strings.Join(reference.Field, ".")
		if read(&o.Unstructured, path, "") != "" {
			continue
		}
		if err := o.resolve(ctx, c, path, reference); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}

func (o *object) resolve(ctx context.Context, c client.Reader, path string, reference world.Reference) error {
	other := empty(schema.FromAPIVersionAndKind(reference.APIVersion, reference.Kind))
	name := read(&o.Unstructured, path+"Ref.name", "")
	if selector := read[*xpv2.NamespacedSelector](&o.Unstructured, path+"Selector", nil); name == "" && selector != nil {
		var err error
		if name, err = o.firstMatch(ctx, c, other.GroupVersionKind(), selector); err != nil {
			return err
		}
	}
	if name == "" {
		return nil
	}
	if err := c.Get(ctx, client.ObjectKey{Namespace: o.GetNamespace(), Name: name}, other); err != nil {
		return fmt.Errorf("cannot get referenced resource: %w", err)
	}
	value, _, _ := unstructured.NestedString(other.Object, reference.Value...)
	if value == "" {
		return fmt.Errorf("referenced field of %s %s was empty (referenced resource may not yet be ready)", reference.Kind, name)
	}
	write(&o.Unstructured, path, value)
	write(&o.Unstructured, path+"Ref.name", name)
	return nil
}

// firstMatch does not pass over a resource that is being deleted, and nor do the real providers.
func (o *object) firstMatch(ctx context.Context, c client.Reader, kind schema.GroupVersionKind, selector *xpv2.NamespacedSelector) (string, error) {
	var list unstructured.UnstructuredList
	list.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
	if err := c.List(ctx, &list, client.InNamespace(o.GetNamespace()), client.MatchingLabels(selector.MatchLabels)); err != nil {
		return "", err
	}
	var names []string
	for _, item := range list.Items {
		if selector.MatchControllerRef == nil || !*selector.MatchControllerRef || meta.HaveSameController(o, &item) {
			names = append(names, item.GetName())
		}
	}
	if len(names) == 0 {
		return "", fmt.Errorf("no %s matched the selector", kind.Kind)
	}
	return slices.Min(names), nil
}
