package bench

import (
	"context"
	"errors"
	"os"

	function "github.com/crossplane/function-sdk-go"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/crossplane/function-sdk-go/request"
	"github.com/crossplane/function-sdk-go/resource"
	"github.com/crossplane/function-sdk-go/response"
	"google.golang.org/protobuf/proto"
	"k8s.io/apimachinery/pkg/runtime"
)

// baselineMode, as its first argument, makes the test binary the baseline's server.
const baselineMode = "serve-baseline"

// A baseline makes function-sdk-go's usual calls, and has no logic: it knows the answer.
type baseline struct {
	fnv1.UnimplementedFunctionRunnerServiceServer
	objects map[resource.Name]map[string]any
}

func serveBaseline(answerFile, certificates, address string) error {
	encoded, err := os.ReadFile(answerFile)
	answer := &fnv1.RunFunctionResponse{}
	if err := errors.Join(err, proto.Unmarshal(encoded, answer)); err != nil {
		return err
	}
	f := &baseline{objects: map[resource.Name]map[string]any{}}
	for key, r := range answer.GetDesired().GetResources() {
		f.objects[resource.Name(key)] = r.GetResource().AsMap()
	}
	return function.Serve(f, function.Listen("tcp", address), function.MTLSCertificates(certificates),
		function.MaxRecvMessageSize(64<<20), function.WithMetricsServer(""))
}

func (f *baseline) RunFunction(_ context.Context, req *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) {
	_, xrErr := request.GetObservedCompositeResource(req)
	_, observedErr := request.GetObservedComposedResources(req)
	desired, err := request.GetDesiredComposedResources(req)
	if err := errors.Join(xrErr, observedErr, err); err != nil {
		return nil, err
	}
	for key, object := range f.objects {
		desired[key] = resource.NewDesiredComposed()
		desired[key].Resource.Object = runtime.DeepCopyJSON(object)
	}
	rsp := response.To(req, response.DefaultTTL)
	return rsp, response.SetDesiredComposedResources(rsp, desired)
}
