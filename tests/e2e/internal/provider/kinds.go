//go:build e2e

package provider

import (
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/groundwork-fn/groundwork/tests/e2e/internal/crds"
)

const (
	aws     = "aws.m.upbound.io"
	upbound = "m.upbound.io"

	// s3 is for the example function only.
	s3 = "s3." + aws
)

// A family is the managed kinds that share a kind of ProviderConfig.
type family struct {
	group, version string
	// managed has the plural of each kind, by group.
	managed map[string]map[string]string
}

var families = []family{
	{aws, "v1beta1", map[string]map[string]string{
		"iam." + aws: {
			"AccessKey": "accesskeys", "OpenIDConnectProvider": "openidconnectproviders", "Policy": "policies", "Role": "roles",
			"RolePolicyAttachment": "rolepolicyattachments", "User": "users", "UserPolicyAttachment": "userpolicyattachments",
		},
		"secretsmanager." + aws: {"Secret": "secrets"},
		s3:                      {"Bucket": "buckets", "BucketVersioning": "bucketversionings"},
	}},
	{upbound, "v1alpha1", map[string]map[string]string{
		"iam." + upbound:        {"Robot": "robots", "RobotTeamMembership": "robotteammemberships", "Team": "teams", "Token": "tokens"},
		"repository." + upbound: {"Permission": "permissions", "Repository": "repositories"},
	}},
}

func (f family) config() crds.Kind {
	return crds.Kind{Group: f.group, Version: f.version, Name: "ProviderConfig", Plural: "providerconfigs"}
}

func (f family) usage() crds.Kind {
	return crds.Kind{Group: f.group, Version: f.version, Name: "ProviderConfigUsage", Plural: "providerconfigusages"}
}

func (f family) kinds() (kinds []crds.Kind) {
	for group, plurals := range f.managed {
		for name, plural := range plurals {
			kinds = append(kinds, crds.Kind{Group: group, Version: f.version, Name: name, Plural: plural})
		}
	}
	return kinds
}

// ManagedKinds are the kinds of managed resource that the stand-ins reconcile.
func ManagedKinds() (kinds []schema.GroupVersionKind) {
	for _, f := range families {
		for _, kind := range f.kinds() {
			kinds = append(kinds, kind.GroupVersionKind())
		}
	}
	return kinds
}

// CRDs returns the stand-ins' CRDs. Those of the kinds that our functions compose are read from dir, if there is one.
func CRDs(dir string) ([]*extv1.CustomResourceDefinition, error) {
	var all []*extv1.CustomResourceDefinition
	for _, f := range families {
		for _, kind := range append(f.kinds(), f.config(), f.usage()) {
			from := dir
			if kind.Group == s3 || kind == f.usage() {
				from = ""
			}
			crd, err := kind.CRD(from)
			if err != nil {
				return nil, err
			}
			all = append(all, crd)
		}
	}
	return all, nil
}
