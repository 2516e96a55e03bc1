//go:build e2e

package controlplane

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/groundwork-fn/groundwork/tests/e2e/internal/process"
)

const (
	namespace = "crossplane-system"

	// The server's certificate is valid for localhost, so it serves the webhook and the functions alike.
	serverSecret = "crossplane-tls-server"
	clientSecret = "crossplane-tls-client"
)

func (c *ControlPlane) startCrossplane(ctx context.Context) error {
	if err := c.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}); err != nil {
		return err
	}
	port := process.FreePort()
	if err := c.initialize(port); err != nil {
		return err
	}
	for _, name := range []string{serverSecret, clientSecret} {
		if err := c.mount(ctx, name); err != nil {
			return fmt.Errorf("cannot write Secret %s to a folder: %w", name, err)
		}
	}
	if err := c.redirectWebhook(ctx, port); err != nil {
		return fmt.Errorf("cannot point the Usage webhook at localhost: %w", err)
	}
	// Without the garbage collector, nothing that Crossplane deletes goes away.
	if err := c.StartControllers("garbagecollector,namespace,clusterrole-aggregation"); err != nil {
		return err
	}
	kubeconfig := c.Kubeconfig
	if c.options.Restricted {
		var err error
		if kubeconfig, err = c.restrictCore(); err != nil {
			return err
		}
	}
	return c.programs.Run("crossplane", core(kubeconfig, append([]string{
		"start", "--package-runtime=External", "--xpkg-cache-dir", c.programs.Dir,
		// The providers' CRDs are installed beforehand, and their packages adopt them as they are.
		"--enable-custom-to-managed-resource-conversion=false",
		"--webhook-port", port, "--metrics-port", process.FreePort(), "--health-probe-port", process.FreePort(),
		"--tls-server-certs-dir", c.certificates(serverSecret), "--tls-client-certs-dir", c.certificates(clientSecret),
	}, c.options.Flags...)...))
}

func core(kubeconfig string, args ...string) *exec.Cmd {
	cmd := exec.Command("crossplane-core", append([]string{"core"}, args...)...)
	cmd.Env = append(os.Environ(),
		"KUBECONFIG="+kubeconfig, "POD_NAMESPACE="+namespace,
		"TLS_SERVER_SECRET_NAME="+serverSecret, "TLS_CLIENT_SECRET_NAME="+clientSecret)
	return cmd
}

// initialize retries, because the first run can outrun its own CRDs.
func (c *ControlPlane) initialize(webhookPort string) (err error) {
	for range 5 {
		cmd := core(c.Kubeconfig, "init")
		cmd.Env = append(cmd.Env,
			"CRDS_PATH="+filepath.Join(c.options.Source, "cluster", "crds"),
			"WEBHOOK_CONFIGS_PATH="+filepath.Join(c.options.Source, "cluster", "webhookconfigurations"),
			"TLS_CA_SECRET_NAME=crossplane-root-ca",
			"WEBHOOK_SERVICE_NAME=localhost", "WEBHOOK_SERVICE_NAMESPACE="+namespace, "WEBHOOK_SERVICE_PORT="+webhookPort)
		var out []byte
		if out, err = cmd.CombinedOutput(); err == nil {
			return nil
		}
		err = fmt.Errorf("core init: %w: %s", err, out)
	}
	return err
}

func (c *ControlPlane) certificates(secret string) string {
	return filepath.Join(c.programs.Dir, secret)
}

func (c *ControlPlane) mount(ctx context.Context, name string) error {
	var secret corev1.Secret
	if err := c.Client.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, &secret); err != nil {
		return err
	}
	if err := os.Mkdir(c.certificates(name), 0o700); err != nil {
		return err
	}
	for key, value := range secret.Data {
		if err := os.WriteFile(filepath.Join(c.certificates(name), key), value, 0o600); err != nil {
			return err
		}
	}
	return nil
}

func (c *ControlPlane) redirectWebhook(ctx context.Context, port string) error {
	var config admissionv1.ValidatingWebhookConfiguration
	if err := c.Client.Get(ctx, client.ObjectKey{Name: "crossplane-no-usages"}, &config); err != nil {
		return err
	}
	for i := range config.Webhooks {
		target := &config.Webhooks[i].ClientConfig
		target.URL = new("https://localhost:" + port + *target.Service.Path)
		target.Service = nil
	}
	return c.Client.Update(ctx, &config)
}
