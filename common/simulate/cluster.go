// Package simulate runs functions in process, in a stand-in for Crossplane, the
// API server and the providers. Functions get the bytes that a server would give them.
package simulate

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/wire"
)

// A Cluster holds objects, and reconciles the XRs among them.
type Cluster struct {
	// Pipelines are the steps of each composite type.
	Pipelines map[compose.Type][]compose.Function
	// Context is what every pipeline starts with.
	Context Object
	// Default, if set, gives a nested XR its XRD's defaults.
	Default func(xr Object) Object
	// Skip, if set, picks the XRs that Settle leaves alone.
	Skip func(xr Object) bool
	// MissingSecret, if set, may supply a Secret that an XR observes and the cluster lacks.
	MissingSecret func(xr Object, id ID) Object

	objects map[ID]*entry
	index   map[label]map[ID]bool
	xrs     []ID
	buffers struct{ request, response []byte }
}

type entry struct {
	live    Object
	encoded wire.Value // of live, once it has been needed

	// Of a composed resource: what its XR last applied, encoded too, and the part of that which no one else has set.
	desired, owned Object
	applied        wire.Value

	// Of an XR.
	requirements []map[string]compose.Selector // by step
	result       Result
	resources    []ID // what live's resourceRefs say, once they have been needed
}

// A label indexes the objects of a kind that have it. With no key, it is all of that kind.
type label struct{ group, kind, key, value string }

// Get returns an object, or nil.
func (c *Cluster) Get(id ID) Object {
	if e := c.objects[id]; e != nil {
		return e.live
	}
	return nil
}

// XRs returns every XR, nested ones too, in the order that they came.
func (c *Cluster) XRs() []ID { return slices.Clone(c.xrs) }

// Put creates or replaces an object. A new XR gets a UID and an age, as from an API server.
func (c *Cluster) Put(o Object) { c.write(o).applied = wire.Value{} }

// write is Put for changes that leave what an XR applied as it is.
func (c *Cluster) write(o Object) *entry {
	id := o.ID()
	if c.objects == nil {
		c.objects, c.index = map[ID]*entry{}, map[label]map[ID]bool{}
	}
	e := c.objects[id]
	if e == nil {
		e = &entry{}
		c.objects[id] = e
		if c.isXR(o) {
			o = stamp(o, len(c.xrs))
			c.xrs = append(c.xrs, id)
		}
	}
	c.reindex(id, e.live, o)
	e.live, e.encoded, e.resources = o, wire.Value{}, nil
	return e
}

// Own says which fields of a composed resource its XR alone has applied: those that go once left out.
func (c *Cluster) Own(id ID, fields Object) {
	// Crossplane sends these with every apply, and this stand-in only with the first.
	c.objects[id].owned = fields.With(nil, "metadata", "ownerReferences").With(nil, "metadata", "generateName")
}

// Remove takes an object away, and nothing with it.
func (c *Cluster) Remove(id ID) {
	if e := c.objects[id]; e != nil {
		c.reindex(id, e.live, nil)
		delete(c.objects, id)
		if c.isXR(e.live) {
			c.xrs = slices.DeleteFunc(c.xrs, func(xr ID) bool { return xr == id })
		}
	}
}

// Composed returns the resources of an XR that exist, by key.
func (c *Cluster) Composed(xr ID) map[string]Object {
	composed := map[string]Object{}
	for key, e := range c.observe(c.objects[xr]) {
		composed[key] = e.live
	}
	return composed
}

// Desired returns a composed resource as it was last applied, with nothing from the providers.
func (c *Cluster) Desired(id ID) Object {
	e := c.objects[id]
	return e.desired.With(e.live.Get("metadata", "ownerReferences"), "metadata", "ownerReferences").
		With(e.live.Get("metadata", "generateName"), "metadata", "generateName")
}

func (c *Cluster) observe(xr *entry) map[string]*entry {
	if xr.resources == nil {
		for _, ref := range xr.live.Refs() {
			xr.resources = append(xr.resources, ref.ID())
		}
	}
	observed := make(map[string]*entry, len(xr.resources))
	for _, id := range xr.resources {
		if e := c.objects[id]; e != nil && e.live.Key() != "" {
			observed[e.live.Key()] = e
		}
	}
	return observed
}

func (c *Cluster) isXR(o Object) bool { return c.Pipelines[o.Type()] != nil }

func stamp(xr Object, order int) Object {
	if xr.Text("metadata", "uid") == "" {
		sum := sha256.Sum256([]byte(xr.ID().String()))
		xr = xr.With(fmt.Sprintf("%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16]), "metadata", "uid")
	}
	if xr.Text("metadata", "creationTimestamp") == "" {
		// Later than any that a real cluster gave, and the same on every run.
		created := time.Date(9000, 1, 1, 0, 0, order, 0, time.UTC)
		xr = xr.With(created.Format(time.RFC3339), "metadata", "creationTimestamp")
	}
	return xr
}

func (c *Cluster) reindex(id ID, before, after Object) {
	for _, l := range labelsOf(id, before) {
		delete(c.index[l], id)
	}
	for _, l := range labelsOf(id, after) {
		if c.index[l] == nil {
			c.index[l] = map[ID]bool{}
		}
		c.index[l][id] = true
	}
}

func labelsOf(id ID, o Object) []label {
	if o == nil {
		return nil
	}
	labels := []label{{group: id.Group, kind: id.Kind}}
	for key := range o.Child("metadata", "labels") {
		labels = append(labels, label{id.Group, id.Kind, key, o.Text("metadata", "labels", key)})
	}
	return labels
}

// fetch returns what a selector picks, sorted as Crossplane sorts it.
func (c *Cluster) fetch(s compose.Selector) []wire.Value {
	if s.Name != "" {
		if e := c.objects[ID{s.Group(), s.Kind, s.Namespace, s.Name}]; e != nil {
			return []wire.Value{e.value()}
		}
		return nil
	}
	wanted := label{group: s.Group(), kind: s.Kind}
	for key, value := range s.Labels {
		wanted.key, wanted.value = key, value
	}
	var found []wire.Value
	for _, id := range slices.SortedFunc(maps.Keys(c.index[wanted]), ID.Compare) {
		matches := s.Namespace == "" || s.Namespace == id.Namespace
		for key, value := range s.Labels {
			matches = matches && c.index[label{id.Group, id.Kind, key, value}][id]
		}
		if matches {
			found = append(found, c.objects[id].value())
		}
	}
	return found
}

func (e *entry) value() wire.Value {
	if !e.encoded.Exists() {
		e.encoded = wire.ValueOf(map[string]any(e.live))
	}
	return e.encoded
}
