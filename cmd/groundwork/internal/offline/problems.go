package offline

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/check"
	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/functions/environments/environment"
)

// A Problem is one reason that an XR is rejected or refused.
type Problem struct {
	// File is empty for an XR that came from a snapshot.
	File  string
	XR    simulate.ID
	Field string
	Cause string
}

func (p Problem) String() string {
	return join(p.File, strings.TrimSuffix(p.XR.String(), " "), p.Field, p.Cause)
}

// Detail is p without the XR, for where that is plain.
func (p Problem) Detail() string { return join(p.File, p.Field, p.Cause) }

func join(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ": ")
}

func (c *Cluster) reject(file string, xr simulate.ID, problems field.ErrorList) {
	c.rejected = append(c.rejected, newProblems(file, xr, problems)...)
}

func newProblems(file string, xr simulate.ID, list field.ErrorList) []Problem {
	problems := make([]Problem, len(list))
	for i, p := range list {
		problems[i] = Problem{File: file, XR: xr, Field: p.Field, Cause: strings.TrimPrefix(p.ErrorBody(), "Forbidden: ")}
	}
	slices.SortStableFunc(problems, func(a, b Problem) int { return cmp.Or(cmp.Compare(a.Field, b.Field), cmp.Compare(a.Cause, b.Cause)) })
	return problems
}

// Problems returns all that the API server has rejected, and that the last reconciles refused.
func (c *Cluster) Problems() []Problem {
	problems := slices.Clone(c.rejected)
	for _, id := range c.XRs() {
		result := c.Result(id)
		// The function must leave room for a better kubeconfig. Here none is coming.
		if result.Condition.Reason == environment.ReasonUnfitName {
			result.Problems = field.ErrorList{field.Forbidden(check.NamePath, result.Condition.Text)}
		}
		if result.Error != nil {
			result.Problems = field.ErrorList{field.Forbidden(field.NewPath("resources"), result.Error.Error())}
		}
		problems = append(problems, newProblems(c.file(id), id, result.Problems)...)
	}
	return problems
}

// file returns the file that an XR, or the one that composes it, came from.
func (c *Cluster) file(id simulate.ID) string {
	return cmp.Or(c.files[id], c.files[c.Get(id).Controller()])
}
