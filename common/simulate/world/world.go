// Package world is AWS and Upbound as their providers see them. It keeps real
// things by their identity, so that a test can judge by what exists afterwards.
//
// Observe, Create, Update and Delete do what a provider's external client does.
// Management policies, references and conditions are left to the caller.
package world

import (
	"cmp"
	"maps"
	"slices"
	"sync"
)

// A Kind is a kind of real thing, named like its managed resource.
type Kind string

// The kinds with a behaviour of their own. Any other is found by its name, and takes every update.
const (
	Role           Kind = "Role"
	User           Kind = "User"
	Policy         Kind = "Policy"
	RoleAttachment Kind = "RolePolicyAttachment"
	UserAttachment Kind = "UserPolicyAttachment"
	AccessKey      Kind = "AccessKey"
	OIDCProvider   Kind = "OpenIDConnectProvider"
	Secret         Kind = "Secret"
	Bucket         Kind = "Bucket"
	Team           Kind = "Team"
	Robot          Kind = "Robot"
	Token          Kind = "Token"
	Membership     Kind = "RobotTeamMembership"
	Repository     Kind = "Repository"
	Permission     Kind = "Permission"
)

// An Identity is what makes a real thing one thing.
type Identity struct {
	Kind Kind
	// Scope is the AWS account, or the organization of a repository or permission.
	Scope string
	// Name is the name or ID. Some have two parts: REGION/SECRET, ROLE/POLICY-ARN,
	// USER/POLICY-ARN, ROBOT/TEAM and REPOSITORY/TEAM.
	Name string
}

func (id Identity) String() string {
	if id.Scope == "" {
		return string(id.Kind) + " " + id.Name
	}
	return string(id.Kind) + " " + id.Scope + "/" + id.Name
}

// Compare orders identities by kind, scope and name.
func (id Identity) Compare(other Identity) int {
	return cmp.Or(cmp.Compare(id.Kind, other.Kind), cmp.Compare(id.Scope, other.Scope), cmp.Compare(id.Name, other.Name))
}

// A Thing is something that exists.
type Thing struct {
	Identity
	// ExternalName is what its provider calls it once it has created it.
	ExternalName string
	// Fields are named as in forProvider and atProvider. They are shared: do not change them.
	Fields map[string]any
	// Value is the secret part of a token or an access key.
	Value string
	// Creator is the NAMESPACE/NAME of the managed resource that created it. It is empty for one that was seeded.
	Creator string
}

// Text returns the string at a path in t's fields.
func (t Thing) Text(path ...string) string { return text(t.Fields, path...) }

type stored struct {
	Thing
	parents  []Identity
	deleting bool
	linger   int // how many more observations find it
}

// A World holds real things. The zero World is empty, and it is safe for concurrent use.
type World struct {
	mu       sync.Mutex
	things   map[Identity]*stored
	children map[Identity]map[Identity]bool
	// deleted has what once existed. It is true for a secret in its recovery window.
	deleted   map[Identity]bool
	creations map[string]int // by kind and creator, for new IDs
	journal   []Entry

	fault      func(Call) error
	linger     int
	assume     bool
	roleQuota  int
	login      string
	authorized map[string][]string
}

// Fail has every call that f returns an error for fail with it, and change nothing. Nil ends the faults.
func (w *World) Fail(f func(Call) error) { w.set(func() { w.fault = f }) }

// SlowDeletion has what is deleted from now on outlast that many observations.
func (w *World) SlowDeletion(observations int) { w.set(func() { w.linger = observations }) }

// AssumeIDs says whether an ID or ARN that w has never seen is taken to be of something that exists.
// That suits a caller that cannot know the real world, such as the command line.
func (w *World) AssumeIDs(on bool) { w.set(func() { w.assume = on }) }

// RaiseRoleQuota lets a role take that many policies, where AWS starts with 10.
func (w *World) RaiseRoleQuota(policies int) { w.set(func() { w.roleQuota = policies }) }

// EndRecoveryWindows frees the names of deleted secrets.
func (w *World) EndRecoveryWindows() {
	w.set(func() {
		for id := range w.deleted {
			w.deleted[id] = false
		}
	})
}

func (w *World) set(change func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	change()
}

func (w *World) add(s *stored) {
	if w.things == nil {
		w.things, w.children, w.deleted = map[Identity]*stored{}, map[Identity]map[Identity]bool{}, map[Identity]bool{}
	}
	w.things[s.Identity] = s
	delete(w.deleted, s.Identity)
	for _, parent := range s.parents {
		if w.children[parent] == nil {
			w.children[parent] = map[Identity]bool{}
		}
		w.children[parent][s.Identity] = true
	}
}

// remove takes a thing away with all that belongs to it, and returns what went.
func (w *World) remove(s *stored) (removed []Thing) {
	for _, child := range w.childrenOf(s.Identity, "") {
		removed = append(removed, w.remove(child)...)
	}
	for _, parent := range s.parents {
		delete(w.children[parent], s.Identity)
	}
	delete(w.things, s.Identity)
	w.deleted[s.Identity] = false
	return append(removed, s.Thing)
}

// childrenOf returns what belongs to a thing, in order. The empty kind stands for all.
func (w *World) childrenOf(parent Identity, kind Kind) (children []*stored) {
	for _, id := range slices.SortedFunc(maps.Keys(w.children[parent]), Identity.Compare) {
		if kind == "" || id.Kind == kind {
			children = append(children, w.things[id])
		}
	}
	return children
}

// assumed reports whether something that is absent is to be taken to exist.
func (w *World) assumed(id Identity) bool {
	_, deleted := w.deleted[id]
	return w.assume && !deleted
}
