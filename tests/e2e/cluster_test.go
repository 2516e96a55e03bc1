//go:build e2e

package e2e

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/tests/e2e/internal/controlplane"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/provider"
)

// patience bounds every wait. It is long because nothing here is about speed.
var patience = flag.Duration("patience", 5*time.Minute, "how long to wait for anything")

// A cluster is a control plane with stand-in providers, and a shell pointed at it.
type cluster struct {
	*controlplane.ControlPlane
	shell

	provider *provider.Provider
}

// mirror sends every pull to the loopback registry.
const mirror = `
apiVersion: pkg.crossplane.io/v1beta1
kind: ImageConfig
metadata: {name: mirror}
spec:
  matchImages: [{prefix: xpkg.upbound.io}, {prefix: ghcr.io}]
  rewriteImage: {prefix: "%s"}
---
apiVersion: v1
kind: Namespace
metadata: {name: argocd}
`

// startCluster starts a cluster with no packages, and puts in the shell's folder what docs/install.md asks for.
func startCluster(ctx context.Context, name string, options controlplane.Options) (*cluster, error) {
	crds, err := provider.CRDs(os.Getenv("E2E_CRDS"))
	if err != nil {
		return nil, err
	}
	options.CRDs = append(options.CRDs, crds...)
	options.Source = os.Getenv("E2E_CROSSPLANE_SOURCE")
	options.Logs = filepath.Join(os.Getenv("E2E_LOGS"), name)

	c := &cluster{}
	if c.ControlPlane, err = controlplane.Start(ctx, options); err != nil {
		return nil, err
	}
	if c.provider, err = provider.Start(ctx, c.Config); err != nil {
		return nil, err
	}
	if c.shell, err = newShell("KUBECONFIG=" + c.Kubeconfig); err != nil {
		return nil, err
	}
	secrets, err := exampleSecrets()
	if err != nil {
		return nil, err
	}
	for file, content := range map[string]string{
		"bootstrap.kubeconfig": secrets["space-kubeconfig"].StringData["kubeconfig"],
		"token":                token + "\n",
		"mirror.yaml":          fmt.Sprintf(mirror, packages.Host()),
	} {
		if err := os.WriteFile(filepath.Join(c.dir, file), []byte(content), 0o600); err != nil {
			return nil, err
		}
	}
	return c, c.run("kubectl apply -f mirror.yaml").err()
}

// ownCluster starts a cluster for a test that would disturb the others.
func ownCluster(t *testing.T, options controlplane.Options) *cluster {
	t.Helper()
	c, err := startCluster(t.Context(), t.Name(), options)
	require.NoError(t, err)
	t.Cleanup(c.Stop)
	return c
}

// installed is the cluster that most tests share, set up by the commands of docs/install.md.
// It stops with the sandbox.
var installed = sync.OnceValues(func() (*cluster, error) {
	if err := pushUpstream(); err != nil {
		return nil, err
	}
	c, err := startCluster(context.Background(), "shared", controlplane.Options{Restricted: true, StandIns: bucketStandIns})
	if err != nil {
		return nil, err
	}
	for _, heading := range []string{installPackages, installAccess, installOptions} {
		if err := c.follow(installGuide, heading).err(); err != nil {
			return nil, err
		}
	}
	return c, nil
})

// sharedCluster makes the test parallel, and waits for the shared cluster.
func sharedCluster(t *testing.T) *cluster {
	t.Helper()
	t.Parallel()
	c, err := installed()
	require.NoError(t, err)
	return c
}

// must runs a script that has to succeed, and returns its output.
func (c *cluster) must(t *testing.T, script string, args ...any) string {
	t.Helper()
	result := c.run(fmt.Sprintf(script, args...))
	require.NoError(t, result.err())
	return strings.TrimSpace(result.stdout)
}

// eventually waits until check returns nil, and otherwise fails with its last error.
func eventually(t *testing.T, check func() error) {
	t.Helper()
	deadline := time.Now().Add(*patience)
	for err := check(); err != nil; err = check() {
		if time.Now().After(deadline) {
			require.NoError(t, err, "gave up waiting")
		}
		time.Sleep(500 * time.Millisecond)
	}
}
