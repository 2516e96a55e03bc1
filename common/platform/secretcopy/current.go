package secretcopy

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/naming"
)

// content is a digest of the source. Its UID, which no Object shows, keeps a weak value from being guessed.
func (w *writer) content() string {
	sum := sha256.New()
	fmt.Fprintf(sum, "%q%q", w.Source.UID(), w.Note)
	for _, key := range slices.Sorted(maps.Keys(w.data)) {
		fmt.Fprintf(sum, "%s:%s,", key, w.data[key])
	}
	return hex.EncodeToString(sum.Sum(nil)[:12])
}

// isCurrent brings the facts up to date, and reports whether the copy needs no writing.
func (w *writer) isCurrent() bool {
	f, content := &w.facts, w.content()
	version := cmp.Or(w.live.Text("metadata", "resourceVersion"), "unknown")
	switch {
	case w.holder == nil:
		f.Content = ""
	case w.fill.Synced() && kinds.ManifestOf(w.fill.Value).Annotation(contentAnnotation) == content &&
		kinds.LiveManifestOf(w.fill.Value).Annotation(contentAnnotation) == content && f.Content != content:
		f.Content, f.Version, f.Tried = content, "", lifecycle.FactsOf[strays](w.fill).digest()
	case f.Content != content:
		f.Content = ""
	case f.Version != "" && (w.holder.Failing() || w.holder.Synced() && version != f.Version):
		// The holder cannot see the values, so any change to the copy may be a change to them.
		f.Content, f.Tried = "", ""
	case f.Version == "" && w.holder.Synced() && !w.holder.IsAmended():
		switch left := w.strays(); {
		case len(left.Keys) == 0:
			f.Version, f.Tried = version, ""
		case left.digest() != f.Tried:
			f.Content = ""
		default:
			w.Trouble = "it has keys that its source lacks, and that cannot be removed: " + compose.Few(left.Keys)
		}
	}
	if f.Content == "" {
		f.Version = ""
	}
	return f.Content == content
}

// strays are the keys that the copy has and its source lacks.
type strays struct {
	Keys []string `json:"keys,omitempty"`
	// Null are those that only a null removes. An earlier fill applied the rest, so server-side apply removes them by itself.
	Null []string `json:"null,omitempty"`
	// Of is the copy's UID. A null makes an empty key in a copy that has to be created, and that one needs a try of its own.
	Of string `json:"of,omitempty"`
}

func (s strays) digest() string { return naming.Hash(fmt.Sprint(s)) }

func (w *writer) strays() (s strays) {
	for manager := range w.live.Get("metadata", "managedFields").Items() {
		isFills := manager.Get("operation").Is("Apply") && strings.HasSuffix(manager.Text("manager"), FillSuffix)
		for name := range manager.Get("fieldsV1", "f:data").Fields() {
			key, isKey := strings.CutPrefix(name, "f:")
			if _, wanted := w.data[key]; isKey && !wanted {
				if s.Keys = append(s.Keys, key); !isFills {
					s.Null = append(s.Null, key)
				}
			}
		}
	}
	if len(s.Keys) == 0 {
		return strays{}
	}
	slices.Sort(s.Keys)
	slices.Sort(s.Null)
	return strays{slices.Compact(s.Keys), slices.Compact(s.Null), w.live.UID()}
}
