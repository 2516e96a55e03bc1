package lifecycle

import (
	"cmp"
	"strconv"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/naming"
	"github.com/groundwork-fn/groundwork/common/policy"
)

// A Want is one thing that an XR asks for.
type Want struct {
	Family *Family
	// Key is the usual key. OtherKey, if set, is the next choice for when that is taken.
	Key, OtherKey string
	Identity      ID
	// Formerly is an identity that the same thing may have been stamped with, when less was known.
	Formerly ID
	// Canonical, if set, is claimed in place of Identity. It is for a thing that several identities can stand for.
	Canonical ID
	Serial    int
	// Scope tells apart claims on one identity. An empty one clashes with all.
	Scope string
	// Resource has the policies that it should have at rest. Its name is a first choice.
	Resource compose.Resource
	// Config is the ProviderConfig that it needs, if the XR composes that.
	Config *Thing
	// Field is the XR's field that gives it another identity.
	Field *field.Path
	// Facts is a struct to remember on the resource. See FactsOf.
	Facts any

	// NotYet keeps a new thing from being made until what it needs is there. It does nothing to one that is started.
	NotYet bool
	// Probe looks before it changes anything. If the thing is found and IfFound is set, it is left alone, and IfFound says why.
	Probe   bool
	IfFound string
	// Listed is the external name of an existing thing. It is remembered, and never created.
	Listed string
	// Keep takes Delete out of its policies.
	Keep bool
	// Replace, if set, says that the composed resource cannot be updated to this one. That goes first, with these policies.
	Replace policy.Management
	// Naming says what happens if another object has its name.
	Naming Naming

	// Trouble, if set, says how what the provider sees differs from what is wanted.
	Trouble string
	// Busy keeps it from being ready while the function has more to do.
	Busy bool
	// LookAgain makes the provider look at once, each time that it changes. Empty leaves it as it is.
	LookAgain string
	// Target is an Object's target, where the function can read that itself.
	Target compose.Value
	// Leave names fields of an Object's manifest that stay on its target once they are no longer sent.
	Leave []string

	optional bool
}

// A Thing is what became of a Want.
type Thing struct {
	compose.Added
	// Key is empty if it is not composed yet.
	Key string
	// Entry is nil until it is observed.
	Entry *Entry
	State State
	// Exists is true once the real thing is there, and is the XR's to use.
	Exists bool
}

// Started reports whether t is composed, and not just reserved.
func (t Thing) Started() bool { return t.State == Probing || t.State == Managed || t.State == Looking }

// Add composes what w asks for, or as much as is safe so far.
func (p *Plan) Add(w Want) Thing {
	e := p.match(&w)
	if e != nil {
		e.wanted = true
	}
	thing := p.add(&w, e)
	if !thing.Ready && (e == nil || !e.Ready()) {
		p.pending[slotOf(w.Family, w.Key)] = true
	}
	thing.Type = w.Family.Type
	return thing
}

func (p *Plan) add(w *Want, e *Entry) Thing {
	if e != nil && !e.Bound() && e.Identity != w.Identity && w.Family.Match == ByKey && w.Family.Effect != Plumbing {
		w.Replace = policy.Observe // What it has seen so far was of another thing.
	}
	if e != nil && e.Listed != "" && w.Listed == "" && !e.HasThing() {
		w.Replace = policy.Observe // A wrong name has been taken back. The resource must not go on to create a thing in its place.
	}
	switch {
	case e == nil:
	case e.deleting && w.Family == Usages: // It stays, and works, for as long as its user does.
		return p.keep(e, compose.AsObserved(e.Value), true)
	case e.deleting: // Its provider reads its spec until it is gone.
		if cause := e.cause(); cause != "" {
			p.report.unready("the deletion of "+e.describe(), cause)
		} else {
			p.report.waitFor(e.describe() + " to be deleted, and made again")
		}
		return p.keep(e, compose.AsObserved(e.Value), false)
	case w.Replace != nil && (!p.Adopt.ObserveOnly || !e.Bound()):
		e.Facts = EncodeFacts(w.Facts)
		p.remove(e, w.Replace)
		p.report.waitFor(e.describe() + " to be made again")
		return Thing{Added: compose.Added{Name: e.Name}}
	case e.State == Reserving && p.reserve() == lost:
		p.remove(e, policy.Observe)
		return Thing{}
	}
	if e != nil {
		if w.Resource.Metadata.Name != "" {
			w.Resource.Metadata.Name = e.Name
		}
		return p.compose(w, e.Key, e)
	}
	key := p.freeKey(w)
	recovered, ok := p.admit(w, key)
	if !ok {
		return Thing{Added: compose.Added{Name: w.Resource.Metadata.Name}}
	}
	return p.compose(w, key, recovered)
}

