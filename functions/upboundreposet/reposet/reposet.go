// Package reposet composes an UpboundRepoSet: repositories and their team permissions.
package reposet

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/groundwork-fn/groundwork/apis/upboundreposet"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/policy"
)

const keyProviderConfig = "providerConfigUpbound"

var repositoryType = compose.Type{APIVersion: "repository.m.upbound.io/v1alpha1", Kind: "Repository"}

type repoSet struct {
	api.Parameters
	req *compose.Request
	rsp *compose.Response

	providerConfig string
	status         api.Status
}

// Compose is the function.
func Compose(req *compose.Request, rsp *compose.Response) field.ErrorList {
	s := &repoSet{req: req, rsp: rsp}
	if problems := s.readParameters(); len(problems) > 0 {
		return problems
	}
	s.providerConfig = rsp.Resources.Add(keyProviderConfig, kinds.UpboundConfig(s.providerConfigName(), s.Organization, s.TokenSecretRef)).Name

	// Repositories choose their keys before permissions do.
	names := slices.Sorted(maps.Keys(s.Repositories))
	for _, name := range names {
		s.addRepository(name)
	}
	s.addPermissions(names)
	rsp.Status = &s.status
	return nil
}

func (s *repoSet) providerConfigName() string {
	return s.req.Name + "-" + s.Organization + "-reposet"
}

type repository struct {
	Name             string `json:"name"`
	OrganizationName string `json:"organizationName"`
	Public           bool   `json:"public"`
	Publish          bool   `json:"publish"`
}

func (s *repoSet) addRepository(name string) {
	own := s.Repositories[name]
	key := s.rsp.Resources.Claim(func(observed compose.Value) bool {
		return observed.Get("kind").Differs(repositoryType.Kind) || observed.Get("spec", "forProvider", "name").Differs(name)
	}, s.Organization, name)

	r := kinds.Managed(repositoryType, "", kinds.Via{ProviderConfig: s.providerConfig, Management: policy.Orphan}, repository{
		Name:             name,
		OrganizationName: s.Organization,
		Public:           valueOr(own.Public, s.Settings.Public),
		Publish:          valueOr(own.Publish, s.Settings.Publish),
	})
	count(&s.status.Repositories, s.rsp.Resources.Add(key, r.Annotate(compose.ExternalName, name)).Ready)
}

func valueOr(value *bool, fallback bool) bool {
	if value == nil {
		return fallback
	}
	return *value
}

func count(c *api.Count, ready bool) {
	c.Total++
	if ready {
		c.Ready++
	}
}
