//go:build e2e

package e2e

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

// A plan is what groundwork diff printed, and its exit code.
type plan struct {
	XRs []struct {
		Changes []struct {
			Action, Key string
			Fields      []struct {
				Path  string
				After any
			}
		}
	}
	code int
}

func (c *cluster) diff(t *testing.T, files ...string) plan {
	t.Helper()
	result := c.run("groundwork diff -o json " + strings.Join(files, " "))
	p := plan{code: result.code}
	require.NoError(t, json.Unmarshal([]byte(result.stdout), &p), result.stderr)
	return p
}

// actions returns what is predicted for each key, in order.
func (p plan) actions() map[string][]string {
	all := map[string][]string{}
	for _, xr := range p.XRs {
		for _, change := range xr.Changes {
			all[change.Key] = append(all[change.Key], change.Action)
		}
	}
	return all
}

// requireFields checks each predicted value that a plain path leads to. Other paths go into lists,
// or into the documents inside Secrets and policies.
func (p plan) requireFields(t *testing.T, after resources) {
	t.Helper()
	for _, xr := range p.XRs {
		for _, change := range xr.Changes {
			for _, f := range change.Fields {
				resource := after.flat()[change.Key]
				actual, _, err := unstructured.NestedFieldNoCopy(resource.Object, strings.Split(f.Path, ".")...)
				if err == nil && !strings.Contains(f.Path, "[") && !strings.Contains(f.Path, "manifest.data") {
					require.JSONEq(t, toJSON(t, f.After), toJSON(t, actual), "%s: %s", change.Key, f.Path)
				}
			}
		}
	}
}

func toJSON(t *testing.T, value any) string {
	t.Helper()
	content, err := json.Marshal(value)
	require.NoError(t, err)
	return string(content)
}

// flat puts a nested XR's resources under their own keys, as a plan does.
func (r resources) flat() resources {
	flat := resources{}
	for key, resource := range r {
		flat[strings.TrimPrefix(key, nestedKey+"/")] = resource
	}
	return flat
}

// actions returns, in a plan's words, what happened between two states.
func (n namespace) actions(before, after resources) map[string][]string {
	all := map[string][]string{}
	before, after = before.flat(), after.flat()
	for key, old := range before {
		switch now := after[key]; {
		case now != nil && now.GetUID() == old.GetUID():
			if !reflect.DeepEqual(composedPart(old), composedPart(now)) {
				all[key] = []string{"update"}
			}
		default:
			all[key] = []string{n.fate(old)}
		}
	}
	for key, now := range after {
		if old := before[key]; old == nil || old.GetUID() != now.GetUID() {
			all[key] = append(all[key], "create")
		}
	}
	return all
}

// fate says what became of the thing that a removed resource stood for.
func (n namespace) fate(old *unstructured.Unstructured) string {
	var deleted bool
	switch {
	case isObserver(old) || field(old, "spec.forProvider") == nil:
		return "remove"
	case old.GroupVersionKind() == objectKind:
		manifest, _ := field(old, "status.atProvider.manifest").(map[string]any)
		target := &unstructured.Unstructured{Object: manifest}
		// UIDs tell on which of the two servers it was.
		deleted = !slices.ContainsFunc([]client.Client{n.space.Client, n.Client}, func(server client.Client) bool {
			if _, err := server.RESTMapper().RESTMapping(target.GroupVersionKind().GroupKind()); err != nil {
				return false
			}
			now := fetch(n.t, server, target.GroupVersionKind(), target.GetNamespace(), target.GetName())
			return now != nil && now.GetUID() == target.GetUID()
		})
	default:
		deleted = slices.ContainsFunc(n.journal(world.Delete), func(e world.Entry) bool {
			return e.By == n.name+"/"+old.GetName() && string(e.Kind) == old.GetKind()
		})
	}
	if deleted {
		return "delete"
	}
	return "orphan"
}

func isObserver(u *unstructured.Unstructured) bool {
	return reflect.DeepEqual(field(u, "spec.managementPolicies"), []any{"Observe"})
}

// composedPart is a resource without what Crossplane itself adds.
func composedPart(u *unstructured.Unstructured) map[string]any {
	ours := func(metadata map[string]string) map[string]string {
		kept := map[string]string{}
		maps.Copy(kept, metadata)
		maps.DeleteFunc(kept, func(name, _ string) bool {
			return strings.Contains(name, "crossplane.io/") && name != "crossplane.io/external-name"
		})
		return kept
	}
	spec, _, _ := unstructured.NestedMap(u.Object, "spec")
	delete(spec, "crossplane")
	return map[string]any{
		"type": u.GroupVersionKind().String(), "labels": ours(u.GetLabels()), "annotations": ours(u.GetAnnotations()), "spec": spec,
	}
}
