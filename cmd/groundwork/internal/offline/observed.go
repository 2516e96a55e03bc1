package offline

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/input"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// Observe adds composed resources to the XRs that have been applied. Each goes
// to the XR that refers to it or owns it, or else to the only one.
func (c *Cluster) Observe(documents []input.Document) {
	applied := c.XRs()
	referredBy := map[simulate.ID]simulate.ID{}
	refer := func(xr simulate.Object) {
		for _, ref := range xr.Refs() {
			referredBy[ref.ID()] = xr.ID()
		}
	}
	for _, id := range applied {
		refer(c.Get(id))
	}
	for _, d := range documents {
		refer(d.Object)
	}

	composed := map[simulate.ID][]simulate.Object{}
	for _, d := range documents {
		r := d.Object
		if r.Text("metadata", "namespace") == "" && len(applied) == 1 {
			r = r.With(applied[0].Namespace, "metadata", "namespace")
		}
		owner, referred := referredBy[r.ID()]
		if !referred {
			owner = r.Controller()
		}
		if owner == (simulate.ID{}) && len(applied) == 1 {
			owner = applied[0]
		}
		switch xr := c.Get(r.ID()); {
		case IsXR(r) && r.Key() == "": // The XR itself, as the cluster has it.
			if xr != nil && xr["status"] == nil {
				c.Put(xr.With(r["status"], "status").With(r.Get("metadata", "uid"), "metadata", "uid"))
			}
		case r.Key() == "":
			c.reject(d.File, r.ID(), field.ErrorList{field.Required(field.NewPath("metadata", "annotations").Key(simulate.KeyAnnotation), "an observed resource needs its key")})
		case owner == simulate.ID{}:
			c.reject(d.File, r.ID(), field.ErrorList{field.Required(field.NewPath("metadata", "ownerReferences"), fmt.Sprintf("say which of the %d XRs composed it", len(applied)))})
		default:
			composed[owner] = append(composed[owner], r)
		}
	}
	for _, id := range applied {
		c.attach(id, composed)
	}
}

func (c *Cluster) attach(xr simulate.ID, composed map[simulate.ID][]simulate.Object) {
	resources := composed[xr]
	delete(composed, xr)
	c.Put(c.Get(xr).WithRefs(resources))
	for _, r := range resources {
		c.Load([]input.Document{{Object: r}})
		if IsXR(r) {
			c.attach(r.ID(), composed)
		}
	}
}

// ProvideUnseen stands in for the providers of observed resources that have no status, such as rendered ones.
func (c *Cluster) ProvideUnseen() {
	for _, xr := range c.XRs() {
		for _, r := range c.Composed(xr) {
			if r["status"] == nil {
				c.Provide(r.ID())
			}
		}
	}
}
