// Package gosdk takes the place of Nebius' SDK. It declares only what provider-kubernetes
// needs to compile, and a Nebius identity fails.
package gosdk

import (
	"context"
	"errors"

	"github.com/nebius/gosdk/auth"
)

var errLeftOut = errors.New("this build of provider-kubernetes has no Nebius SDK")

// An SDK is never returned.
type SDK struct{}

// An Option is ignored.
type Option struct{}

// New fails.
func New(context.Context, ...Option) (*SDK, error) { return nil, errLeftOut }

// BearerToken fails.
func (*SDK) BearerToken(context.Context) (auth.BearerToken, error) {
	return auth.BearerToken{}, errLeftOut
}

// WithCredentials ignores the credentials.
func WithCredentials(auth.Key) Option { return Option{} }

// ServiceAccountReader returns the key.
func ServiceAccountReader(key auth.Key) auth.Key { return key }
