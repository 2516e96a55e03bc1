//go:build e2e

package controlplane

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const binding = `
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: crossplane}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: crossplane}
subjects: [{apiGroup: rbac.authorization.k8s.io, kind: User, name: crossplane}]
`

// restrictCore starts the RBAC manager, and returns a kubeconfig with only the rights that
// Crossplane's Helm chart gives to core.
func (c *ControlPlane) restrictCore() (kubeconfig string, err error) {
	template, err := os.ReadFile(filepath.Join(c.options.Source, "cluster", "charts", "crossplane", "templates", "clusterrole.yaml"))
	if err != nil {
		return "", err
	}
	// Apart from the name, the template's actions add labels or test defaults that are true.
	var roles strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(string(template), `{{ template "crossplane.name" . }}`, "crossplane")) {
		if !strings.Contains(line, "{{") {
			roles.WriteString(line)
		}
	}
	apply := exec.Command("kubectl", "--kubeconfig", c.Kubeconfig, "--cache-dir", c.programs.Dir, "apply", "-f", "-")
	apply.Stdin = strings.NewReader(roles.String() + binding)
	if out, err := apply.CombinedOutput(); err != nil {
		return "", fmt.Errorf("cannot apply the chart's roles: %w: %s", err, out)
	}

	manager := exec.Command("crossplane-core", "rbac", "start")
	manager.Env = []string{"KUBECONFIG=" + c.Kubeconfig}
	if err := c.programs.Run("crossplane-rbac", manager); err != nil {
		return "", err
	}
	return c.AddUser("crossplane")
}
