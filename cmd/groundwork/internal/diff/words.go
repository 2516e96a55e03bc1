package diff

import (
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/functions"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/thing"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
)

func newEvent(verb Verb, t thing.Thing, key string) Event {
	return Event{
		Action: verb, Family: t.Family.Name, Identity: string(t.Stamp.Identity), Key: key,
		order: functions.Order(t.Family), noun: t.Family.Noun, title: t.Title(), lasting: t.Family.Effect == lifecycle.Stays && !t.Family.Claimed && t.Family.Match != lifecycle.BySerial,
	}
}

// say returns "Role X gains Y" where the function can tell who gets what, and else "Robot X is created".
func say(t thing.Thing, toHolder, toThing string) text.Sentence {
	if access, ok := t.Access(); ok {
		return text.Words(access.Noun).Then(" %s "+toHolder+" %s", access.Holder, access.To)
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
		e.Text = say(t, "LOSES", "is REVOKED").Then(".")
		return e
	}
	e := newEvent(Destroy, t, key)
	e.Text = t.Name().Then(" is DESTROYED.")
	return e
}

// orphaned gives the thing's ID only if that is from a cluster, and not made up.
func orphaned(t thing.Thing, key string, stored bool) Event {
	e := newEvent(Orphan, t, key)
	e.Text = say(t, "keeps", "is orphaned")
	if _, ok := t.Access(); ok {
		e.Text = e.Text.Then(", which is orphaned")
	} else if stored && t.ExternalName() != "" {
		e.ExternalName = t.ExternalName()
		e.Text = e.Text.Then(", with ID %s", e.ExternalName)
	}
	if t.GivesAccess() {
		e.Text = e.Text.Then(", and STILL GIVES ACCESS")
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
	case len(fields) == 0:
		e.Text, e.onlyFate = text.Say("From now on, deleting this XR "+fateWords[e.Fate]+" ").And(is.Name()).Then("."), true
	}
	return e, !e.onlyFate || e.Fate != ""
}

var fateWords = map[Verb]string{Destroy: "destroys", Revoke: "revokes", Orphan: "orphans"}
