package offline

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/apis"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/input"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/schema"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// switches are the blocks that {} turns on. With nothing after the colon they
// are null, and the API server drops them without a word.
var switches = [][]string{{"upbound", "teamWithRobot"}, {"aws", "providerRole"}, {"aws", "sharedSecret"}}

// Apply does what kubectl apply would with users' files, and returns how many
// XRs they hold, and how many other objects of use, as for Require. An XR that the
// API server would reject is left out, and is among Problems.
func (c *Cluster) Apply(documents []input.Document) (count, others int) {
	var xrs []input.Document
	for _, d := range documents {
		if IsXR(d.Object) {
			xrs = append(xrs, d)
		} else if problem := mistakenType(d.Object.Type()); problem != nil {
			count++
			c.reject(d.File, d.Object.ID(), field.ErrorList{problem})
		} else {
			others += c.Require(d)
		}
	}
	for _, d := range xrs {
		c.applyXR(d)
	}
	return count + len(xrs), others
}

func (c *Cluster) applyXR(d input.Document) {
	written := c.inNamespace(d.Object)
	id := written.ID()
	xr, problems := c.xrd(written).Admit(written)
	problems = append(problems, nullSwitches(written)...)
	if first, repeated := c.files[id]; repeated {
		problems = append(problems, field.Forbidden(field.NewPath("metadata", "name"), "this XR is also in "+first+": give it once"))
	}
	if d.Object.Text("metadata", "namespace") == "" && c.Namespace == "" {
		problems = append(problems, c.ambiguousNamespace(id)...)
	}
	if len(problems) > 0 {
		c.reject(d.File, id, c.withFunctionsProblems(xr, problems))
		return
	}
	if stored := c.Get(id); stored != nil {
		xr = stored.With(xr.Get("spec", "parameters"), "spec", "parameters")
	}
	c.files[id] = d.File
	c.Put(xr)
}

// ambiguousNamespace stops an edit that names no namespace from passing for a new XR.
func (c *Cluster) ambiguousNamespace(id simulate.ID) field.ErrorList {
	if c.Get(id) != nil {
		return nil
	}
	for _, stored := range c.XRs() {
		if _, applied := c.files[stored]; !applied && stored.Kind == id.Kind && stored.Name == id.Name {
			return field.ErrorList{field.Required(field.NewPath("metadata", "namespace"),
				fmt.Sprintf("there is one of this name in %q: set it, or pass --namespace", stored.Namespace))}
		}
	}
	return nil
}

func nullSwitches(xr simulate.Object) (problems field.ErrorList) {
	for _, path := range switches {
		if value, given := xr.Child("spec", "parameters", path[0])[path[1]]; given && value == nil && xr.Text("kind") == "Environment" {
			problems = append(problems, schema.Dropped(compose.ParametersPath.Child(path[0], path[1]), "write {} to switch it on"))
		}
	}
	return problems
}

// withFunctionsProblems adds what the function would say of an XR that the XRD
// rejects. Where both speak of one field, the function says it better.
func (c *Cluster) withFunctionsProblems(xr simulate.Object, problems field.ErrorList) field.ErrorList {
	scratch := New()
	scratch.xrds, scratch.Context, scratch.Kubeconfig = c.xrds, c.Context, c.Kubeconfig
	if config := c.Get(settingsID); config != nil {
		scratch.Put(config)
	}
	scratch.Put(xr.With(nil, "metadata", "deletionTimestamp"))
	scratch.RefreshObservers()
	if _, err := scratch.Settle(); err != nil {
		return problems
	}
	own := scratch.Result(xr.ID()).Problems
	dotted := strings.NewReplacer("[", ".", "]", "")
	covered := map[string]bool{"": len(own) > 0}
	for _, p := range own {
		path := dotted.Replace(p.Field) + "."
		for i, r := range path {
			covered[path[:i]] = covered[path[:i]] || r == '.'
		}
	}
	problems = slices.DeleteFunc(problems, func(p *field.Error) bool {
		return !schema.IsUnknownField(p) && p.Field != "metadata" && covered[dotted.Replace(p.Field)]
	})
	return append(problems, own...)
}

// mistakenType explains an object that was meant to be one of our XRs.
func mistakenType(t compose.Type) *field.Error {
	group, _, _ := strings.Cut(apis.APIVersion, "/")
	kind, isLegacy := strings.CutPrefix(t.Kind, "X")
	switch isOurs := slices.Contains(apis.Kinds, kind); {
	case isOurs && isLegacy:
		return field.Invalid(field.NewPath("kind"), t.Kind, fmt.Sprintf(
			"this is the cluster-scoped kind of Crossplane v1: change kind to %s and apiVersion to %s, set metadata.namespace, "+
				"and move compositionRef and the like under spec.crossplane. An Environment's group is named after its namespace, "+
				"so set spec.parameters.upbound.groupName to keep an existing one", kind, apis.APIVersion))
	case isOurs && (t.Group() == "" || schema.Nearest(t.Group(), []string{group}) != ""):
		return field.NotSupported(field.NewPath("apiVersion"), t.APIVersion, []string{apis.APIVersion})
	case t.Group() == group:
		return field.NotSupported(field.NewPath("kind"), t.Kind, apis.Kinds)
	}
	return nil
}

// Applied returns the XRs that came from users' files, and that no other of them composes.
func (c *Cluster) Applied() []simulate.ID {
	return slices.DeleteFunc(c.XRs(), func(id simulate.ID) bool { return c.files[id] == "" || c.files[c.Get(id).Controller()] != "" })
}
