package stored_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/stored"
	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
)

func TestAFieldThatAProviderSharesIsNotOurs(t *testing.T) {
	o := simtest.Parse(t, `{apiVersion: v1, kind: A, metadata: {name: a, managedFields: [
  {manager: apiextensions.crossplane.io/composed/1, fieldsV1: {"f:spec": {"f:ours": {}, "f:shared": {}}}},
  {manager: provider, fieldsV1: {"f:spec": {"f:shared": {}, "f:theirs": {}}}}]}}`)
	item := stored.Pack(o, false)
	owned, err := item.Owned("snapshot.yaml")
	require.NoError(t, err)
	require.Equal(t, simulate.Object{"spec": map[string]any{"ours": true}}, owned)
	require.Equal(t, o, item.Whole())
	require.Equal(t, o.With(nil, "metadata", "managedFields"), item.Object())
}
