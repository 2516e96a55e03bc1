package environment

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/naming"
)

// readSecret returns one value of a Secret on this cluster, or why there is none.
func readSecret(req *compose.Request, ref kinds.SecretKeyRef) ([]byte, error) {
	if !naming.Valid(ref.Name) || !naming.ValidLabel(ref.Namespace) {
		return nil, errors.New("its name is not valid")
	}
	secret := req.Get(kinds.SecretType, ref.Namespace, ref.Name, ref.Key)
	if !secret.Exists() {
		return nil, errors.New("it does not exist")
	}
	if data := kinds.SecretData(secret, ref.Key); len(bytes.TrimSpace(data)) > 0 {
		return data, nil
	}
	return nil, fmt.Errorf("it has nothing under the key %q", ref.Key)
}
