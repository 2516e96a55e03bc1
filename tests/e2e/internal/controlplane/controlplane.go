//go:build e2e

// Package controlplane runs Kubernetes and Crossplane as plain processes, found on the PATH.
package controlplane

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
)

// Options say how to start a control plane.
type Options struct {
	// Source is the folder of Crossplane's Go module, which holds its CRDs and webhook.
	Source string
	// Logs is the folder for each program's output.
	Logs string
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

// A ControlPlane is etcd, the API server, the controller manager, Crossplane and its functions.
type ControlPlane struct {
	Config     *rest.Config
	Client     client.WithWatch
	Kubeconfig string
	Functions  *Functions

	options    Options
	kubernetes *envtest.Environment
	dir        string
	stops      []func()
}

// Start starts a control plane with no packages.
func Start(ctx context.Context, options Options) (*ControlPlane, error) {
	if err := os.MkdirAll(options.Logs, 0o750); err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "control-plane-")
	if err != nil {
		return nil, err
	}
	c := &ControlPlane{options: options, dir: dir, Kubeconfig: filepath.Join(dir, "kubeconfig")}
	if err := c.startKubernetes(); err != nil {
		c.Stop()
		return nil, fmt.Errorf("cannot start Kubernetes: %w", err)
	}
	if err := c.startCrossplane(ctx); err != nil {
		c.Stop()
		return nil, fmt.Errorf("cannot start Crossplane: %w", err)
	}
	c.Functions = c.startFunctions(ctx)
	return c, nil
}

// Stop stops everything, the last to start first.
func (c *ControlPlane) Stop() {
	for _, stop := range slices.Backward(c.stops) {
		stop()
	}
	c.stops = nil
}

func (c *ControlPlane) startKubernetes() error {
	etcd, err := exec.LookPath("etcd")
	if err != nil {
		return err
	}
	server, err := exec.LookPath("kube-apiserver")
	if err != nil {
		return err
	}
	log, err := c.logFile("kube-apiserver")
	if err != nil {
		return err
	}

	env := &envtest.Environment{
		CRDs:                     c.options.CRDs,
		CRDInstallOptions:        envtest.CRDInstallOptions{MaxTime: time.Minute},
		ControlPlaneStartTimeout: 2 * time.Minute,
		ControlPlaneStopTimeout:  time.Second,
		// USE_EXISTING_CLUSTER in the environment must not point the suite at someone's cluster.
		UseExistingCluster: new(false),
	}
	c.kubernetes = env
	env.ControlPlane.Etcd = &envtest.Etcd{Path: etcd}
	env.ControlPlane.APIServer = &envtest.APIServer{Path: server, Out: log, Err: log}
	env.ControlPlane.APIServer.Configure().
		Set("advertise-address", "127.0.0.1").
		Set("endpoint-reconciler-type", "none").
		Set("enable-priority-and-fairness", "false")
	c.stops = append(c.stops, func() {
		_ = env.Stop()
		_ = log.Close()
	})
	if c.Config, err = env.Start(); err != nil {
		return err
	}
	if c.Client, err = client.NewWithWatch(c.Config, client.Options{}); err != nil {
		return err
	}
	return os.WriteFile(c.Kubeconfig, env.KubeConfig, 0o600)
}

// startGarbageCollector starts the controller manager. Without it nothing that Crossplane deletes goes away.
func (c *ControlPlane) startGarbageCollector() error {
	return c.run("kube-controller-manager", exec.Command("kube-controller-manager",
		"--kubeconfig", c.Kubeconfig, "--secure-port=0", "--leader-elect=false",
		"--controllers=garbagecollector,namespace,clusterrole-aggregation"))
}
