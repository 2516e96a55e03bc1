package serve

import (
	"context"
	"crypto/tls"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/crossplane/function-sdk-go/logging"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	fnv1beta1 "github.com/crossplane/function-sdk-go/proto/v1beta1"
	"github.com/go-logr/logr/funcr"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/structpb"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/serve/servetest"
)

func holdAll(req *compose.Request, rsp *compose.Response) field.ErrorList {
	if req.Name == "panics" {
		panic("hunter2")
	}
	rsp.Resources.HoldAll()
	return nil
}

type server struct {
	flags
	logs chan string
	stop context.CancelFunc
	done chan error
}

func start(t *testing.T, f flags, fn compose.Function) *server {
	t.Helper()
	f.Network, f.Address, f.MaxRecvMessageSize = "tcp", servetest.FreeAddress(t), 1
	ctx, stop := context.WithCancel(t.Context())
	s := &server{f, make(chan string, 100), stop, make(chan error, 1)}
	log := logging.NewLogrLogger(funcr.New(func(_, line string) { s.logs <- line }, funcr.Options{}))
	go func() { s.done <- f.serve(ctx, fn, log) }()
	select {
	case <-s.logs:
	case err := <-s.done:
		require.NoError(t, err)
	}
	return s
}

func (s *server) dial(t *testing.T, with credentials.TransportCredentials) *grpc.ClientConn {
	t.Helper()
	conn, err := grpc.NewClient(s.Address, grpc.WithTransportCredentials(with))
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })
	return conn
}

func object(name string) *structpb.Struct {
	o, _ := structpb.NewStruct(map[string]any{"apiVersion": "v1", "kind": "Thing", "metadata": map[string]any{"namespace": "apps", "name": name}})
	return o
}

func call(ctx context.Context, conn *grpc.ClientConn, name string) (*fnv1.RunFunctionResponse, error) {
	return fnv1.NewFunctionRunnerServiceClient(conn).RunFunction(ctx, &fnv1.RunFunctionRequest{Observed: &fnv1.State{Composite: &fnv1.Resource{Resource: object(name)}}})
}

func TestAPanicIsCountedAndLoggedAndTheNextCallServed(t *testing.T) {
	s := start(t, flags{Insecure: true, MetricsAddress: servetest.FreeAddress(t)}, holdAll)
	conn := s.dial(t, insecure.NewCredentials())
	response, err := call(t.Context(), conn, "panics")
	require.NoError(t, err)
	require.Equal(t, fnv1.Severity_SEVERITY_FATAL, response.GetResults()[0].GetSeverity())
	line := <-s.logs
	require.Contains(t, line, `"kind"="Thing" "namespace"="apps" "name"="panics"`)
	require.Contains(t, line, "hunter2", "what it panicked with")

	response, err = call(t.Context(), conn, "works")
	require.NoError(t, err)
	require.Empty(t, response.GetResults())

	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+s.MetricsAddress+"/metrics", nil)
	require.NoError(t, err)
	metrics, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer metrics.Body.Close()
	body, err := io.ReadAll(metrics.Body)
	require.NoError(t, err)
	require.Subset(t, strings.Split(string(body), "\n"), []string{
		"groundwork_function_calls_total 2", "groundwork_function_call_duration_seconds_count 2",
		`groundwork_function_refusals_total{reason="InternalError"} 1`, `groundwork_function_refusals_total{reason="Refused"} 0`,
	})
}

func TestV1beta1SeesObservedResources(t *testing.T) {
	conn := start(t, flags{Insecure: true}, holdAll).dial(t, insecure.NewCredentials())
	response, err := fnv1beta1.NewFunctionRunnerServiceClient(conn).RunFunction(t.Context(), &fnv1beta1.RunFunctionRequest{
		Observed: &fnv1beta1.State{Resources: map[string]*fnv1beta1.Resource{"key": {Resource: object("kept")}}},
	})
	require.NoError(t, err)
	require.Equal(t, map[string]any{"apiVersion": "v1", "kind": "Thing", "metadata": map[string]any{"name": "kept"}},
		response.GetDesired().GetResources()["key"].GetResource().AsMap())
}

func TestARequestOverTheLimitIsRefused(t *testing.T) {
	s := start(t, flags{Insecure: true}, holdAll)
	_, err := call(t.Context(), s.dial(t, insecure.NewCredentials()), strings.Repeat("x", 1<<20))
	require.Equal(t, codes.ResourceExhausted, status.Code(err))
	require.Contains(t, <-s.logs, "Turned a request away")
}

func TestStoppingLetsCallsInFlightFinish(t *testing.T) {
	entered, release := make(chan bool), make(chan bool)
	s := start(t, flags{Insecure: true}, func(*compose.Request, *compose.Response) field.ErrorList {
		entered <- true
		<-release
		return nil
	})
	conn := s.dial(t, insecure.NewCredentials())
	watching, stopWatching := context.WithCancel(t.Context())
	health, err := grpc_health_v1.NewHealthClient(conn).Watch(watching, &grpc_health_v1.HealthCheckRequest{})
	require.NoError(t, err)
	requireHealth := func(want grpc_health_v1.HealthCheckResponse_ServingStatus) {
		got, err := health.Recv()
		require.NoError(t, err)
		require.Equal(t, want, got.GetStatus())
	}
	requireHealth(grpc_health_v1.HealthCheckResponse_SERVING)

	answered := make(chan error)
	go func() { _, err := call(t.Context(), conn, "slow"); answered <- err }()
	<-entered
	s.stop()
	requireHealth(grpc_health_v1.HealthCheckResponse_NOT_SERVING)
	stopWatching()
	close(release)
	require.NoError(t, <-answered)
	require.NoError(t, <-s.done)
}

func TestMutualTLS(t *testing.T) {
	dir := t.TempDir()
	first := servetest.Certificates(t, dir)
	s := start(t, flags{TLSCertsDir: dir}, holdAll)
	try := func(client *tls.Config) error {
		_, err := call(t.Context(), s.dial(t, credentials.NewTLS(client)), "x")
		return err
	}
	require.NoError(t, try(first))
	require.Error(t, try(&tls.Config{RootCAs: first.RootCAs}), "a client with no certificate")

	second := servetest.Certificates(t, dir)
	require.NoError(t, try(second))
	require.Error(t, try(&tls.Config{RootCAs: second.RootCAs, Certificates: first.Certificates}), "a client of the old CA")

	require.NoError(t, os.WriteFile(filepath.Join(dir, "tls.key"), []byte("half written"), 0o600))
	require.NoError(t, try(second))
}

func TestAFailedStartSaysWhy(t *testing.T) {
	taken := start(t, flags{Insecure: true}, holdAll).Address
	for want, f := range map[string]flags{
		"mTLS needs --tls-certs-dir":   {},
		"cannot load the certificates": {TLSCertsDir: t.TempDir()},
		"cannot listen for calls":      {Insecure: true, Address: taken},
		"cannot listen for metrics":    {Insecure: true, Address: "127.0.0.1:0", MetricsAddress: taken},
	} {
		f.Network, f.MaxRecvMessageSize = "tcp", 1
		require.ErrorContains(t, f.serve(t.Context(), holdAll, logging.NewNopLogger()), want)
	}
}
