//go:build e2e

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/groundwork-fn/groundwork/tests/e2e/internal/provider"
)

// awaitGone waits until the resources no longer exist.
func (x composite) awaitGone(gone ...*unstructured.Unstructured) {
	x.t.Helper()
	x.await(func(*unstructured.Unstructured) error {
		for _, resource := range gone {
			if now := x.current(resource); now != nil && now.GetUID() == resource.GetUID() {
				return expect(false, "%s %s is still there: %v", now.GetKind(), now.GetName(), now.Object["status"])
			}
		}
		return nil
	})
}

func TestSwitchingOffNeverDeletesTheControlPlaneOrGroup(t *testing.T) {
	n := sharedCluster(t).namespace(t, "switch-off")
	x := n.create(bareEnvironment)
	before := x.settle()

	x.edit("{upbound: {groupName: another}}")
	require.Contains(t, x.awaitRefusal(), "groupName")
	require.Equal(t, before.uids(), x.composed().uids())

	x.edit("{upbound: {groupName: null, createCtp: false, createGroup: false}}")
	x.awaitGone(before["ctp"], before["envGroup"], before["web-ctp"], before["web-space"], before["envCtpKubeconfig"], before["spaceKubeconfig"])
	x.settle()
	require.Subset(t, n.provider.Journal.Keys(n.name, provider.Orphaned), []string{"ctp", "envGroup"})
	require.NotContains(t, n.provider.Journal.Keys(n.name, provider.Deleted), "ctp")
	require.NotContains(t, n.provider.Journal.Keys(n.name, provider.Deleted), "envGroup")
}

func TestSwitchingOffOrRenamingNeverDeletesTheSecret(t *testing.T) {
	const renamedKey = "renamed-secretsmanager-secret"
	n := sharedCluster(t).namespace(t, "keep-secret")
	x := n.create(sharedSecret)
	first := x.settle()[secretKey]

	x.edit("{aws: {secretsManagerSecret: {name: renamed}}}")
	x.awaitGone(first)
	second := x.settle()[renamedKey]

	x.edit("{aws: {secretsManagerSecret: {create: false}}}")
	x.awaitGone(second)
	x.settle()
	require.Equal(t, []string{secretKey, renamedKey}, n.provider.Journal.Keys(n.name, provider.Orphaned))
	require.Empty(t, n.provider.Journal.Keys(n.name, provider.Deleted))
}

func TestAProviderConfigOutlivesItsUsers(t *testing.T) {
	n := sharedCluster(t).namespace(t, "outlive")
	x := n.create(fullEnvironment)
	before := x.settle()
	config, role := before["platform-outlive-web"], before["iamAdminRole"]

	release := n.provider.Hold(n.name, "iamAdminRole")
	x.edit("{aws: null}")
	x.await(func(*unstructured.Unstructured) error {
		return expect(field(n.current(config), "status.users") == int64(1), "the role is not the last user")
	})
	x.reconcile()
	require.NotNil(t, n.current(role).GetDeletionTimestamp())
	require.Nil(t, n.current(config).GetDeletionTimestamp(), "dropped while the role is still being deleted")

	release()
	x.awaitGone(role, config)
	x.settle()
	require.Subset(t, n.provider.Journal.Keys(n.name, provider.Deleted), []string{"iamAdminRole", "iamUserSecretRead"})
}

func TestASecretOfAnotherNamespaceIsRefusedUntilAllowed(t *testing.T) {
	c := sharedCluster(t)
	c.namespace(t, "vault")
	x := c.namespace(t, "borrower").create(bareEnvironment + `
      secretSync:
        - sourceRef: {name: pull-creds, namespace: vault}
          destRef: {name: pull-creds}
`)
	message := x.awaitRefusal()
	require.Contains(t, message, "secretSync[0].sourceRef")
	require.Contains(t, message, "secretNamespaces")
	require.Empty(t, x.composed())

	c.must(t, `kubectl patch environmentconfig groundwork --type=merge -p '{"data": {"secretNamespaces": ["default", "vault"]}}'`)
	x.reconcile()
	require.Contains(t, x.settle(), "vault"+syncSuffix)
}

func TestAChangedPermissionIsRevokedAndGrantedAnew(t *testing.T) {
	n := sharedCluster(t).namespace(t, "regrant")
	x := n.create(repoSet)
	before := x.settle()

	x.edit("{permissions: {teams: {builders: {permission: read}}}}")
	x.awaitGone(before[grantKey])
	after := x.settle()

	require.Equal(t, []provider.Entry{
		{Verb: provider.Created, Key: grantKey, Level: "write"},
		{Verb: provider.Deleted, Key: grantKey},
		{Verb: provider.Created, Key: grantKey, Level: "read"},
	}, slices.DeleteFunc(n.provider.Journal.Entries(n.name), func(e provider.Entry) bool { return e.Key != grantKey }))
	for key, uid := range before.uids() {
		require.Equal(t, strings.HasSuffix(key, "-builders"), uid != after.uids()[key], "only permissions are replaced: %s", key)
	}
}
