//go:build e2e

package e2e

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/groundwork-fn/groundwork/common/simulate/world"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/space"
)

// What an XR says takes effect, and what it stops saying is undone.

func TestARepositoryIsMadePrivateAndPublic(t *testing.T) {
	n := on(t, shared).namespace(t, "private")
	x := n.create(repoSet).ready()

	x.edit("{repositories: {NAMESPACE.network: {public: true}, NAMESPACE.storage: {public: false}}}")
	x.eventually(func() error {
		public := map[string]any{}
		for _, repository := range n.things(world.Repository) {
			public[strings.TrimPrefix(repository.Name, n.name+".")] = repository.Fields["public"]
		}
		return same(map[string]any{"network": true, "storage": false}, public, "which are public")
	})
	x.settle()
	require.Empty(t, n.deletions())
}

func TestWhatIsNoLongerSentIsRemoved(t *testing.T) {
	inBothModes(t, func(t *testing.T, c *cluster) {
		t.Run("a label of Argo CD's Secret", func(t *testing.T) {
			t.Parallel()
			x := c.namespace(t, "drop-label").create(bareEnvironment + "      argo: {labels: {tier: gold, team: web}}\n").ready()
			require.Equal(t, "gold", x.argoSecrets()[0].GetLabels()["tier"])

			x.edit("{upbound: {argo: {labels: {tier: null}}}}")
			x.eventually(func() error {
				labels := x.argoSecrets()[0].GetLabels()
				return same([]string{"", "web"}, []string{labels["tier"], labels["team"]}, "the labels tier and team")
			})
		})
		t.Run("an external secret's keys and template", func(t *testing.T) {
			t.Parallel()
			x := c.namespace(t, "drop-field").create(sharedSecret + `
    externalSecret:
      spec:
        data: [{secretKey: url, remoteRef: {key: NAMESPACE-settings, property: url}}]
        target: {template: {data: {link: "{{ .url }}"}}}
`).ready()

			x.edit("{externalSecret: {spec: null}}")
			x.eventually(func() error {
				all := x.inGroup(x.name, space.ExternalSecret.GroupVersionKind())
				if len(all) != 1 {
					return fmt.Errorf("there are %d external secrets", len(all))
				}
				spec := func(path string) any { return field(&all[0], "spec.externalSecretSpec."+path) }
				return expect(spec("dataFrom") != nil && len(items(&all[0], "spec.externalSecretSpec.data")) == 0 && spec("target.template.data") == nil,
					"the external secret is still %v", field(&all[0], "spec.externalSecretSpec"))
			})
		})
	})
}

func TestAControlPlaneIsNotTakenBackToTheVersionThatItStartedAt(t *testing.T) {
	inBothModes(t, func(t *testing.T, c *cluster) {
		n := c.namespace(t, "moved-on")
		x := n.create(planeEnvironment + "      controlPlane: {channel: Rapid, version: 2.2.0-up.1}\n").ready()

		// The channel moves it on.
		require.NoError(t, n.space.Client.Patch(t.Context(), n.controlPlane(), merge(t, "spec: {crossplane: {version: 2.3.0-up.1}}")))
		n.poll()
		x.settle()
		x.edit("{upbound: {controlPlane: {channel: Patch}}}")
		x.eventually(func() error {
			return same("Patch", text(n.controlPlane(), "spec.crossplane.autoUpgrade.channel"), "the channel")
		})
		require.Equal(t, "2.3.0-up.1", text(n.controlPlane(), "spec.crossplane.version"))
	})
}

func TestAHandEditIsUndone(t *testing.T) {
	const otherValue = "b3RoZXI="
	inBothModes(t, func(t *testing.T, c *cluster) {
		for name, tc := range map[string]struct {
			xr, edit, path string
			find           func(n namespace) (client.Client, *unstructured.Unstructured)
		}{
			"edit-binding": {teamEnvironment, "spec: {subjects: [{kind: UpboundTeam, name: " + teamC + ", role: admin}]}", "spec.subjects",
				func(n namespace) (client.Client, *unstructured.Unstructured) {
					return n.space.Client, first(n.inGroup(n.group(), space.Binding.GroupVersionKind()))
				}},
			"edit-copy": {syncingEnvironment, "data: {password: " + otherValue + "}", "data",
				func(n namespace) (client.Client, *unstructured.Unstructured) {
					return n.space.Client, n.syncedSecret()
				}},
			"edit-argo": {bareEnvironment, "data: {server: " + otherValue + "}", "data",
				func(n namespace) (client.Client, *unstructured.Unstructured) { return n.Client, first(n.argoSecrets()) }},
		} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				n := c.namespace(t, name)
				x := n.create(tc.xr).ready()
				server, thing := tc.find(n)
				want := field(thing.DeepCopy(), tc.path)

				require.NoError(t, server.Patch(t.Context(), thing, merge(t, tc.edit)))
				n.poll()
				x.eventually(func() error {
					_, now := tc.find(n)
					return expect(now != nil && reflect.DeepEqual(want, field(now, tc.path)), "%s is not as it was", tc.path)
				})
			})
		}
	})
}

func TestARemovedPermissionsBoundaryStaysRemoved(t *testing.T) {
	n := on(t, shared).namespace(t, "drop-boundary")
	x := n.create(roleEnvironment + "      providerRole: {permissionsBoundary: '" + fence + "'}\n").ready()
	require.Equal(t, fence, n.only(world.Role).Text("permissionsBoundary"))

	x.edit("{aws: {providerRole: {permissionsBoundary: null}}}")
	x.eventually(func() error { return same("", n.only(world.Role).Text("permissionsBoundary"), "the boundary") })
	n.poll()
	x.settle()
	require.Empty(t, n.only(world.Role).Text("permissionsBoundary"))
}

func TestTheReaderCanDecryptWithTheKeyThatTheSecretHas(t *testing.T) {
	const key = "arn:aws:kms:eu-west-1:123456789012:key/0a1b2c3d-0000-4000-8000-00000000cafe"
	n := on(t, shared).namespace(t, "drop-kms")
	x := n.create(strings.Replace(sharedSecret, "-settings}", "-settings, kmsKeyId: '"+key+"'}", 1)).ready()

	// The tag shows when the policy has been updated.
	x.edit("{aws: {tags: {edited: 'yes'}, secretsManagerSecret: {kmsKeyId: null}}}")
	x.eventually(func() error { return same("yes", n.only(world.Policy).Text("tags", "edited"), "the policy's tag") })
	x.settle()
	require.Equal(t, key, n.only(world.Secret).Text("kmsKeyId"))
	require.Contains(t, n.only(world.Policy).Text("policy"), key)
}

func TestAnEmptyListOfPoliciesAttachesNothing(t *testing.T) {
	n := on(t, shared).namespace(t, "no-policies")
	n.create(roleEnvironment + "      providerRole: {policyArns: []}\n").ready()
	require.Empty(t, n.world.Policies(n.only(world.Role).Identity))
}
