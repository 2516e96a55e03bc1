package bench

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/groundwork-fn/groundwork/common/serve/servetest"
)

const callers = 16

// serve returns once a function's server is listening.
func serve(b *testing.B, program, certificates, address string) *exec.Cmd {
	b.Helper()
	server := exec.CommandContext(b.Context(), program, "--address", address, "--tls-certs-dir", certificates, "--metrics-address=127.0.0.1:0")
	logs, err := server.StderrPipe()
	require.NoError(b, err)
	require.NoError(b, server.Start())
	line, err := bufio.NewReader(logs).ReadString('\n')
	require.NoError(b, err)
	require.Contains(b, line, "Serving")
	return server
}

func stop(b *testing.B, server *exec.Cmd) {
	b.Helper()
	require.NoError(b, server.Process.Signal(syscall.SIGTERM))
	require.NoError(b, server.Wait())
}

// peakMiB reads a running process's peak memory. Its rusage would count ours too, from before its exec.
func peakMiB(pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kib float64
	_, _ = fmt.Sscan(rest, &kib)
	return kib / 1024
}

func BenchmarkStart(b *testing.B) {
	dir := b.TempDir()
	servetest.Certificates(b, dir)
	for b.Loop() {
		server := serve(b, "environments", dir, "127.0.0.1:0")
		b.StopTimer()
		stop(b, server)
		b.StartTimer()
	}
}

// BenchmarkServer calls the real binary over mTLS. One iteration is one call from each caller.
func BenchmarkServer(b *testing.B) {
	dir := b.TempDir()
	client := credentials.NewTLS(servetest.Certificates(b, dir))
	for _, w := range workloads(b) {
		b.Run(w.name, func(b *testing.B) {
			address := servetest.FreeAddress(b)
			server := serve(b, w.program, dir, address)
			conn, err := grpc.NewClient(address, grpc.WithTransportCredentials(client))
			require.NoError(b, err)
			defer conn.Close()
			// As unknown fields, the bytes cost the client next to nothing.
			request := &emptypb.Empty{}
			request.ProtoReflect().SetUnknown(w.request)

			for b.Loop() {
				var group errgroup.Group
				for range callers {
					group.Go(func() error {
						return conn.Invoke(b.Context(), fnv1.FunctionRunnerService_RunFunction_FullMethodName, request, &emptypb.Empty{})
					})
				}
				require.NoError(b, group.Wait())
			}
			calls := float64(b.N * callers)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(calls/b.Elapsed().Seconds(), "calls/s")
			b.ReportMetric(peakMiB(server.Process.Pid), "peak-MiB")
			stop(b, server)
			b.ReportMetric(float64(server.ProcessState.UserTime()+server.ProcessState.SystemTime())/float64(time.Millisecond)/calls, "CPU-ms/call")
		})
	}
}
