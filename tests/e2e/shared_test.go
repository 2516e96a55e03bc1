//go:build e2e

package e2e

import (
	"context"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/tests/e2e/internal/controlplane"
)

// The clusters that tests share. Each starts when a test first needs it, and stops with the sandbox.
var (
	shared = installed("shared", controlplane.Options{Restricted: true, StandIns: bucketStandIns, Flags: quickFlags})
	// serverSide runs provider-kubernetes with server-side apply, which is its own default.
	serverSide = installed("server-side", controlplane.Options{Flags: quickFlags}, "ENABLE_SERVER_SIDE_APPLY=true")
	// stock runs Crossplane on its default flags.
	stock = installed("stock", controlplane.Options{})
)

// platformSettings trust the namespaces of tests that are not about tenants, and give some tenants grants.
const platformSettings = `
kubectl apply -f - <<EOF
apiVersion: apiextensions.crossplane.io/v1beta1
kind: EnvironmentConfig
metadata: {name: groundwork}
data:
  secretNamespaces: [default]
  trustedNamespaces: [default, "` + trustedPrefix + `*"]
  tenants:
    - {namespaces: ["tenant-fenced-*"], permissionsBoundary: "` + fence + `"}
    - namespaces: [tenant-fenced-granted]
      syncSecrets: [default/ca-bundle]
      repositories: ["tenant-fenced-granted.*"]
      teams: [` + teamA + `]
  aws: {tags: {managed-by: groundwork}}
  controlPlane: {channel: Stable}
EOF`

// installed returns the way to a cluster that is set up by the commands of docs/install.md.
func installed(name string, options controlplane.Options, settings ...string) func() (*cluster, error) {
	return sync.OnceValues(func() (*cluster, error) {
		if err := pushUpstream(); err != nil {
			return nil, err
		}
		c, err := startCluster(context.Background(), name, options, settings...)
		if err != nil {
			return nil, err
		}
		for _, heading := range []string{installPackages, installAccess, installOptions} {
			if err := c.follow(installGuide, heading).err(); err != nil {
				return nil, err
			}
		}
		return c, c.run(platformSettings).err()
	})
}

// on makes the test parallel, and waits for a shared cluster.
func on(t *testing.T, cluster func() (*cluster, error)) *cluster {
	t.Helper()
	t.Parallel()
	c, err := cluster()
	require.NoError(t, err)
	return c
}

// inBothModes runs a test with the provider's settings that we ship, and again with server-side apply.
func inBothModes(t *testing.T, test func(t *testing.T, c *cluster)) {
	t.Helper()
	t.Parallel()
	t.Run("as shipped", func(t *testing.T) { test(t, on(t, shared)) })
	t.Run("with server-side apply", func(t *testing.T) { test(t, on(t, serverSide)) })
}
