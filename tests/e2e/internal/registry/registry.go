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
	for _, args := range [][]string{
		{"xpkg", "build", "--package-file", "package.xpkg"},
		{"xpkg", "push", "--package-files", "package.xpkg", r.Host() + "/" + reference},
	} {
		cmd := exec.Command("crossplane", args...)
		cmd.Dir = dir
		if out, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("cannot %s %s: %w: %s", args[1], reference, err, out)
		}
	}
	return nil
}
