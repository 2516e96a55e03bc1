package rig

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/groundwork-fn/groundwork/common/simulate"
)

// pageSize is small, so that a client that does not page misses something.
const pageSize = 20

// APIServer serves objects, for reading only, and returns the path of a kubeconfig for it. An object with
// no name only has its kind served. forbidden names resources, such as "secrets" or "deployments.apps", that may not be read.
func APIServer(t testing.TB, objects []simulate.Object, forbidden ...string) string {
	t.Helper()
	byResource, resources := map[string][]simulate.Object{}, map[string][]any{}
	for _, o := range objects {
		resource, _ := meta.UnsafeGuessKindToResource(schema.GroupVersionKind{Kind: o.Text("kind")})
		apiVersion, plural := o.Text("apiVersion"), resource.Resource
		if byResource[apiVersion+"/"+plural] == nil {
			resources[apiVersion] = append(resources[apiVersion], simulate.Object{"name": plural, "kind": o["kind"], "namespaced": o.ID().Namespace != ""})
		}
		byResource[apiVersion+"/"+plural] = append(byResource[apiVersion+"/"+plural], o)
	}

	mux := http.NewServeMux()
	apiVersion := func(r *http.Request) string {
		return strings.TrimPrefix(r.PathValue("group")+"/"+r.PathValue("version"), "/")
	}
	for _, root := range []string{"GET /api/{version}", "GET /apis/{group}/{version}"} {
		mux.HandleFunc(root, func(w http.ResponseWriter, r *http.Request) {
			served := resources[apiVersion(r)]
			reply(w, served != nil, simulate.Object{"resources": served})
		})
		for _, path := range []string{"{resource}", "{resource}/{name}", "namespaces/{namespace}/{resource}", "namespaces/{namespace}/{resource}/{name}"} {
			mux.HandleFunc(root+"/"+path, func(w http.ResponseWriter, r *http.Request) {
				if slices.Contains(forbidden, strings.TrimSuffix(r.PathValue("resource")+"."+r.PathValue("group"), ".")) {
					http.Error(w, "forbidden", http.StatusForbidden)
					return
				}
				serveObjects(w, r, byResource[apiVersion(r)+"/"+r.PathValue("resource")])
			})
		}
	}
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)

	file := filepath.Join(t.TempDir(), "kubeconfig")
	require.NoError(t, os.WriteFile(file, []byte(`{current-context: mock, clusters: [{name: mock, cluster: {server: "`+server.URL+`"}}],
  contexts: [{name: mock, context: {cluster: mock, namespace: apps}}]}`), 0o600))
	return file
}

func serveObjects(w http.ResponseWriter, r *http.Request, objects []simulate.Object) {
	selector, err := labels.Parse(r.URL.Query().Get("labelSelector"))
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	namespace, name := r.PathValue("namespace"), r.PathValue("name")
	if name != "" {
		i := slices.IndexFunc(objects, func(o simulate.Object) bool { return o.ID().Namespace == namespace && o.ID().Name == name })
		if i < 0 {
			http.NotFound(w, r)
		} else {
			reply(w, true, objects[i])
		}
		return
	}
	next, _ := strconv.Atoi(r.URL.Query().Get("continue"))
	list := simulate.Object{"apiVersion": "v1", "kind": "List"}
	items := []simulate.Object{}
	for ; next < len(objects) && len(items) < pageSize; next++ {
		set := labels.Set{}
		for key := range objects[next].Child("metadata", "labels") {
			set[key] = objects[next].Text("metadata", "labels", key)
		}
		if objects[next].ID().Name != "" && selector.Matches(set) && (namespace == "" || objects[next].ID().Namespace == namespace) {
			items = append(items, objects[next])
		}
	}
	if next < len(objects) {
		list = list.With(strconv.Itoa(next), "metadata", "continue")
	}
	reply(w, true, list.With(items, "items"))
}

func reply(w http.ResponseWriter, found bool, body simulate.Object) {
	if !found {
		http.Error(w, "not found", http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(body) // The client will notice.
}
