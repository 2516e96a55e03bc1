//go:build e2e

// Package controlplane runs Kubernetes, Crossplane and its packages as plain processes, found on the PATH.
package controlplane

import (
	"context"
	"fmt"

	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/groundwork-fn/groundwork/tests/e2e/internal/kubernetes"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/process"
)

// Options say how to start a control plane.
type Options struct {
	// Source is the folder of Crossplane's Go module, which holds its CRDs and webhook.
	Source string
	// CRDs are installed before Crossplane starts.
	CRDs []*extv1.CustomResourceDefinition
	// Flags are added to those of Crossplane core.
	Flags []string
	// Restricted gives core only the rights that its Helm chart and RBAC manager would.
	// The manager's port is fixed, so one control plane at a time can have it.
	Restricted bool
	// StandIns serve the Functions of these names, whose packages hold no program.
	StandIns map[string]StandIn
}

// A ControlPlane is Kubernetes, Crossplane and its functions.
type ControlPlane struct {
	*kubernetes.Server

	Functions *Functions

	options  Options
	programs *process.Group
}

// Start starts a control plane with no packages. It stops with programs.
func Start(ctx context.Context, programs *process.Group, options Options) (*ControlPlane, error) {
	server, err := kubernetes.Start(programs, options.CRDs)
	if err != nil {
		return nil, fmt.Errorf("cannot start Kubernetes: %w", err)
	}
	c := &ControlPlane{Server: server, options: options, programs: programs}
	if err := c.startCrossplane(ctx); err != nil {
		return nil, fmt.Errorf("cannot start Crossplane: %w", err)
	}
	c.Functions = c.startFunctions(ctx)
	return c, nil
}
