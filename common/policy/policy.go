// Package policy holds the management policies of composed resources.
// Namespaced resources have no deletionPolicy: one is orphaned by a list that lacks Delete.
package policy

import "slices"

// Management is a resource's spec.managementPolicies.
type Management []string

var (
	// All deletes the real resource with its managed resource. It is the providers' default.
	All = Management{"*"}
	// Orphan leaves the real resource behind.
	Orphan = Management{"Create", "Observe", "Update", "LateInitialize"}
	// Shared creates a resource that others use too, and never changes or deletes it.
	Shared = Management{"Create", "Observe", "LateInitialize"}
	// Discard deletes a resource that is there, and never makes one.
	Discard = Management{"Observe", "Delete"}
	// Look only reads, like Observe, but a resource that is missing is no error.
	Look = Management{"Observe", "LateInitialize"}
	// Observe only reads.
	Observe = Management{"Observe"}
)

// Deletes reports whether removing a managed resource deletes the real one.
// A nil list is the default, All.
func (m Management) Deletes() bool {
	return m == nil || slices.Contains(m, "*") || slices.Contains(m, "Delete")
}

// Without returns m less one action.
func (m Management) Without(action string) Management {
	if m == nil || slices.Contains(m, "*") {
		m = Management{"Create", "Observe", "Update", "LateInitialize", "Delete"}
	}
	return slices.DeleteFunc(slices.Clone(m), func(a string) bool { return a == action })
}

// Deletion is an XR's deletionPolicy.
type Deletion string

// The values of Deletion.
const (
	DeletionOrphan Deletion = "Orphan"
	DeletionDelete Deletion = "Delete"
)

// Management returns the policies of a resource that follows d. Only Delete deletes.
func (d Deletion) Management() Management {
	if d == DeletionDelete {
		return All
	}
	return Orphan
}
