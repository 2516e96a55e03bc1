package diff

import (
	"maps"
	"slices"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/offline"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/thing"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/platform"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// A life is one composed resource, from the start of a plan or its creation, to the end or its deletion.
type life struct {
	xr  simulate.ID
	key string
	// first is nil for one that is created.
	first, last simulate.Object
	// writes are its XR's updates. What differs between first and last may also be a provider's work.
	writes []simulate.Change
	ended  bool
	// withXR says that it ended as its XR was deleted.
	withXR bool

	// was and is are first and last, with their stamps.
	was, is thing.Thing
}

// A history follows a cluster's resources.
type history struct {
	lives   []*life
	current map[simulate.ID]*life
	started map[simulate.ID]bool
	// deleted are the XRs that are deleted.
	deleted []simulate.ID
	// writesBefore is how many writes Objects had made at the start.
	writesBefore int
}

func newHistory(c *offline.Cluster) *history {
	h := &history{current: map[simulate.ID]*life{}, started: map[simulate.ID]bool{}, writesBefore: len(c.Writes())}
	for _, xr := range c.Running() {
		composed := c.Composed(xr)
		for _, key := range slices.Sorted(maps.Keys(composed)) {
			h.begin(&life{xr: xr, key: key, first: composed[key], last: composed[key]})
		}
	}
	return h
}

func (h *history) begin(l *life) {
	h.lives, h.current[l.last.ID()] = append(h.lives, l), l
}

// record adds the steps of some reconciles.
func (h *history) record(c *offline.Cluster, steps []simulate.Change) {
	for _, step := range steps {
		if step.Before == nil {
			h.begin(&life{xr: step.XR, key: step.Key, last: step.After})
			continue
		}
		if h.current[step.Before.ID()] == nil { // It was there, and its XR had lost track of it.
			h.begin(&life{xr: step.XR, key: step.Key, first: step.Before, last: step.Before})
		}
		switch l := h.current[step.Before.ID()]; {
		case l.ended: // It goes, whatever is applied onto it.
		case step.After == nil:
			nested := h.current[l.xr]
			l.last, l.ended, l.withXR = step.Before, true, slices.Contains(h.deleted, c.Root(l.xr)) || nested != nil && nested.ended
		default:
			l.last, l.writes = step.After, append(l.writes, step)
		}
	}
}

// startUnread takes each Secret that a snapshot leaves out to have been as it is now.
func (h *history) startUnread(c *offline.Cluster) {
	for id, l := range h.current {
		if l.first == nil && !l.ended && !h.started[id] && c.IsUnread(id) {
			l.first, l.writes, h.started[id] = l.last, nil, true
		}
	}
}

// close reads the stamps.
func (h *history) close(c *offline.Cluster) {
	for _, l := range h.lives {
		if live := c.Get(l.last.ID()); !l.ended && live != nil {
			l.last = live
		}
		l.was, l.is = thing.Of(l.first), c.ThingOf(l.last)
		if l.first != nil && l.was.Family == nil { // It is from before there were stamps.
			l.was = l.is
			l.was.Resource = l.first
		}
	}
}

// bookkeeping changes with nothing else, as when a placeholder stands in for the Secret that a copy was made of.
var bookkeeping = []string{
	"metadata.annotations[" + platform.Prefix + lifecycle.RecordAnnotation + "]", "metadata.annotations[" + platform.Prefix + lifecycle.LookAgainAnnotation + "]",
}

// fields returns what its XR has changed.
func (l *life) fields() []Field {
	if len(l.writes) == 0 {
		return nil
	}
	written := map[string]bool{}
	for _, write := range l.writes {
		for _, f := range Compare(write.Before, write.After) {
			written[f.Path] = true
		}
	}
	return slices.DeleteFunc(Compare(l.first, l.last), func(f Field) bool { return !written[f.Path] || slices.Contains(bookkeeping, f.Path) })
}
