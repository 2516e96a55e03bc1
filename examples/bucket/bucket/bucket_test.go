package bucket_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
	"github.com/groundwork-fn/groundwork/examples/bucket/bucket"
)

func read(t *testing.T, file string) simulate.Object {
	t.Helper()
	data, err := os.ReadFile("../" + file)
	require.NoError(t, err)
	return simtest.Parse(t, string(data))
}

func start(t *testing.T) *simtest.Story {
	t.Helper()
	s := simtest.New(t, []compose.Function{bucket.Compose}, read(t, "storage.yaml"), read(t, "project.yaml"))
	s.Context = simulate.Object{}.With("us-east-2", compose.EnvironmentKey, "region")
	require.Equal(t, []string{"create bucket", "create versioning"}, s.Settle())
	return s
}

func TestRender(t *testing.T) {
	s := start(t)
	s.Is(`
forProvider: {region: us-east-2, tags: {project: shop, cost-center: retail}}
managementPolicies: [Create, Observe, Update, LateInitialize]
providerConfigRef: {kind: ProviderConfig, name: default}`, s.Resource("bucket")["spec"])
	s.Is(`
forProvider: {region: us-east-2, bucketRef: {name: apps-images}, versioningConfiguration: {status: Enabled}}
managementPolicies: [Create, Observe, Update, LateInitialize]
providerConfigRef: {kind: ProviderConfig, name: default}`, s.Resource("versioning")["spec"])
	require.True(t, s.Result(s.XR).Ready)
}

func TestVersioningOff(t *testing.T) {
	s := start(t)
	require.Equal(t, []string{"delete versioning"}, s.Edit("versioning: false"))
	require.Equal(t, map[string]string{"bucket": "Bucket apps-images"}, s.Names())
}

func TestBucketAndStatusOutlastTheProject(t *testing.T) {
	s := start(t)
	s.PatchResource("bucket", "status: {atProvider: {arn: 'arn:aws:s3:::apps-images'}}")
	s.Remove(read(t, "project.yaml").ID())

	require.Empty(t, s.Settle())
	require.Equal(t, map[string]string{"bucket": "Bucket apps-images", "versioning": "BucketVersioning apps-images"}, s.Names())
	require.Equal(t, "arn:aws:s3:::apps-images", s.Get(s.XR).Text("status", "arn"))
	require.Equal(t, compose.Message{Reason: "WaitingForProject", Text: "waiting for Project projects/shop"}, s.Condition())
}

func TestProjectWithNoNamespace(t *testing.T) {
	s := start(t)
	require.Empty(t, s.Edit("projectRef: {namespace: null}"))
	require.EqualError(t, s.Result(s.XR).Problems.ToAggregate(),
		"requirements[project-/shop].namespace: Required value: a Project is selected by name, so it needs a namespace")
}
