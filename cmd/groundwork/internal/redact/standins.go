package redact

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/groundwork-fn/groundwork/common/platform/kubeconfig"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// StandIns replaces Secrets' values so that the functions still decide the same:
// equal values get equal stand-ins, and kubeconfigs keep all but their
// credentials. Stand-ins are numbered, as a hash would let a weak value be guessed.
type StandIns struct{ numbers map[string]int }

// Replace returns o with stand-ins. Give it objects in a stable order.
func (s *StandIns) Replace(o simulate.Object) simulate.Object {
	out := replacer(s.value).object(o)
	dropMessages(out)
	return out
}

// dropMessages takes the message from every condition. A provider's error can quote what it failed to apply, and an XR's repeats it.
func dropMessages(o simulate.Object) {
	for _, condition := range o.Children("conditions") {
		delete(condition, "message")
	}
	for name := range o {
		if name != "spec" && name != "metadata" {
			dropMessages(o.Child(name))
		}
	}
}

func (s *StandIns) standIn(value string) string {
	// Functions trim a token, and must find it equal to where they have put it.
	if value = strings.TrimSpace(value); value == "" {
		return ""
	}
	if s.numbers == nil {
		s.numbers = map[string]int{}
	}
	if s.numbers[value] == 0 {
		s.numbers[value] = len(s.numbers) + 1
	}
	return fmt.Sprintf("redacted-%d", s.numbers[value])
}

func (s *StandIns) value(secret simulate.Object, key string, value []byte) []byte {
	isArgo := secret.Text("metadata", "labels", "argocd.argoproj.io/secret-type") == "cluster"
	if isArgo && key == "name" {
		return value
	}
	if isArgo && key == "server" {
		return []byte(s.server(string(value)))
	}
	if _, err := kubeconfig.Read(value); err == nil || isArgo && key == "config" && bytes.HasPrefix(value, []byte("{")) {
		var document map[string]any
		if yaml.Unmarshal(value, &document) == nil {
			encoded, _ := json.Marshal(s.structure("", document)) // It was decoded through JSON.
			return encoded
		}
	}
	return []byte(s.standIn(string(value)))
}

// public are the paths, in kubeconfigs and in Argo CD's config, that hold no credential.
var public = []string{
	".apiVersion", ".kind", ".current-context",
	".clusters.name", ".clusters.cluster.certificate-authority-data", ".clusters.cluster.certificate-authority",
	".contexts.name", ".contexts.context.cluster", ".contexts.context.user", ".contexts.context.namespace",
	".contexts.context.extensions.name", ".contexts.context.extensions.extension.apiVersion", ".contexts.context.extensions.extension.kind",
	".contexts.context.extensions.extension.spec.cloud.organization", ".contexts.context.extensions.extension.spec.cloud.space",
	".users.name", ".users.user.exec.apiVersion", ".users.user.exec.interactiveMode", ".users.user.exec.env.name",
	".execProviderConfig.apiVersion", ".execProviderConfig.env.ORGANIZATION", ".tlsClientConfig.caData",
}

// publicWords make up the command line of up. Any other command's may hold a credential.
var publicWords = []string{"up", "org", "organization", "token"}

func (s *StandIns) structure(path string, value any) any {
	switch value := value.(type) {
	case map[string]any:
		isPublicVariable := path == ".users.user.exec.env" && (value["name"] == "ORGANIZATION" || value["name"] == "UP_PROFILE")
		for _, name := range slices.Sorted(maps.Keys(value)) {
			if !isPublicVariable || name != "value" {
				value[name] = s.structure(path+"."+name, value[name])
			}
		}
	case []any:
		for i, item := range value {
			value[i] = s.structure(path, item)
		}
	case bool, nil:
	default:
		text := fmt.Sprint(value)
		isCommand := strings.HasSuffix(path, ".command") || strings.HasSuffix(path, ".args")
		if path == ".clusters.cluster.server" {
			return s.server(text)
		}
		if !slices.Contains(public, path) && (!isCommand || !slices.Contains(publicWords, text)) {
			return s.standIn(text)
		}
	}
	return value
}

func (s *StandIns) server(address string) string {
	u, err := url.Parse(strings.TrimSpace(address))
	if err != nil || u.Host == "" {
		return s.standIn(address)
	}
	u.User, u.RawQuery, u.Fragment = nil, "", ""
	return u.String()
}
