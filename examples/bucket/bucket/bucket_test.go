package bucket_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/settings"
	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/examples/bucket/bucket"
)

func read(t *testing.T, file string) (o simulate.Object) {
	t.Helper()
	data, err := os.ReadFile("../" + file)
	require.NoError(t, err)
	require.NoError(t, yaml.Unmarshal(data, &o))
	return o
}

// settle applies objects, and returns the spec of each resource that the Storage ends up with.
func settle(t *testing.T, c *simulate.Cluster, objects ...simulate.Object) map[string]any {
	t.Helper()
	for _, o := range objects {
		c.Put(o)
	}
	_, err := c.Settle()
	require.NoError(t, err)
	specs := map[string]any{}
	for key, r := range c.Composed(c.XRs()[0]) {
		specs[key] = r["spec"]
	}
	return specs
}

func setUp(t *testing.T) (*simulate.Cluster, simulate.ID) {
	t.Helper()
	c := &simulate.Cluster{
		Pipelines: map[compose.Type][]compose.Function{bucket.Type: {bucket.Compose}},
		Context:   simulate.Object{settings.ContextKey: map[string]any{"region": "us-east-2"}},
	}
	settle(t, c, read(t, "storage.yaml"), read(t, "project.yaml"))
	return c, c.XRs()[0]
}

func TestRender(t *testing.T) {
	var want map[string]any
	require.NoError(t, yaml.Unmarshal([]byte(`
bucket:
  forProvider: {region: us-east-2, tags: {project: shop, cost-center: retail}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: default}
versioning:
  forProvider: {region: us-east-2, bucketRef: {name: apps-images}, versioningConfiguration: {status: Enabled}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: default}
`), &want))
	c, xr := setUp(t)
	require.Equal(t, want, settle(t, c))
	require.True(t, c.Result(xr).Ready)

	delete(want, "versioning")
	require.Equal(t, want, settle(t, c, c.Get(xr).With(false, "spec", "parameters", "versioning")))
}

func TestStatusAndBucketOutlastTheProject(t *testing.T) {
	c, xr := setUp(t)
	before := settle(t, c, c.Composed(xr)["bucket"].With("arn:aws:s3:::apps-images", "status", "atProvider", "arn"))

	c.Remove(read(t, "project.yaml").ID())
	require.Equal(t, before, settle(t, c))
	require.Equal(t, "arn:aws:s3:::apps-images", c.Get(xr).Text("status", "arn"))
	require.Equal(t, compose.Message{Reason: "WaitingForProject", Text: "waiting for Project projects/shop"}, c.Result(xr).Condition)
}

func TestProjectWithNoNamespace(t *testing.T) {
	c, xr := setUp(t)
	settle(t, c, c.Get(xr).With(nil, "spec", "parameters", "projectRef", "namespace"))
	require.EqualError(t, c.Result(xr).Problems.ToAggregate(),
		"requirements[project-/shop].namespace: Required value: a Project is selected by name, so it needs a namespace")
}
