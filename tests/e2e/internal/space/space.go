//go:build e2e

// Package space is a mock of an Upbound Space: an API server with the Spaces CRDs, behind a
// TLS proxy that wants a token from Upbound's token exchange.
//
// That API server also stands for every new control plane, so the Secrets that tests put into
// control planes need names of their own.
package space

import (
	"context"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/groundwork-fn/groundwork/tests/e2e/internal/crds"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/kubernetes"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/process"
)

// Where the Space and its bootstrap control plane are, as in examples/setup/secrets.yaml.
const (
	Host           = "eu-1.spaces.example.com"
	Organization   = "acme"
	BootstrapGroup = "platform"
	Bootstrap      = "bootstrap"
)

// The kinds that a Space adds to Kubernetes.
var (
	ControlPlane   = crds.Kind{Group: "spaces.upbound.io", Version: "v1beta1", Name: "ControlPlane", Plural: "controlplanes"}
	Store          = crds.Kind{Group: "spaces.upbound.io", Version: "v1alpha1", Name: "SharedSecretStore", Plural: "sharedsecretstores"}
	ExternalSecret = crds.Kind{Group: "spaces.upbound.io", Version: "v1alpha1", Name: "SharedExternalSecret", Plural: "sharedexternalsecrets"}
	Binding        = crds.Kind{Group: "authorization.spaces.upbound.io", Version: "v1alpha1", Name: "ObjectRoleBinding", Plural: "objectrolebindings"}
)

// A Space is the mock, and the network that leads to it.
type Space struct {
	// Client goes straight to the API server, so what a test does with it is in no log.
	Client client.WithWatch
	// CA is the PEM that verifies Host. It is not among the network's roots.
	CA []byte
	// Network is the environment in which a program reaches the mock's hosts, and no others.
	Network []string

	Exchange *Exchange
	Other    *OtherServer
	Log      *Log

	// startup is how long new control planes take to become Ready, by group.
	startup sync.Map
	// frozen has the groups that take no writes.
	frozen sync.Map
}

// Start starts a Space whose bootstrap control plane is the given API server. It stops with programs.
// The CRDs are the published ones in crdDir, or with none, ones that accept anything.
func Start(ctx context.Context, programs *process.Group, bootstrap *rest.Config, crdDir string) (*Space, error) {
	var definitions []*extv1.CustomResourceDefinition
	for _, kind := range []crds.Kind{ControlPlane, Store, ExternalSecret, Binding} {
		crd, err := kind.CRD(crdDir)
		if err != nil {
			return nil, err
		}
		definitions = append(definitions, crd)
	}
	server, err := kubernetes.Start(programs, definitions)
	if err != nil {
		return nil, fmt.Errorf("cannot start the API server: %w", err)
	}
	// Without it, a group never finishes deleting.
	if err := server.StartControllers("namespace"); err != nil {
		return nil, err
	}
	log, err := programs.Log("writes")
	if err != nil {
		return nil, err
	}
	programs.OnStop(func() { _ = log.Close() })

	s := &Space{Client: server.Client, Exchange: &Exchange{}, Other: &OtherServer{sent: map[string][]string{}}, Log: &Log{file: log}}
	proxy, err := newProxy(s, server.Config, bootstrap)
	if err != nil {
		return nil, err
	}
	if err := s.startNetwork(programs, proxy); err != nil {
		return nil, fmt.Errorf("cannot start the network: %w", err)
	}
	if err := s.AddGroup(ctx, BootstrapGroup); err != nil {
		return nil, err
	}
	return s, s.AddControlPlane(ctx, BootstrapGroup, Bootstrap, "default", "Stable")
}

// AddGroup makes a group by hand.
func (s *Space) AddGroup(ctx context.Context, name string) error {
	return s.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}})
}

// AddControlPlane makes a control plane by hand.
func (s *Space) AddControlPlane(ctx context.Context, group, name, class, channel string) error {
	plane := controlPlane(group, name)
	plane.Object["spec"] = map[string]any{"class": class, "crossplane": map[string]any{"autoUpgrade": map[string]any{"channel": channel}}}
	if err := s.Client.Create(ctx, plane); err != nil {
		return err
	}
	return s.markReady(ctx, group, name)
}

// Delay makes new control planes in a group take a while to become Ready. Others are Ready at
// once, which saves a test the 30 seconds until provider-kubernetes looks again.
func (s *Space) Delay(group string, startup time.Duration) {
	s.startup.Store(group, startup)
}

// Freeze has every write to a group, and to its control planes, refused until it is thawed.
func (s *Space) Freeze(group string) (thaw func()) {
	s.frozen.Store(group, true)
	return func() { s.frozen.Delete(group) }
}

func (s *Space) startControlPlane(ctx context.Context, group, name string) error {
	value, _ := s.startup.Load(group)
	startup, delayed := value.(time.Duration)
	if !delayed {
		return s.markReady(ctx, group, name)
	}
	// It fails if the control plane is gone by then, and otherwise the test will notice.
	time.AfterFunc(startup, func() { _ = s.markReady(context.WithoutCancel(ctx), group, name) })
	return nil
}

func (s *Space) markReady(ctx context.Context, group, name string) error {
	const ready = `{"status": {"conditions": [{"type": "Ready", "status": "True", "reason": "Available", "lastTransitionTime": "2026-01-01T00:00:00Z"}]}}`
	return s.Client.Status().Patch(ctx, controlPlane(group, name), client.RawPatch(types.MergePatchType, []byte(ready)))
}

func (s *Space) isReady(ctx context.Context, group, name string) bool {
	plane := controlPlane(group, name)
	if err := s.Client.Get(ctx, client.ObjectKeyFromObject(plane), plane); err != nil {
		return false
	}
	conditions, _, _ := unstructured.NestedSlice(plane.Object, "status", "conditions")
	return len(conditions) > 0
}

// List returns the resources of a kind in a group.
func (s *Space) List(ctx context.Context, kind crds.Kind, group string) ([]unstructured.Unstructured, error) {
	var list unstructured.UnstructuredList
	list.SetGroupVersionKind(kind.GroupVersionKind())
	err := s.Client.List(ctx, &list, client.InNamespace(group))
	return list.Items, err
}

func controlPlane(group, name string) *unstructured.Unstructured {
	plane := &unstructured.Unstructured{}
	plane.SetGroupVersionKind(ControlPlane.GroupVersionKind())
	plane.SetNamespace(group)
	plane.SetName(name)
	return plane
}
