//go:build e2e

package e2e

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"maps"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/groundwork-fn/groundwork/common/simulate/world"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/controlplane"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/process"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/provider"
)

// examples are the files of XRs under examples/.
func examples(t *testing.T) []string {
	t.Helper()
	var all []string
	for _, kind := range []string{"environment", "sharedawssecret", "upboundreposet"} {
		files, err := filepath.Glob(filepath.Join(root, "examples", kind, "*.yaml"))
		require.NoError(t, err)
		require.NotEmpty(t, files, kind)
		all = append(all, files...)
	}
	return all
}

func TestCrossplaneRenderAgreesWithOurs(t *testing.T) {
	t.Parallel()
	s, err := newShell()
	require.NoError(t, err)
	require.NoError(t, os.CopyFS(filepath.Join(s.dir, "apis"), os.DirFS(filepath.Join(root, "apis"))))
	require.NoError(t, os.WriteFile(filepath.Join(s.dir, "functions.yaml"), []byte(serveFunctions(t)), 0o600))
	render := func(script string, args ...any) []*unstructured.Unstructured {
		result := s.run(fmt.Sprintf(script, args...))
		require.NoError(t, result.err())
		return objects(t, result.stdout)
	}

	for _, example := range examples(t) {
		kind := filepath.Base(filepath.Dir(example))
		// Some names are derived from the XR's UID.
		xr, file := objects(t, readFile(t, example))[0], kind+"-"+filepath.Base(example)
		xr.SetUID(teamC)
		require.NoError(t, os.WriteFile(filepath.Join(s.dir, file), []byte(toYAML(t, xr)), 0o600))

		// Things are composed in steps, so each answer is fed back until the XR is Ready.
		var observed []*unstructured.Unstructured
		for round := 1; ; round++ {
			require.Less(t, round, 16, "%s never becomes Ready", file)
			for name, content := range map[string]string{"observed.yaml": documents(t, observed), "required.yaml": required(t, observed)} {
				require.NoError(t, os.WriteFile(filepath.Join(s.dir, name), []byte(content), 0o600))
			}
			theirs := render(`crossplane composition render %s apis/%[2]s/composition.yaml functions.yaml --xrd apis/%[2]s/definition.yaml \
				--crossplane-binary "$(command -v crossplane-core)" --timeout 5m -o observed.yaml -e required.yaml`, file, kind)
			ours := render("groundwork render --once --show-secrets -o yaml %s --observed observed.yaml --required required.yaml", file)
			require.Equal(t, answer(theirs), answer(ours), "%s, reconcile %d", file, round)

			if isTrue(theirs[0], "Ready") {
				break
			}
			observed = provided(t, theirs[1:])
		}
	}
}

// serveFunctions starts the programs in the pushed packages, and returns Functions that point at them.
func serveFunctions(t *testing.T) string {
	t.Helper()
	require.NoError(t, pushUpstream())
	var served strings.Builder
	for _, function := range functions {
		image := fmt.Sprintf("%s/%s/function-%s:%s", packages.Host(), upstreamPath, function, firstVersion)
		program, address := filepath.Join(t.TempDir(), function), process.FreeAddress()
		require.NoError(t, controlplane.Unpack(t.Context(), image, program))

		cmd := exec.CommandContext(t.Context(), program, "--insecure", "--address", address, "--metrics-address=")
		require.NoError(t, cmd.Start())
		t.Cleanup(func() { _ = cmd.Wait() })
		eventually(t, func() error {
			connection, err := net.Dial("tcp", address)
			if err != nil {
				return err
			}
			return connection.Close()
		})
		fmt.Fprintf(&served, `---
apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  name: groundwork-fn-function-%s
  annotations:
    render.crossplane.io/runtime: Development
    render.crossplane.io/runtime-development-target: %s
spec:
  package: %s
`, function, address, image)
	}
	return served.String()
}

