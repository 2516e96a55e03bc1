package cli

import (
	"encoding/base64"
	"encoding/json"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
	"github.com/groundwork-fn/groundwork/tests/internal/rig"
)

func TestASnapshotHoldsNoSecretAndStillDiffs(t *testing.T) {
	xr := rig.Example(t, "environment/full", simtest.Parameters("upbound: {secretSync: [{sourceRef: {name: a, namespace: vault}, destRef: {name: a}}]}"))
	settings := simtest.Parse(t, `{apiVersion: apiextensions.crossplane.io/v1beta1, kind: EnvironmentConfig, metadata: {name: groundwork},
  data: {secretNamespaces: [default, vault]}}`)
	objects := append(rig.Stored(rig.Settled(t, append(rig.Environments(t, 15), settings, xr)...)), settings)

	// Everywhere that provider-kubernetes puts a synced Secret's value.
	for i, o := range objects {
		if len(o.Children("spec", "references")) == 0 {
			continue
		}
		secret := o.Manifest().With(base64.StdEncoding.EncodeToString([]byte(rig.Token)), "data", "password")
		applied, err := json.Marshal(secret)
		require.NoError(t, err)
		live := secret.With(map[string]any{"kubectl.kubernetes.io/last-applied-configuration": string(applied), "kapp.k14s.io/original": string(applied)}, "metadata", "annotations")
		objects[i] = o.With(secret, "spec", "forProvider", "manifest").With(live, "status", "atProvider", "manifest").
			With([]any{simulate.Object{"type": "Ready", "status": "True", "message": string(applied)}}, "status", "conditions")
	}
	cluster := rig.APIServer(t, objects)

	snapshot := groundwork(t, "", "snapshot", "-A", "--kubeconfig", cluster)
	require.Len(t, regexp.MustCompile(`(?m)^- `).FindAllString(snapshot, -1), len(objects))
	require.Equal(t, snapshot, groundwork(t, "", "snapshot", "-A", "--kubeconfig", cluster))
	require.NotContains(t, snapshot, "hunter2")
	for _, word := range regexp.MustCompile(`[A-Za-z0-9+/]{8,}=*`).FindAllString(snapshot, -1) {
		decoded, _ := base64.StdEncoding.DecodeString(word)
		require.NotContains(t, string(decoded), "hunter2")
	}
	require.Equal(t, "No changes.\n", groundwork(t, snapshot, "diff", "-"))
}
