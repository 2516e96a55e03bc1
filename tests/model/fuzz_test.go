package model

import (
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/tests/internal/rig"
)

// FuzzRequest takes a request as JSON, which mutations seldom make unreadable, or else as wire bytes.
func FuzzRequest(f *testing.F) {
	for _, name := range []string{"environment/minimal", "environment/tuned", "environment/full", "sharedawssecret/full", "upboundreposet/full"} {
		xr := rig.Example(f, name)
		c := rig.Cluster(xr)
		for range 3 {
			request := rig.Request(f, c, xr.ID())
			for _, r := range request.GetObserved().GetResources() {
				delete(r.GetResource().GetFields()["metadata"].GetStructValue().GetFields(), "managedFields")
			}
			asJSON, err := protojson.Marshal(request)
			require.NoError(f, err)
			f.Add(asJSON)
			c.React(c.Reconcile(xr.ID()))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if request := (&fnv1.RunFunctionRequest{}); protojson.Unmarshal(data, request) == nil {
			data, _ = proto.Marshal(request)
		}
		for _, fn := range rig.Functions {
			answer, outcome := compose.Run(fn, data, nil)
			require.Empty(t, outcome.Stack)
			again, _ := compose.Run(fn, data, nil)
			require.Equal(t, answer, again)
			if proto.Unmarshal(data, &fnv1.RunFunctionRequest{}) == nil {
				require.NoError(t, proto.Unmarshal(answer, &fnv1.RunFunctionResponse{}))
			}
		}
	})
}
