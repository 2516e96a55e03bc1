// Package render prints what XRs have composed.
package render

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/offline"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/redact"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// A Node is an XR or a composed resource.
type Node struct {
	Key    string
	Object simulate.Object
	// Result is nil but for an XR that has been reconciled.
	Result   *simulate.Result
	Children []Node
}

// A Render is the XRs of users' files, with all that is below them.
type Render struct {
	XRs   []Node
	Notes []string
}

// New collects what the given XRs have composed.
func New(c *offline.Cluster, xrs []simulate.ID, showSecrets bool) Render {
	var visit func(key string, o simulate.Object) Node
	visit = func(key string, o simulate.Object) Node {
		n := Node{Key: key, Object: o}
		if offline.IsXR(o) && c.Result(o.ID()).Condition.Reason != "" {
			id := o.ID()
			n.Result = new(c.Result(id))
			n.Object = o.With(withoutGenerations(c.Get(id).Child("status")), "status")
			composed := c.Composed(id)
			for _, key := range slices.Sorted(maps.Keys(composed)) {
				n.Children = append(n.Children, visit(key, c.Desired(composed[key].ID())))
			}
		}
		if !showSecrets {
			n.Object = redact.Hide(n.Object)
		}
		return n
	}
	r := Render{Notes: c.Notes()}
	for _, id := range xrs {
		if xr := c.Get(id); xr != nil {
			r.XRs = append(r.XRs, visit("", xr.With(nil, "metadata", "creationTimestamp").With(nil, "metadata", "generation").With(nil, "metadata", "resourceVersion")))
		}
	}
	return r
}

// withoutGenerations leaves out of an XR's status what only counts the reconciles that it took.
func withoutGenerations(status simulate.Object) simulate.Object {
	var conditions []any
	for _, condition := range status.Children("conditions") {
		conditions = append(conditions, map[string]any(condition.With(nil, "observedGeneration")))
	}
	return status.With(conditions, "conditions")
}

// walk calls visit for every node, parents first.
func (r Render) walk(visit func(Node)) {
	var walk func([]Node)
	walk = func(nodes []Node) {
		for _, n := range nodes {
			visit(n)
			walk(n.Children)
		}
	}
	walk(r.XRs)
}

func (r Render) objects() []simulate.Object {
	objects := []simulate.Object{}
	r.walk(func(n Node) { objects = append(objects, n.Object) })
	return objects
}

// YAML writes each XR and resource as a document.
func (r Render) YAML(w io.Writer) error {
	for _, note := range r.Notes {
		fmt.Fprintf(w, "# %s\n", text.Line(note))
	}
	documents, err := text.YAML(r.objects())
	for _, document := range documents {
		fmt.Fprintf(w, "---\n%s", document)
	}
	return err
}

// JSON writes them as a List.
func (r Render) JSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(simulate.Object{"apiVersion": "v1", "kind": "List", "items": r.objects()})
}
