//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/structpb"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/controlplane"
	"github.com/groundwork-fn/groundwork/tests/e2e/internal/provider"
	"github.com/groundwork-fn/groundwork/tests/internal/v1api"
)

const (
	v1Package  = "legacy/platform-ref-upbound:v0.7.0"
	v1Function = "legacy-model"

	// v1Kinds are those that are saved when a test fails.
	v1Kinds = "xenvironments,xsharedawssecrets,xupboundreposets,objects.kubernetes.crossplane.io,usages.apiextensions.crossplane.io," +
		"tokens.iam.upbound.io,accesskeys.iam.aws.upbound.io,repositories.repository.upbound.io,providerconfigs.kubernetes.crossplane.io"
)

// A v1Server stands in for v1's functions.
type v1Server struct {
	fnv1.UnimplementedFunctionRunnerServiceServer
	v1api.Model
}

func (s *v1Server) RunFunction(_ context.Context, request *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) {
	observed := map[string]simulate.Object{}
	for key, r := range request.GetObserved().GetResources() {
		observed[key] = r.GetResource().AsMap()
	}
	answer := s.Compose(request.GetObserved().GetComposite().GetResource().AsMap(), observed)
	status, err := structpb.NewStruct(map[string]any{"status": map[string]any(answer.Status)})
	if err != nil {
		return nil, err
	}
	desired := &fnv1.State{Composite: &fnv1.Resource{Resource: status}, Resources: map[string]*fnv1.Resource{}}
	for key, r := range answer.Resources {
		resource := &fnv1.Resource{}
		if resource.Resource, err = structpb.NewStruct(r); err != nil {
			return nil, err
		}
		if r["kind"] == "ProviderConfig" || observed[key].Condition("Ready")["status"] == "True" {
			resource.Ready = fnv1.Ready_READY_TRUE
		}
		desired.Resources[key] = resource
	}
	return &fnv1.RunFunctionResponse{Meta: &fnv1.ResponseMeta{Tag: request.GetMeta().GetTag()}, Desired: desired}, nil
}

func pushV1(t *testing.T) {
	t.Helper()
	require.NoError(t, packages.PushStandIn("Function", "model", "legacy/model:v0.7.0"))
	documents := []string{fmt.Sprintf(`
apiVersion: meta.pkg.crossplane.io/v1
kind: Configuration
metadata: {name: platform-ref-upbound}
spec: {dependsOn: [{function: "%s/legacy/model", version: v0.7.0}]}
`, packages.Host())}
	for _, kind := range []string{"XEnvironment", "XSharedAWSSecret", "XUpboundRepoSet"} {
		documents = append(documents, fmt.Sprintf(`
apiVersion: apiextensions.crossplane.io/v1
kind: CompositeResourceDefinition
metadata: {name: %[2]s.sa.upbound.io}
spec:
  group: sa.upbound.io
  names: {kind: %[1]s, plural: %[2]s}
  versions:
    - name: v1
      served: true
      referenceable: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object, properties: {parameters: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
            status: {type: object, properties: {upbound: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
---
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata: {name: %[2]s.sa.upbound.io}
spec:
  compositeTypeRef: {apiVersion: sa.upbound.io/v1, kind: %[1]s}
  mode: Pipeline
  pipeline: [{step: model, functionRef: {name: %[3]s}}]
`, kind, strings.ToLower(kind)+"s", v1Function))
	}
	require.NoError(t, packages.Push(v1Package, documents...))
}

// v1Environment takes its name, its deletionPolicy and more of its aws block.
const v1Environment = `
apiVersion: sa.upbound.io/v1
kind: XEnvironment
metadata: {name: %[1]s}
spec:
  parameters:
    deletionPolicy: %[2]s
    upbound:
      initKubeconfigSecretRef: {namespace: default, name: space-kubeconfig, key: kubeconfig}
      tokenSecretRef: {namespace: default, name: space-token, key: token}
      teamWithRobot: {}
      secretSync:
        - sourceRef: {namespace: default, name: platform-%[1]s-robot-token}
          destRef: {namespace: default, name: %[1]s-robot}
    aws: {accountId: "123456789012", region: eu-west-1, credsSecretRef: {namespace: default, name: aws-keys}, sharedSecret: {}, %[3]s}
---`

// v1Others has an Object of someone else's, which uses a ProviderConfig that v1 composes.
const v1Others = `
apiVersion: kubernetes.crossplane.io/v1alpha1
kind: ProviderConfig
metadata: {name: bootstrap-ctp}
spec:
  credentials: {source: Secret, secretRef: {namespace: default, name: space-kubeconfig, key: kubeconfig}}
  identity: {type: UpboundTokens, source: Secret, secretRef: {namespace: default, name: space-token, key: token}}
---
apiVersion: sa.upbound.io/v1
kind: XUpboundRepoSet
metadata: {name: packages}
spec:
  parameters:
    organization: acme
    tokenSecretRef: {namespace: default, name: space-token, key: token}
    repositories: {network: {}, storage: {public: true}}
    permissions: {teams: {builders: {permission: write}}}
---
apiVersion: kubernetes.crossplane.io/v1alpha2
kind: Object
metadata: {name: someone-elses}
spec:
  providerConfigRef: {name: platform-staging-group}
  managementPolicies: [Observe]
  forProvider: {manifest: {apiVersion: v1, kind: Namespace, metadata: {name: platform-staging}}}
`

// startOnV1 starts a cluster on which v1 composes the XEnvironments prod and staging, and an XUpboundRepoSet.
func startOnV1(t *testing.T) *cluster {
	t.Helper()
	pushV1(t)
	server := &v1Server{Model: v1api.Model{Teams: map[string]string{"builders": teamA}}}
	c := ownCluster(t, controlplane.Options{StandIns: map[string]controlplane.StandIn{v1Function: inProcess(server)}}, "SANITIZE_SECRETS=false")
	legacy, err := provider.LegacyCRDs()
	require.NoError(t, err)
	for _, crd := range legacy {
		object, err := runtime.DefaultUnstructuredConverter.ToUnstructured(crd)
		require.NoError(t, err)
		require.NoError(t, c.Client.Create(t.Context(), &unstructured.Unstructured{Object: object}))
	}
	c.must(t, `kubectl apply -f - <<< '{"apiVersion": "pkg.crossplane.io/v1", "kind": "Configuration", "metadata": {"name": "platform-ref-upbound"}, "spec": {"package": "%s/%s"}}'
		kubectl -n default create secret generic space-kubeconfig --from-file=kubeconfig=bootstrap.kubeconfig
		kubectl -n default create secret generic space-token --from-file=token=token
		kubectl wait --for=condition=Healthy --timeout=5m configuration/platform-ref-upbound
		kubectl wait --for=condition=Healthy --timeout=5m functions --all
		kubectl wait --for=condition=Established --timeout=5m xrd --all`, packages.Host(), v1Package)
	require.NoError(t, c.provider.StartLegacy())
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(c.run("groundwork migrate status; kubectl get " + v1Kinds + " -o yaml > " + filepath.Join(c.logs, "v1.yaml")).stdout)
		}
	})
	secrets, err := exampleSecrets()
	require.NoError(t, err)
	for _, name := range []string{"default", "moved"} {
		c.emptyNamespace(t, name).putSecret("aws-keys", secrets["aws-keys"].StringData)
	}
	for _, o := range objects(t, fmt.Sprintf(v1Environment, "prod", "Orphan", "providerRole: {}")+fmt.Sprintf(v1Environment, "staging", "Delete", "")+v1Others) {
		require.NoError(t, c.Client.Create(t.Context(), o))
	}
	return c
}
