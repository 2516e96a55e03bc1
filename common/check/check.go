// Package check collects the problems of an XR's fields, so that one refusal lists them all.
package check

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/naming"
)

// Paths of the XR's own name and namespace.
var (
	NamePath      = field.NewPath("metadata", "name")
	NamespacePath = field.NewPath("metadata", "namespace")
)

// Problems is a list that checks add to. Each passes an empty value: a field
// that must be given says so in its struct tag.
type Problems field.ErrorList

// Add appends problems.
func (p *Problems) Add(problems ...*field.Error) { *p = append(*p, problems...) }

// List returns what has been found.
func (p *Problems) List() field.ErrorList { return field.ErrorList(*p) }

// That adds a problem unless value is empty or ok.
func (p *Problems) That(ok bool, path *field.Path, value, detail string) {
	if !ok && value != "" {
		p.Add(field.Invalid(path, value, detail))
	}
}

// Tighten adds the problems of a check that XRs were once composed without. One
// that is running only gets warnings, as a refusal would stop all of its repairs.
func (p *Problems) Tighten(running bool, rsp *compose.Response, problems ...*field.Error) {
	if !running {
		p.Add(problems...)
		return
	}
	for _, problem := range problems {
		rsp.Warn("InvalidField", "%s", problem)
	}
}

// XR checks that the XR has a name and a namespace that other names can be built from.
func (p *Problems) XR(req *compose.Request) {
	if req.Name == "" {
		p.Add(field.Required(NamePath, "set it"))
	}
	if req.Namespace == "" {
		p.Add(field.Required(NamespacePath, "this kind is namespaced"))
	}
	p.Name(NamePath, req.Name)
	p.Label(NamespacePath, req.Namespace)
}

// Name checks the name of a Kubernetes object.
func (p *Problems) Name(path *field.Path, value string) {
	p.That(naming.Valid(value), path, value,
		"must be at most 253 lower-case letters, digits, '-' and '.', and start and end with a letter or digit")
}

// Label checks a name that must be a DNS label, such as a namespace or a group.
func (p *Problems) Label(path *field.Path, value string) {
	p.That(naming.ValidLabel(value), path, value,
		"must be at most 63 lower-case letters, digits and '-', and start and end with a letter or digit")
}

// ProviderConfigName checks a ProviderConfig's name, which becomes a label's value.
func (p *Problems) ProviderConfigName(path *field.Path, value string) {
	p.That(naming.Valid(value) && len(value) <= validation.LabelValueMaxLength, path, value,
		"a ProviderConfig's name must be at most 63 lower-case letters, digits, '-' and '.', and start and end with a letter or digit")
}

// SecretKey checks a key of a Secret's data.
func (p *Problems) SecretKey(path *field.Path, value string) {
	p.That(len(validation.IsConfigMapKey(value)) == 0, path, value, "must be at most 253 letters, digits, '-', '_' and '.'")
}

// durationPattern leaves out Go's rarer forms, such as "+1s" and ".5s".
var durationPattern = regexp.MustCompile(`^(0|([0-9]+(\.[0-9]+)?(ns|us|ms|s|m|h))+)$`)

// Duration checks a length of time.
func (p *Problems) Duration(path *field.Path, value string) {
	if value != "" {
		_, err := time.ParseDuration(value)
		p.That(err == nil && durationPattern.MatchString(value), path, value, "must be a duration, such as 30s, 15m or 1h")
	}
}

// Labels checks Kubernetes labels.
func (p *Problems) Labels(path *field.Path, labels map[string]string) {
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		if causes := append(validation.IsQualifiedName(key), validation.IsValidLabelValue(labels[key])...); len(causes) > 0 {
			p.Add(field.Invalid(path.Key(key), labels[key], fmt.Sprintf("is not a valid label: %s", causes[0])))
		}
	}
}