// answer is what a render's XR, which comes first, and its resources owe to the function.
func answer(rendered []*unstructured.Unstructured) map[string]any {
	xr := rendered[0].DeepCopy()
	composed := condition(xr, "Composed")
	all := map[string]any{
		"the XR is Ready":    isTrue(xr, "Ready"),
		"the XR's condition": []any{composed.Status, composed.Reason, composed.Message},
	}
	unstructured.RemoveNestedField(xr.Object, "status", "conditions")
	all["the XR's status"] = xr.Object["status"]

	for _, resource := range rendered[1:] {
		if resource.GetNamespace() != xr.GetNamespace() { // Ours also shows the XR that an observed Object has made.
			continue
		}
		// Its value can come from the clock.
		unstructured.RemoveNestedField(resource.Object, "metadata", "annotations", "sa.upbound.io/look-again")
		part := composedPart(resource)
		// Only Crossplane makes the names that it generates.
		if resource.GetGenerateName() == "" {
			part["name"] = resource.GetName()
		}
		all[resource.GetAnnotations()[provider.KeyAnnotation]] = part
	}
	return all
}

// provided returns the resources as they are once their providers have done what they can.
func provided(t *testing.T, rendered []*unstructured.Unstructured) []*unstructured.Unstructured {
	t.Helper()
	const when = "2026-01-01T00:00:00Z"
	for _, resource := range rendered {
		annotations := resource.GetAnnotations()
		if annotations["crossplane.io/paused"] != "" {
			continue
		}
		status := map[string]any{"conditions": []any{
			map[string]any{"type": "Ready", "status": "True", "reason": "Available", "lastTransitionTime": when},
			map[string]any{"type": "Synced", "status": "True", "reason": "ReconcileSuccess", "lastTransitionTime": when},
		}}
		if manifest, found, _ := unstructured.NestedMap(resource.Object, "spec", "forProvider", "manifest"); found {
			(&unstructured.Unstructured{Object: manifest}).SetUID(teamB)
			manifest["status"] = maps.Clone(status)
			status["atProvider"] = map[string]any{"manifest": manifest}
		}
		if field(resource, "spec.forProvider") != nil {
			annotations[world.CreatedAnnotation] = when
			annotations[world.ExternalNameAnnotation] = cmp.Or(annotations[world.ExternalNameAnnotation], resource.GetName())
		}
		if resource.GetKind() == "Team" {
			annotations[world.ExternalNameAnnotation] = teamA
		}
		resource.SetAnnotations(annotations)
		resource.Object["status"] = status
	}
	return rendered
}

// required returns all that the examples' functions fetch: the settings, Secrets, and their own resources.
func required(t *testing.T, observed []*unstructured.Unstructured) string {
	t.Helper()
	secrets, err := exampleSecrets()
	require.NoError(t, err)
	all := objects(t, `
apiVersion: apiextensions.crossplane.io/v1beta1
kind: EnvironmentConfig
metadata: {name: groundwork}
data: {trustedNamespaces: ["*"], aws: {tags: {managed-by: groundwork}}}`)
	add := func(namespace, name string, values map[string]string) {
		data := map[string]any{}
		for key, value := range values {
			data[key] = base64.StdEncoding.EncodeToString([]byte(value))
		}
		all = append(all, &unstructured.Unstructured{Object: map[string]any{
			"apiVersion": "v1", "kind": "Secret", "type": "Opaque", "data": data, "metadata": map[string]any{"namespace": namespace, "name": name, "uid": teamB},
		}})
	}
	add("default", "space-kubeconfig", secrets["space-kubeconfig"].StringData)
	add("default", "space-token", secrets["space-token"].StringData)
	add("apps", "pull-creds", map[string]string{"password": pullPassword})
	for _, resource := range observed {
		if live, _ := field(resource, "status.atProvider.manifest").(map[string]any); live["kind"] == "ArgoCluster" {
			all = append(all, &unstructured.Unstructured{Object: live})
		}
		if name := text(resource, "spec.writeConnectionSecretToRef.name"); name != "" {
			add(resource.GetNamespace(), name, map[string]string{"username": "made-up", "password": "made-up", "id": "made-up", "token": "made-up"})
		}
	}
	return documents(t, append(all, observed...))
}

func documents(t *testing.T, all []*unstructured.Unstructured) string {
	t.Helper()
	var joined strings.Builder
	for _, object := range all {
		joined.WriteString("---\n" + toYAML(t, object))
	}
	return joined.String()
}
