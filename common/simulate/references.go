package simulate

import (
	"errors"
	"fmt"
	"slices"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

// resolveReferences fills in each empty field that has a reference or a selector. One that is filled in stays as it is.
func (a *attempt) resolveReferences() error {
	r := a.r
	for _, reference := range world.References(r) {
		last := len(reference.Field) - 1
		parent, field := slices.Concat([]string{"spec", "forProvider"}, reference.Field[:last]), reference.Field[last]
		fields := r.Child(parent...)
		if fields.Text(field) != "" || fields[field+"Ref"] == nil && fields[field+"Selector"] == nil {
			continue
		}
		t := compose.Type{APIVersion: reference.APIVersion, Kind: reference.Kind}
		if fields[field+"Ref"] == nil {
			name, err := a.pick(r, t, fields.Child(field+"Selector"))
			if err != nil {
				return fmt.Errorf("%s: %w", field, err)
			}
			fields = fields.With(name, field+"Ref", "name")
		}
		value, err := a.referenced(ID{t.Group(), t.Kind, a.e.id.Namespace, fields.Text(field+"Ref", "name")}, reference)
		if err != nil {
			return fmt.Errorf("%s: %w", field, err)
		}
		r = r.set(fields.With(value, field), parent...)
	}
	a.r = r
	return nil
}

// pick returns the name of the first match of a selector in r, even one that is being deleted.
func (c *Cluster) pick(r Object, t compose.Type, selector Object) (string, error) {
	labels := map[string]string{}
	for key := range selector.Child("matchLabels") {
		labels[key] = selector.Text("matchLabels", key)
	}
	if name := labels["kubernetes.io/metadata.name"]; name != "" && t.Kind == namespaceKind { // It need not have been put.
		return name, nil
	}
	var candidates []*entry
	if selector["matchControllerRef"] == true {
		candidates = c.related(ownedBy, r.Controller())
	} else {
		candidates = sorted(c.selected(compose.Selector{Type: t, Namespace: r.ID().Namespace, Labels: labels}))
	}
	for _, e := range candidates {
		if e.id.is(t.Group(), t.Kind) && hasLabels(e.live, labels) {
			return e.id.Name, nil
		}
	}
	return "", errors.New("no resources matched selector")
}

func (a *attempt) referenced(id ID, reference world.Reference) (string, error) {
	other := a.Get(id)
	switch value := other.Text(reference.Value...); {
	case value != "":
		return value, nil
	case other.IsManaged(): // One with no forProvider is only a stub for a function to fetch.
		return "", errors.New("referenced field was empty (referenced resource may not yet be ready)")
	case a.assumes(Place{}, id):
		return uuid(id.String()), nil
	}
	return "", fmt.Errorf("cannot get referenced resource: %s is not found", id)
}
