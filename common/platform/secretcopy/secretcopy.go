// Package secretcopy carries a Secret to another cluster, and leaves its values in no Object.
//
// One Object, the holder, stands for the copy and has no data. While the copy is not current, the
// holder only observes, and a second Object writes the values. That one is then removed, and the
// holder writes over the annotation in which provider-kubernetes has kept them.
package secretcopy

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/platform"
	"github.com/groundwork-fn/groundwork/common/policy"
)

const (
	// MaxBytes is the most data, in base64, that fits the annotation with the whole manifest.
	MaxBytes = 250 << 10
	// FillSuffix ends the name of an Object that writes values.
	FillSuffix = "-fill"

	contentAnnotation = platform.Prefix + "content"
	lookAnnotation    = platform.Prefix + "look"
	noteAnnotation    = platform.Prefix + "note"
)

// A Copy is one Secret on another cluster.
type Copy struct {
	// Want is the holder's. Add fills in its Resource and Facts.
	lifecycle.Want
	// ObjectName may be empty.
	ObjectName string
	Via        kinds.Via

	Namespace, Name string
	// Type is the source's, unless it is set.
	Type string
	// Source is the Secret to copy, which may be missing. SourceName is its namespace and name.
	Source     compose.Value
	SourceName string
	// Note is text that is written with the values, and is no secret.
	Note string
}

// Facts are recorded on the holder.
type Facts struct {
	Source string `json:"source"`
	Config string `json:"config"`
	// Content is the digest of what was last written. Version is the copy's resourceVersion after that.
	Content string `json:"content,omitempty"`
	Version string `json:"version,omitempty"`
	// Tried is the digest of the stray keys that the last write removed.
	Tried string `json:"tried,omitempty"`
	// LookedTwice is true once the holder has been asked to confirm that there is no copy yet.
	LookedTwice bool `json:"lookedTwice,omitempty"`
	// Written is true once the copy is ours to delete.
	Written bool `json:"written,omitempty"`
}

// A Result is what became of a Copy.
type Result struct {
	lifecycle.Thing
	// Current is true once the copy has the source's values.
	Current bool
	// Note is the one that the copy has now.
	Note string
}

// Add composes a copy.
func Add(plan *lifecycle.Plan, c Copy) Result {
	holder := plan.Find(c.Family, c.Key, c.Identity)
	facts := lifecycle.FactsOf[Facts](plan.Recorded(c.Family, c.Key, c.Identity))
	facts.Source, facts.Config = c.SourceName, c.Via.ProviderConfig
	w := &writer{Copy: c, plan: plan, holder: holder, fill: plan.Find(Fills, c.Key+"/fill", c.Identity), facts: facts}
	w.live = kinds.LiveManifestOf(holder.Observed())
	w.data = c.Source.Get("data").Texts()

	size := 0
	for key, value := range w.data {
		size += len(key) + len(value) + len(`"":"",`)
	}
	// An Object from before there were fills copies the values itself, by patchesFrom.
	patched := holder.Observed().Get("spec", "references").Exists()
	usable := c.Source.Exists() && size <= MaxBytes
	switch tooLarge := fmt.Sprintf("Secret %s has %d KiB in base64, and at most %d can be copied: split it", c.SourceName, size>>10, MaxBytes>>10); {
	case size > MaxBytes && patched:
		plan.Response.Warn("SecretTooLarge", "%s. Until then its Object shows its values", tooLarge)
		return Result{Thing: plan.Keep(holder, compose.AsObserved(holder.Value))}
	case patched:
		// Only its deletion takes the provider's finalizer off the source, and the values out of its spec.
		w.Replace, w.facts.Written = policy.Orphan, true
	case size > MaxBytes:
		w.Trouble = tooLarge
	case usable || plan.Adopt.ObserveOnly:
	case facts.Written:
		plan.Response.Warn("SourceMissing", "%s is kept as it is: Secret %s is missing, or has lost its value", c.Family.Describe(c.Identity), c.SourceName)
	case holder.Started():
		w.Trouble = "waiting for Secret " + c.SourceName
	}
	return w.compose(usable && !patched && !plan.Adopt.ObserveOnly)
}

type writer struct {
	Copy
	plan         *lifecycle.Plan
	holder, fill *lifecycle.Entry
	facts        Facts
	live         compose.Value
	data         map[string]string
}

func (w *writer) compose(usable bool) Result {
	secretType := w.secretType()
	filling := usable && !w.isCurrent()
	looked := w.holder.Started() && w.holder.Synced()
	// An Object's status stays empty after the provider's first look, even if the copy exists. A second shows its note before that is overwritten.
	if looked && !w.live.Exists() && !w.facts.LookedTwice && w.Note != "" {
		w.facts.LookedTwice, looked = true, false
	}
	fills := filling && (w.fill != nil || looked && w.hasRoom())
	w.facts.Written = w.facts.Written || fills

	via := w.Via
	switch {
	case usable && !filling:
	case !usable && w.facts.Written && strings.Contains(w.live.Annotation(kinds.LastApplied), `"data":`):
		// The source has gone just after a write. The holder must still overwrite the annotation with the values.
	case via.Management.Deletes() && w.facts.Written:
		via.Management = policy.Discard
	default:
		via.Management = policy.Look
	}
	manifest := kinds.Secret(w.Namespace, w.Name, nil)
	if manifest.SecretType = secretType; w.facts.LookedTwice && w.facts.Content == "" {
		manifest = manifest.Annotate(lookAnnotation, "2")
	}
	w.Resource, w.Facts = kinds.Object{Name: w.ObjectName, Via: via, Manifest: manifest}.Resource(), &w.facts
	w.Busy = filling || usable && w.facts.Version == ""
	thing := w.plan.Add(w.Want)
	if fills {
		w.addFill(thing.Name, secretType)
	}
	return Result{Thing: thing, Current: usable && !w.Busy, Note: w.live.Annotation(noteAnnotation)}
}

// secretType is that of a copy that exists, as a type cannot change.
func (w *writer) secretType() string {
	wanted := cmp.Or(w.Type, w.Source.Text("type"))
	live := cmp.Or(kinds.LiveManifestOf(w.fill.Observed()).Text("type"), w.live.Text("type"), wanted)
	if wanted != "" && live != wanted && w.Type == "" {
		w.plan.Response.Warn("TypeDiffers", "%s stays of type %s, as a type cannot change: to get %s, remove its entry, delete the copy, and add the entry again",
			w.Family.Describe(w.Identity), live, wanted)
	}
	return live
}
