// Package diff works out what a change does to real things, and prints it.
package diff

import (
	"cmp"
	"slices"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// A Plan is all that would happen on the way to the end state.
type Plan struct {
	Summary Summary `json:"summary"`
	// Missing counts the resources that XRs refer to and the snapshot lacks. The plan takes them not to exist.
	Missing int `json:"missing"`
	// Doubts say why the plan cannot be trusted, each with its cure.
	Doubts []string `json:"doubts,omitempty"`
	XRs    []*XR    `json:"xrs"`
	// Settings is a manifest that would end every warning about a tenant rule.
	Settings simulate.Object `json:"settings,omitempty"`
	Notes    []string        `json:"notes,omitempty"`

	// Verbose has text and Markdown list the plumbing too.
	Verbose bool `json:"-"`
}

// A Summary counts a plan.
type Summary struct {
	// These count real things. Delete is the sum of the first two.
	Destroy int `json:"destroy"`
	Revoke  int `json:"revoke"`
	Grant   int `json:"grant"`
	Delete  int `json:"delete"`
	// These count resources, plumbing included. Orphan is every removal that deletes nothing real.
	Create int `json:"create"`
	Update int `json:"update"`
	Orphan int `json:"orphan"`
	// Plumbing counts the changes to resources that change nothing real.
	Plumbing int `json:"plumbing"`
	// Refused counts XRs.
	Refused int `json:"refused"`
}

// An XR is one that there is something to say of. So are the settings.
type XR struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	// Title is the three together, as text and Markdown have them.
	Title string `json:"title"`
	// Action is create or delete, if the XR itself comes or goes.
	Action simulate.Action `json:"action,omitempty"`
	// Fields are changes to the XR itself that Crossplane acts on, such as a pause.
	Fields []Field `json:"fields,omitempty"`
	// Secrets are those that it reads, and that the files give other values.
	Secrets  []string `json:"secrets,omitempty"`
	Things   []Event  `json:"things,omitempty"`
	Changes  []Change `json:"changes,omitempty"`
	Refusals []string `json:"refusals,omitempty"`
	Warnings []string `json:"warnings,omitempty"`

	// root is the XR that this one is shown under.
	root simulate.ID
}

// A Verb is what happens to a real thing.
type Verb string

// The verbs.
const (
	Destroy Verb = "destroy"
	Revoke  Verb = "revoke"
	Grant   Verb = "grant"
	Orphan  Verb = "orphan"
	Create  Verb = "create"
	Alter   Verb = "change"
)

// verbs has the gravest first.
var verbs = []Verb{Destroy, Revoke, Grant, Orphan, Create, Alter}

// An Event is what happens to one real thing.
type Event struct {
	Action   Verb   `json:"action"`
	Family   string `json:"family"`
	Identity string `json:"identity"`
	Key      string `json:"key"`
	// ExternalName is the provider's ID for a thing that is orphaned.
	ExternalName string        `json:"externalName,omitempty"`
	Text         text.Sentence `json:"text"`
	Fields       []Field       `json:"fields,omitempty"`
	// Fate is set if deleting the XR now does something else to the thing: destroy, revoke or orphan.
	Fate Verb `json:"withTheXR,omitempty"`

	noun, slot string
	name       text.Sentence
	order      int
	// widens marks a change that lets more people in. It is shown among the grants.
	widens bool
	// onlyFate is true if nothing else changes.
	onlyFate bool
	// shared is from sharedKey.
	shared string
}

func (e Event) rank() int {
	if e.widens {
		return slices.Index(verbs, Grant)
	}
	return slices.Index(verbs, e.Action)
}

func (e Event) deletes() bool { return e.Action == Destroy || e.Action == Revoke }

// A Change is what happens to the resource under one key.
type Change struct {
	Action simulate.Action `json:"action"`
	Key    string          `json:"key"`
	Kind   string          `json:"kind"`
	Name   string          `json:"name"`
	Fields []Field         `json:"fields,omitempty"`
	// Plumbing is true if nothing real follows from it.
	Plumbing bool `json:"plumbing,omitempty"`
}

func (xr *XR) id() simulate.ID {
	return simulate.ID{Kind: xr.Kind, Namespace: xr.Namespace, Name: xr.Name}
}

func (xr *XR) changes() bool {
	return xr.Action != "" || len(xr.Fields)+len(xr.Secrets)+len(xr.Things)+len(xr.Changes) > 0
}

// add counts the XRs that there is something to say of.
func (p *Plan) add(xrs ...*XR) {
	for _, xr := range xrs {
		if xr.changes() || len(xr.Refusals)+len(xr.Warnings) > 0 {
			xr.Title, p.XRs = xr.id().String(), append(p.XRs, xr)
			p.Summary.add(xr)
			finishDeletions(xr.Things)
			slices.SortStableFunc(xr.Things, func(a, b Event) int { return cmp.Or(a.rank()-b.rank(), a.order-b.order) })
		}
	}
	slices.SortStableFunc(p.XRs, func(a, b *XR) int { return cmp.Or(a.root.Compare(b.root), a.id().Compare(b.id())) })
}

func (s *Summary) add(xr *XR) {
	if len(xr.Refusals) > 0 {
		s.Refused++
	}
	if len(xr.Fields) > 0 {
		s.Update++
	}
	things := map[Verb]*int{Destroy: &s.Destroy, Revoke: &s.Revoke, Grant: &s.Grant}
	for _, e := range xr.Things {
		if count := things[e.Action]; count != nil {
			*count++
		}
	}
	s.Delete = s.Destroy + s.Revoke
	resources := map[simulate.Action]*int{simulate.Create: &s.Create, simulate.Update: &s.Update, simulate.Orphan: &s.Orphan, simulate.Remove: &s.Orphan}
	for _, change := range xr.Changes {
		if count := resources[change.Action]; count != nil {
			*count++
		}
		if change.Plumbing {
			s.Plumbing++
		}
	}
}

// Changes reports whether anything would change.
func (p *Plan) Changes() bool { return slices.ContainsFunc(p.XRs, (*XR).changes) }
