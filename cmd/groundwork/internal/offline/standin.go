package offline

import (
	"cmp"
	"encoding/base64"
	"strings"

	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/kubeconfig"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// standIn supplies a Secret that an Environment observes and no file holds.
func (c *Cluster) standIn(xr simulate.Object, id simulate.ID) simulate.Object {
	if secret := c.seen[id]; secret != nil {
		return secret
	}
	secret := simulate.Object{
		"apiVersion": kinds.SecretType.APIVersion, "kind": kinds.SecretType.Kind,
		"metadata": map[string]any{"namespace": id.Namespace, "name": id.Name},
	}
	supply := func(refName, defaultKey string, value func() []byte) {
		ref := xr.Child("spec", "parameters", "upbound", refName)
		key := cmp.Or(ref.Text("key"), defaultKey)
		if cmp.Or(ref.Text("namespace"), "default") == id.Namespace && ref.Text("name") == id.Name {
			secret = secret.With(base64.StdEncoding.EncodeToString(value()), "data", key)
		}
	}
	supply("initKubeconfigSecretRef", "kubeconfig", func() []byte { return c.bootstrapKubeconfig(xr) })
	supply("tokenSecretRef", "token", func() []byte {
		c.Note("The token in Secret %s/%s is a placeholder.", id.Namespace, id.Name)
		return []byte("placeholder-token")
	})
	return secret
}

func (c *Cluster) bootstrapKubeconfig(xr simulate.Object) []byte {
	if c.Kubeconfig != nil {
		return c.Kubeconfig
	}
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
