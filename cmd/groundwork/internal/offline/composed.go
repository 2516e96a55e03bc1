package offline

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/redact"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/schema"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// CheckComposed checks every composed resource, and the manifest inside it, against CRDs.
func (c *Cluster) CheckComposed(crds schema.Set) ([]Problem, error) {
	var problems []Problem
	for _, xr := range c.Running() {
		composed := c.Composed(xr)
		for _, key := range slices.Sorted(maps.Keys(composed)) {
			r := redact.Hide(c.Desired(composed[key].ID())) // Problems quote values.
			path := field.NewPath("resources").Key(key)
			for ; r != nil; r, path = r.Manifest(), path.Child("spec", "forProvider", "manifest") {
				found, err := c.check(crds, r)
				if err != nil {
					return nil, err
				}
				for _, problem := range found {
					problem.Field = path.Child(problem.Field).String()
				}
				problems = append(problems, newProblems(c.File(xr), xr, found)...)
			}
		}
	}
	return problems, nil
}

func (c *Cluster) check(crds schema.Set, r simulate.Object) (field.ErrorList, error) {
	t := r.Type()
	if IsXR(r) {
		crds = xrds
	}
	if crds[t] == nil {
		if t.Group() != "" {
			c.Note("There is no schema for %s of %s, so only its metadata was checked.", t.Kind, t.APIVersion)
		}
		return schema.CheckMetadata(r), nil
	}
	s, err := crds[t]()
	if err != nil {
		return nil, err
	}
	_, problems := s.Admit(r)
	return problems, nil
}
