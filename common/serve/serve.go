// Package serve runs a function as the gRPC server that Crossplane calls.
package serve

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
	"github.com/crossplane/function-sdk-go/logging"
	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"
	"google.golang.org/grpc/health"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/reflection"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/version"
	"github.com/groundwork-fn/groundwork/common/wire"
)

// drainTime is how long calls in flight get to finish, within a pod's usual 30 seconds.
const drainTime = 20 * time.Second

type flags struct {
	Address            string           `default:":9443"  help:"Address to listen on."`
	Network            string           `default:"tcp"    help:"Network to listen on."`
	TLSCertsDir        string           `env:"TLS_SERVER_CERTS_DIR" help:"Folder with tls.crt, tls.key, and the ca.crt that clients are verified by." name:"tls-certs-dir" placeholder:"DIR"`
	Insecure           bool             `help:"Serve without mTLS, for development. Overrides --tls-certs-dir."`
	Debug              bool             `help:"Log every call." short:"d"`
	MaxRecvMessageSize int              `default:"64"     help:"Largest request to take, in MiB."`
	MetricsAddress     string           `default:":8080"  help:"Address for Prometheus metrics, at /metrics. Empty turns them off."`
	Version            kong.VersionFlag `help:"Print the version and exit."`
}

// Main serves fn until the process is told to stop. A failure ends the process.
func Main(description string, fn compose.Function) {
	var f flags
	command := kong.Parse(&f, kong.Description(description), kong.Vars{"version": version.String()})
	log, err := logging.NewLogger(f.Debug)
	command.FatalIfErrorf(err)

	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM, os.Interrupt)
	defer stop()
	command.FatalIfErrorf(f.serve(ctx, fn, log))
}

func (f flags) serve(ctx context.Context, fn compose.Function, log logging.Logger) error {
	if f.MaxRecvMessageSize < 1 || f.MaxRecvMessageSize > 2047 {
		return errors.New("--max-recv-message-size is in MiB, from 1 to 2047")
	}
	credentials, err := f.credentials(log)
	if err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, f.Network, f.Address)
	if err != nil {
		return fmt.Errorf("cannot listen for calls: %w", err)
	}
	defer listener.Close()

	calls := newRecorder(log)
	group, ctx := errgroup.WithContext(ctx)
	if f.MetricsAddress != "" {
		metricsListener, err := new(net.ListenConfig).Listen(ctx, "tcp", f.MetricsAddress)
		if err != nil {
			return fmt.Errorf("cannot listen for metrics: %w", err)
		}
		group.Go(func() error { return serveMetrics(ctx, metricsListener, calls.handler()) })
	}

	server := wire.NewServer(func(request, buffer []byte) []byte {
		began := time.Now()
		response, outcome := compose.Run(fn, request, buffer)
		calls.record(outcome, time.Since(began))
		return response
	}, calls.turnAway, grpc.Creds(credentials), grpc.MaxRecvMsgSize(f.MaxRecvMessageSize<<20))
	checks := health.NewServer()
	grpc_health_v1.RegisterHealthServer(server, checks)
	reflection.Register(server)

	log.Info("Serving", "address", listener.Addr().String(), "mtls", !f.Insecure, "version", version.String())
	group.Go(func() error {
		if err := server.Serve(listener); !errors.Is(err, grpc.ErrServerStopped) {
			return err
		}
		return nil
	})
	group.Go(func() error {
		<-ctx.Done()
		checks.Shutdown()
		defer time.AfterFunc(drainTime, server.Stop).Stop()
		server.GracefulStop()
		return nil
	})
	return group.Wait()
}

func serveMetrics(ctx context.Context, listener net.Listener, handler http.Handler) error {
	mux := http.NewServeMux()
	mux.Handle("/metrics", handler)
	server := &http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return fmt.Errorf("cannot serve metrics: %w", err)
	}
	return nil
}
