package diff

import (
	"fmt"

	"github.com/groundwork-fn/groundwork/apis"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/input"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/offline"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/parallel"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// Load puts a snapshot into c.
func Load(c *offline.Cluster, snapshot []input.Document) error {
	c.Load(snapshot...)
	owned := make([]simulate.Object, len(snapshot))
	err := parallel.Each(len(snapshot), func(i int) (err error) {
		if owned[i], err = ownedFields(snapshot[i].ManagedFields); err != nil {
			return &input.Error{File: snapshot[i].File, Cause: fmt.Errorf("%s: %w", snapshot[i].Object.ID(), err)}
		}
		return nil
	})
	unknown := 0
	for i, d := range snapshot {
		switch {
		case owned[i] != nil:
			c.Own(d.Object.ID(), owned[i])
		case d.Object.Key() != "":
			unknown++
		case offline.IsXR(d.Object) && d.Object.Text("metadata", "uid") == "":
			c.Note("%s has XRs with no uid, so it is not from a cluster: the first argument is the snapshot.", d.File)
		}
	}
	if unknown > 0 {
		c.Note("The snapshot has no managedFields for %s, so removed fields can't be known: use groundwork snapshot, or kubectl get --show-managed-fields.",
			text.Count(unknown, "resource"))
	}
	return err
}

func missingRefs(c *offline.Cluster, xr simulate.ID) (missing []string) {
	for _, ref := range c.Get(xr).Refs() {
		if id := ref.ID(); c.Get(id) == nil {
			missing = append(missing, id.Kind+" "+id.Name)
		}
	}
	return missing
}

// caveats says why Crossplane might not do to a stored XR what the plan shows.
func caveats(xr simulate.Object, missing []string) (all []string) {
	if len(missing) > 0 {
		all = append(all, fmt.Sprintf("the snapshot lacks %s of spec.crossplane.resourceRefs. They are taken not to exist, so no change to them is shown, nor their deletion: %s",
			text.Count(len(missing), "resource"), compose.Few(missing)))
	}
	if xr.Get("metadata", "deletionTimestamp") != nil {
		all = append(all, "it is being deleted, so no function runs for it")
	}
	if xr.Text("metadata", "annotations", "crossplane.io/paused") == "true" {
		all = append(all, "it is paused: this is what happens once it is not")
	}
	if xr.Text("spec", "crossplane", "compositionUpdatePolicy") == "Manual" {
		all = append(all, "its compositionUpdatePolicy is Manual: this is what happens once it has a revision with these functions")
	}
	if name := xr.Text("spec", "crossplane", "compositionRef", "name"); name != "" && name != apis.Compositions[xr.Text("kind")] {
		all = append(all, fmt.Sprintf("it uses the Composition %s: this is what these functions alone would do", name))
	}
	return all
}
