//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"github.com/groundwork-fn/groundwork/tests/e2e/internal/crds"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/provider"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/registry"
)

const (
	// firstVersion is the one in examples/setup/configuration.yaml. make builds it, and oldVersion from an earlier commit.
	firstVersion = "v0.1.0"
	oldVersion   = "v0.0.1"
	nextVersion  = "v0.2.0"

	upstreamPath = "groundwork-fn"
	// Crossplane drops the underscore from a Function's name, and the Compositions must too.
	forkPath = "acme/my_fork"
)

var packages registry.Registry

// These publish packages when a test first needs them.
var (
	pushProviders = sync.OnceValue(pushProviderCRDs)
	pushUpstream  = sync.OnceValue(func() error { return pushBuilt(os.Getenv("E2E_PACKAGES"), firstVersion) })
	pushFork      = sync.OnceValue(func() error { return makePush(firstVersion) })
	pushForkNext  = sync.OnceValue(func() error { return makePush(nextVersion) })
)

// providerCRDs are the real provider-kubernetes' own, and the stand-ins'.
func providerCRDs() ([]*extv1.CustomResourceDefinition, error) {
	published, err := crds.OfProvider(os.Getenv("E2E_PROVIDER_SOURCE"))
	if err != nil {
		return nil, err
	}
	standIns, err := provider.CRDs(os.Getenv("E2E_CRDS"))
	return append(published, standIns...), err
}

// pushProviderCRDs pushes a package for each provider with its CRDs, from which Crossplane gets its rights to them.
// provider-kubernetes has only the version that runs, so examples/setup/providers.yaml must name that.
func pushProviderCRDs() error {
	all, err := providerCRDs()
	if err != nil {
		return err
	}
	for _, p := range []struct {
		name, version string
		groups        []string
	}{
		{"provider-kubernetes", os.Getenv("E2E_PROVIDER_VERSION"), []string{"kubernetes.m.crossplane.io"}},
		{"provider-upbound", "v1.0.0", []string{"m.upbound.io", "iam.m.upbound.io", "repository.m.upbound.io"}},
		{"provider-aws-iam", "v2.6.0", []string{"aws.m.upbound.io", "iam.aws.m.upbound.io"}},
		{"provider-aws-secretsmanager", "v2.6.0", []string{"secretsmanager.aws.m.upbound.io"}},
		{"provider-aws-s3", "v2.6.0", []string{"s3.aws.m.upbound.io"}},
	} {
		var documents []string
		for _, crd := range all {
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

// pushBuilt pushes the packages that make xpkg wrote to a folder.
func pushBuilt(dir, version string) error {
	files, err := filepath.Glob(filepath.Join(dir, "*.xpkg"))
	if err != nil {
		return err
	}
	for _, file := range files {
		name := strings.TrimSuffix(strings.TrimSuffix(filepath.Base(file), ".xpkg"), "-"+runtime.GOARCH)
		if err := packages.PushFile(upstreamPath+"/"+name+":"+version, file); err != nil {
			return err
		}
	}
	return nil
}

// makePush publishes the fork, as its maintainer would.
func makePush(version string) error {
	cmd := exec.Command("make", "-C", root, "push", "FUNCTION=", "ARCHES="+runtime.GOARCH,
		"REGISTRY="+packages.Host()+"/"+forkPath, "VERSION="+version, "DIST="+filepath.Join(os.TempDir(), "dist", version))
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	return nil
}
