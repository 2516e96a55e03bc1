//go:build e2e

// Package apply compares the simulator's writes with those of a real API server, on random sequences.
package apply

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/yaml"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
)

const (
	sequences = 150
	steps     = 12

	// Like a managed resource, it has typed fields, a map, a list, and a part with no schema.
	thingCRD = `
metadata: {name: things.example.org}
spec:
  group: example.org
  scope: Namespaced
  names: {kind: Thing, plural: things}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              name: {type: string}
              list: {type: array, items: {type: string}}
              tags: {type: object, additionalProperties: {type: string}}
              manifest: {type: object, x-kubernetes-preserve-unknown-fields: true}`
)

var (
	thingType  = compose.Type{APIVersion: "example.org/v1", Kind: "Thing"}
	thingPaths = [][]string{{"name"}, {"list"}, {"tags", "a"}, {"tags", "b"}, {"manifest", "kind"}, {"manifest", "data", "a"}, {"manifest", "data", "b"}}
)

type server struct {
	client.Client
	t *testing.T
}

func start(t *testing.T) client.Client {
	t.Helper()
	t.Setenv("PATH", os.Getenv("E2E_PATH")+string(os.PathListSeparator)+os.Getenv("PATH"))
	for variable, program := range map[string]string{"TEST_ASSET_ETCD": "etcd", "TEST_ASSET_KUBE_APISERVER": "kube-apiserver", "TEST_ASSET_KUBECTL": "kubectl"} {
		path, err := exec.LookPath(program)
		require.NoError(t, err, "run make test-apply")
		t.Setenv(variable, path)
	}
	crd := new(extv1.CustomResourceDefinition)
	require.NoError(t, yaml.Unmarshal([]byte(thingCRD), crd))
	environment := &envtest.Environment{CRDs: []*extv1.CustomResourceDefinition{crd}, UseExistingCluster: new(false)}
	environment.ControlPlane.GetAPIServer().Configure().Set("advertise-address", "127.0.0.1").Set("endpoint-reconciler-type", "none")
	config, err := environment.Start()
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, environment.Stop()) })
	c, err := client.New(config, client.Options{})
	require.NoError(t, err)
	return c
}

// write returns the object as it is afterwards, or nil if the server cannot make the change.
func (s server) write(how types.PatchType, manager string, o simulate.Object) simulate.Object {
	s.t.Helper()
	patch, err := json.Marshal(o)
	require.NoError(s.t, err)
	options := []client.PatchOption{client.FieldOwner(manager)}
	if how == types.ApplyPatchType {
		options = append(options, client.ForceOwnership)
	}
	result := &unstructured.Unstructured{Object: simtest.Parse(s.t, string(patch))}
	err = s.Patch(s.t.Context(), result, client.RawPatch(how, patch), options...)
	// An apply that empties a map that an update made leaves null, which the server itself then refuses.
	if err != nil && strings.Contains(err.Error(), `must be of type object: "null"`) {
		return nil
	}
	require.NoError(s.t, err)
	return result.Object
}

// some returns an object with values at some paths. There are few values, so that managers often agree.
func some(random *rand.Rand, paths [][]string, chance float64, values ...any) simulate.Object {
	o := simulate.Object{}
	for _, path := range paths {
		if random.Float64() >= chance {
			continue
		}
		value, last := values[random.IntN(len(values))], len(path)-1
		if path[last] == "list" && value != nil {
			value = []any{value}
		}
		parent := map[string]any(o)
		for _, name := range path[:last] {
			if parent[name] == nil {
				parent[name] = map[string]any{}
			}
			parent = parent[name].(map[string]any)
		}
		parent[path[last]] = value
	}
	return o
}

// leaves leaves out maps that are empty. Whether one stays depends on who first wrote it, which the simulator does not track.
func leaves(o simulate.Object, paths [][]string) map[string]any {
	values := map[string]any{}
	for _, path := range paths {
		if value := o.Get(path...); value != nil {
			values[fmt.Sprint(path)] = value
		}
	}
	return values
}

func patched(t *testing.T, o, patch simulate.Object) simulate.Object {
	t.Helper()
	text, err := json.Marshal(patch)
	require.NoError(t, err)
	return simtest.Patch(t, o, string(text))
}

