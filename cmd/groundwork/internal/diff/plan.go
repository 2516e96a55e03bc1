// Package diff works out what the functions would do to a snapshot, and prints it.
package diff

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/input"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/offline"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/parallel"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// A Plan is all that would happen on the way to the end state.
type Plan struct {
	Summary Summary  `json:"summary"`
	XRs     []*XR    `json:"xrs"`
	Notes   []string `json:"notes,omitempty"`
}

// A Summary counts composed resources, and refused XRs. Orphan counts every removal that deletes nothing real.
type Summary struct {
	Create  int `json:"create"`
	Update  int `json:"update"`
	Orphan  int `json:"orphan"`
	Delete  int `json:"delete"`
	Refused int `json:"refused"`
}

// An XR is one that there is something to say of.
type XR struct {
	Kind      string   `json:"kind"`
	Namespace string   `json:"namespace"`
	Name      string   `json:"name"`
	Changes   []Change `json:"changes,omitempty"`
	Refusals  []string `json:"refusals,omitempty"`
	Warnings  []string `json:"warnings,omitempty"`
}

// A Change is what happens to the resource under one key.
type Change struct {
	Action simulate.Action `json:"action"`
	Key    string          `json:"key"`
	Kind   string          `json:"kind"`
	Name   string          `json:"name"`
	Fields []Field         `json:"fields,omitempty"`
	// Replaces is the object that an Object stops managing, as its manifest becomes another.
	Replaces string `json:"replaces,omitempty"`
}

// Load puts a snapshot into c.
func Load(c *offline.Cluster, snapshot []input.Document) error {
	c.Load(snapshot)
	owned := make([]simulate.Object, len(snapshot))
	err := parallel.Each(len(snapshot), func(i int) (err error) {
		if owned[i], err = ownedFields(snapshot[i].ManagedFields); err != nil {
			return &input.Error{File: snapshot[i].File, Cause: fmt.Errorf("%s: %w", snapshot[i].Object.ID(), err)}
		}
		return nil
	})
	unknown := 0
	for i, d := range snapshot {
		if owned[i] != nil {
			c.Own(d.Object.ID(), owned[i])
		} else if d.Object.Key() != "" {
			unknown++
		}
	}
	if unknown > 0 {
		c.Note("The snapshot has no managedFields for %s, so removed fields can't be known: use groundwork snapshot, or kubectl get --show-managed-fields.",
			text.Count(unknown, "resource"))
	}
	return err
}

// New reconciles c until nothing changes.
func New(c *offline.Cluster) (*Plan, error) {
	xrs := map[simulate.ID]*XR{}
	of := func(id simulate.ID) *XR {
		if xrs[id] == nil {
			xrs[id] = &XR{Kind: id.Kind, Namespace: id.Namespace, Name: id.Name}
		}
		return xrs[id]
	}
	for _, id := range c.XRs() {
		if missing := missingRefs(c, id); len(missing) > 0 {
			of(id).Warnings = []string{fmt.Sprintf("the snapshot lacks %s of spec.crossplane.resourceRefs, so what happens to them is not known: %s",
				text.Count(len(missing), "resource"), compose.Few(missing))}
		}
	}
	steps, err := c.Settle()
	if err != nil {
		return nil, err
	}
	for id, changes := range net(steps) {
		of(id).Changes = changes
	}
	for _, problem := range c.Problems() {
		of(problem.XR).Refusals = append(of(problem.XR).Refusals, problem.Detail())
	}
	for _, id := range c.XRs() {
		result := c.Result(id)
		for _, warning := range result.Warnings {
			of(id).Warnings = append(of(id).Warnings, warning.Text)
		}
		if reason := result.Condition.Reason; len(result.Problems) == 0 && reason != "" && reason != compose.ReasonAvailable && reason != compose.ReasonWaitingForResources {
			of(id).Warnings = append(of(id).Warnings, "more may follow: it ends up "+result.Condition.Text)
		}
	}

	plan := &Plan{XRs: []*XR{}, Notes: c.Notes()}
	for _, xr := range xrs {
		plan.add(xr)
	}
	slices.SortFunc(plan.XRs, func(a, b *XR) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name))
	})
	return plan, nil
}

func missingRefs(c *offline.Cluster, xr simulate.ID) (missing []string) {
	for _, ref := range c.Get(xr).Refs() {
		if id := ref.ID(); c.Get(id) == nil {
			missing = append(missing, id.Kind+" "+id.Name)
		}
	}
	return missing
}

func (p *Plan) add(xr *XR) {
	if len(xr.Changes)+len(xr.Refusals)+len(xr.Warnings) == 0 {
		return
	}
	p.XRs = append(p.XRs, xr)
	if len(xr.Refusals) > 0 {
		p.Summary.Refused++
	}
	for _, change := range xr.Changes {
		switch change.Action {
		case simulate.Create:
			p.Summary.Create++
		case simulate.Update:
			p.Summary.Update++
		case simulate.Delete:
			p.Summary.Delete++
		case simulate.Orphan, simulate.Remove:
			p.Summary.Orphan++
		}
	}
}
