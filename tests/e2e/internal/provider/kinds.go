//go:build e2e

package provider

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"
)

const (
	kubernetes = "kubernetes.m.crossplane.io"
	aws        = "aws.m.upbound.io"
	upbound    = "m.upbound.io"

	// s3 is for the example function only, and always has permissive CRDs.
	s3 = "s3." + aws

	providerConfig = "ProviderConfig"
)

// A Kind is one of a provider's kinds.
type Kind struct {
	Group, Version, Name, Plural string

	// Family is the API group of the kind's ProviderConfig.
	Family string
}

// Kinds are all that the functions compose from providers.
var Kinds = []Kind{
	{kubernetes, "v1alpha1", providerConfig, "providerconfigs", kubernetes},
	{kubernetes, "v1alpha1", "Object", "objects", kubernetes},
	{aws, "v1beta1", providerConfig, "providerconfigs", aws},
	{"iam." + aws, "v1beta1", "AccessKey", "accesskeys", aws},
	{"iam." + aws, "v1beta1", "OpenIDConnectProvider", "openidconnectproviders", aws},
	{"iam." + aws, "v1beta1", "Policy", "policies", aws},
	{"iam." + aws, "v1beta1", "Role", "roles", aws},
	{"iam." + aws, "v1beta1", "RolePolicyAttachment", "rolepolicyattachments", aws},
	{"iam." + aws, "v1beta1", "User", "users", aws},
	{"iam." + aws, "v1beta1", "UserPolicyAttachment", "userpolicyattachments", aws},
	{"secretsmanager." + aws, "v1beta1", "Secret", "secrets", aws},
	{s3, "v1beta1", "Bucket", "buckets", aws},
	{s3, "v1beta1", "BucketVersioning", "bucketversionings", aws},
	{upbound, "v1alpha1", providerConfig, "providerconfigs", upbound},
	{"iam." + upbound, "v1alpha1", "Robot", "robots", upbound},
	{"iam." + upbound, "v1alpha1", "RobotTeamMembership", "robotteammemberships", upbound},
	{"iam." + upbound, "v1alpha1", "Team", "teams", upbound},
	{"iam." + upbound, "v1alpha1", "Token", "tokens", upbound},
	{"repository." + upbound, "v1alpha1", "Permission", "permissions", upbound},
	{"repository." + upbound, "v1alpha1", "Repository", "repositories", upbound},
}

// Resource names the kind in the API.
func (k Kind) Resource() schema.GroupVersionResource {
	return schema.GroupVersionResource{Group: k.Group, Version: k.Version, Resource: k.Plural}
}

// CRDs reads the CRD of each of Kinds from GROUP_PLURAL.yaml in dir, as the providers publish
// them. With no dir, it returns CRDs that accept anything.
func CRDs(dir string) ([]*extv1.CustomResourceDefinition, error) {
	var crds []*extv1.CustomResourceDefinition
	for _, kind := range Kinds {
		if dir == "" || kind.Group == s3 {
			crds = append(crds, kind.permissiveCRD())
			continue
		}
		file := filepath.Join(dir, kind.Group+"_"+kind.Plural+".yaml")
		content, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		crd := &extv1.CustomResourceDefinition{}
		if err := yaml.Unmarshal(content, crd); err != nil {
			return nil, fmt.Errorf("cannot parse %s: %w", file, err)
		}
		crds = append(crds, crd)
	}
	return crds, nil
}

func (k Kind) permissiveCRD() *extv1.CustomResourceDefinition {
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
	return crd
}
