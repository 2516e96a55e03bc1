package kubeconfig

import (
	"crypto/sha256"
	"sync/atomic"
)

type remembered struct {
	digest  [sha256.Size]byte
	context Context
}

// recent has the last few valid kubeconfigs, by digest. A Context holds no credentials.
var recent [16]atomic.Pointer[remembered]

// ReadValid is Read and Validate. A platform's XRs nearly all name one kubeconfig, and
// parsing it would be a quarter of each call, so the result is remembered. Do not change its TLS.
func ReadValid(data []byte) (Context, error) {
	digest := sha256.Sum256(data)
	slot := &recent[int(digest[0])%len(recent)]
	if r := slot.Load(); r != nil && r.digest == digest {
		return r.context, nil
	}
	context, err := Read(data)
	if err != nil {
		return Context{}, err
	}
	if err := context.Validate(); err != nil {
		return context, err
	}
	slot.Store(&remembered{digest, context})
	return context, nil
}
