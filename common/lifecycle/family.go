package lifecycle

import (
	"fmt"
	"strings"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
)

// An Effect is what deleting a composed resource, with a policy that deletes, does out there.
type Effect int

// The effects.
const (
	// Plumbing stands for nothing real: a ProviderConfig, a kubeconfig, a Usage.
	Plumbing Effect = iota
	// Destroys loses data or configuration.
	Destroys
	// Revokes takes access away.
	Revokes
	// Stays is for things that are never removed.
	Stays
)

// A Removal is what becomes of a real thing once its XR, which lives on, stops asking for it.
type Removal int

// The removals.
const (
	// Delete removes it whatever the XR's deletionPolicy says.
	Delete Removal = iota
	// FollowPolicy does as the XR's deletionPolicy says.
	FollowPolicy
	// Orphan leaves it in place.
	Orphan
)

// A Match says how a wanted thing finds the resource that is composed for it.
type Match int

// The matches.
const (
	// ByIdentity gives each identity a resource of its own. Another identity under the same key replaces it.
	ByIdentity Match = iota
	// ByKey is for a thing that is never replaced, so its key alone says which it is.
	ByKey
	// BySerial is for a thing whose ID the provider assigns. A higher Want.Serial replaces it.
	BySerial
)

// A Family is one sort of thing that a function composes, with the rules that all of them follow.
type Family struct {
	// Name is stored in users' clusters: it never changes. It has no spaces.
	Name string
	Type compose.Type
	// Noun and Title describe a thing to users. Title is a format for the parts of its identity.
	Noun, Title string

	Effect  Effect
	Removal Removal
	Match   Match
	// Claimed things belong to one XR, in all namespaces.
	Claimed bool
	// Protected things are deleted only if their provider created them.
	Protected bool
	// Interchangeable things all wait for every new one to be ready before they are removed.
	Interchangeable bool
}

// Usages is the family of the Usages that a Plan composes.
var Usages = &Family{Name: "usage", Type: kinds.UsageType, Noun: "Usage", Title: "of %s %s by %s %s", Match: ByKey}

// An ID is a real thing's identity within its family.
type ID string

const idSeparator = "|"

// NewID joins the parts of an identity.
func NewID(parts ...string) ID { return ID(strings.Join(parts, idSeparator)) }

// Parts returns what id was made from.
func (id ID) Parts() []string { return strings.Split(string(id), idSeparator) }

// Part returns one of Parts, or "" if there are fewer.
func (id ID) Part(i int) string {
	for part := range strings.SplitSeq(string(id), idSeparator) {
		if i--; i < 0 {
			return part
		}
	}
	return ""
}

// Describe names a thing for users, as in "Control plane shop/web".
func (f *Family) Describe(id ID) string {
	parts := id.Parts()
	if f.Title == "" {
		return f.Noun + " " + parts[len(parts)-1]
	}
	args := make([]any, len(parts))
	for i, part := range parts {
		args[i] = part
	}
	return f.Noun + " " + fmt.Sprintf(f.Title, args...)
}
