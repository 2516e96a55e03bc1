package offline

import (
	"cmp"
	"encoding/base64"
	"strings"

	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/platform/kubeconfig"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// RefreshObservers makes observers show the Secrets that the user has supplied, in place of what they last saw.
func (c *Cluster) RefreshObservers() {
	for _, xr := range c.XRs() {
		if id, key := secretOf(c.Get(xr), kubeconfigRef); c.Kubeconfig != nil && id.Name != "" {
			secret := c.Get(id)
			if secret == nil {
				secret = c.standInFor(c.Get(xr), id, tokenRef)
			}
			c.Put(secret.With(base64.StdEncoding.EncodeToString(c.Kubeconfig), "data", key))
			c.supplied[id] = true
		}
	}
	for _, xr := range c.XRs() {
		for _, r := range c.Composed(xr) {
			if r.IsObserver() && c.supplied[r.Manifest().ID()] {
				c.Provide(r.ID())
			}
		}
	}
}

// A secretRef is a field of an Environment that names a Secret to observe.
type secretRef struct{ field, defaultKey string }

var kubeconfigRef, tokenRef = secretRef{"initKubeconfigSecretRef", "kubeconfig"}, secretRef{"tokenSecretRef", "token"}

func secretOf(xr simulate.Object, of secretRef) (id simulate.ID, key string) {
	ref := xr.Child("spec", "parameters", "upbound", of.field)
	return simulate.ID{Kind: kinds.SecretType.Kind, Namespace: cmp.Or(ref.Text("namespace"), "default"), Name: ref.Text("name")}, cmp.Or(ref.Text("key"), of.defaultKey)
}

// standIn supplies a Secret that an Environment observes and no file holds.
func (c *Cluster) standIn(xr simulate.Object, id simulate.ID) simulate.Object {
	// The first answer stands, as it has gone into the status that a second would be made from.
	key := [2]simulate.ID{xr.ID(), id}
	if c.standIns[key] == nil {
		c.standIns[key] = c.standInFor(xr, id, kubeconfigRef, tokenRef)
	}
	return c.standIns[key]
}

func (c *Cluster) standInFor(xr simulate.Object, id simulate.ID, refs ...secretRef) simulate.Object {
	if secret := c.seen[id]; secret != nil {
		return secret
	}
	secret := simulate.Object{
		"apiVersion": kinds.SecretType.APIVersion, "kind": kinds.SecretType.Kind,
		"metadata": map[string]any{"namespace": id.Namespace, "name": id.Name},
	}
	for _, ref := range refs {
		named, key := secretOf(xr, ref)
		if named != id {
			continue
		}
		value := []byte("placeholder-token")
		if ref == kubeconfigRef {
			value = c.placeholderKubeconfig(xr)
		} else {
			c.Note("The token in Secret %s/%s is a placeholder.", id.Namespace, id.Name)
		}
		secret = secret.With(base64.StdEncoding.EncodeToString(value), "data", key)
	}
	return secret
}

func (c *Cluster) placeholderKubeconfig(xr simulate.Object) []byte {
	status := xr.Child("status", "upbound")
	at := kubeconfig.Coordinates{
		Host: status.Text("spaceHost"), Org: status.Text("org"), Space: status.Text("space"),
		Group: status.Text("bootstrapGroup"), ControlPlane: status.Text("bootstrapCtp"),
	}
	if at.Validate() == nil {
		c.Note("A bootstrap kubeconfig that no file holds is taken to agree with the Environment's status.")
	} else {
		at = kubeconfig.Coordinates{Host: "space.example.com", Org: "example-org", Space: "example-space", Group: "example", ControlPlane: "bootstrap"}
		c.Note("The Space %s, the organization %s and the bootstrap group %s are placeholders: pass --bootstrap-kubeconfig for real ones.", at.Host, at.Org, at.Group)
		if name, ok := strings.CutSuffix(xr.Text("spec", "parameters", "upbound", "initProviderConfigName"), "-ctp"); ok {
			at.ControlPlane = name
		}
	}
	tls := kubeconfig.TLS{CAData: status.Text("tls", "caData"), Insecure: status.Get("tls", "insecure") == true}
	return kubeconfig.Write(kubeconfig.Access{Server: at.URL(), Namespace: "default", Org: at.Org, Space: at.Space, TLS: tls})
}
