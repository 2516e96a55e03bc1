// Package diff works out what the functions would do to a snapshot, and prints it.
package diff

import (
	"maps"
	"slices"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/offline"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// A Plan is all that would happen on the way to the end state.
type Plan struct {
	Summary Summary `json:"summary"`
	// Missing counts the resources that XRs refer to and the snapshot lacks. The plan takes them not to exist.
	Missing int      `json:"missing"`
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

// New reconciles c until nothing changes.
func New(c *offline.Cluster) (*Plan, error) {
	xrs := map[simulate.ID]*XR{}
	of := func(id simulate.ID) *XR {
		if xrs[id] == nil {
			xrs[id] = &XR{Kind: id.Kind, Namespace: id.Namespace, Name: id.Name}
		}
		return xrs[id]
	}
	missing := 0
	for _, id := range c.XRs() {
		lacking := missingRefs(c, id)
		missing += len(lacking)
		of(id).Warnings = caveats(c.Get(id), lacking)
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

	plan := &Plan{XRs: []*XR{}, Missing: missing, Notes: c.Notes()}
	for _, id := range slices.SortedFunc(maps.Keys(xrs), simulate.ID.Compare) {
		plan.add(xrs[id])
	}
	return plan, nil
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
		case simulate.Overwrite: // It has been folded away.
		}
	}
}
