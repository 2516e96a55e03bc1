//go:build e2e

package provider

import (
	"slices"
	"sync"
)

// A Verb is what happened to something outside the cluster.
type Verb string

// The verbs of a Journal.
const (
	Created  Verb = "created"
	Deleted  Verb = "deleted"
	Orphaned Verb = "orphaned"
)

// An Entry is one thing that happened, to the resource composed under Key.
type Entry struct {
	Verb Verb
	Key  string

	// Level is a new Permission's. The real provider sends it only at creation.
	Level string
}

// A Journal is what the providers did outside the cluster, in order.
type Journal struct {
	mu       sync.Mutex
	entries  map[string][]Entry
	existing map[string]bool
}

// Entries returns what was done for the resources of a namespace.
func (j *Journal) Entries(namespace string) []Entry {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.Clone(j.entries[namespace])
}

// Keys returns the key of each of the namespace's entries that has the verb.
func (j *Journal) Keys(namespace string, verb Verb) []string {
	var keys []string
	for _, entry := range j.Entries(namespace) {
		if entry.Verb == verb {
			keys = append(keys, entry.Key)
		}
	}
	return keys
}

func (j *Journal) create(r *resource, id string) {
	j.record(r, id, true, Entry{Verb: Created, Level: text(r.Object, "spec.forProvider.permission")})
}

func (j *Journal) delete(r *resource, id string) {
	j.record(r, id, false, Entry{Verb: Deleted})
}

func (j *Journal) orphan(r *resource) {
	j.record(r, "orphan of "+string(r.GetUID()), true, Entry{Verb: Orphaned})
}

// record adds the entry unless it would change nothing: a reconcile can be repeated.
func (j *Journal) record(r *resource, id string, exists bool, entry Entry) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.existing[id] == exists {
		return
	}
	j.existing[id] = exists
	entry.Key = r.GetAnnotations()[KeyAnnotation]
	j.entries[r.GetNamespace()] = append(j.entries[r.GetNamespace()], entry)
}

func (j *Journal) deleted(id string) bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	exists, known := j.existing[id]
	return known && !exists
}
