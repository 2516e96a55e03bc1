// Package xpkg builds and pushes Crossplane packages with the Crossplane CLI, and no Docker.
package xpkg

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"golang.org/x/sync/errgroup"

	"github.com/groundwork-fn/groundwork/tools/internal/command"
)

// A Builder builds the packages of one version of the repository.
type Builder struct {
	CLI       string
	Root      string
	Dist      string
	Registry  Registry
	Version   string
	Functions []string
	Arches    []string
	Ldflags   string
}

// A Package is one tag in a registry, and its files: one for each architecture.
type Package struct {
	Reference string
	Files     []string
}

// Push pushes the package, as an index if it has several files, and returns its digest in the registry.
func (p Package) Push(ctx context.Context, cli string) (name.Digest, error) {
	tag, err := name.NewTag(p.Reference)
	if err != nil {
		return name.Digest{}, err
	}
	if _, err := (command.Runner{}).Run(ctx, cli, "xpkg", "push", "--package-files", strings.Join(p.Files, ","), p.Reference); err != nil {
		return name.Digest{}, fmt.Errorf("cannot push %s: %w", p.Reference, err)
	}
	// The CLI annotates the layers as it pushes, so the files do not give the digest.
	pushed, err := remote.Head(tag, remote.WithContext(ctx), remote.WithAuthFromKeychain(authn.DefaultKeychain))
	if err != nil {
		return name.Digest{}, fmt.Errorf("cannot read the digest of %s: %w", p.Reference, err)
	}
	return tag.Digest(pushed.Digest.String()), nil
}

// Build builds the functions in only, or else all of them and the Configuration.
// The Configuration comes last: pushed in this order, it never names a missing function.
func (b Builder) Build(ctx context.Context, only []string) ([]Package, error) {
	for _, function := range only {
		if !slices.Contains(b.Functions, function) {
			return nil, fmt.Errorf("FUNCTION %q is not one of %s", function, strings.Join(b.Functions, ", "))
		}
	}
	if err := os.MkdirAll(b.Dist, 0o750); err != nil {
		return nil, err
	}

	g, ctx := errgroup.WithContext(ctx)
	g.SetLimit(runtime.NumCPU())

	functions := only
	if len(only) == 0 {
		functions = b.Functions
	}
	packages := make([]Package, len(functions))
	for _, arch := range b.Arches {
		for i, function := range functions {
			file := filepath.Join(b.Dist, functionPackage(function)+"-"+arch+".xpkg")
			packages[i].Reference = b.reference(functionPackage(function))
			packages[i].Files = append(packages[i].Files, file)
			g.Go(func() error {
				return b.build(ctx, file, func(s stage) ([]string, error) { return b.stageFunction(ctx, s, function, arch) })
			})
		}
	}
	if len(only) == 0 {
		file := filepath.Join(b.Dist, configurationPackage+".xpkg")
		packages = append(packages, Package{Reference: b.reference(configurationPackage), Files: []string{file}})
		g.Go(func() error {
			return b.build(ctx, file, func(s stage) ([]string, error) { return nil, b.stageConfiguration(s) })
		})
	}
	return packages, g.Wait()
}

func (b Builder) reference(pkg string) string {
	return b.Registry.repository(pkg) + ":" + b.Version
}

// A stage is the private folder in which one package file is put together.
type stage string

func (s stage) path(name string) string { return filepath.Join(string(s), name) }

// add puts a YAML file in the package.
func (s stage) add(name string, content []byte) error {
	if err := os.MkdirAll(s.path("package"), 0o750); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(s.path("package"), name), content, 0o600) //nolint:gosec // The path is in our own stage.
}

// build has fill prepare a stage and name any further flags for the CLI. The result is moved
// into place whole, so builds can share a Dist.
func (b Builder) build(ctx context.Context, file string, fill func(stage) ([]string, error)) error {
	dir, err := os.MkdirTemp(b.Dist, ".stage-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // A leftover stage does no harm.

	s := stage(dir)
	flags, err := fill(s)
	if err != nil {
		return fmt.Errorf("cannot prepare %s: %w", filepath.Base(file), err)
	}
	args := append([]string{"xpkg", "build", "--package-root", "package", "--package-file", "out.xpkg"}, flags...)
	if _, err := (command.Runner{Dir: dir}).Run(ctx, b.CLI, args...); err != nil {
		return fmt.Errorf("cannot build %s: %w", filepath.Base(file), err)
	}
	return os.Rename(s.path("out.xpkg"), file)
}
