// Package apis holds the XRD and the Composition of each kind. The YAML is the
// source of the API; the Go types beside it follow.
package apis

import (
	"embed"
	"path"
	"strings"
)

// APIVersion is that of all three kinds.
const APIVersion = "sa.upbound.io/v1"

// Kinds are the composite kinds.
var Kinds = []string{"Environment", "SharedAWSSecret", "UpboundRepoSet"}

// Compositions are the names of each kind's Composition.
var Compositions = map[string]string{"Environment": "environments", "SharedAWSSecret": "sharedawssecret", "UpboundRepoSet": "upboundreposet"}

//go:embed */definition.yaml
var files embed.FS

// Definition returns the XRD of one of Kinds, as YAML.
func Definition(kind string) ([]byte, error) {
	return files.ReadFile(path.Join(strings.ToLower(kind), "definition.yaml"))
}
