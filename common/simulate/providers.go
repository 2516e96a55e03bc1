package simulate

import (
	"strings"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/naming"
)

func externalName(o Object) string { return o.Text("metadata", "annotations", compose.ExternalName) }

// React does what the providers would do after some changes. It leaves the
// status of other resources alone, so what a snapshot shows as unready stays so.
func (c *Cluster) React(changes []Change) {
	for _, change := range changes {
		before, after := change.Before, change.After
		switch {
		case after == nil:
			c.release(before)
		case before == nil,
			after.IsObserver() && after.Manifest().ID() != before.Manifest().ID(),
			externalName(after) == "" && externalName(before) != "":
			c.Provide(after.ID())
		}
	}
}

// Provide makes a resource ready, as its provider would: a managed resource
// gets a made-up ID, and an Object that observes a Secret shows it.
func (c *Cluster) Provide(id ID) {
	r := c.Get(id)
	if r == nil || c.isXR(r) || !r.Type().HasReadyCondition() {
		return
	}
	found := true
	if r.IsObserver() && r.Manifest().Type() == kinds.SecretType {
		secret := c.Get(r.Manifest().ID())
		if secret == nil && c.MissingSecret != nil {
			secret = c.MissingSecret(c.Get(r.Controller()), r.Manifest().ID())
		}
		if found = secret != nil; found {
			r = r.With(secret, "status", "atProvider", "manifest")
		}
	}
	if r.IsManaged() && externalName(r) == "" {
		r = r.With("placeholder-"+naming.Hash(id.String()), "metadata", "annotations", compose.ExternalName)
	}
	c.write(r.With([]any{condition("Synced", found), condition("Ready", found)}, "status", "conditions"))
}

// release takes a removed resource off its ProviderConfig's count of users.
func (c *Cluster) release(r Object) {
	id := r.ID()
	config := ID{id.Group, "ProviderConfig", id.Namespace, r.Text("spec", "providerConfigRef", "name")}
	// The ProviderConfig is in the resource's API group, or in one that this ends with.
	for config.Group != "" && c.Get(config) == nil {
		_, config.Group, _ = strings.Cut(config.Group, ".")
	}
	switch users := c.Get(config).Get("status", "users").(type) {
	case int64:
		c.write(c.Get(config).With(users-1, "status", "users"))
	case float64:
		c.write(c.Get(config).With(users-1, "status", "users"))
	}
}
