package simulate

import (
	"reflect"
	"strings"

	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

// believe takes note of an object that has been put.
func (c *Cluster) believe(e *entry, before Object) {
	o := e.live
	isNew := before == nil
	// A composed resource comes from a cluster, where its provider has had its chance.
	if given := !reflect.DeepEqual(o["status"], before["status"]) || isNew && o.Key() != "" || o.IsDeleting() && !e.deleting; !given {
		c.notify(e, before)
		return
	}
	e.believed = true
	e.stuck = o.IsDeleting() && !e.deleting || !isConfig(e.id) && (!o.isReady() || o.fails(synced) || o.fails(asyncOperation))
	if isConfig(e.id) || isNew && (o.IsManaged() || isUsage(e.id)) {
		e.loaded, c.unrestored = o, append(c.unrestored, e)
	}
}

// restore adds to the world what the managed resources that were put show to exist. It
// waits until it is needed, as a resource can be put before the ProviderConfig that says where it is.
func (c *Cluster) restore() {
	loaded := c.unrestored
	if len(loaded) == 0 {
		return
	}
	c.unrestored = nil
	// Objects write the kubeconfigs of others, which can write yet others.
	for progress := true; progress; {
		progress = false
		for _, e := range loaded {
			if e.loaded == nil || e.live == nil || !isObject(e.id) {
				continue
			}
			if place, err := c.route(e.loaded); err == nil {
				c.restoreObject(e, place)
				progress = true
			}
		}
	}
	for _, e := range loaded {
		switch {
		case e.live == nil:
		case isUsage(e.id):
			c.write(e.live.withFinalizer(usageFinalizer))
		case e.live.IsManaged():
			c.restoreManaged(e)
		}
	}
	for _, e := range loaded {
		if isConfig(e.id) && e.live != nil {
			// Its count may be of resources that are not here, and those stay.
			if e.live.Get("status", "users") != nil {
				put(&c.users, e.id, int(e.live.number("status", "users")))
			}
			c.write(e.live.withFinalizer(configFinalizer))
			delete(c.recounted, e.id)
		}
	}
}

// hasThing reports whether a managed resource shows that what it stands for exists.
func hasThing(r Object) bool { return r.isReady() || len(r.Child("status", "atProvider")) > 0 }

func (c *Cluster) restoreManaged(e *entry) {
	if e.live["status"] != nil {
		c.track(e, configOf(e.live))
		c.write(e.live.withFinalizer(managedFinalizer))
	}
	if isObject(e.id) || e.loaded == nil {
		return
	}
	r := e.loaded
	e.loaded = nil
	if config, err := c.worldConfig(r); err == nil && hasThing(r) {
		thing := c.world.Restore(r, config)
		// The secret has been found, which its external name may not show.
		if name := r.annotation(world.ExternalNameAnnotation); thing.Kind == world.Secret && name != thing.Text("name") && !strings.HasPrefix(name, "arn:") {
			c.write(e.live.With(thing.ExternalName, "metadata", "annotations", world.ExternalNameAnnotation))
		}
		if c.objects[connectionSecretOf(r)] == nil { // A snapshot has no Secrets.
			_ = c.publishFor(r, thing.Details()) // Only another's Secret is an error.
		}
	}
}

func (c *Cluster) restoreObject(e *entry, place Place) {
	object := e.loaded
	if e.loaded = nil; !hasThing(object) {
		return
	}
	client := newObjectClient(object, place)
	id := client.manifest.ID()
	// An observer may show a Secret that is sanitized, or gone.
	if current, _ := c.read(place, id); current != nil || object.IsObserver() && place == (Place{}) {
		return
	}
	shown := object.Child("status", "atProvider", "manifest").With(nil, "metadata", "managedFields")
	if _, sanitized := shown.Child("data")["redacted"]; sanitized {
		shown = shown.With(nil, "data")
	}
	if shown.ID() != id {
		shown = nil
	}
	target, m := client.applyTo(c, nil, nil)
	target = merge(shown, target)
	if id.is(spacesGroup, controlPlaneKind) && object.isReady() {
		target = c.markAvailable(target)
	}
	c.keep(place, target, m)
	if version := shown.Get("metadata", "resourceVersion"); version != nil { // A function may have recorded it.
		kept := c.entryAt(place, id)
		kept.live = kept.live.With(version, "metadata", "resourceVersion")
	}
}
