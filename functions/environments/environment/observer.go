package environment

import (
	"errors"
	"fmt"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
)

// addObserver composes an Object that only reads a Secret, which is how a function gets to see one.
func (e *environment) addObserver(key, what string, via kinds.Via, ref kinds.SecretKeyRef) {
	e.set.Add(key, kinds.Object{
		Name:     e.req.Name + "-" + what + "-observed",
		Via:      via,
		Manifest: kinds.Secret(ref.Namespace, ref.Name, nil),
	}.Resource())
}

// observedSecret returns a value of the Secret that an observer shows, or why there is none.
func observedSecret(observer compose.Value, key string) ([]byte, error) {
	secret := kinds.LiveManifestOf(observer)
	// An observer keeps showing a Secret that has been deleted. Only Synced tells.
	if observer.Condition("Synced").Get("status").Is("False") {
		return nil, fmt.Errorf("provider-kubernetes cannot read it: see the Object %s", observer.Name())
	}
	if !secret.Exists() {
		return nil, errors.New("provider-kubernetes has not read it yet")
	}
	if data := kinds.SecretData(secret, key); len(data) > 0 {
		return data, nil
	}
	return nil, fmt.Errorf("it has nothing under the key %q, or provider-kubernetes runs with --sanitize-secrets", key)
}
