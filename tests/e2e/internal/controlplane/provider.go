//go:build e2e

package controlplane

import (
	"os/exec"
	"slices"

	"github.com/groundwork-fn/groundwork/tests/e2e/internal/process"
)

// A KubernetesProvider is the real provider-kubernetes, run with an administrator's rights.
type KubernetesProvider struct {
	plane   *ControlPlane
	network []string
	kill    func()
}

// StartKubernetesProvider starts the provider. Both network, which says how it reaches the world,
// and settings are environment variables.
func (c *ControlPlane) StartKubernetesProvider(network, settings []string) (*KubernetesProvider, error) {
	p := &KubernetesProvider{plane: c, network: network, kill: func() {}}
	c.programs.OnStop(func() { p.kill() })
	return p, p.Restart(settings)
}

// Restart starts the provider anew with other settings, as a change to its DeploymentRuntimeConfig would.
func (p *KubernetesProvider) Restart(settings []string) error {
	p.kill()
	cmd := exec.Command("provider-kubernetes", "--webhook-port", process.FreePort(),
		"--metrics-bind-address", process.FreeAddress(), "--health-probe-bind-addr", process.FreeAddress())
	cmd.Env = slices.Concat(p.network, settings, []string{
		"KUBECONFIG=" + p.plane.Kubeconfig, "TLS_SERVER_CERTS_DIR=" + p.plane.certificates(serverSecret),
	})
	kill, err := p.plane.programs.Start("provider-kubernetes", cmd)
	if err == nil {
		p.kill = kill
	}
	return err
}
