package v1api

import (
	"cmp"
	"encoding/base64"
	"maps"
	"slices"
	"strings"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/naming"
	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

// rounds is more than the longest chain of resources that wait for each other.
const rounds = 5

// Namespaced returns a cluster-scoped managed resource under the API version that a world.World knows.
func Namespaced(r simulate.Object) simulate.Object {
	return r.With(strings.Replace(r.Text("apiVersion"), "upbound.io", "m.upbound.io", 1), "apiVersion")
}

type cluster struct {
	Model
	world   *world.World
	objects map[simulate.ID]simulate.Object
}

// Settle returns objects with all that their XRs compose, as kubectl would show it. What a provider fails to create is not Ready.
func (m Model) Settle(w *world.World, objects ...simulate.Object) []simulate.Object {
	c := cluster{m, w, map[simulate.ID]simulate.Object{}}
	for _, o := range objects {
		c.put(o)
	}
	for _, o := range objects {
		if strings.HasPrefix(o.Text("kind"), "X") {
			c.settle(c.objects[o.ID()], o.ID().Name)
		}
	}
	return slices.SortedFunc(maps.Values(c.objects), func(a, b simulate.Object) int { return a.ID().Compare(b.ID()) })
}

func (c cluster) put(o simulate.Object) simulate.Object {
	id := o.ID()
	c.objects[id] = o.With(naming.Hash(id.Group+id.String()), "metadata", "uid").With("2025-01-01T00:00:00Z", "metadata", "creationTimestamp")
	return c.objects[id]
}

func (c cluster) settle(xr simulate.Object, top string) {
	observed := map[string]simulate.Object{}
	var answer Answer
	for range rounds {
		answer = c.Compose(xr, observed)
		for _, key := range slices.Sorted(maps.Keys(answer.Resources)) {
			if r := answer.Resources[key]; observed[key].Condition("Ready")["status"] != "True" {
				r = r.With(cmp.Or(r.ID().Name, top+"-"+naming.Hash(key)), "metadata", "name").With(top, "metadata", "labels", simulate.CompositeLabel)
				r = c.put(r.With(key, "metadata", "annotations", simulate.KeyAnnotation).With(ownedBy(xr), "metadata", "ownerReferences"))
				observed[key] = c.put(c.provide(r, xr.Text("spec", "parameters", "aws", "accountId")))
			}
		}
	}
	var refs []any
	for _, key := range slices.Sorted(maps.Keys(observed)) {
		r := observed[key]
		if refs = append(refs, map[string]any{"apiVersion": r["apiVersion"], "kind": r["kind"], "name": r.ID().Name}); r["kind"] == "XSharedAWSSecret" {
			c.settle(r, top)
		}
	}
	c.put(ready(xr.With(refs, "spec", "resourceRefs").With(answer.Status, "status"), "True"))
}

func ownedBy(o simulate.Object) []any {
	return []any{map[string]any{"apiVersion": o["apiVersion"], "kind": o["kind"], "name": o.ID().Name, "uid": o.Get("metadata", "uid"), "controller": true}}
}

func ready(o simulate.Object, status string) simulate.Object {
	return o.With([]any{map[string]any{"type": "Ready", "status": status}, map[string]any{"type": "Synced", "status": status}}, "status", "conditions")
}

func (c cluster) provide(r simulate.Object, account string) simulate.Object {
	switch manifest := r.Manifest(); {
	case !r.IsManaged():
		return r
	case r.IsObserver():
		return ready(r.With(c.objects[manifest.ID()], "status", "atProvider", "manifest"), "True")
	case manifest != nil:
		for _, reference := range r.Children("spec", "references") {
			source := secret(reference.Text("patchesFrom", "namespace"), reference.Text("patchesFrom", "name"))
			manifest = manifest.With(c.objects[source.ID()]["data"], "data")
		}
		if r.Get("spec", "references") != nil && manifest["data"] == nil {
			return ready(r, "False")
		}
		return ready(r.With(manifest, "spec", "forProvider", "manifest").With(manifest, "status", "atProvider", "manifest"), "True")
	}
	return c.create(r, world.Config{Account: account})
}

func (c cluster) create(r simulate.Object, config world.Config) simulate.Object {
	name, tags := world.Initial(Namespaced(r))
	if name = cmp.Or(r.Text("metadata", "annotations", compose.ExternalName), name); name != "" {
		r = r.With(name, "metadata", "annotations", compose.ExternalName)
	}
	for key, value := range tags {
		r = r.With(strings.Replace(value, ".m.", ".", 1), "spec", "forProvider", "tags", key)
	}
	if seen, _ := c.world.Observe(Namespaced(r), config); !seen.Exists {
		made, err := c.world.Create(Namespaced(r), config)
		if err != nil {
			return ready(r, "False")
		}
		if made.ExternalName != "" {
			r = r.With(made.ExternalName, "metadata", "annotations", compose.ExternalName)
		}
		if ref := r.Child("spec", "writeConnectionSecretToRef"); ref != nil {
			connection := secret(ref.Text("namespace"), ref.Text("name")).With("connection.crossplane.io/v1alpha1", "type").With(ownedBy(r), "metadata", "ownerReferences")
			for key, value := range made.Details {
				connection = connection.With(base64.StdEncoding.EncodeToString(value), "data", key)
			}
			c.put(connection)
		}
	}
	seen, _ := c.world.Observe(Namespaced(r), config) // It exists by now.
	return ready(r.With(seen.AtProvider, "status", "atProvider"), "True")
}
