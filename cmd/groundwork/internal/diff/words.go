package diff

import (
	"cmp"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/functions"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/thing"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
)

// first moves an event ahead of the others of its verb.
const first = 1000

func newEvent(verb Verb, t thing.Thing, key string) Event {
	return Event{
		Action: verb, Family: t.Family.Name, Identity: string(t.Stamp.Identity), Key: key,
		order: functions.Order(t.Family), noun: t.Family.Noun, name: t.Name(), slot: t.Family.Name + " " + cmp.Or(t.Stamp.Slot, key), shared: sharedKey(t),
	}
}

// say returns "Role X gains Y" where the function can tell who gets what, and else "Robot X is created".
func say(t thing.Thing, toHolder, toThing string) text.Sentence {
	if access, ok := t.Access(toHolder); ok {
		return access
	}
	return t.Name().Then(" " + toThing)
}

// fateOf says what deleting its resource does to a thing.
func fateOf(t thing.Thing) Verb {
	switch {
	case !t.Deletes():
		return Orphan
	case t.GivesAccess():
		return Revoke
	}
	return Destroy
}

func deleted(t thing.Thing, key string) Event {
	if t.GivesAccess() {
		e := newEvent(Revoke, t, key)
		e.Text = say(t, "LOSES", "is REVOKED")
		return e
	}
	e := newEvent(Destroy, t, key)
	e.Text = t.Name().Then(" is DESTROYED")
	return e
}

// finishDeletions ends the sentence of each thing that is deleted. That another takes its place is said there too, as a comment has the two far apart.
func finishDeletions(events []Event) {
	filled := map[string]bool{}
	for _, e := range events {
		filled[e.slot] = filled[e.slot] || e.Action == Grant || e.Action == Create
	}
	for i, e := range events {
		if e.deletes() && filled[e.slot] {
			events[i].Text = e.Text.Then(", and gets a replacement.")
		} else if e.deletes() {
			events[i].Text = e.Text.Then(".")
		}
	}
}

// orphaned gives the thing's ID only if that is from a cluster, and not made up.
func orphaned(t thing.Thing, key string, stored bool) Event {
	e := newEvent(Orphan, t, key)
	e.Text = say(t, "keeps", "is orphaned")
	if _, ok := t.Access(""); ok {
		e.Text = e.Text.Then(", which is orphaned")
	} else if stored && t.ExternalName() != "" {
		e.ExternalName = t.ExternalName()
		e.Text = e.Text.Then(", with ID %s", e.ExternalName)
	}
	if t.GivesAccess() {
		e.Text, e.order = e.Text.Then(", and STILL GIVES ACCESS"), e.order-first
	}
	e.Text = e.Text.Then(".")
	return e
}

func made(t thing.Thing, key string, again bool) Event {
	e := newEvent(Create, t, key)
	if t.GivesAccess() {
		e.Action = Grant
	}
	switch {
	case t.Stamp.Found || t.Stamp.Listed != "":
		e.Text = say(t, "has", "exists").Then(", and is managed from now on")
	case again:
		e.Text = say(t, "gains", "is created again")
	default:
		e.Text = say(t, "gains", "is created")
	}
	if trait := t.Trait(); trait.Open || trait.Of != "" {
		e.Text, e.widens = e.Text.Then(", and is ").And(thing.Say(trait)), trait.Open
	}
	e.Text = e.Text.Then(".")
	return e
}

func altered(was, is thing.Thing, key string, fields []Field) (Event, bool) {
	e := newEvent(Alter, is, key)
	e.Fields, e.Text = fields, is.Name().Then(" changes.")
	if fateOf(was) != fateOf(is) {
		e.Fate = fateOf(is)
	}
	switch trait := is.Trait(); {
	case trait != was.Trait():
		e.Text, e.widens = is.Name().Then(" becomes ").And(thing.Say(trait)).Then("."), trait.Open
		e.order -= first
	case len(fields) == 0:
		e.Text, e.onlyFate = text.Say("From now on, deleting this XR "+fateWords[e.Fate]+" ").And(is.Name()).Then("."), true
	}
	return e, !e.onlyFate || e.Fate != ""
}

var fateWords = map[Verb]string{Destroy: "destroys", Revoke: "revokes", Orphan: "orphans"}

// sharedKey is empty but for a thing that is never removed and that XRs may share, such as an account's OIDC provider.
func sharedKey(t thing.Thing) string {
	if f := t.Family; f == nil || f.Effect != lifecycle.Stays || f.Claimed || f.Match == lifecycle.BySerial {
		return ""
	}
	return t.Family.Name + " " + string(t.Stamp.Identity)
}
