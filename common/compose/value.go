package compose

import (
	"iter"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/policy"
	"github.com/groundwork-fn/groundwork/common/wire"
)

// ExternalName is the annotation that holds the ID of a managed resource's real one.
const ExternalName = "crossplane.io/external-name"

// A Value is a resource, or a part of one, as the request has it. It is the only
// way that functions read. A path that leads nowhere gives a missing Value, and
// a missing Value reads as empty.
type Value struct{ v wire.Value }

// Exists reports whether v is there.
func (v Value) Exists() bool { return v.v.Exists() }

// Get follows a path of field names.
func (v Value) Get(path ...string) Value { return Value{v.v.Get(path...)} }

// Text returns the string at path.
func (v Value) Text(path ...string) string { return v.v.Get(path...).Text() }

// Is reports whether v is the string s.
func (v Value) Is(s string) bool { return v.v.Is(s) }

// Differs reports whether v is there, and is not the string s.
func (v Value) Differs(s string) bool { return v.v.Exists() && !v.v.Is(s) }

// Items yields the elements of a list.
func (v Value) Items() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for item := range v.v.Items() {
			if !yield(Value{item}) {
				return
			}
		}
	}
}

// Decode fills a struct from v, as wire.Value.Decode describes, and returns every problem, below path.
func (v Value) Decode(into any, path *field.Path) field.ErrorList { return v.v.Decode(into, path) }

// Name returns a resource's name.
func (v Value) Name() string { return v.Text("metadata", "name") }

// Namespace returns a resource's namespace.
func (v Value) Namespace() string { return v.Text("metadata", "namespace") }

// Annotation returns one of a resource's annotations.
func (v Value) Annotation(key string) string { return v.Text("metadata", "annotations", key) }

// Deleting reports whether a resource is on its way out.
func (v Value) Deleting() bool { return v.Get("metadata", "deletionTimestamp").Exists() }

// Type returns a resource's API version and kind.
func (v Value) Type() Type { return Type{APIVersion: v.Text("apiVersion"), Kind: v.Text("kind")} }

// Condition returns one of a resource's conditions.
func (v Value) Condition(conditionType string) Value {
	for c := range v.v.Get("status", "conditions").Items() {
		if c.Get("type").Is(conditionType) {
			return Value{c}
		}
	}
	return Value{}
}

// Ready reports whether a resource's Ready condition is true.
func (v Value) Ready() bool { return v.Condition("Ready").Get("status").Is("True") }

// Refusal returns why an XR was refused, or "" if it was not.
func (v Value) Refusal() string {
	if c := v.Condition(ConditionType); c.Get("reason").Is(ReasonRefused) {
		return c.Text("message")
	}
	return ""
}

// Management returns a managed resource's policies.
func (v Value) Management() policy.Management {
	var m policy.Management
	for action := range v.Get("spec", "managementPolicies").Items() {
		m = append(m, action.Text())
	}
	return m
}
