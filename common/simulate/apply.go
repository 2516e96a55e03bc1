package simulate

import (
	"maps"
	"reflect"
)

// applyTo is server-side apply, with every list atomic: of the fields that were
// applied before, those that o leaves out go, and other managers' stay.
func (o Object) applyTo(live, before Object) Object {
	merged := make(Object, len(live)+len(o))
	maps.Copy(merged, live)
	for name := range before {
		if _, kept := o[name]; kept {
			continue
		}
		if rest := Object(nil).applyTo(live.Child(name), before.Child(name)); len(rest) > 0 {
			merged[name] = map[string]any(rest)
		} else {
			delete(merged, name)
		}
	}
	for name, value := range o {
		if child, ok := value.(map[string]any); ok {
			value = map[string]any(Object(child).applyTo(live.Child(name), before.Child(name)))
		}
		merged[name] = value
	}
	return merged
}

// unshared returns o without the fields that another manager has set to the
// same value. Applying those shares them, so they stay when they are left out.
func (o Object) unshared(live, before Object) Object {
	if live == nil {
		return o
	}
	own := make(Object, len(o))
	for name, value := range o {
		if child, ok := value.(map[string]any); ok {
			own[name] = map[string]any(Object(child).unshared(live.Child(name), before.Child(name)))
		} else if before[name] != nil || !reflect.DeepEqual(value, live[name]) {
			own[name] = value
		}
	}
	return own
}
