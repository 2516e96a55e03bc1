package world

import "slices"

// An Entry is one change that a provider made.
type Entry struct {
	Verb Verb
	// Thing is as it was afterwards, or last was.
	Thing
	// By is the NAMESPACE/NAME of the managed resource.
	By string
}

func (e Entry) String() string { return string(e.Verb) + " " + e.Identity.String() }

func (w *World) record(verb Verb, r request, t Thing) {
	w.journal = append(w.journal, Entry{verb, t, r.by})
}

// Journal returns every change that the providers have made, in order. A call that changed nothing is not in it.
func (w *World) Journal() (entries []Entry) {
	w.set(func() { entries = slices.Clone(w.journal) })
	return entries
}

// Get returns a thing, if it exists.
func (w *World) Get(id Identity) (t Thing, found bool) {
	w.set(func() {
		if found = w.things[id] != nil; found {
			t = w.things[id].Thing
		}
	})
	return t, found
}

// Things returns all that exists of some kinds, in order. With none, it returns everything.
// A token or an access key is live for as long as it is among them.
func (w *World) Things(kinds ...Kind) (things []Thing) {
	w.set(func() {
		for id, s := range w.things {
			if len(kinds) == 0 || slices.Contains(kinds, id.Kind) {
				things = append(things, s.Thing)
			}
		}
	})
	slices.SortFunc(things, func(a, b Thing) int { return a.Compare(b.Identity) })
	return things
}

// Children returns the things of a kind that belong to another: a user's keys, a robot's tokens, a team's memberships.
func (w *World) Children(parent Identity, kind Kind) (things []Thing) {
	w.set(func() {
		for _, s := range w.childrenOf(parent, kind) {
			things = append(things, s.Thing)
		}
	})
	return things
}

// Permissions returns the level that each team has in an organization, by REPOSITORY/TEAM-ID.
func (w *World) Permissions(organization string) map[string]string {
	levels := map[string]string{}
	for _, t := range w.Things(Permission) {
		if t.Scope == organization {
			levels[t.Name] = t.Text("permission")
		}
	}
	return levels
}

// Policies returns the ARNs that are attached to a role or a user, in order.
func (w *World) Policies(holder Identity) (arns []string) {
	for _, t := range append(w.Children(holder, RoleAttachment), w.Children(holder, UserAttachment)...) {
		arns = append(arns, t.Text("policyArn"))
	}
	return arns
}

// Works reports whether a value is that of a live token or access key.
func (w *World) Works(value string) bool {
	return slices.ContainsFunc(w.Things(Token, AccessKey), func(t Thing) bool { return t.Value == value })
}
