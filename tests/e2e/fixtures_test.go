//go:build e2e

package e2e

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// The contents of Secrets. None may turn up in a snapshot.
const (
	token        = "made-up-upbound-token"
	pullPassword = "made-up-pull-password"
)

const (
	// bareEnvironment has its own copy of the kubeconfig, which a test may spoil.
	bareEnvironment = `
apiVersion: sa.upbound.io/v1
kind: Environment
metadata: {name: web}
spec:
  parameters:
    deletionPolicy: Delete
    upbound:
      initKubeconfigSecretRef: {name: kubeconfig, namespace: NAMESPACE}
      tokenSecretRef: {name: space-token}
`
	fullEnvironment = bareEnvironment + `
      teamWithRobot: {}
      secretSync:
        - sourceRef: {name: pull-creds}
          destRef: {name: pull-creds}
    aws:
      accountId: "123456789012"
      region: eu-west-1
      credsSecretRef: {name: aws-keys}
      providerRole: {}
      sharedSecret: {}
`
	sharedSecret = `
apiVersion: sa.upbound.io/v1
kind: SharedAWSSecret
metadata: {name: settings}
spec:
  parameters:
    deletionPolicy: Delete
    aws:
      accountId: "123456789012"
      region: eu-west-1
      providerConfigRef: {name: aws}
      secretsManagerSecret: {name: settings}
    upbound:
      group: NAMESPACE
      controlPlane: api
      providerConfigRef: {name: group}
`
	repoSet = `
apiVersion: sa.upbound.io/v1
kind: UpboundRepoSet
metadata: {name: packages}
spec:
  parameters:
    organization: acme
    tokenSecretRef: {name: space-token}
    repositories: {network: {}, storage: {public: true}}
    permissions:
      teams:
        builders: {permission: write, teamId: 0a1b2c3d-0000-4000-8000-000000000001}
`

	// tenant is what those XRs refer to, besides examples/setup.
	tenant = `
apiVersion: v1
kind: Secret
metadata: {name: pull-creds}
type: kubernetes.io/basic-auth
stringData: {password: ` + pullPassword + `}
---
apiVersion: v1
kind: Secret
metadata: {name: group-kubeconfig}
stringData:
  kubeconfig: |
    current-context: group
    contexts: [{name: group, context: {cluster: space}}]
    clusters: [{name: space, cluster: {server: "https://eu-1.spaces.example.com"}}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata: {name: group}
spec:
  credentials: {source: Secret, secretRef: {namespace: NAMESPACE, name: group-kubeconfig, key: kubeconfig}}
---
apiVersion: aws.m.upbound.io/v1beta1
kind: ProviderConfig
metadata: {name: aws}
spec:
  credentials: {source: Secret, secretRef: {namespace: NAMESPACE, name: aws-keys, key: credentials}}
`
)

// Keys that those XRs compose under.
const (
	secretKey  = "settings-secretsmanager-secret"
	grantKey   = "acme-network-builders"
	nestedKey  = "sharedAWSSecret"
	syncSuffix = "-pull-creds-to-default-pull-creds-syncedSecret"
)

func decodeAll[T any](content string) ([]*T, error) {
	var all []*T
	decoder := yaml.NewYAMLOrJSONDecoder(strings.NewReader(content), 4096)
	for {
		var next *T
		if err := decoder.Decode(&next); errors.Is(err, io.EOF) {
			return all, nil
		} else if err != nil {
			return nil, err
		}
		if next != nil {
			all = append(all, next)
		}
	}
}

func objects(t *testing.T, content string) []*unstructured.Unstructured {
	t.Helper()
	all, err := decodeAll[unstructured.Unstructured](content)
	require.NoError(t, err)
	return all
}

func readFile(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(content)
}

// exampleSecrets are the source of the tests' Secrets, which proves their shapes.
func exampleSecrets() (map[string]*corev1.Secret, error) {
	content, err := os.ReadFile(filepath.Join(root, "examples", "setup", "secrets.yaml"))
	if err != nil {
		return nil, err
	}
	all, err := decodeAll[corev1.Secret](string(content))
	secrets := map[string]*corev1.Secret{}
	for _, secret := range all {
		secrets[secret.Name] = secret
	}
	return secrets, err
}

// A namespace belongs to one test.
type namespace struct {
	*cluster

	t    *testing.T
	name string
}

// emptyNamespace creates a namespace unless it exists.
func (c *cluster) emptyNamespace(t *testing.T, name string) namespace {
	t.Helper()
	err := c.Client.Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}})
	require.NoError(t, client.IgnoreAlreadyExists(err))
	return namespace{cluster: c, t: t, name: name}
}

// namespace creates a namespace with all that the XRs above refer to.
func (c *cluster) namespace(t *testing.T, name string) namespace {
	t.Helper()
	n := c.emptyNamespace(t, name)
	secrets, err := exampleSecrets()
	require.NoError(t, err)
	secrets["space-kubeconfig"].Name = "kubeconfig"
	for _, secret := range []*corev1.Secret{secrets["space-kubeconfig"], secrets["aws-keys"]} {
		secret.Namespace = name
		require.NoError(t, c.Client.Create(t.Context(), secret))
	}
	n.apply(tenant + "---\n" + readFile(t, root, "examples", "setup", "bootstrap.yaml"))
	return n
}

// parse puts the documents in the namespace, whose name takes the place of NAMESPACE.
func (n namespace) parse(documents string) []*unstructured.Unstructured {
	n.t.Helper()
	all := objects(n.t, strings.ReplaceAll(documents, "NAMESPACE", n.name))
	for _, object := range all {
		object.SetNamespace(n.name)
	}
	return all
}

// apply applies the documents, and returns the last.
func (n namespace) apply(documents string) (last *unstructured.Unstructured) {
	n.t.Helper()
	for _, last = range n.parse(documents) {
		err := n.Client.Apply(n.t.Context(), client.ApplyConfigurationFromUnstructured(last), client.FieldOwner("e2e"), client.ForceOwnership)
		require.NoError(n.t, err)
	}
	return last
}
