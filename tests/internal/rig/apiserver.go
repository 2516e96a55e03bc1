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
	"k8s.io/apimachinery/pkg/labels"

	"github.com/groundwork-fn/groundwork/common/simulate"
)

// pageSize is small, so that a client that does not page misses something.
const pageSize = 20

// APIServer serves objects, for reading only, and returns the path of a kubeconfig for it.
func APIServer(t testing.TB, objects []simulate.Object) string {
	t.Helper()
	byResource, resources := map[string][]simulate.Object{}, map[string][]any{}
	for _, o := range objects {
		apiVersion, plural := o.Text("apiVersion"), strings.ToLower(o.Text("kind"))+"s"
		if byResource[apiVersion+"/"+plural] == nil {
			resources[apiVersion] = append(resources[apiVersion], simulate.Object{"name": plural, "kind": o["kind"], "namespaced": o.ID().Namespace != ""})
		}
		byResource[apiVersion+"/"+plural] = append(byResource[apiVersion+"/"+plural], o)
	}

	mux := http.NewServeMux()
	mux.HandleFunc("GET /apis/{group}/{version}", func(w http.ResponseWriter, r *http.Request) {
		served := resources[r.PathValue("group")+"/"+r.PathValue("version")]
		reply(w, served != nil, simulate.Object{"resources": served})
	})
	for _, path := range []string{"{resource}", "{resource}/{name}", "namespaces/{namespace}/{resource}", "namespaces/{namespace}/{resource}/{name}"} {
		mux.HandleFunc("GET /apis/{group}/{version}/"+path, func(w http.ResponseWriter, r *http.Request) {
			serveObjects(w, r, byResource[r.PathValue("group")+"/"+r.PathValue("version")+"/"+r.PathValue("resource")])
		})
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
		reply(w, i >= 0, objects[max(i, 0)])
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
		if selector.Matches(set) && (namespace == "" || objects[next].ID().Namespace == namespace) {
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
