// Package bench measures the functions and the command line. It asserts no time.
package bench

import (
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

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

// workloads has each XR while it is first composed, and once all is ready.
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
		for i, request := range []*fnv1.RunFunctionRequest{busiestRequest(b, w.xr), rig.Request(b, rig.Settled(b, w.xr), w.xr.ID())} {
			encoded, err := proto.Marshal(request)
			require.NoError(b, err)
			all = append(all, workload{w.name + []string{"/first", "/steady"}[i], w.program, rig.Functions[w.xr.Type()], encoded})
		}
	}
	return all
}

// busiestRequest returns the request of a new XR's reconcile that adds the most resources.
func busiestRequest(b *testing.B, xr simulate.Object) (busiest *fnv1.RunFunctionRequest) {
	b.Helper()
	const steps = 8
	c, most := rig.Cluster(xr), 0
	for range steps {
		request, before := rig.Request(b, c, xr.ID()), len(c.Objects())
		c.React(c.Reconcile(xr.ID()))
		if added := len(c.Objects()) - before; added > most {
			busiest, most = request, added
		}
	}
	return busiest
}

// BenchmarkCall times bytes to bytes, with no gRPC. It is the one to profile.
func BenchmarkCall(b *testing.B) {
	for _, w := range workloads(b) {
		b.Run(w.name, func(b *testing.B) {
			b.ReportAllocs()
			buffer := w.answer(b)
			for b.Loop() {
				buffer, _ = compose.Run(w.fn, w.request, buffer)
			}
		})
	}
}

func (w workload) answer(b *testing.B) []byte {
	b.Helper()
	answer, outcome := compose.Run(w.fn, w.request, nil)
	require.False(b, outcome.Refused(), outcome.Condition)
	return answer
}
