package sharedsecret

import (
	"cmp"
	"strconv"
	"time"

	api "github.com/groundwork-fn/groundwork/apis/sharedawssecret"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/naming"
	"github.com/groundwork-fn/groundwork/common/platform/secretcopy"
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

type externalSecret struct {
	audience
	Spec struct {
		RefreshInterval string `json:"refreshInterval"`
		Store           struct {
			Kind string `json:"kind"`
			Name string `json:"name"`
		} `json:"secretStoreRef"`
		Data     []api.Data     `json:"data,omitempty"`
		DataFrom []api.DataFrom `json:"dataFrom,omitempty"`
		Target   struct {
			Name string `json:"name"`
			api.Target
		} `json:"target"`
	} `json:"externalSecretSpec"`
}

// addStore composes the store that uses the key's copy, and the external secret that reads through it.
func (s *sharedSecret) addStore(keyCopy secretcopy.Result) {
	group, readers := s.Upbound.Group, audience{nameSelector{[]string{s.Upbound.ControlPlane}}, nameSelector{[]string{s.ExternalSecret.Namespace}}}
	store := s.addShared(lifecycle.Want{Family: stores, Key: keyStore, Field: storeNamePath, NotYet: !keyCopy.Current},
		"-sss", kinds.Manifest(storeType, group, s.names.store, s.storeSpec(readers)))

	want := lifecycle.Want{Family: externalSecrets, Key: keyExternalSecret, Field: storeNamePath, NotYet: !store.Started()}
	if s.ExternalSecret.Name != "" {
		want.Field = externalPath.Child("name")
	}
	manifest := kinds.Manifest(externalSecretType, group, s.names.externalSecret, s.externalSecretSpec(readers))
	// It goes on reading through the old store until the new one is there.
	if old := s.plan.Find(externalSecrets, keyExternalSecret, lifecycle.NewID(group, s.names.externalSecret)); old.Bound() && !store.Entry.Bound() {
		s.plan.Keep(old, compose.AsObserved(old.Value))
		return
	}
	s.addShared(want, "-ses", manifest)
}

func (s *sharedSecret) addShared(want lifecycle.Want, suffix string, manifest compose.Resource) lifecycle.Thing {
	want.Identity, want.Scope = lifecycle.NewID(s.Upbound.Group, manifest.Metadata.Name), s.space
	want.Resource = kinds.Object{Name: naming.Resource(s.names.objects, suffix), Via: s.viaGroup(), Manifest: manifest}.Resource()
	if entry := s.plan.Find(want.Family, want.Key, want.Identity); entry.Started() {
		want.Trouble = failure(kinds.LiveManifestOf(entry.Value))
		want.LookAgain = s.lookAgain(entry, want.Trouble != "")
	}
	return s.plan.Add(want)
}

// failure returns the first trouble that Spaces reports for a shared resource, or "".
func failure(live compose.Value) string {
	for failed := range live.Get("status", "failed").Items() {
		cause := "it cannot be provisioned"
		for condition := range failed.Get("conditions").Items() {
			cause = cmp.Or(condition.Text("message"), cause)
		}
		return "in control plane " + failed.Text("controlPlane") + ", " + cause
	}
	return ""
}

// lookAgain has the provider see Spaces' verdict on a new resource, or the end of a failure, sooner than its ten minutes.
func (s *sharedSecret) lookAgain(entry *lifecycle.Entry, failing bool) string {
	const interval, young = 20 * time.Second, 2 * time.Minute
	if !failing && s.req.Now.Sub(entry.Value.Time("metadata", "creationTimestamp")) > young {
		return ""
	}
	s.rsp.Recheck(interval)
	return strconv.FormatInt(s.req.Now.Truncate(interval).Unix(), 10)
}

// controlPlanesOf returns those that a composed store is for.
func controlPlanesOf(store *lifecycle.Entry) (names []string) {
	for name := range kinds.ManifestOf(store.Value).Get("spec", "controlPlaneSelector", "names").Items() {
		names = append(names, name.Text())
	}
	return names
}

func (s *sharedSecret) storeSpec(readers audience) *store {
	spec := &store{audience: readers}
	provider := &spec.Provider.AWS
	provider.Service, provider.Region = "SecretsManager", s.account.Region
	provider.Auth.SecretRef.ID = keyRef{s.names.accessKey, "username"}
	provider.Auth.SecretRef.Secret = keyRef{s.names.accessKey, "password"}
	return spec
}

func (s *sharedSecret) externalSecretSpec(readers audience) *externalSecret {
	shared := &externalSecret{audience: readers}
	spec := &shared.Spec
	spec.RefreshInterval = cmp.Or(s.ExternalSecret.RefreshInterval, "1m")
	spec.Store.Kind, spec.Store.Name = "ClusterSecretStore", s.names.store
	given := &s.ExternalSecret.Spec
	spec.Target.Name, spec.Target.Target = s.names.externalSecret, given.Target
	if spec.Data, spec.DataFrom = given.Data, given.DataFrom; len(spec.Data)+len(spec.DataFrom) == 0 {
		spec.DataFrom = []api.DataFrom{{Extract: api.RemoteRef{Key: s.names.secret}}}
	}
	return shared
}