func TestTheSimulatorAgreesWithAnAPIServer(t *testing.T) {
	c := start(t)
	t.Run("null in a new Secret", func(t *testing.T) {
		manifest := "{apiVersion: v1, kind: Secret, metadata: {namespace: default, name: new}, data: {a: AAAA, b: null}}"
		created := &unstructured.Unstructured{Object: simtest.Parse(t, manifest)}
		require.NoError(t, c.Create(t.Context(), created))
		require.NoError(t, c.Get(t.Context(), client.ObjectKeyFromObject(created), created))

		simulated := new(simulate.Cluster)
		simulated.Put(simtest.Parse(t, "{apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, metadata: {name: o}, spec: {forProvider: {manifest: "+manifest+"}}}"))
		simulated.React(nil)
		require.Equal(t, simtest.Data(created.Object), simtest.Data(simulated.Get(simtest.SecretID("default", "new"))))
	})
	for name, play := range map[string]func(server, *rand.Rand, string){"composed": composed, "applied": secret(true), "patched": secret(false)} {
		for seed := range uint64(sequences) {
			t.Run(fmt.Sprint(name, "-", seed), func(t *testing.T) {
				play(server{c, t}, rand.New(rand.NewPCG(seed, 0)), fmt.Sprint(name, "-", seed))
			})
		}
	}
}

// composed has Crossplane apply a resource, and someone else update it in between.
func composed(api server, random *rand.Rand, name string) {
	var spec simulate.Object
	s := simtest.New(api.t, []compose.Function{func(_ *compose.Request, rsp *compose.Response) field.ErrorList {
		rsp.Resources.Add("thing", compose.Named(thingType, name, map[string]any(spec)))
		return nil
	}}, simtest.Parse(api.t, "{apiVersion: example.org/v1, kind: XThing, metadata: {namespace: default, name: x}}"))
	thing := simtest.Parse(api.t, "{apiVersion: example.org/v1, kind: Thing, metadata: {namespace: default, name: "+name+"}}")
	for step := range steps {
		var want simulate.Object
		if step == 0 || random.IntN(3) > 0 {
			if step == 0 || random.IntN(4) > 0 {
				spec = some(random, thingPaths, 0.5, "x", "y")
			}
			if want = api.write(types.ApplyPatchType, "crossplane", thing.With(spec, "spec")); want == nil {
				return
			}
			s.Reconcile(s.XR)
			api.t.Log("apply", spec)
		} else {
			patch := thing.With(some(random, thingPaths, 0.3, "x", "y", nil), "spec")
			want = api.write(types.MergePatchType, "provider", patch)
			s.Put(patched(api.t, s.Resource("thing"), patch))
			api.t.Log("update", patch["spec"])
		}
		require.Equal(api.t, leaves(want.Child("spec"), thingPaths), leaves(s.Resource("thing").Child("spec"), thingPaths))
	}
}

// secret has two Objects write one Secret, and someone edit it by hand.
func secret(serverSide bool) func(server, *rand.Rand, string) {
	paths := [][]string{{"data", "a"}, {"data", "b"}, {"data", "c"}, {"metadata", "labels", "a"}, {"metadata", "labels", "b"}}
	return func(api server, random *rand.Rand, name string) {
		c := &simulate.Cluster{Providers: simulate.Providers{ServerSideApply: serverSide}}
		for step := range steps {
			who, values := random.IntN(3), []any{"AAAA", "BBBB", nil}
			if step == 0 {
				who = 0
			}
			if step == 0 || serverSide && who < 2 {
				values = values[:2]
			}
			// The step's number makes each manifest a new one, as the provider sends no other.
			manifest := some(random, paths, 0.5, values...).With("v1", "apiVersion").With("Secret", "kind").
				With("default", "metadata", "namespace").With(name, "metadata", "name").With(fmt.Sprint(step), "metadata", "labels", "step")
			api.t.Log(who, manifest)

			how := types.MergePatchType
			if step == 0 || serverSide && who < 2 {
				how = types.ApplyPatchType
			}
			want := api.write(how, fmt.Sprint("manager-", who), manifest)
			if who == 2 {
				c.Put(patched(api.t, c.Get(manifest.ID()), manifest))
			} else {
				c.Put(simtest.Parse(api.t, fmt.Sprintf("{apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, metadata: {namespace: default, name: o%d}}", who)).
					With(manifest, "spec", "forProvider", "manifest"))
				c.React(nil)
			}
			require.Equal(api.t, leaves(want, paths), leaves(c.Get(manifest.ID()), paths))
		}
	}
}
