package sharedsecret

import (
	"cmp"

	api "github.com/groundwork-fn/groundwork/apis/sharedawssecret"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/naming"
)

var (
	storeType          = compose.Type{APIVersion: "spaces.upbound.io/v1alpha1", Kind: "SharedSecretStore"}
	externalSecretType = compose.Type{APIVersion: "spaces.upbound.io/v1alpha1", Kind: "SharedExternalSecret"}
)

type nameSelector struct {
	Names []string `json:"names"`
}

// audience is where Spaces projects a shared resource.
type audience struct {
	ControlPlanes nameSelector `json:"controlPlaneSelector"`
	Namespaces    nameSelector `json:"namespaceSelector"`
}

type keyRef struct {
	Name string `json:"name"`
	Key  string `json:"key"`
}

type store struct {
	audience
	Provider struct {
		AWS struct {
			Service string `json:"service"`
			Region  string `json:"region"`
			Auth    struct {
				SecretRef struct {
					ID     keyRef `json:"accessKeyIDSecretRef"`
					Secret keyRef `json:"secretAccessKeySecretRef"`
				} `json:"secretRef"`
			} `json:"auth"`
		} `json:"aws"`
	} `json:"provider"`
}

type extraction struct {
	Extract api.RemoteRef `json:"extract"`
}

type externalSecret struct {
	audience
	Spec struct {
		RefreshInterval string `json:"refreshInterval"`
		Store           struct {
			Kind string `json:"kind"`
			Name string `json:"name"`
		} `json:"secretStoreRef"`
		Data     []api.Data   `json:"data,omitempty"`
		DataFrom []extraction `json:"dataFrom,omitempty"`
		Target   struct {
			Name     string       `json:"name"`
			Template api.Template `json:"template,omitzero"`
		} `json:"target"`
	} `json:"externalSecretSpec"`
}

// addStore composes what goes into the group: the access key, the store that uses it, and the external secret.
func (s *sharedSecret) addStore() {
	set, via, group := s.rsp.Resources, s.via(s.Upbound.ProviderConfigRef), s.Upbound.Group
	readers := audience{nameSelector{[]string{s.Upbound.ControlPlane}}, nameSelector{[]string{s.ExternalSecret.Namespace}}}

	set.Add(keyAccessKeyCopy, s.claim.Mark(s.req, kinds.Object{
		Name: s.names.accessKey, Via: via,
		Manifest: kinds.Secret(group, s.names.accessKey, nil),
		Patches:  []kinds.Patch{kinds.CopyField(s.req.Namespace, s.names.localAccessKey, "data")},
	}.Resource()))
	set.Add(keyStore, kinds.Object{
		Name: naming.Resource(s.names.objects, "-sss"), Via: via,
		Manifest: kinds.Manifest(storeType, group, s.names.store, s.storeSpec(readers)),
	}.Resource())
	set.Add(keyExternalSecret, kinds.Object{
		Name: naming.Resource(s.names.objects, "-ses"), Via: via,
		Manifest: kinds.Manifest(externalSecretType, group, s.names.externalSecret, s.externalSecretSpec(readers)),
	}.Resource())
}

func (s *sharedSecret) storeSpec(readers audience) *store {
	spec := &store{audience: readers}
	provider := &spec.Provider.AWS
	provider.Service, provider.Region = "SecretsManager", s.AWS.Region
	provider.Auth.SecretRef.ID = keyRef{s.names.accessKey, "username"}
	provider.Auth.SecretRef.Secret = keyRef{s.names.accessKey, "password"}
	return spec
}

func (s *sharedSecret) externalSecretSpec(readers audience) *externalSecret {
	shared := &externalSecret{audience: readers}
	spec := &shared.Spec
	spec.RefreshInterval = cmp.Or(s.ExternalSecret.RefreshInterval, "1m")
	spec.Store.Kind, spec.Store.Name = "ClusterSecretStore", s.names.store
	spec.Target.Name, spec.Target.Template = s.names.externalSecret, s.ExternalSecret.Spec.Target.Template
	if spec.Data = s.ExternalSecret.Spec.Data; len(spec.Data) == 0 {
		spec.DataFrom = []extraction{{api.RemoteRef{Key: s.names.secret}}}
	}
	return shared
}