func (p *Plan) match(w *Want) *Entry {
	var e *Entry
	switch w.Family.Match {
	case ByKey:
		e = p.Latest(w.Family, w.Key)
	case BySerial:
		if e = p.Latest(w.Family, w.Key); e != nil && e.Serial != w.Serial {
			e = nil
		}
	case ByIdentity:
		if e = p.Find(w.Family, w.Key, w.Identity); e == nil && w.Formerly != "" {
			e = p.Find(w.Family, w.Key, w.Formerly)
		}
	}
	if e != nil && e.wanted {
		return nil
	}
	return e
}

// freeKey never gives a new thing the key of another, as Crossplane would apply it onto that one.
func (p *Plan) freeKey(w *Want) string {
	set := p.Response.Resources
	isFree := func(key string) bool {
		if gone := p.leaving[familyKey{nil, key}]; gone != nil && gone.Value.Exists() {
			return false
		}
		return key != "" && !set.Has(key) && !p.Request.Observed(key).Exists()
	}
	switch {
	case set.IsEarlier(w.Key), isFree(w.Key): // The set refuses a key of an earlier step.
		return w.Key
	case isFree(w.OtherKey):
		return w.OtherKey
	}
	key := w.Key
	for seed := string(w.Identity) + strconv.Itoa(w.Serial); !isFree(key); seed += "+" {
		key = w.Key + "/" + naming.Hash(seed)
	}
	return key
}

// admit reports whether a new resource can be composed now, and gives it its name.
// It returns the resource if that turns out to exist, and only the XR's reference to it was lost.
func (p *Plan) admit(w *Want, key string) (recovered *Entry, ok bool) {
	if old := p.predecessor(w); old != nil {
		if old.wanted = true; old.Value.Exists() {
			return nil, false
		}
	}
	if claim := claimOf(w, nil); claim != "" && !p.Adopt.ObserveOnly {
		if !p.isUnclaimed(w, claim, key) {
			return nil, false
		}
	} else if w.NotYet && !p.Adopt.ObserveOnly {
		if w.Naming == Exact { // Better refused now than half made.
			p.name(w, key)
		}
		p.report.next.add(w.Family, w.Identity)
		return nil, false
	}
	recovered, ok = p.name(w, key)
	if old := p.predecessor(w); ok && old != nil {
		old.wanted = false
	}
	return recovered, ok
}

// predecessor returns the resource that has left to make way for w.
func (p *Plan) predecessor(w *Want) *Entry {
	if len(p.leaving) == 0 {
		return nil
	}
	if w.Family.Match == ByIdentity {
		return cmp.Or(p.leaving[familyKey{w.Family, string(w.Identity)}], p.leaving[familyKey{w.Family, string(w.Formerly)}])
	}
	if e := p.leaving[familyKey{nil, w.Key}]; e != nil && e.family == w.Family && e.Serial == w.Serial {
		return e
	}
	return nil
}

func slotOf(f *Family, key string) familyKey {
	if f.Interchangeable {
		key = ""
	}
	return familyKey{f, key}
}
