//go:build e2e

package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// The exit codes of groundwork diff.
const (
	unchanged = 0
	refused   = 2
	changed   = 3
	deletes   = 4
)

func TestASettledClusterShowsNoChangeAndNoSecret(t *testing.T) {
	n := on(t, shared).namespace(t, "settled")
	var xrs []composite
	for _, xr := range []string{fullEnvironment, sharedSecret, repoSet} {
		xrs = append(xrs, n.create(xr))
	}
	settleAll(xrs)

	// The role in examples/setup/rbac.yaml must be enough, and it allows no write.
	kubeconfig, err := n.AddUser("reader")
	require.NoError(t, err)
	n.must(t, "kubectl create clusterrolebinding reader --clusterrole=groundwork-snapshot --user=reader")
	taken := n.run("groundwork snapshot -n " + n.name + " --kubeconfig " + kubeconfig + " | tee settled.yaml")
	require.NoError(t, taken.err())
	require.Empty(t, taken.stderr)

	secrets, snapshot := decoded(n.must(t, "kubectl get secrets -A -o yaml")), decoded(taken.stdout)
	for _, secret := range n.secretValues() {
		require.Contains(t, secrets, secret, "the search must be able to find it")
		require.NotContains(t, snapshot, secret)
	}

	result := n.run("groundwork diff settled.yaml")
	require.NoError(t, result.err())
	require.NotContains(t, result.stdout, "lacks")
}

type edit struct {
	reason, parameters string
	exit               int
}

func TestCrossplaneDoesWhatDiffPredicts(t *testing.T) {
	c := on(t, shared)
	for name, tc := range map[string]struct {
		xr    string
		edits []edit
	}{
		"diff-grow": {bareEnvironment, []edit{
			{"add a team", "{upbound: {teamWithRobot: {}}}", changed},
			{"add AWS and a nested XR", `{aws: {accountId: "123456789012", region: eu-west-1, credsSecretRef: {name: aws-keys}, providerRole: {}, sharedSecret: {}}}`, changed},
			{"tag through the nested XR", "{aws: {tags: {team: web}}}", changed},
			{"change the channel", "{upbound: {controlPlane: {channel: Patch}}}", changed},
			{"move to another group", "{upbound: {groupName: another}}", refused},
		}},
		"diff-shrink": {fullEnvironment, []edit{
			{"drop Argo CD", "{upbound: {createArgoSecret: false}}", deletes},
			{"drop the nested XR under Delete", "{aws: {sharedSecret: null}}", deletes},
			{"switch to Orphan", "{deletionPolicy: Orphan}", changed},
			{"drop AWS under Orphan", "{aws: null}", changed},
		}},
		"diff-release": {bareEnvironment, []edit{
			{"sync a Secret", "{upbound: {secretSync: [{sourceRef: {name: pull-creds}, destRef: {name: NAMESPACE.copy}}]}}", changed},
			{"stop syncing", "{upbound: {secretSync: null}}", deletes},
			{"let go of the group", "{upbound: {createGroup: false}}", changed},
		}},
		"diff-secret": {sharedSecret, []edit{
			{"set a recovery window", "{aws: {secretsManagerSecret: {recoveryWindowInDays: 7}}}", changed},
			{"remove that field", "{aws: {secretsManagerSecret: {recoveryWindowInDays: null}}}", changed},
			{"rename the secret", "{aws: {secretsManagerSecret: {name: NAMESPACE-renamed}}}", changed},
		}},
		"diff-repos": {repoSet, []edit{
			{"add a repository", "{repositories: {NAMESPACE.compute: {}}}", changed},
			{"change a level", "{permissions: {teams: {builders: {permission: read}}}}", deletes},
			{"remove a repository", "{repositories: {NAMESPACE.network: null}}", deletes},
			{"spell out a default", "{settings: {publish: false}}", unchanged},
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			x := c.namespace(t, name).create(tc.xr)
			for _, e := range tc.edits {
				t.Log(e.reason)
				predictAndEdit(x, e)
			}
		})
	}
}

func predictAndEdit(x composite, e edit) {
	t := x.t
	t.Helper()
	before, things := x.settle(), x.inventory()

	snapshot, file := x.name+".yaml", x.name+"-edited.yaml"
	x.must(t, "groundwork snapshot -n %s > %s", x.name, snapshot)
	require.NoError(t, os.WriteFile(filepath.Join(x.dir, file), []byte(toYAML(t, asWritten(x.edit(e.parameters, client.DryRunAll)))), 0o600))
	predicted := x.diff(t, snapshot, file)
	require.Equal(t, e.exit, predicted.code, "%s: %v", e.reason, predicted.output)

	x.edit(e.parameters)
	if e.exit == refused {
		x.awaitRefusal()
		require.Empty(t, predicted.actions())
		require.Equal(t, before.uids(), x.composed().uids())
		require.Equal(t, things, x.inventory())
		return
	}

	// A removal can wait for a finalizer or a Usage while nothing else moves.
	var after resources
	x.await(func(*unstructured.Unstructured) error {
		after = x.settle()
		return errors.Join(predicted.cameTrue(things, x.inventory()), same(predicted.actions(), actions(before, after), "what became of the resources"))
	})
	predicted.requireFields(t, after)
	x.must(t, "groundwork snapshot -n %[1]s > %[2]s; groundwork diff %[2]s", x.name, snapshot)
}

func TestDeletingAnXRDoesWhatDiffPredicts(t *testing.T) {
	c := on(t, shared)
	for name, xr := range map[string]string{
		"prune-env":      fullEnvironment,
		"prune-orphaned": strings.Replace(fullEnvironment, "Delete", "Orphan", 1),
		"prune-sas":      sharedSecret,
		"prune-repos":    repoSet,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			n := c.namespace(t, name)
			x := n.create(xr)
			x.settle()
			things := n.inventory()
			n.must(t, "groundwork snapshot -n %[1]s > %[1]s.yaml; mkdir %[1]s", n.name)
			predicted := n.diff(t, n.name+".yaml", n.name, "--prune")
			require.Equal(t, deletes, predicted.code, predicted.output)

			require.NoError(t, n.Client.Delete(t.Context(), x.id))
			n.awaitNoResources()
			eventually(t, func() error { return predicted.cameTrue(things, n.inventory()) })
			require.Equal(t, predicted.things("orphan"), n.inventory().without(nil))
		})
	}
}

// asWritten is an XR as its author's file has it.
func asWritten(stored *unstructured.Unstructured) *unstructured.Unstructured {
	xr := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{"parameters": field(stored, "spec.parameters")}}}
	xr.SetGroupVersionKind(stored.GroupVersionKind())
	xr.SetNamespace(stored.GetNamespace())
	xr.SetName(stored.GetName())
	return xr
}
