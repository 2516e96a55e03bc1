package kinds

import "github.com/groundwork-fn/groundwork/common/compose"

// TeamType is the type of provider-upbound's Team.
var TeamType = compose.Type{APIVersion: "iam.m.upbound.io/v1alpha1", Kind: "Team"}

var upboundConfigType = compose.Type{APIVersion: "m.upbound.io/v1alpha1", Kind: "ProviderConfig"}

// A SecretKeyRef names one value of a Secret.
type SecretKeyRef struct {
	Name      string `json:"name"`
	Namespace string `json:"namespace"`
	Key       string `json:"key"`
}

// A TokenRef is an XR's reference to the Secret with an Upbound token.
type TokenRef struct {
	Name      string `json:"name"      required:"true"`
	Namespace string `json:"namespace" default:"default"`
	Key       string `json:"key"       default:"token"`
}

// Credentials say where a ProviderConfig finds its credentials.
type Credentials struct {
	Source    string       `json:"source"`
	SecretRef SecretKeyRef `json:"secretRef,omitzero"`
}

// FromSecret returns Credentials that are read from a Secret.
func FromSecret(ref SecretKeyRef) Credentials { return Credentials{Source: "Secret", SecretRef: ref} }

// UpboundConfig returns a ProviderConfig of provider-upbound.
func UpboundConfig(name, organization string, token TokenRef) compose.Resource {
	return compose.Named(upboundConfigType, name, struct {
		Credentials  Credentials `json:"credentials"`
		Organization string      `json:"organization"`
	}{FromSecret(SecretKeyRef(token)), organization})
}
