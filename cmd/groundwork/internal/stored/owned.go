package stored

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/groundwork-fn/groundwork/common/simulate"
)

// composedManager starts the name under which Crossplane applies an XR's resources.
const composedManager = "apiextensions.crossplane.io/composed"

// ownedFields returns, as a tree, the fields that Crossplane alone has applied:
// those that go when a function leaves them out. It is nil if none is recorded.
func ownedFields(managedFields []byte) (simulate.Object, error) {
	if managedFields == nil {
		return nil, nil
	}
	var entries []struct {
		Manager, Subresource string
		FieldsV1             json.RawMessage
	}
	if err := json.Unmarshal(managedFields, &entries); err != nil {
		return nil, fmt.Errorf("cannot read metadata.managedFields: %w", err)
	}
	ours, others := &fieldpath.Set{}, &fieldpath.Set{}
	for _, entry := range entries {
		if entry.Subresource != "" || entry.FieldsV1 == nil {
			continue
		}
		set := &fieldpath.Set{}
		if err := set.FromJSON(bytes.NewReader(entry.FieldsV1)); err != nil {
			return nil, fmt.Errorf("cannot read metadata.managedFields: %w", err)
		}
		if strings.HasPrefix(entry.Manager, composedManager) {
			ours = ours.Union(set)
		} else {
			others = others.Union(set)
		}
	}
	if ours.Empty() {
		return nil, nil
	}
	return tree(ours.Difference(others)), nil
}

// tree stops at lists, which functions always apply whole.
func tree(set *fieldpath.Set) map[string]any {
	fields := map[string]any{}
	for element := range set.Members.All() {
		if element.FieldName != nil {
			fields[*element.FieldName] = true
		}
	}
	for element := range set.Children.All() {
		if below, _ := set.Children.Get(element); element.FieldName != nil {
			fields[*element.FieldName] = tree(below)
		}
	}
	return fields
}
