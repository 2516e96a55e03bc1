package kinds

// A SecretKeyRef names one value of a Secret.
type SecretKeyRef struct {
	Name      string `json:"name"`
	Namespace string `json:"namespace"`
	Key       string `json:"key"`
}

// Credentials say where a ProviderConfig finds its credentials.
type Credentials struct {
	Source    string       `json:"source"`
	SecretRef SecretKeyRef `json:"secretRef,omitzero"`
}

// FromSecret returns Credentials that are read from a Secret.
func FromSecret(ref SecretKeyRef) Credentials { return Credentials{Source: "Secret", SecretRef: ref} }
