package environment

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"

	"github.com/groundwork-fn/groundwork/common/compose"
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
	if former := e.req.Observed(keyFormerArgo); !former.Condition("Synced").Get("status").Is("True") {
		e.set.Hold(keyFormerArgo)
	}
	if !e.Upbound.CreateArgoSecret {
		return
	}
	token, err := e.argoToken()
	switch ref := e.Upbound.TokenSecretRef; {
	case err == nil:
		e.addArgoSecret(token)
	case e.set.Hold(keyArgo):
		e.rsp.Warn("TokenUnreadable", "Argo CD's Secret is kept as it is, for want of the token in Secret %s/%s: %s", ref.Namespace, ref.Name, err)
	default:
		e.rsp.Wait("WaitingForToken", "Argo CD's Secret is waiting for the token in Secret %s/%s: %s", ref.Namespace, ref.Name, err)
	}
}

// argoToken composes the token's observer, and returns what it shows.
func (e *environment) argoToken() (string, error) {
	if !e.Upbound.Argo.EmbedToken {
		return "", nil
	}
	e.addObserver(keyTokenObserver, keyTokenObserver, e.onBootstrap(policy.Observe), kinds.SecretKeyRef(e.Upbound.TokenSecretRef))
	data, err := observedSecret(e.req.Observed(keyTokenObserver), e.Upbound.TokenSecretRef.Key)
	if data = bytes.TrimSpace(data); err == nil && len(data) == 0 {
		err = errors.New("it is blank")
	}
	return string(data), err
}

func (e *environment) addArgoSecret(token string) {
	var config argoConfig
	if e.tls != nil {
		config.TLS.Insecure, config.TLS.CAData = e.tls.Insecure, e.tls.CAData
	} else { // What it has stays. If it has nothing readable, that means the system's roots.
		_ = json.Unmarshal(kinds.SecretData(kinds.ManifestOf(e.req.Observed(keyArgo)), "config"), &config)
	}
	config.Exec.APIVersion, config.Exec.Command, config.Exec.Args = "client.authentication.k8s.io/v1", "up", []string{"org", "token"}
	config.Exec.Env.Organization, config.Exec.Env.Token = e.bootstrap.Org, token
	encoded, _ := json.Marshal(config) // Strings and booleans always marshal.

	name := e.group + "-" + e.req.Name
	secret := kinds.Secret(e.moveArgoSecret(name), name, map[string][]byte{"name": []byte(name), "server": []byte(e.own().URL()), "config": encoded})
	secret.SecretType, secret.Metadata.Labels = "Opaque", map[string]string{}
	maps.Copy(secret.Metadata.Labels, e.Upbound.Argo.Labels)
	secret.Metadata.Labels[argoTypeLabel] = argoType
	e.set.Add(keyArgo, kinds.Object{Name: e.req.Name + "-ctp-argocd-secret", Via: e.onBootstrap(policy.All), Manifest: secret}.Resource())
}

// moveArgoSecret returns the namespace for the Secret. provider-kubernetes forgets
// an Object's earlier manifest, so a move would leave the token behind. A passing
// Object takes the old Secret over, and deletes it when it is left out in turn.
func (e *environment) moveArgoSecret(name string) (namespace string) {
	wanted := e.Upbound.Argo.Namespace
	current := cmp.Or(kinds.ManifestOf(e.req.Observed(keyArgo)).Namespace(), wanted)
	switch {
	case current == wanted:
	case e.req.Observed(keyFormerArgo).Exists():
		e.rsp.Wait(compose.ReasonRetiring, "Argo CD's Secret moves to %s once the one before it is deleted", wanted)
		return current
	default:
		e.set.Add(keyFormerArgo, kinds.Object{
			Name: naming.Resource(e.req.Name+"-"+current, "-former-argocd-secret"), Via: e.onBootstrap(policy.Discard), Manifest: kinds.Secret(current, name, nil),
		}.Resource())
	}
	return wanted
}
