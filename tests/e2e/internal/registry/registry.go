//go:build e2e

// Package registry serves an OCI registry on loopback, and fills it with stand-in packages.
package registry

import (
	"fmt"
	"io"
	"log"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/google/go-containerregistry/pkg/registry"
)

// A Registry keeps its packages in memory.
type Registry struct {
	*httptest.Server
}

// Start starts an empty registry.
func Start() Registry {
	return Registry{httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))}
}

// Host is the registry's address.
func (r Registry) Host() string {
	return r.Listener.Addr().String()
}

// PushStandIn pushes a Provider or Function package that has no program.
func (r Registry) PushStandIn(kind, name, reference string, documents ...string) error {
	metadata := fmt.Sprintf("{apiVersion: meta.pkg.crossplane.io/v1, kind: %s, metadata: {name: %s}}", kind, name)
	return r.Push(reference, append(documents, "---\n"+metadata)...)
}

// Push builds a package of the documents, and pushes it as reference, which has no host.
func (r Registry) Push(reference string, documents ...string) error {
	dir, err := os.MkdirTemp("", "package-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // The sandbox removes what is left.

	for i, document := range documents {
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("%d.yaml", i)), []byte(document), 0o600); err != nil {
			return err
		}
	}
	build := exec.Command("crossplane", "xpkg", "build", "--package-file", "package.xpkg")
	build.Dir = dir
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build %s: %w: %s", reference, err, out)
	}
	return r.PushFile(reference, filepath.Join(dir, "package.xpkg"))
}

// PushFile pushes a built package as reference, which has no host.
func (r Registry) PushFile(reference, file string) error {
	if out, err := exec.Command("crossplane", "xpkg", "push", "--package-files", file, r.Host()+"/"+reference).CombinedOutput(); err != nil {
		return fmt.Errorf("cannot push %s: %w: %s", reference, err, out)
	}
	return nil
}
