// Package ownership keeps two XRs from composing one real resource.
//
// An XR labels one of its Objects with the names that it holds, and looks for
// other such Objects. That cannot part two XRs that start together, as neither
// has composed anything. So a newcomer also reads the other XRs of its kind,
// which exist before they are reconciled, and gives way to any that is older.
package ownership

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/naming"
)

const (
	scopeLabel       = naming.Prefix + "claim-scope"
	namesAnnotation  = naming.Prefix + "claims"
	holderAnnotation = naming.Prefix + "claimed-by"

	// belongsTo is in every refusal for a claim.
	belongsTo = " belongs to "
)

// A Claim is the names that an XR takes within one scope, such as a group.
type Claim struct {
	Scope string
	Names []Name
}

// A Name is one thing that only one XR can have.
type Name struct {
	// What is a kind and a name, as messages show it. It holds no comma.
	What string
	// Field is the XR's field that gives it another name.
	Field *field.Path
	// Composed is true once the XR has it, after which a clash only warns.
	Composed bool
}

// Mark returns an Object with c's label, in place of any others. It must be one that the XR always composes.
func (c Claim) Mark(req *compose.Request, object compose.Resource) compose.Resource {
	object.Metadata.Labels = map[string]string{scopeLabel: naming.Hash(c.Scope)}
	return object.Annotate(namesAnnotation, strings.Join(c.whats(), ",")).Annotate(holderAnnotation, describe(req.XR))
}

// Marks reports whether an observed Object has the label of c's scope.
func (c Claim) Marks(object compose.Value) bool {
	return object.Get("metadata", "labels", scopeLabel).Is(naming.Hash(c.Scope))
}

func (c Claim) whats() []string {
	whats := make([]string, len(c.Names))
	for i, name := range c.Names {
		whats[i] = name.What
	}
	return whats
}

// Check returns a problem for each name that the XR is new to and another has.
// claimOf works out what another XR of the same kind claims.
func (c Claim) Check(req *compose.Request, rsp *compose.Response, claimOf func(xr compose.Value) Claim) field.ErrorList {
	holders := c.holders(req)
	if slices.ContainsFunc(c.Names, func(n Name) bool { return !n.Composed }) {
		c.addElders(req, holders, claimOf)
	}
	var problems field.ErrorList
	var reported *field.Path // One name for each field says enough.
	for _, name := range c.Names {
		holder, taken := holders[name.What]
		switch {
		case !taken || name.Field == reported:
		case name.Composed:
			rsp.Warn("NameShared", "%s is also composed by %s, and the two overwrite each other: remove one, or give one another %s", name.What, holder, name.Field)
		default:
			reported = name.Field
			problems = append(problems, field.Forbidden(name.Field, name.What+belongsTo+holder+": set this field to a name of this XR's own"))
		}
	}
	return problems
}

// holders maps each name in the scope to another XR that has composed it.
func (c Claim) holders(req *compose.Request) map[string]string {
	scope, self := naming.Hash(c.Scope), describe(req.XR)
	objects, _ := req.Require("claims-"+scope, compose.Selector{Type: kinds.ObjectType, Labels: map[string]string{scopeLabel: scope}})
	holders := map[string]string{}
	for _, object := range objects {
		if holder := object.Annotation(holderAnnotation); holder != self {
			for what := range strings.SplitSeq(object.Annotation(namesAnnotation), ",") {
				holders[what] = cmp.Or(holders[what], holder)
			}
		}
	}
	return holders
}

func (c Claim) addElders(req *compose.Request, holders map[string]string, claimOf func(compose.Value) Claim) {
	peers, _ := req.Require("peers", compose.Selector{Type: req.XR.Type()})
	for _, peer := range peers {
		if !isOlder(peer, req.XR) || peer.Deleting() {
			continue
		}
		// One that is refused for a fault of its own is out of the race. One that only waits for a name is not.
		if refusal := peer.Refusal(); refusal != "" && !strings.Contains(refusal, belongsTo) {
			continue
		}
		if theirs := claimOf(peer); theirs.Scope == c.Scope {
			for _, what := range theirs.whats() {
				holders[what] = cmp.Or(holders[what], describe(peer))
			}
		}
	}
}

// isOlder goes by name where the times, which are in whole seconds and in UTC, are equal.
func isOlder(a, b compose.Value) bool {
	if order := cmp.Compare(a.Text("metadata", "creationTimestamp"), b.Text("metadata", "creationTimestamp")); order != 0 {
		return order < 0
	}
	return describe(a) < describe(b)
}

func describe(xr compose.Value) string {
	return xr.Text("kind") + " " + xr.Namespace() + "/" + xr.Name()
}
