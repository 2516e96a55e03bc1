package diff

import (
	"fmt"
	"slices"
	"strings"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// warnings says each once, with the XRs that have it.
func (p *Plan) warnings() (all []text.Sentence) {
	var order []string
	holders := map[string][]string{}
	for _, xr := range p.XRs {
		for _, warning := range xr.Warnings {
			if holders[warning] == nil {
				order = append(order, warning)
			}
			holders[warning] = append(holders[warning], xr.id().String())
		}
	}
	for _, warning := range order {
		all = append(all, text.Say("%s: %s", text.List(holders[warning], repeats), warning))
	}
	return all
}

// comingsAndGoings names the XRs that are deleted and new, which is how a rename is told at a glance.
func (p *Plan) comingsAndGoings() (s text.Sentence) {
	names := map[simulate.Action][]string{}
	for _, xr := range p.XRs {
		names[xr.Action] = append(names[xr.Action], xr.Title)
	}
	if deleted := names[simulate.Delete]; deleted != nil {
		s = s.Then(" It deletes %s.", text.List(deleted, repeats))
	}
	if added := names[simulate.Create]; added != nil {
		s = s.Then(" It adds %s.", text.List(added, repeats))
	}
	return s
}

// headline counts real things, and leaves out what there is none of.
func (p *Plan) headline() string {
	counts := map[Verb]int{}
	for _, xr := range p.XRs {
		for _, e := range xr.Things {
			counts[e.Action]++
		}
		if len(xr.Fields)+len(xr.Secrets) > 0 || xr.Action != "" && xr.Namespace == "" {
			counts[Alter]++
		}
	}
	var parts []string
	for i, word := range []string{"DESTROYED", "REVOKED", "granted", "orphaned", "created", "changed"} {
		if n := counts[verbs[i]]; n > 0 {
			parts = append(parts, fmt.Sprint(n, " ", word))
		}
	}
	if p.Summary.Refused > 0 {
		parts = slices.Insert(parts, 0, text.Count(p.Summary.Refused, "XR")+" REFUSED")
	}
	headline := strings.Join(parts, ", ") + "."
	switch {
	case parts == nil && len(p.Doubts) > 0:
		return "NO VERDICT."
	case len(p.Doubts) > 0:
		headline = "NO VERDICT. So far: " + headline
	case parts == nil && !p.Changes():
		return "No changes."
	case parts == nil:
		headline = "Nothing real changes."
	}
	if p.Summary.Plumbing > 0 {
		headline += " Plumbing: " + text.Count(p.Summary.Plumbing, "change") + "."
	}
	return headline
}
