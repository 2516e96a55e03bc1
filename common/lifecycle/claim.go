package lifecycle

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"

	"github.com/groundwork-fn/groundwork/common/compose"
)

// A claim is a label, made from a thing's identity, on the managed resource for it.
// Authors cannot write those, so they cannot forge one.
//
// An XR first composes the resource paused, and then lists all that have the label. Of two
// that start together, at least one sees the other. An XR that sees a rival never goes on:
// the one with the later name withdraws, and the other waits until it has.

type reservations int

const (
	undecided reservations = iota
	contested
	won
	lost
)

// claimOf returns the label's value, or "" for a thing that is not claimed.
func claimOf(w *Want, e *Entry) string {
	identity := string(cmp.Or(w.Canonical, w.Identity))
	if w.Family.Match == BySerial {
		identity = cmp.Or(e.ExternalName(), w.Listed)
	}
	if !w.Family.Claimed || identity == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(w.Family.Name + " " + identity))
	return hex.EncodeToString(sum[:16])
}

// rivals returns the other resources that have a claim. It reports whether the list has own in it,
// which shows that it is recent enough to have every claim that was made before that one.
func (p *Plan) rivals(f *Family, claim, scope string, own *Entry) (rivals []Entry, recent bool) {
	found, _ := p.Request.Require("claim-"+claim, compose.Selector{Type: f.Type, Labels: map[string]string{p.Prefix + claimLabel: claim}})
	for _, v := range found {
		if own != nil && v.Name() == own.Name && v.Namespace() == p.Request.Namespace {
			recent = true
		} else if rival := p.read("", v); scope == "" || rival.Scope == "" || scope == rival.Scope {
			rivals = append(rivals, rival)
		}
	}
	return rivals, recent
}

// isUnclaimed reports whether a new thing may be reserved. If it is another XR's, this one is refused.
func (p *Plan) isUnclaimed(w *Want, claim, key string) bool {
	rivals, _ := p.rivals(w.Family, claim, w.Scope, nil)
	for _, rival := range rivals {
		switch what, holder := w.Family.Describe(w.Identity), holderOf(rival.Value); {
		case p.isOurs(rival.Value, key):
			w.Resource.Metadata.Name = rival.Name
			continue
		case rival.deleting || holder == p.holder():
			p.report.waitFor(holder + " to let go of " + what)
		default:
			p.refuse(w.Field, "%s belongs to %s: change this field to get one of this XR's own", what, holder)
		}
		return false
	}
	return true
}

// reserve decides all of the XR's open claims together, so that two XRs never win one each.
func (p *Plan) reserve() reservations {
	if p.reservations != undecided {
		return p.reservations
	}
	p.reservations = won
	for _, e := range p.entries {
		if e.State != Reserving || e.Leaving {
			continue
		}
		rivals, recent := p.rivals(e.family, e.Value.Text("metadata", "labels", p.Prefix+claimLabel), e.Scope, e)
		if !recent && p.reservations == won {
			p.reservations = contested
		}
		for _, rival := range rivals {
			holder := holderOf(rival.Value)
			p.report.waitFor(holder + ", which also wants " + e.describe())
			if !rival.deleting && (rival.State != Reserving || holder < p.holder()) {
				p.reservations = lost
			} else if p.reservations == won {
				p.reservations = contested
			}
		}
	}
	return p.reservations
}

// isShared checks a thing that was composed before there were claims, and reports whether to check again.
func (p *Plan) isShared(w *Want, e *Entry, claim string) bool {
	if e.Inherited { // The label is not there to be seen yet, on either.
		return true
	}
	rivals, recent := p.rivals(w.Family, claim, w.Scope, e)
	for _, rival := range rivals {
		if holder := holderOf(rival.Value); holder != p.holder() {
			p.Response.Warn("SharedWithAnother", "%s is also managed by %s, and the two overwrite each other: remove one under Orphan, or give one another %s",
				w.Family.Describe(w.Identity), holder, w.Field)
			return true
		}
	}
	return !recent
}
