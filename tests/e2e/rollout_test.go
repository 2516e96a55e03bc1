//go:build e2e

package e2e

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/groundwork-fn/groundwork/tests/e2e/internal/controlplane"
)

const forkFunctions = "acme-myfork-function-"

var functions = []string{"environments", "sharedawssecret", "upboundreposet"}

var movesDependencies = []string{"--enable-dependency-version-upgrades", "--enable-dependency-version-downgrades"}

// fork is the environment in which the guides' commands install the fork's packages.
func fork(version string) []string {
	return []string{"REGISTRY=" + packages.Host() + "/" + forkPath, "VERSION=" + version}
}

func TestAForkSurvivesACrashARolloutAndARollback(t *testing.T) {
	t.Parallel()
	require.NoError(t, pushFork())
	c := ownCluster(t, controlplane.Options{Flags: movesDependencies})
	c.must(t, "sed -i 's#ghcr.io/groundwork-fn#%s/%s#' examples/setup/configuration.yaml", packages.Host(), forkPath)
	require.NoError(t, c.follow(installGuide, installPackages).err())
	require.NoError(t, c.follow(installGuide, installAccess).err())
	c.must(t, platformSettings)
	n := c.namespace(t, "fork")

	t.Log("the function is killed with the Environment half composed")
	release := c.provider.Hold(n.name, "envTeam")
	x := n.create(fullEnvironment)
	x.eventually(func() error {
		return expect(slices.Contains(n.inventory().kinds(), "ControlPlane"), "no control plane yet")
	})
	restart := c.Functions.Kill(forkFunctions + "environments")
	release()
	x.eventually(func() error {
		return expect(slices.Contains(n.inventory().kinds(), "Team"), "no team yet")
	})
	half := n.inventory()
	require.NotContains(t, half.kinds(), "ObjectRoleBinding", "only the dead function could compose it")
	require.NoError(t, restart())
	settled := x.settle()
	require.Contains(t, n.inventory().kinds(), "ObjectRoleBinding")
	require.Subset(t, n.inventory(), half)

	require.NoError(t, pushForkNext())
	for _, version := range []string{nextVersion, firstVersion} {
		t.Log("one tag is changed to", version)
		require.NoError(t, c.follow(installGuide, installUpgrade, fork(version)...).err())
		awaitFork(t, c, version)
		require.Equal(t, settled.uids(), x.settle().uids())
	}
	require.Empty(t, n.deletions())
}

func awaitFork(t *testing.T, c *cluster, version string) {
	t.Helper()
	awaitVersion(t, c, forkPath, forkFunctions, version)
}

// awaitVersion waits until the Configuration under path is healthy at version, and the programs
// of the Functions whose names have the prefix say they are that version.
func awaitVersion(t *testing.T, c *cluster, path, prefix, version string) {
	t.Helper()
	awaitConfiguration(t, c, path+"/configuration-groundwork:"+version)
	for _, function := range functions {
		eventually(t, func() error {
			out, err := exec.Command(c.Functions.Program(prefix+function), "--version").CombinedOutput()
			return expect(err == nil && strings.Contains(string(out), version), "%s is not %s: %s %v", function, version, out, err)
		})
	}
}

// awaitConfiguration waits until the one active ConfigurationRevision is healthy, and is of the package.
func awaitConfiguration(t *testing.T, c *cluster, pkg string) {
	t.Helper()
	eventually(t, func() error {
		var revisions unstructured.UnstructuredList
		revisions.SetAPIVersion("pkg.crossplane.io/v1")
		revisions.SetKind("ConfigurationRevisionList")
		require.NoError(t, c.Client.List(t.Context(), &revisions))
		for _, revision := range revisions.Items {
			if text(&revision, "spec.desiredState") == "Active" && strings.HasSuffix(text(&revision, "spec.image"), pkg) {
				return expect(isTrue(&revision, "RevisionHealthy"), "%s is not healthy: %v", pkg, field(&revision, "status.conditions"))
			}
		}
		return expect(false, "%s is not active", pkg)
	})
}
