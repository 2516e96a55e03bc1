package migrate

import (
	"fmt"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/offline"
	"github.com/groundwork-fn/groundwork/common/platform/settings"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// settings returns those in force, with what the XRs need. They may be nil.
func (p *planner) settings(twins []simulate.Object) (simulate.Object, error) {
	needed := p.inForce()
	for _, namespace := range p.secretNamespaces() {
		needed = allow(needed, "secretNamespaces", namespace)
	}
	if allows(needed, "trustedNamespaces", p.namespace) {
		return needed, nil
	}

	// Only the functions know the tenant rules. Of what is composed already, they say which grants it lacks.
	cures := offline.Cures{}
	err := p.simulate(allow(needed, "trustedNamespaces", p.namespace), twins, func(r *rehearsal) error {
		if err := r.manage(); err != nil {
			return err
		}
		r.Put(orEmpty(needed))
		for _, xr := range r.Running() {
			r.Reconcile(xr)
			for _, warning := range r.Result(xr).Warnings {
				if warning.Cure != nil {
					cures[p.namespace] = append(cures[p.namespace], *warning.Cure)
				}
			}
		}
		return nil
	})
	if covered := offline.Cover(cures, orEmpty(needed)); covered != nil {
		needed = covered
	}
	if allows(needed, "trustedNamespaces", p.namespace) {
		p.note("The plan adds %s to trustedNamespaces, which adopting a robot needs. Once adopt is removed, \"groundwork diff\" says which grants would do instead.", p.namespace)
	}
	return needed, err
}

// inForce returns the snapshot's settings as Git would have them, or nil.
func (p *planner) inForce() simulate.Object {
	if stored := p.all[offline.SettingsID]; stored != nil {
		return orEmpty(nil).With(stored["data"], "data")
	}
	return nil
}

func orEmpty(s simulate.Object) simulate.Object {
	if s == nil {
		return newObject(settings.Type.APIVersion, offline.SettingsID).With(map[string]any{}, "data")
	}
	return s
}

// namespacesIn reads one of the two lists whose default is the namespace default.
func namespacesIn(s simulate.Object, setting string) []any {
	if list, given := s.Get("data", setting).([]any); given {
		return list
	}
	return []any{"default"}
}

func allows(s simulate.Object, setting, namespace string) bool {
	var patterns settings.Patterns
	for _, pattern := range namespacesIn(s, setting) {
		patterns = append(patterns, fmt.Sprint(pattern))
	}
	return patterns.Match(namespace)
}

func allow(s simulate.Object, setting, namespace string) simulate.Object {
	if allows(s, setting, namespace) {
		return s
	}
	return orEmpty(s).With(append(append([]any{}, namespacesIn(s, setting)...), namespace), "data", setting)
}
