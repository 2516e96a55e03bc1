//go:build e2e

// Package crds reads published CRDs, and makes up those that are not at hand.
package crds

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"
)

// A Kind is a namespaced custom resource.
type Kind struct {
	Group, Version, Name, Plural string
}

// GroupVersionKind names the kind in the API.
func (k Kind) GroupVersionKind() schema.GroupVersionKind {
	return schema.GroupVersionKind{Group: k.Group, Version: k.Version, Kind: k.Name}
}

// CRD reads the kind's CRD from GROUP_PLURAL.yaml in dir, as it is published.
// With no dir, it returns one that accepts anything.
func (k Kind) CRD(dir string) (*extv1.CustomResourceDefinition, error) {
	if dir != "" {
		return read(filepath.Join(dir, k.Group+"_"+k.Plural+".yaml"))
	}
	crd := &extv1.CustomResourceDefinition{Spec: extv1.CustomResourceDefinitionSpec{
		Group: k.Group,
		Scope: extv1.NamespaceScoped,
		Names: extv1.CustomResourceDefinitionNames{Kind: k.Name, Plural: k.Plural, Singular: strings.ToLower(k.Name)},
		Versions: []extv1.CustomResourceDefinitionVersion{{
			Name: k.Version, Served: true, Storage: true,
			Subresources: &extv1.CustomResourceSubresources{Status: &extv1.CustomResourceSubresourceStatus{}},
			Schema: &extv1.CustomResourceValidation{
				OpenAPIV3Schema: &extv1.JSONSchemaProps{Type: "object", XPreserveUnknownFields: new(true)},
			},
		}},
	}}
	crd.SetGroupVersionKind(extv1.SchemeGroupVersion.WithKind("CustomResourceDefinition"))
	crd.Name = k.Plural + "." + k.Group
	return crd, nil
}

// OfProvider reads every CRD in a provider's source.
func OfProvider(source string) ([]*extv1.CustomResourceDefinition, error) {
	dir := filepath.Join(source, "package", "crds")
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var all []*extv1.CustomResourceDefinition
	for _, file := range files {
		crd, err := read(filepath.Join(dir, file.Name()))
		if err != nil {
			return nil, err
		}
		crd.Spec.Conversion = nil // A webhook would need a Service.
		all = append(all, crd)
	}
	return all, nil
}

func read(file string) (*extv1.CustomResourceDefinition, error) {
	content, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	crd := &extv1.CustomResourceDefinition{}
	if err := yaml.Unmarshal(content, crd); err != nil {
		return nil, fmt.Errorf("cannot parse %s: %w", file, err)
	}
	return crd, nil
}
