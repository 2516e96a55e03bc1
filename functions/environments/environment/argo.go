package environment

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"

	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/naming"
	"github.com/groundwork-fn/groundwork/common/policy"
)

const (
	argoTypeLabel = "argocd.argoproj.io/secret-type"
	argoType      = "cluster"
)

type argoConfig struct {
	Exec struct {
		APIVersion string   `json:"apiVersion"`
		Command    string   `json:"command"`
		Args       []string `json:"args"`
		Env        struct {
			Organization string `json:"ORGANIZATION"`
			Token        string `json:"UP_TOKEN,omitempty"`
		} `json:"env"`
	} `json:"execProviderConfig"`
	TLS struct {
		Insecure bool   `json:"insecure"`
		CAData   string `json:"caData,omitempty"`
	} `json:"tlsClientConfig"`
}

func (e *environment) addArgo() {
	moved := e.Upbound.CreateArgoSecret && e.addArgoSecret()
	e.removeFormerArgoSecret(moved)
}

// addArgoSecret reports whether the Secret goes to another namespace than it is observed in.
func (e *environment) addArgoSecret() (moved bool) {
	ref := e.Upbound.TokenSecretRef
	token, err := e.argoToken()
	switch {
	case err != nil && e.set.Hold(keyArgo):
		e.rsp.Warn("TokenUnreadable", "Argo CD's Secret is kept as it is, for want of the token in Secret %s/%s: %s", ref.Namespace, ref.Name, err)
		return false
	case err != nil:
		e.rsp.Wait("WaitingForToken", "Argo CD's Secret is waiting for the token in Secret %s/%s: %s", ref.Namespace, ref.Name, err)
		return false
	case e.tls == nil && e.set.Hold(keyArgo):
		return false
	}

	var config argoConfig
	config.Exec.APIVersion, config.Exec.Command, config.Exec.Args = "client.authentication.k8s.io/v1", "up", []string{"org", "token"}
	config.Exec.Env.Organization, config.Exec.Env.Token = e.bootstrap.Org, token
	config.TLS.Insecure, config.TLS.CAData = e.knownTLS().Insecure, e.knownTLS().CAData
	encoded, _ := json.Marshal(config) // Strings and booleans always marshal.

	name := e.argoSecretName()
	secret := kinds.Secret(e.Upbound.Argo.Namespace, name, map[string][]byte{"name": []byte(name), "server": []byte(e.own().URL()), "config": encoded})
	secret.SecretType, secret.Metadata.Labels = "Opaque", map[string]string{}
	maps.Copy(secret.Metadata.Labels, e.Upbound.Argo.Labels)
	secret.Metadata.Labels[argoTypeLabel] = argoType
	e.set.Add(keyArgo, kinds.Object{Name: e.req.Name + "-ctp-argocd-secret", Via: revoked(e.bootstrapConfig()), Manifest: secret}.Resource())
	return kinds.ManifestOf(e.req.Observed(keyArgo)).Get("metadata", "namespace").Differs(e.Upbound.Argo.Namespace)
}

func (e *environment) argoSecretName() string { return e.group + "-" + e.req.Name }

// argoToken composes the token's observer, and returns what it shows.
func (e *environment) argoToken() (string, error) {
	if !e.Upbound.Argo.EmbedToken {
		return "", nil
	}
	e.addObserver(keyTokenObserver, keyTokenObserver, e.bootstrapConfig(), kinds.SecretKeyRef(e.Upbound.TokenSecretRef))
	data, err := observedSecret(e.req.Observed(keyTokenObserver), e.Upbound.TokenSecretRef.Key)
	if data = bytes.TrimSpace(data); err == nil && len(data) == 0 {
		err = errors.New("it is blank")
	}
	return string(data), err
}

// removeFormerArgoSecret deletes the Secret, token and all, that a move leaves
// behind: provider-kubernetes forgets an Object's earlier manifest. A passing
// Object takes the old Secret over, and is left out once it has.
func (e *environment) removeFormerArgoSecret(moved bool) {
	former := e.req.Observed(keyFormerArgo)
	switch {
	case moved:
		namespace := kinds.ManifestOf(e.req.Observed(keyArgo)).Namespace()
		e.set.Add(keyFormerArgo, kinds.Object{
			Name: naming.Resource(e.req.Name, "-ctp-argocd-former"), Via: revoked(e.bootstrapConfig()),
			Manifest: kinds.Secret(namespace, e.argoSecretName(), nil),
		}.Resource())
	case !former.Exists():
	case e.Upbound.CreateArgoSecret && kinds.ManifestOf(former).Namespace() == e.Upbound.Argo.Namespace:
		e.set.Retire(keyFormerArgo, policy.Orphan)
	case !former.Condition("Ready").Is("True"):
		e.set.Hold(keyFormerArgo)
	}
}
