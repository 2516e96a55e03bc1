// Package bench measures the functions and the command line. It asserts no time.
package bench

import (
	"testing"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/crossplane/function-sdk-go/request"
	"github.com/crossplane/function-sdk-go/resource"
	"github.com/crossplane/function-sdk-go/response"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/tests/internal/rig"
)

// A workload is one request, as Crossplane encodes it.
type workload struct {
	name, program string
	fn            compose.Function
	request       []byte
}

// workloads has each XR on the first reconcile that composes it all, and once all is ready.
func workloads(b *testing.B) (all []workload) {
	b.Helper()
	for _, w := range []struct {
		name, program string
		xr            simulate.Object
	}{
		{"environment", "environments", rig.Example(b, "environment/full")},
		{"secret", "sharedawssecret", rig.Example(b, "sharedawssecret/full")},
		{"repos-10x3", "upboundreposet", rig.RepoSet(b, 10, 3)},
		{"repos-70x7", "upboundreposet", rig.RepoSet(b, 70, 7)},
		{"repos-700x7", "upboundreposet", rig.RepoSet(b, 700, 7)},
	} {
		first := rig.Cluster(w.xr)
		if w.program == "environments" {
			first.React(first.Reconcile(w.xr.ID()))
		}
		for i, c := range []*simulate.Cluster{first, rig.Settled(b, w.xr)} {
			encoded, err := proto.Marshal(rig.Request(b, c, w.xr.ID()))
			require.NoError(b, err)
			all = append(all, workload{w.name + []string{"/first", "/steady"}[i], w.program, rig.Functions[w.xr.Type()], encoded})
		}
	}
	return all
}

// BenchmarkCall times bytes to bytes, with no gRPC, by turns with the baseline.
func BenchmarkCall(b *testing.B) {
	for _, w := range workloads(b) {
		b.Run(w.name, func(b *testing.B) {
			buffer, outcome := compose.Run(w.fn, w.request, nil)
			require.False(b, outcome.Refused(), outcome.Condition)
			baseline := newBaseline(b, buffer)
			var ours, sdk time.Duration
			for b.Loop() {
				began := time.Now()
				buffer, _ = compose.Run(w.fn, w.request, buffer)
				ours += time.Since(began)
				began = time.Now()
				baseline.call(b, w.request)
				sdk += time.Since(began)
			}
			b.ReportMetric(float64(ours)/float64(b.N), "ns/op")
			b.ReportMetric(float64(sdk)/float64(ours), "sdk/ours")
		})
	}
}

// A baseline makes function-sdk-go's usual calls, and has no logic: it knows the answer.
type baseline map[string]map[string]any

func newBaseline(b *testing.B, answer []byte) baseline {
	b.Helper()
	decoded := &fnv1.RunFunctionResponse{}
	require.NoError(b, proto.Unmarshal(answer, decoded))
	objects := baseline{}
	for key, r := range decoded.GetDesired().GetResources() {
		objects[key] = r.GetResource().AsMap()
	}
	return objects
}

func (objects baseline) call(b *testing.B, encoded []byte) {
	b.Helper()
	req := &fnv1.RunFunctionRequest{}
	require.NoError(b, proto.Unmarshal(encoded, req))
	rsp := response.To(req, response.DefaultTTL)
	_, err := request.GetObservedCompositeResource(req)
	require.NoError(b, err)
	_, err = request.GetObservedComposedResources(req)
	require.NoError(b, err)
	desired, err := request.GetDesiredComposedResources(req)
	require.NoError(b, err)
	for key, object := range objects {
		composed := resource.NewDesiredComposed()
		composed.Resource.Object = runtime.DeepCopyJSON(object)
		desired[resource.Name(key)] = composed
	}
	require.NoError(b, response.SetDesiredComposedResources(rsp, desired))
	_, err = proto.Marshal(rsp)
	require.NoError(b, err)
}
