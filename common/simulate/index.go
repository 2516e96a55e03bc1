package simulate

import (
	"iter"
	"maps"
	"reflect"
	"slices"

	"github.com/groundwork-fn/groundwork/common/compose"
)

// An index finds objects without a search, so that the cost of a cluster is linear in its size.
type index map[indexKey]map[*entry]struct{}

// An indexKey is a kind, with a label or without, or else a relation to one object.
type indexKey struct {
	relation   relation
	id         ID
	key, value string
}

type relation int

const (
	ofKind relation = iota
	ownedBy
	protects
)

func keysOf(o Object) []indexKey {
	if o == nil {
		return nil
	}
	id := o.ID()
	kind := ID{Group: id.Group, Kind: id.Kind}
	keys := []indexKey{{id: kind}}
	for key := range o.Child("metadata", "labels") {
		keys = append(keys, indexKey{ofKind, kind, key, o.Text("metadata", "labels", key)})
	}
	for _, owner := range o.Children("metadata", "ownerReferences") {
		keys = append(keys, indexKey{relation: ownedBy, id: o.ownerID(owner)})
	}
	if isUsage(id) {
		keys = append(keys, indexKey{relation: protects, id: usageEnd(o, "of")})
	}
	return keys
}

func (i *index) update(e *entry, before, after Object) {
	same := func(path ...string) bool { return reflect.DeepEqual(before.Get(path...), after.Get(path...)) }
	if before != nil && after != nil && same("metadata", "labels") && same("metadata", "ownerReferences") && same("spec", "of") {
		return
	}
	for _, key := range keysOf(before) {
		if delete((*i)[key], e); len((*i)[key]) == 0 {
			delete(*i, key)
		}
	}
	for _, key := range keysOf(after) {
		if (*i)[key] == nil {
			put((*map[indexKey]map[*entry]struct{})(i), key, map[*entry]struct{}{})
		}
		(*i)[key][e] = struct{}{}
	}
}

// related returns the objects that have a relation to one, in order.
func (c *Cluster) related(r relation, to ID) []*entry {
	return sorted(maps.Keys(c.index[indexKey{relation: r, id: to}]))
}

// selected yields what a selector picks, in no order.
func (c *Cluster) selected(s compose.Selector) iter.Seq[*entry] {
	return func(yield func(*entry) bool) {
		if s.Name != "" {
			if e := c.objects[ID{s.Group(), s.Kind, s.Namespace, s.Name}]; e != nil {
				yield(e)
			}
			return
		}
		kind := ID{Group: s.Group(), Kind: s.Kind}
		fewest := c.index[indexKey{id: kind}]
		for key, value := range s.Labels {
			if labelled := c.index[indexKey{ofKind, kind, key, value}]; len(labelled) < len(fewest) {
				fewest = labelled
			}
		}
		for e := range fewest {
			if (s.Namespace == "" || s.Namespace == e.id.Namespace) && hasLabels(e.live, s.Labels) && !yield(e) {
				return
			}
		}
	}
}

func hasLabels(o Object, labels map[string]string) bool {
	for key, value := range labels {
		if o.Get("metadata", "labels", key) != value {
			return false
		}
	}
	return true
}

func sorted(entries iter.Seq[*entry]) []*entry {
	return slices.SortedFunc(entries, func(a, b *entry) int { return a.id.Compare(b.id) })
}

func list(entries map[ID]*entry) []Object {
	objects := make([]Object, 0, len(entries))
	for _, e := range sorted(maps.Values(entries)) {
		objects = append(objects, e.live)
	}
	return objects
}
