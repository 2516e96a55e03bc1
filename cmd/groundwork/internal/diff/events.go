package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/offline"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/thing"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/platform"
	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

// A story is the lives of all the resources that have stood for one real thing.
type story struct {
	// before held the thing at the start, after holds it at the end, and deleter has deleted it.
	before, after, deleter *life
}

type thingKey struct {
	root     simulate.ID
	family   string
	identity lifecycle.ID
	serial   int
}

// tell adds what has happened to real things, and to resources, to the XRs that they are of.
func (h *history) tell(c *offline.Cluster, of func(simulate.ID) *XR) {
	h.close(c)
	lives, lost := h.lives, h.lostWithGroups(c)
	var order []*story
	stories, titles := map[thingKey]*story{}, thing.Titles{}
	for _, l := range lives {
		if l.is.Family == nil && l.withXR && l.last.IsManaged() && !l.last.IsObserver() {
			l.is = unknownThing(l.last)
			l.was = l.is
		}
		if !l.is.IsReal() {
			continue
		}
		titles.Add(l.is)
		l.is.Titles, l.was.Titles = titles, titles
		key := thingKey{c.Root(l.xr), l.is.Family.Name, l.is.Stamp.Identity, l.is.Stamp.Serial}
		if stories[key] == nil {
			stories[key] = &story{}
			order = append(order, stories[key])
		}
		if !slices.Contains(h.deleted, key.root) {
			stories[key].add(l, lost[l.last.Manifest().ID()])
		} else if l.first != nil {
			// No function runs for a deleted XR, so the policies that it had count, whatever the functions would make of them.
			l.is.Resource = l.first
			stories[key].add(l, lost[l.last.Manifest().ID()])
		}
	}

	actions := map[*life]Verb{}
	for _, s := range order {
		for _, told := range s.events(c) {
			xr := of(told.life.xr)
			xr.Things, actions[told.life] = append(xr.Things, told.Event), told.Action
			if told.Action == Alter {
				actions[s.before] = Alter
			}
		}
	}
	for _, l := range lives {
		if change, ok := l.change(actions[l]); ok {
			of(l.xr).Changes = append(of(l.xr).Changes, change)
		}
	}
}

// unknownThing stands for a resource that goes with its XR, and that no function has said anything of.
func unknownThing(r simulate.Object) thing.Thing {
	family := &lifecycle.Family{Name: "unknown", Noun: "Resource", Effect: lifecycle.Destroys}
	return thing.Thing{Resource: r, Family: family, Stamp: lifecycle.Stamp{State: lifecycle.Managed, Identity: lifecycle.ID(offline.KindOf(r) + " " + r.ID().Name)}}
}

// lostWithGroups returns what has gone from a Space with the group that it was in, whatever its own resource says.
func (h *history) lostWithGroups(c *offline.Cluster) map[simulate.ID]bool {
	lost := map[simulate.ID]bool{}
	for _, write := range c.Writes()[h.writesBefore:] {
		if id := write.Object.ID(); write.Place.Host != "" && write.Place == write.Place.Space() && id.Namespace != "" {
			lost[id] = write.Verb == world.Delete
		}
	}
	return lost
}

func (s *story) add(l *life, lost bool) {
	if l.was.IsHeld() {
		s.before = cmp.Or(s.before, l)
	}
	switch {
	case !l.is.IsHeld():
	case s.before != nil && (lost || l.ended && l.is.Deletes()):
		s.deleter = l
	case !l.ended && !lost:
		s.after = l
	}
}

type told struct {
	Event
	life *life
}

func (s *story) events(c *offline.Cluster) (events []told) {
	switch {
	case s.deleter != nil:
		events = append(events, told{deleted(s.deleter.is, s.deleter.key), s.deleter})
	case s.before != nil && s.after == nil:
		return []told{{orphaned(s.before.is, s.before.key, c.Snapshot.Has(s.before.first.ID())), s.before}}
	case s.before != nil && s.before.was.GivesAccess() && s.before.was.Stamp.Identity != s.after.is.Stamp.Identity && s.after.is.Family.Match == lifecycle.ByKey:
		// One resource now gives the access to another.
		return []told{{deleted(s.before.was, s.before.key), s.before}, {made(s.after.is, s.after.key, false), s.after}}
	case s.before != nil:
		if e, ok := altered(s.before.was, s.after.is, s.after.key, s.fields(c)); ok {
			return []told{{e, s.after}}
		}
		return nil
	}
	if s.after != nil {
		events = append(events, told{made(s.after.is, s.after.key, s.deleter != nil), s.after})
	}
	return events
}

// fields returns what changes about the real thing itself.
func (s *story) fields(c *offline.Cluster) []Field {
	old := s.before.first
	switch {
	case old.Manifest().Type() != s.after.last.Manifest().Type(): // It is reached another way, and the two cannot be compared.
		return nil
	case s.before == s.after:
		return realFields(s.after.fields(), s.after.is)
	}
	// Another resource has taken it over. What only the old one has may be its provider's.
	return slices.DeleteFunc(realFields(Compare(old, c.Desired(s.after.last.ID())), s.after.is), func(f Field) bool { return f.removed })
}

// realFields keeps those that are sent to the real thing, by their names there.
func realFields(fields []Field, t thing.Thing) (kept []Field) {
	r := t.Resource
	for _, f := range fields {
		path, sent := strings.CutPrefix(f.Path, "spec.forProvider.")
		switch first, _, _ := strings.Cut(path, "."); {
		case strings.Contains(path, "["+platform.Prefix):
			continue
		case f.Path == "metadata.annotations["+compose.ExternalName+"]" && f.Before != nil && f.After == t.Stamp.Listed:
		case !r.IsManaged():
		case !sent, r.Manifest() != nil && first != "manifest", strings.HasSuffix(first, "Ref"), strings.HasSuffix(first, "Selector"):
			continue
		}
		if f.Path = strings.TrimPrefix(path, "manifest."); !t.IsPlumbing(f.Path) {
			kept = append(kept, f)
		}
	}
	return kept
}

// change describes what happens to the resource, given what happens to the real thing through it.
func (l *life) change(verb Verb) (change Change, ok bool) {
	change = Change{Key: l.key, Kind: offline.KindOf(l.last), Name: l.last.ID().Name, Plumbing: verb == ""}
	switch {
	case l.first == nil && l.ended && verb == "":
		return change, false
	case l.is.Family == nil && l.ended && !l.withXR: // Another step of the pipeline composes it.
		return change, false
	case l.first == nil && !l.ended:
		change.Action = simulate.Create
	case !l.ended:
		change.Action, change.Fields = simulate.Update, l.fields()
		return change, len(change.Fields) > 0
	case verb == Destroy, verb == Revoke:
		change.Action = simulate.Delete
	case l.is.IsReal() && l.last.IsManaged():
		change.Action = simulate.Orphan
	default:
		change.Action = simulate.Remove
	}
	return change, true
}
