// Package thing reads, from its stamp, which real thing a composed resource stands for.
package thing

import (
	"cmp"
	"slices"
	"strings"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/functions"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/platform"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// A Thing is a composed resource with what its stamp says. Family is nil for one that has none.
type Thing struct {
	Resource simulate.Object
	Family   *lifecycle.Family
	Stamp    lifecycle.Stamp
	// Titles, if set, are those of the things beside it.
	Titles Titles
}

// Titles name things by their noun and their provider's ID, which says little and may be made up.
type Titles map[[2]string]string

// Add adds a thing that its XR has named.
func (titles Titles) Add(t Thing) {
	if t.IsReal() && t.Stamp.Listed == "" && t.ExternalName() != "" {
		titles[[2]string{t.Family.Noun, t.ExternalName()}] = t.Title()
	}
}

// Of reads a resource's stamp.
func Of(r simulate.Object) Thing {
	annotations := r.Child("metadata", "annotations")
	return Stamped(r, annotations.Text(platform.Prefix+lifecycle.StampAnnotation), annotations.Text(platform.Prefix+lifecycle.RecordAnnotation))
}

// Stamped is Of for a stamp that is kept elsewhere.
func Stamped(r simulate.Object, stamp, record string) Thing {
	t := Thing{Resource: r}
	if s, ok := lifecycle.ParseStamp(stamp, record); ok {
		t.Family, t.Stamp = functions.Family(s.Family, r.Type()), s
	}
	return t
}

// IsReal reports whether t is of a family that is not plumbing.
func (t Thing) IsReal() bool { return t.Family != nil && t.Family.Effect != lifecycle.Plumbing }

// IsHeld reports whether the real thing is there and is the XR's, and not just reserved or looked at.
func (t Thing) IsHeld() bool {
	return t.Resource != nil && (t.Family == nil || t.Stamp.State == lifecycle.Managed || t.Created())
}

// Created reports whether the provider has made the real thing.
func (t Thing) Created() bool {
	return t.Resource.Text("metadata", "annotations", compose.CreateSucceeded) != ""
}

// Deletes reports whether deleting the resource deletes what it stands for.
func (t Thing) Deletes() bool { return !t.Resource.IsManaged() || t.Resource.Management().Deletes() }

// GivesAccess reports whether removing the real thing revokes.
func (t Thing) GivesAccess() bool { return t.Family.Effect == lifecycle.Revokes }

// Title is the real thing's name, without its noun.
func (t Thing) Title() string {
	return strings.TrimPrefix(t.Family.Describe(t.Stamp.Identity), t.Family.Noun+" ")
}

// Name is the real thing's noun and title. Each word of that which has a part of the identity is a user's text.
func (t Thing) Name() text.Sentence {
	name, own := text.Words(t.Family.Noun), strings.Fields(t.Family.Title)
	words := strings.Fields(t.Title())
	if len(words) != len(own) { // The identity has spaces.
		return name.Then(" %s", t.Title())
	}
	for i, word := range words {
		if strings.Contains(own[i], "%") {
			name = name.Then(" %s", word)
		} else {
			name = name.And(text.Words(" " + own[i]))
		}
	}
	return name
}

// Access says who gets what from the real thing, as in "Role X has Y" for the verb "has", if its function can tell.
func (t Thing) Access(verb string) (s text.Sentence, ok bool) {
	describe := functions.Wording(t.Family).Access
	if describe == nil {
		return s, false
	}
	access := describe(t.Stamp.Identity, t.value())
	holder := cmp.Or(t.Titles[[2]string{access.Noun, access.Holder}], access.Holder)
	return text.Words(access.Noun).Then(" %s "+verb+" ", holder).Then(access.To, access.Names...), true
}

// Trait is what it is about the real thing that a reviewer must not miss, such as "public".
func (t Thing) Trait() (trait platform.Trait) {
	if describe := functions.Wording(t.Family).Trait; describe != nil {
		return describe(t.Stamp, t.value())
	}
	return trait
}

func (t Thing) value() compose.Value {
	return compose.ValueOf(map[string]any{"spec": t.Resource["spec"]})
}

// Say returns a trait as part of a sentence.
func Say(trait platform.Trait) text.Sentence {
	if trait.Of != "" {
		return text.Words(trait.Words).Then(" %s", trait.Of)
	}
	return text.Words(trait.Words)
}

// IsPlumbing reports whether a change at a path, below forProvider or an Object's manifest, means nothing real.
func (t Thing) IsPlumbing(path string) bool {
	return slices.ContainsFunc(functions.Wording(t.Family).Plumbing, func(plumbing string) bool {
		rest, ok := strings.CutPrefix(path, plumbing)
		return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
	})
}

// ExternalName is the provider's ID for the real thing, unless the title says as much.
func (t Thing) ExternalName() string {
	name := t.Resource.Text("metadata", "annotations", compose.ExternalName)
	if t.Resource.Manifest() != nil || strings.Contains(t.Title(), name) {
		return ""
	}
	return name
}
