// Package settings reads the platform's settings: the optional EnvironmentConfig
// "groundwork", under whatever an earlier step put in the pipeline's context.
// Each is read only when it is needed, so a bad one stops no XR that does not use it.
package settings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/aws"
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

// Settings hold for every XR on the cluster.
type Settings struct {
	req     *compose.Request
	fetched bool
	sources []source // the later one wins

	secretNamespaces []string // nil until it is needed
}

type source struct {
	compose.Value
	path *field.Path
}

// Load requires the settings. They are the defaults until Crossplane has fetched them.
func Load(req *compose.Request) *Settings {
	found, fetched := req.Require("settings", compose.Selector{Type: Type, Name: Name, ClusterScoped: true})
	s := &Settings{req: req, fetched: fetched}
	for _, config := range found {
		s.sources = append(s.sources, source{config.Get("data"), configPath})
	}
	if environment := req.Context.Get(ContextKey); environment.Exists() {
		s.sources = append(s.sources, source{environment, contextPath})
	}
	return s
}

// Tags checks an XR's own AWS tags, at path, and returns them over the platform's.
func (s *Settings) Tags(problems *check.Problems, path *field.Path, own map[string]string) map[string]string {
	aws.CheckTags(problems, path, own)
	tags := map[string]string{}
	for _, from := range s.sources {
		var given map[string]string
		at := from.path.Child("aws", "tags")
		problems.Add(from.Get("aws", "tags").Decode(&given, at)...)
		aws.CheckTags(problems, at, given)
		maps.Copy(tags, given)
	}
	if maps.Copy(tags, own); len(tags) > aws.MaxTags {
		problems.Add(field.Forbidden(path, fmt.Sprintf("makes %d tags with the platform's, and AWS allows %d", len(tags), aws.MaxTags)))
	}
	return tags
}

// ControlPlane is how an Upbound control plane is run.
type ControlPlane struct {
	Class   string `json:"class"`
	Channel string `json:"channel" enum:"None,Patch,Stable,Rapid"`
	Version string `json:"version"`
}

// ControlPlane checks an XR's own choices, at path, and returns them over the platform's and the defaults.
func (s *Settings) ControlPlane(problems *check.Problems, path *field.Path, own ControlPlane) ControlPlane {
	c := ControlPlane{Class: "default", Channel: "Rapid"}
	take := func(given ControlPlane, path *field.Path) {
		problems.That(!strings.HasPrefix(given.Version, "v"), path.Child("version"), given.Version, `must not start with "v"`)
		c = ControlPlane{cmp.Or(given.Class, c.Class), cmp.Or(given.Channel, c.Channel), cmp.Or(given.Version, c.Version)}
	}
	for _, from := range s.sources {
		// Other functions share the context, and may mean something else by this name.
		if block := from.Get("controlPlane"); from.path != contextPath || block.Text() == "" {
			var given ControlPlane
			problems.Add(block.Decode(&given, from.path.Child("controlPlane"))...)
			take(given, from.path.Child("controlPlane"))
		}
	}
	if take(own, path); c.Channel == "None" && c.Version == "" {
		s.refuse(problems, field.Required(path.Child("version"), "channel None needs a version"))
	}
	return c
}

// CheckSecret checks the Secret at path, on this cluster, that an XR names.
// Providers read it with their own rights, so without this anyone who can
// create an XR could read any Secret.
func (s *Settings) CheckSecret(problems *check.Problems, path *field.Path, namespace, name string) {
	problems.Name(path.Child("name"), name)
	problems.Label(path.Child("namespace"), namespace)
	if namespace == "" || namespace == s.req.Namespace {
		return
	}
	if open := s.openNamespaces(problems); !slices.Contains(open, namespace) && !slices.Contains(open, "*") {
		s.refuse(problems, field.Forbidden(path.Child("namespace"), fmt.Sprintf(
			"Secrets in namespace %q are closed to this XR: move the Secret to %q, or add %[1]q to data.secretNamespaces of the EnvironmentConfig %[3]q",
			namespace, s.req.Namespace, Name)))
	}
}

// CheckSecretKey is CheckSecret for a reference to one of the Secret's values.
func (s *Settings) CheckSecretKey(problems *check.Problems, path *field.Path, ref kinds.SecretKeyRef) {
	s.CheckSecret(problems, path, ref.Namespace, ref.Name)
	problems.SecretKey(path.Child("key"), ref.Key)
}

// openNamespaces is empty for an empty list: whoever writes one means to close them all.
func (s *Settings) openNamespaces(problems *check.Problems) []string {
	if s.secretNamespaces != nil {
		return s.secretNamespaces
	}
	s.secretNamespaces = []string{"default"}
	for _, from := range s.sources {
		if given := from.Get("secretNamespaces"); given.Is("*") {
			s.secretNamespaces = []string{"*"}
		} else {
			problems.Add(given.Decode(&s.secretNamespaces, from.path.Child("secretNamespaces"))...)
		}
	}
	return s.secretNamespaces
}

// refuse adds a problem that other settings could cure. It counts once they have been fetched.
func (s *Settings) refuse(problems *check.Problems, problem *field.Error) {
	problems.Add(problem)
	if !s.fetched {
		s.req.Postpone()
	}
}
