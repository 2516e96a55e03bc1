// Package settings reads the platform's settings: the optional EnvironmentConfig
// "groundwork", under whatever an earlier step put in the pipeline's context.
package settings

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/check"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
)

// Where the settings come from.
const (
	Name       = "groundwork"
	ContextKey = "apiextensions.crossplane.io/environment"
)

// Type is the type of the resource that holds the settings.
var Type = compose.Type{APIVersion: "apiextensions.crossplane.io/v1beta1", Kind: "EnvironmentConfig"}

var (
	configPath  = field.NewPath("EnvironmentConfig").Key(Name).Child("data")
	contextPath = field.NewPath("context").Key(ContextKey)
)

// ControlPlane is how an Upbound control plane is run.
type ControlPlane struct {
	Class   string `json:"class,omitempty"`
	Channel string `json:"channel,omitempty" enum:"None,Patch,Stable,Rapid"`
	Version string `json:"version,omitempty"`
}

// Settings hold for every XR on the cluster.
type Settings struct {
	// SecretNamespaces are those, besides its own, whose Secrets an XR may name.
	// An empty list closes them all, as whoever writes one means it to.
	SecretNamespaces []string `json:"secretNamespaces"`
	AWS              struct {
		Tags map[string]string `json:"tags"`
	} `json:"aws"`
	ControlPlane ControlPlane `json:"controlPlane"`

	req     *compose.Request
	fetched bool
}

// Load requires the settings. They are the defaults until Crossplane has fetched them.
func Load(req *compose.Request, problems *check.Problems) *Settings {
	found, fetched := req.Require("settings", compose.Selector{Type: Type, Name: Name, ClusterScoped: true})
	s := &Settings{SecretNamespaces: []string{"default"}, req: req, fetched: fetched}
	for _, config := range found {
		problems.Add(config.Get("data").Decode(s, configPath)...)
	}
	if environment := req.Context.Get(ContextKey); environment.Exists() {
		problems.Add(environment.Decode(s, contextPath)...)
	}
	return s
}

// Tags returns the platform's AWS tags, with an XR's own over them.
func (s *Settings) Tags(own map[string]string) map[string]string {
	if len(s.AWS.Tags) == 0 {
		return own
	}
	tags := maps.Clone(s.AWS.Tags)
	maps.Copy(tags, own)
	return tags
}

// CheckSecret checks the Secret at path, on this cluster, that an XR names.
// Providers read it with their own rights, so without this anyone who can
// create an XR could read any Secret.
func (s *Settings) CheckSecret(problems *check.Problems, path *field.Path, namespace, name string) {
	problems.Name(path.Child("name"), name)
	problems.Label(path.Child("namespace"), namespace)
	if namespace == "" || namespace == s.req.Namespace || slices.Contains(s.SecretNamespaces, namespace) || slices.Contains(s.SecretNamespaces, "*") {
		return
	}
	s.Refuse(problems, field.Forbidden(path.Child("namespace"), fmt.Sprintf(
		"Secrets in namespace %q are closed to this XR: move the Secret to %q, or add %[1]q to data.secretNamespaces of the EnvironmentConfig %[3]q",
		namespace, s.req.Namespace, Name)))
}

// CheckSecretKey is CheckSecret for a reference to one of the Secret's values.
func (s *Settings) CheckSecretKey(problems *check.Problems, path *field.Path, ref kinds.SecretKeyRef) {
	s.CheckSecret(problems, path, ref.Namespace, ref.Name)
	problems.SecretKey(path.Child("key"), ref.Key)
}

// Refuse adds a problem that other settings could cure. It counts once they have been fetched.
func (s *Settings) Refuse(problems *check.Problems, problem *field.Error) {
	problems.Add(problem)
	if !s.fetched {
		s.req.Postpone()
	}
}
