//go:build e2e

package controlplane

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"time"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/groundwork-fn/groundwork/tests/e2e/internal/process"
)

// A StandIn serves a function on address with the certificates in a folder, until it is stopped.
type StandIn func(address, certificates string) (stop func(), err error)

// Functions does the work of Crossplane's package runtime and the kubelet. It runs the program
// in the package of each active FunctionRevision, and reports each active revision healthy.
type Functions struct {
	plane *ControlPlane

	mu      sync.Mutex
	servers map[string]*server
}

type server struct {
	revision string
	port     string
	program  string
	stop     func()
}

func (c *ControlPlane) startFunctions(ctx context.Context) *Functions {
	f := &Functions{plane: c, servers: map[string]*server{}}
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() {
		wait.UntilWithContext(ctx, func(ctx context.Context) {
			err := errors.Join(f.sync(ctx, "FunctionRevision"), f.sync(ctx, "ProviderRevision"))
			if err != nil && ctx.Err() == nil && !kerrors.IsConflict(err) {
				log.Printf("cannot run the packages: %v", err)
			}
		}, time.Second)
	})
	c.programs.OnStop(func() {
		cancel()
		running.Wait()
		for _, s := range f.servers {
			s.stop()
		}
	})
	return f
}

// Program is the path of the program that serves the named Function, or empty if none does.
func (f *Functions) Program(function string) string {
	f.mu.Lock()
	defer f.mu.Unlock()
	if s := f.servers[function]; s != nil {
		return s.program
	}
	return ""
}

// Kill ends the named Function with SIGKILL, and returns the way to start it again.
func (f *Functions) Kill(function string) (restart func() error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	s := f.servers[function]
	s.stop()
	return func() error {
		f.mu.Lock()
		defer f.mu.Unlock()
		return f.launch(function, s)
	}
}

func (f *Functions) sync(ctx context.Context, kind string) error {
	var revisions unstructured.UnstructuredList
	revisions.SetAPIVersion("pkg.crossplane.io/v1")
	revisions.SetKind(kind + "List")
	if err := f.plane.Client.List(ctx, &revisions); err != nil {
		return err
	}
	for _, revision := range revisions.Items {
		state, _, _ := unstructured.NestedString(revision.Object, "spec", "desiredState")
		image, _, _ := unstructured.NestedString(revision.Object, "status", "resolvedImage")
		if state != "Active" || image == "" {
			continue
		}
		status := map[string]any{"tlsServerSecretName": serverSecret}
		if kind == "FunctionRevision" {
			port, err := f.serve(ctx, revision.GetLabels()["pkg.crossplane.io/package"], revision.GetName(), image)
			if err != nil {
				return fmt.Errorf("cannot serve %s: %w", image, err)
			}
			status["endpoint"] = "dns:///localhost:" + port
		}
		if !markHealthy(&revision, status) {
			continue
		}
		if err := f.plane.Client.Status().Update(ctx, &revision); err != nil {
			return err
		}
	}
	return nil
}

// serve makes revision the one that serves the Function, and returns its port.
// As with a Service, the port outlasts the revision.
func (f *Functions) serve(ctx context.Context, function, revision, image string) (string, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	old := f.servers[function]
	if old != nil && old.revision == revision {
		return old.port, nil
	}

	s := &server{revision: revision, port: process.FreePort()}
	if f.plane.options.StandIns[function] == nil {
		s.program = filepath.Join(f.plane.programs.Dir, revision)
		if err := Unpack(ctx, image, s.program); err != nil {
			return "", err
		}
	}
	if old != nil {
		old.stop()
		s.port = old.port
	}
	if err := f.launch(function, s); err != nil {
		return "", err
	}
	f.servers[function] = s
	return s.port, nil
}

func (f *Functions) launch(function string, s *server) error {
	address, certificates := "127.0.0.1:"+s.port, f.plane.certificates(serverSecret)
	start := f.plane.options.StandIns[function]
	if start == nil {
		start = func(address, certificates string) (func(), error) {
			cmd := exec.Command(s.program, "--address", address, "--metrics-address=")
			cmd.Env = []string{"TLS_SERVER_CERTS_DIR=" + certificates}
			return f.plane.programs.Start(function, cmd)
		}
	}
	stop, err := start(address, certificates)
	if err == nil {
		s.stop = stop
	}
	return err
}

// markHealthy sets the fields and RuntimeHealthy on the revision's status, and reports whether that changed it.
func markHealthy(revision *unstructured.Unstructured, fields map[string]any) bool {
	status, _ := revision.Object["status"].(map[string]any)
	changed := false
	for name, value := range fields {
		changed = changed || status[name] != value
		status[name] = value
	}
	conditions, _ := status["conditions"].([]any)
	if slices.ContainsFunc(conditions, func(c any) bool {
		condition, _ := c.(map[string]any)
		return condition["type"] == "RuntimeHealthy"
	}) {
		return changed
	}
	status["conditions"] = append(conditions, map[string]any{
		"type": "RuntimeHealthy", "status": "True", "reason": "HealthyPackageRevision",
		"lastTransitionTime": metav1.Now().ToUnstructured(),
	})
	return true
}
