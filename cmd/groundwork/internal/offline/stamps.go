package offline

import (
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/thing"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// A departure is a resource that an XR's status has listed as leaving.
type departure struct{ namespace, key, name string }

// noteLeaving keeps the stamps in an XR's status. A resource from before there were stamps can leave with none of its own.
func (c *Cluster) noteLeaving(xr simulate.Object) {
	leaving, _ := xr.Get("status", "leaving").([]any)
	if len(leaving) == 0 || c.lastLeaving == &leaving[0] { // An XR fetches many things with one status.
		return
	}
	c.lastLeaving = &leaving[0]
	for _, entry := range xr.Children("status", "leaving") {
		c.leaving[departure{xr.ID().Namespace, entry.Text("key"), entry.Text("name")}] = entry
	}
}

// ThingOf returns what a resource stands for, even if it has left before it was stamped.
func (c *Cluster) ThingOf(r simulate.Object) thing.Thing {
	if t := thing.Of(r); t.Family != nil {
		return t
	}
	entry := c.leaving[departure{r.ID().Namespace, r.Key(), r.ID().Name}]
	return thing.Stamped(r, entry.Text("stamp"), entry.Text("record"))
}
