package simulate

import (
	"fmt"
	"maps"
	"slices"
)

// A Propagation is how the deletion of an object reaches what it owns.
type Propagation string

// The propagations. kubectl deletes in the background, and Argo CD in the foreground.
const (
	Background Propagation = "Background"
	Foreground Propagation = "Foreground"
)

const (
	foregroundFinalizer = "foregroundDeletion"
	compositeFinalizer  = "composite.apiextensions.crossplane.io"
)

// Delete begins to delete an object, as kubectl would. The rest happens in React and Settle, which
// report the changes. No function runs for an XR from now on. The error is that of a Usage that refuses.
//
// A Namespace, which need not have been put, takes all that is in it along.
func (c *Cluster) Delete(id ID, p Propagation) error {
	c.restore()
	e := c.objects[id]
	if e == nil && id.is("", namespaceKind) {
		e = c.store(Object{"apiVersion": "v1", "kind": namespaceKind}.With(id.Name, "metadata", "name"))
	}
	if e == nil {
		return fmt.Errorf("cannot delete %s: it is not found", id)
	}
	return c.deleteAndReport(e, p)
}

func (c *Cluster) deleteAndReport(e *entry, p Propagation) error {
	before, begun := e.live, e.deleting
	err := c.beginDeleting(e, p)
	if err == nil && !begun && before.Key() != "" {
		c.changes = append(c.changes, Change{XR: before.Controller(), Key: before.Key(), Before: before})
	}
	return err
}

// beginDeleting is the API server's part.
func (c *Cluster) beginDeleting(e *entry, p Propagation) error {
	if err := c.checkUnused(e, p); err != nil || e.deleting {
		return err
	}
	live := e.live.With(c.timestamp(), "metadata", "deletionTimestamp").withoutFinalizer(compositeFinalizer)
	e.deleting, e.stuck, e.doom = true, false, ""
	e.finishAt = c.turn + 2 // So the XR is reconciled once more while this is still there.
	if live = live.withoutFinalizer(foregroundFinalizer); p == Foreground {
		live = live.withFinalizer(foregroundFinalizer)
		// Its ProviderConfigUsage goes first. The provider makes another, but its ProviderConfig may be gone by then.
		c.track(e, ID{})
		e.notBefore = c.turn + 1
	}
	c.write(live)
	c.wake(e)
	c.finishDeleting(e)
	return nil
}

// finishDeleting drops an object that nothing holds any more, and dooms what has no other owner.
func (c *Cluster) finishDeleting(e *entry) {
	if !e.deleting || e.live == nil || len(e.live.finalizers()) > 0 || e.id.is("", namespaceKind) && len(c.contents(e.id.Name)) > 0 {
		return
	}
	c.drop(e)
	for _, dependent := range c.related(ownedBy, e.id) {
		switch {
		case c.hasSolidOwner(dependent):
		case dependent.live.hasFinalizer(foregroundFinalizer):
			c.condemn(dependent, Foreground)
		default:
			c.condemn(dependent, Background)
		}
	}
}

// hasSolidOwner reports whether an object has an owner that is not waiting for it to go.
func (c *Cluster) hasSolidOwner(e *entry) bool {
	return slices.ContainsFunc(e.live.Children("metadata", "ownerReferences"), func(ref Object) bool {
		owner := c.Get(e.live.ownerID(ref))
		return owner != nil && (!owner.IsDeleting() || !owner.hasFinalizer(foregroundFinalizer))
	})
}

// condemn has the garbage collector delete an object, and try again for as long as a Usage refuses.
func (c *Cluster) condemn(e *entry, p Propagation) {
	if !e.deleting && e.doom == "" {
		e.doom = p
		c.wake(e)
	}
}

// collectGarbage is the part of the garbage collector and the namespace controller. It reports whether they are done with an object.
func (c *Cluster) collectGarbage(e *entry) (done bool) {
	if e.doom != "" && c.deleteAndReport(e, e.doom) != nil {
		return false
	}
	if !e.deleting || e.live == nil {
		return true
	}
	if e.id.is("", namespaceKind) {
		for _, inside := range c.contents(e.id.Name) {
			c.track(inside, ID{})
			c.condemn(inside, Background)
		}
	}
	if e.live.hasFinalizer(foregroundFinalizer) {
		blocked := false
		for _, dependent := range c.related(ownedBy, e.id) {
			if !c.hasSolidOwner(dependent) {
				c.condemn(dependent, Foreground)
				blocked = blocked || blocks(dependent.live, e.id)
			}
		}
		if !blocked {
			c.write(e.live.withoutFinalizer(foregroundFinalizer))
		}
	}
	c.finishDeleting(e)
	return e.live == nil
}

func blocks(dependent Object, owner ID) bool {
	return slices.ContainsFunc(dependent.Children("metadata", "ownerReferences"), func(ref Object) bool {
		return ref["blockOwnerDeletion"] == true && dependent.ownerID(ref) == owner
	})
}

func (c *Cluster) contents(namespace string) []*entry {
	return slices.DeleteFunc(sorted(maps.Values(c.objects)), func(e *entry) bool { return e.id.Namespace != namespace })
}

func (c *Cluster) isTerminating(namespace string) bool {
	e := c.objects[ID{Kind: namespaceKind, Name: namespace}]
	return e != nil && e.deleting
}
