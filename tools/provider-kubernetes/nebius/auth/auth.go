// Package auth declares what provider-kubernetes needs of the package of this name in Nebius' SDK.
package auth

// A BearerToken is never given out.
type BearerToken struct{ Token string }

// A Key holds nothing.
type Key struct{}

// NewPrivateKeyParser ignores the key.
func NewPrivateKeyParser([]byte, string, string) Key { return Key{} }
