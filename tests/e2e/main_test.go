//go:build e2e

// Package e2e runs the built packages on real Crossplane. Start it with make e2e.
package e2e

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/go-logr/logr"
	"k8s.io/klog/v2"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/yaml"

	"github.com/groundwork-fn/groundwork/tests/e2e/internal/provider"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/registry"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/sandbox"
)

const (
	root = "../.."

	// firstVersion is the one in examples/setup/configuration.yaml.
	firstVersion = "v0.1.0"
	nextVersion  = "v0.2.0"

	upstreamPath = "groundwork-fn"
	// Crossplane drops the underscore from a Function's name, and the Compositions must too.
	forkPath = "acme/my_fork"
)

var packages registry.Registry

func TestMain(m *testing.M) {
	code, err := run(m)
	if err != nil {
		log.Fatal(err)
	}
	os.Exit(code)
}

func run(m *testing.M) (int, error) {
	if os.Getenv("E2E_PATH") == "" {
		return 0, errors.New("run this suite with make e2e, which gets its tools")
	}
	if !sandbox.Inside() {
		return sandbox.Run(
			"PATH="+os.Getenv("E2E_PATH")+":"+os.Getenv("PATH"),
			"GOPROXY=off", "KUBECONFIG=/nonexistent", "DOCKER_HOST=unix:///nonexistent", "DOCKER_CONFIG=/nonexistent")
	}
	if err := sandbox.RaiseLoopback(); err != nil {
		return 0, fmt.Errorf("cannot bring up loopback: %w", err)
	}
	if err := os.RemoveAll(os.Getenv("E2E_LOGS")); err != nil {
		return 0, err
	}
	ctrllog.SetLogger(logr.Discard())
	klog.SetLogger(logr.Discard())

	packages = registry.Start()
	defer packages.Close()
	if err := pushProviders(); err != nil {
		return 0, err
	}
	return m.Run(), nil
}

// pushProviders pushes a package for each provider with its CRDs, from which Crossplane gets its rights to them.
func pushProviders() error {
	crds, err := provider.CRDs(os.Getenv("E2E_CRDS"))
	if err != nil {
		return err
	}
	for _, p := range []struct {
		name, version string
		groups        []string
	}{
		{"provider-kubernetes", "v1.2.1", []string{"kubernetes.m.crossplane.io"}},
		{"provider-upbound", "v1.0.0", []string{"m.upbound.io", "iam.m.upbound.io", "repository.m.upbound.io"}},
		{"provider-aws-iam", "v2.6.0", []string{"aws.m.upbound.io", "iam.aws.m.upbound.io"}},
		{"provider-aws-secretsmanager", "v2.6.0", []string{"secretsmanager.aws.m.upbound.io"}},
		{"provider-aws-s3", "v2.6.0", []string{"s3.aws.m.upbound.io"}},
	} {
		var documents []string
		for _, crd := range crds {
			if !slices.Contains(p.groups, crd.Spec.Group) {
				continue
			}
			document, err := yaml.Marshal(crd)
			if err != nil {
				return err
			}
			documents = append(documents, string(document))
		}
		if err := packages.PushStandIn("Provider", p.name, "upbound/"+p.name+":"+p.version, documents...); err != nil {
			return err
		}
	}
	return nil
}

// These publish our packages when a test first needs them.
var (
	pushUpstream = sync.OnceValue(func() error { return push(upstreamPath, firstVersion) })
	pushFork     = sync.OnceValue(func() error { return push(forkPath, firstVersion, "ARCHES="+runtime.GOARCH) })
	pushForkNext = sync.OnceValue(func() error { return push(forkPath, nextVersion, "ARCHES="+runtime.GOARCH) })
)

func push(path, version string, settings ...string) error {
	cmd := exec.Command("make", append([]string{
		"-C", root, "push", "FUNCTION=", "REGISTRY=" + packages.Host() + "/" + path, "VERSION=" + version,
		"DIST=" + filepath.Join(os.TempDir(), "dist", path, version),
	}, settings...)...)
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	return nil
}
