package simulate

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/wire"
)

// maxRounds is far more than any chain of waits takes. Only a loop reaches it.
const maxRounds = 50

// Result returns what the last reconcile of an XR said.
func (c *Cluster) Result(xr ID) Result { return c.objects[xr].result }

// Requirements returns what an XR's pipeline would fetch now. It changes nothing.
func (c *Cluster) Requirements(id ID) []compose.Selector {
	xr := c.objects[id]
	_, result := c.runPipeline(xr, c.observe(xr))
	return result.requirements
}

// Settle reconciles every XR, and stands in for the providers, until nothing
// changes. It returns every change on the way.
func (c *Cluster) Settle() ([]Change, error) {
	var all []Change
	for range maxRounds {
		quiet := true
		for _, id := range c.XRs() {
			e := c.objects[id]
			if e == nil || c.Skip != nil && c.Skip(e.live) { // A nested one can go with its parent.
				continue
			}
			before := e.value()
			changes := c.Reconcile(id)
			c.React(changes)
			all = append(all, changes...)
			quiet = quiet && len(changes) == 0 && e.value().Same(before)
		}
		if quiet {
			return all, nil
		}
	}
	return all, fmt.Errorf("the XRs are still changing after %d reconciles", maxRounds)
}

// Reconcile does for one XR what Crossplane does once. Providers do not react.
func (c *Cluster) Reconcile(id ID) []Change {
	xr := c.objects[id]
	observed := c.observe(xr)
	desired, result := c.runPipeline(xr, observed)
	keys := slices.Sorted(maps.Keys(desired.Resources))
	writes := map[string]Object{}
	for _, key := range keys {
		if e := observed[key]; e != nil && e.applied.Same(desired.Resources[key].Object) {
			continue
		}
		writes[key] = withMetadata(desired.Resources[key].Object.Map(), key, xr.live, observed[key])
		if holder := c.Get(writes[key].ID()).Controller(); observed[key] == nil && holder.Name != "" && holder != id {
			result = failed("resources", fmt.Sprintf("cannot apply %s under key %q: %s has composed one of that name", writes[key].ID(), key, holder))
			break
		}
	}
	if xr.result = result; len(result.Problems) > 0 {
		c.setStatus(xr, xr.live, xr.live.Child("status"))
		return nil
	}

	var changes []Change
	for _, key := range slices.Sorted(maps.Keys(observed)) {
		if _, wanted := desired.Resources[key]; !wanted {
			changes = c.collect(changes, id, key, observed[key].live)
		}
	}
	composed := make([]Object, len(keys))
	for i, key := range keys {
		if composed[i] = writes[key]; composed[i] == nil {
			composed[i] = observed[key].live
		} else if change := c.apply(xr.live, key, writes[key], desired.Resources[key].Object); !reflect.DeepEqual(change.Before, change.After) {
			changes = append(changes, change)
		}
	}
	live := xr.live
	if len(changes) > 0 || len(keys) != len(xr.resources) {
		live = live.WithRefs(composed)
	}
	c.setStatus(xr, live, desired.Composite.Object.Get("status").Map())
	return changes
}

// withMetadata adds what Crossplane adds to a desired resource.
func withMetadata(r Object, key string, xr Object, observed *entry) Object {
	root := cmp.Or(xr.Text("metadata", "labels", CompositeLabel), xr.Text("metadata", "name"))
	name := r.Text("metadata", "name")
	if observed != nil {
		name = observed.live.Text("metadata", "name")
	} else if name == "" {
		sum := sha256.Sum256([]byte(xr.Text("metadata", "uid") + key))
		name = strings.TrimSuffix(root[:min(len(root), 50)], "-") + "-" + hex.EncodeToString(sum[:6])
		r = r.With(root+"-", "metadata", "generateName")
	}
	metadata := r.Child("metadata").With(name, "name").With(xr.Get("metadata", "namespace"), "namespace").
		With(key, "annotations", KeyAnnotation).With(root, "labels", CompositeLabel)
	return r.With(metadata, "metadata")
}

func (c *Cluster) apply(xr Object, key string, desired Object, encoded wire.Value) Change {
	id := desired.ID()
	change := Change{XR: xr.ID(), Key: key}
	var owned Object
	if e := c.objects[id]; e != nil {
		change.Before, owned = e.live, e.owned
	}
	live := desired.applyTo(change.Before, owned)
	if change.Before == nil {
		live = live.With([]any{map[string]any{
			"apiVersion": xr["apiVersion"], "kind": xr["kind"], "name": change.XR.Name, "uid": xr.Get("metadata", "uid"),
			"controller": true, "blockOwnerDeletion": true,
		}}, "metadata", "ownerReferences")
	}
	if c.Default != nil && c.isXR(live) {
		live = c.Default(live)
	}
	e := c.write(live)
	e.desired, e.applied = desired, encoded
	c.Own(id, desired.unshared(change.Before, owned))
	change.After = c.Get(id)
	return change
}

// collect removes a composed resource, after all that it composes in turn.
func (c *Cluster) collect(changes []Change, xr ID, key string, r Object) []Change {
	if c.isXR(r) {
		children := c.Composed(r.ID())
		for _, childKey := range slices.Sorted(maps.Keys(children)) {
			changes = c.collect(changes, r.ID(), childKey, children[childKey])
		}
	}
	c.Remove(r.ID())
	return append(changes, Change{XR: xr, Key: key, Before: r})
}

func (c *Cluster) setStatus(xr *entry, live, status Object) {
	result := xr.result
	composed := condition(compose.ConditionType, result.Condition.Reason == compose.ReasonAvailable)
	composed["reason"], composed["message"] = result.Condition.Reason, result.Condition.Text
	live = live.With(status.With([]any{condition("Synced", len(result.Problems) == 0), condition("Ready", result.Ready), composed}, "conditions"), "status")
	if !reflect.DeepEqual(live, xr.live) {
		c.write(live)
	}
}

func condition(conditionType string, holds bool) map[string]any {
	if holds {
		return map[string]any{"type": conditionType, "status": "True"}
	}
	return map[string]any{"type": conditionType, "status": "False"}
}
