//go:build e2e

// Package e2e runs the built packages on real Crossplane. Start it with make e2e.
package e2e

import (
	"errors"
	"fmt"
	"log"
	"os"
	"testing"

	"github.com/go-logr/logr"
	"k8s.io/klog/v2"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/groundwork-fn/groundwork/tests/e2e/internal/registry"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/sandbox"
)

const root = "../.."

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
			"GOGC=200", // The servers are short of processor time, not of memory.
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
	return m.Run(), nil
}
