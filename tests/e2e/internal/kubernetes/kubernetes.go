//go:build e2e

// Package kubernetes runs etcd, the API server and the controller manager, found on the PATH.
package kubernetes

import (
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"

	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/groundwork-fn/groundwork/tests/e2e/internal/process"
)

// A Server is an API server, with an administrator's ways into it.
type Server struct {
	Config     *rest.Config
	Client     client.WithWatch
	Kubeconfig string

	programs *process.Group
	env      *envtest.Environment
	users    sync.Mutex
}

// Start starts an API server that serves the CRDs.
func Start(programs *process.Group, crds []*extv1.CustomResourceDefinition) (*Server, error) {
	etcd, err := exec.LookPath("etcd")
	if err != nil {
		return nil, err
	}
	server, err := exec.LookPath("kube-apiserver")
	if err != nil {
		return nil, err
	}
	log, err := programs.Log("kube-apiserver")
	if err != nil {
		return nil, err
	}

	env := &envtest.Environment{
		CRDs:                     crds,
		CRDInstallOptions:        envtest.CRDInstallOptions{MaxTime: 3 * time.Minute},
		ControlPlaneStartTimeout: 5 * time.Minute,
		ControlPlaneStopTimeout:  time.Second,
		// USE_EXISTING_CLUSTER in the environment must not point the suite at someone's cluster.
		UseExistingCluster: new(false),
	}
	env.ControlPlane.Etcd = &envtest.Etcd{Path: etcd}
	env.ControlPlane.APIServer = &envtest.APIServer{Path: server, Out: log, Err: log}
	env.ControlPlane.APIServer.Configure().
		Set("advertise-address", "127.0.0.1").
		Set("endpoint-reconciler-type", "none").
		Set("enable-priority-and-fairness", "false")
	programs.OnStop(func() {
		_ = env.Stop()
		_ = log.Close()
	})

	s := &Server{Kubeconfig: filepath.Join(programs.Dir, "kubeconfig"), programs: programs, env: env}
	if s.Config, err = env.Start(); err != nil {
		return nil, err
	}
	if s.Client, err = client.NewWithWatch(s.Config, client.Options{}); err != nil {
		return nil, err
	}
	return s, os.WriteFile(s.Kubeconfig, env.KubeConfig, 0o600)
}

// StartControllers starts the controller manager with a comma-separated list of controllers.
func (s *Server) StartControllers(controllers string) error {
	return s.programs.Run("kube-controller-manager", exec.Command("kube-controller-manager",
		"--kubeconfig", s.Kubeconfig, "--secure-port=0", "--leader-elect=false", "--controllers="+controllers,
		// At its default of 20, teardowns that run side by side would queue behind each other.
		"--kube-api-qps=200", "--kube-api-burst=300"))
}

// AddUser returns the path of a kubeconfig for a new user, who has no rights yet.
func (s *Server) AddUser(name string) (string, error) {
	s.users.Lock()
	defer s.users.Unlock()
	user, err := s.env.AddUser(envtest.User{Name: name}, nil)
	if err != nil {
		return "", err
	}
	content, err := user.KubeConfig()
	if err != nil {
		return "", err
	}
	path := filepath.Join(s.programs.Dir, name+".kubeconfig")
	return path, os.WriteFile(path, content, 0o600)
}
