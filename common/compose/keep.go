package compose

import (
	"maps"
	"slices"
	"strings"

	"github.com/groundwork-fn/groundwork/common/naming"
	"github.com/groundwork-fn/groundwork/common/policy"
	"github.com/groundwork-fn/groundwork/common/wire"
)

// Hold keeps an observed resource as it is, for when the function cannot work
// out what it should be. It reports whether there was one to hold.
func (s *Set) Hold(key string) bool { return s.hold(key, func(map[string]any) {}) }

// HoldAll holds every observed resource that is not in the set yet.
func (s *Set) HoldAll() {
	for _, key := range s.req.ObservedKeys() {
		if s.Hold(key) {
			s.loosen(key)
		}
	}
}

// looseKey is where, in the pipeline's context, HoldAll lists what it has held.
// Some of that may be a later step's, which must be free to compose it.
const looseKey = naming.Prefix + "held"

func (s *Set) loosen(key string) {
	if s.loose == nil {
		s.loose = map[string]bool{}
	}
	s.loose[key] = true
}

// context returns the pipeline's context, for the next step.
func (s *Set) context() wire.Value {
	if s.loose == nil {
		return s.req.in.Context
	}
	keys := slices.AppendSeq([]string{}, maps.Keys(s.loose)) // Not nil, which would leave the earlier list.
	slices.Sort(keys)
	return s.req.in.Context.With(wire.ValueOf(map[string]any{looseKey: keys}))
}

// Retire lets go of a managed resource that is no longer wanted. If removing it
// now would not do to the real resource what m says, it is first switched to m,
// and left out once that is observed. A key that is in the set stays.
func (s *Set) Retire(key string, m policy.Management) {
	if s.req.Observed(key).Management().Deletes() != m.Deletes() {
		s.RetireAfter(key, m, "managementPolicies")
	}
}

// RetireAfter holds a resource that is no longer wanted, with a deletion policy at
// a path in its spec. The caller stops calling it once that has taken effect.
func (s *Set) RetireAfter(key string, deletionPolicy any, path ...string) {
	last := len(path) - 1
	held := s.hold(key, func(object map[string]any) {
		for _, name := range path[:last] {
			object = child(object, name)
		}
		object[path[last]] = deletionPolicy
	})
	if held {
		s.retiring = append(s.retiring, key)
	}
}

func (s *Set) hold(key string, edit func(spec map[string]any)) bool {
	observed := s.req.Observed(key)
	if !observed.Exists() || s.Has(key) {
		return false
	}
	metadata := observed.Get("metadata")
	r := Resource{
		Type:       observed.Type(),
		Metadata:   Metadata{Name: observed.Name(), Labels: texts(metadata.Get("labels"), ours), Annotations: texts(metadata.Get("annotations"), ours)},
		Data:       texts(observed.Get("data"), func(string) bool { return true }),
		SecretType: observed.Text("type"),
	}
	if spec := observed.Get("spec").v.Map(); spec != nil {
		delete(spec, "crossplane") // A nested XR's machinery, which Crossplane itself applies.
		edit(spec)
		r.Spec = spec
	}
	s.Add(key, r)
	return true
}

func ours(key string) bool { return strings.HasPrefix(key, naming.Prefix) || key == ExternalName }

func texts(v Value, keep func(key string) bool) map[string]string {
	kept := map[string]string{}
	for key, value := range v.v.Map() {
		if text, ok := value.(string); ok && keep(key) {
			kept[key] = text
		}
	}
	return kept
}

func child(object map[string]any, name string) map[string]any {
	c, ok := object[name].(map[string]any)
	if !ok {
		c = map[string]any{}
		object[name] = c
	}
	return c
}

// HoldWhileUsed holds a ProviderConfig that is no longer wanted, for as long as it is InUse.
func (s *Set) HoldWhileUsed(key string) {
	if config := s.req.Observed(key); config.Exists() && s.InUse(key, config.Type(), config.Name()) {
		s.Hold(key)
	}
}

// InUse reports whether anything still needs the ProviderConfig of type t and
// that name, under key. Without it, its users could not finish deleting. They
// are no longer observed by then, so the provider's own count matters too.
func (s *Set) InUse(key string, t Type, name string) bool {
	if s.req.Observed(key).v.Get("status", "users").Number() > 0 {
		return true
	}
	for _, user := range s.req.ObservedKeys() {
		observed := s.req.Observed(user)
		if observed.Get("spec", "providerConfigRef", "name").Is(name) && strings.HasSuffix(observed.Type().Group(), t.Group()) {
			return true
		}
	}
	return false
}

// Claim returns the key of a resource whose usual key, parts joined by "-",
// another could want too. That is the key it is observed under; else the usual
// one, if nothing else has it; else parts joined by "/", which parts never hold.
// isOther says whether an observed resource is some other than the caller's.
func (s *Set) Claim(isOther func(observed Value) bool, parts ...string) string {
	usual := strings.Join(parts, "-")
	observed := s.req.Observed(usual)
	member, taken := s.members[usual]
	// Add refuses a key that an earlier step uses.
	if member.from == earlierStep || observed.Exists() && !taken && !isOther(observed) {
		return usual
	}
	if !taken && len(s.req.in.Observed.Resources) == 0 {
		return usual
	}
	if distinct := strings.Join(parts, "/"); taken || observed.Exists() || s.req.Observed(distinct).Exists() {
		return distinct
	}
	return usual
}
