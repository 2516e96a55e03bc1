package rig

import (
	"maps"
	"slices"
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/groundwork-fn/groundwork/common/simulate"
)

// Stored returns every XR and composed resource, with the managedFields that an API server would keep.
func Stored(c *simulate.Cluster) []simulate.Object {
	var objects []simulate.Object
	for _, xr := range c.XRs() {
		if c.Get(xr).Key() == "" {
			objects = append(objects, c.Get(xr).With("2027-01-01T00:00:00Z", "metadata", "creationTimestamp"))
		}
		composed := c.Composed(xr)
		for _, key := range slices.Sorted(maps.Keys(composed)) {
			objects = append(objects, withManagedFields(c, composed[key]))
		}
	}
	return objects
}

func withManagedFields(c *simulate.Cluster, r simulate.Object) simulate.Object {
	entry := func(manager, operation, subresource string, fields simulate.Object) any {
		return map[string]any{
			"manager": manager, "operation": operation, "subresource": subresource, "apiVersion": r["apiVersion"],
			"time": "2027-01-01T00:00:00Z", "fieldsType": "FieldsV1", "fieldsV1": fieldSet(fields),
		}
	}
	return r.With([]any{
		entry("apiextensions.crossplane.io/composed/0b6c1a52", "Apply", "", c.Desired(r.ID())),
		entry("provider", "Update", "", simulate.Object{}.With(true, "metadata", "finalizers")),
		entry("provider", "Update", "status", simulate.Object{"status": r["status"]}),
	}, "metadata", "managedFields")
}

func fieldSet(o simulate.Object) map[string]any {
	set := map[string]any{}
	for name := range o {
		set["f:"+name] = fieldSet(o.Child(name))
	}
	return set
}

// Request returns what Crossplane would send for an XR now, with nothing found for any requirement.
func Request(t testing.TB, c *simulate.Cluster, xr simulate.ID) *fnv1.RunFunctionRequest {
	t.Helper()
	resource := func(o simulate.Object) *fnv1.Resource {
		s, err := structpb.NewStruct(o)
		require.NoError(t, err)
		return &fnv1.Resource{Resource: s}
	}
	request := &fnv1.RunFunctionRequest{
		Observed:          &fnv1.State{Composite: resource(c.Get(xr)), Resources: map[string]*fnv1.Resource{}},
		RequiredResources: map[string]*fnv1.Resources{"settings": {}},
	}
	for key, r := range c.Composed(xr) {
		request.Observed.Resources[key] = resource(withManagedFields(c, r))
	}
	return request
}
