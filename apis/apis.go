// Package apis holds the XRD and the Composition of each kind, and the schema of the
// settings. The YAML is the source of the API; the Go types beside it follow.
package apis

import (
	"embed"
	"path"
	"strings"
)

// APIVersion is that of every kind.
const APIVersion = "sa.upbound.io/v1"

// Kinds are the composite kinds that users write.
var Kinds = []string{"Environment", "SharedAWSSecret", "UpboundRepoSet"}

// InternalKinds are the composite kinds that only the functions create.
var InternalKinds = []string{"ArgoCluster"}

// Compositions are the names of each kind's Composition.
var Compositions = map[string]string{
	"Environment": "environments", "SharedAWSSecret": "sharedawssecret", "UpboundRepoSet": "upboundreposet", "ArgoCluster": "argoclusters",
}

// SettingsSchema is the OpenAPI schema of the settings' data, as YAML.
//
//go:embed settings/schema.yaml
var SettingsSchema []byte

// Configuration is the package's metadata, as YAML: the versions of Crossplane and of the providers that it needs.
//
//go:embed crossplane.yaml
var Configuration []byte

// Activation is the ManagedResourceActivationPolicy for the kinds that the functions compose, as YAML.
//
//go:embed activation.yaml
var Activation []byte

//go:embed */definition.yaml
var files embed.FS

// Definition returns the XRD of a kind, as YAML.
func Definition(kind string) ([]byte, error) {
	return files.ReadFile(path.Join(strings.ToLower(kind), "definition.yaml"))
}
