package migrate

import (
	"cmp"
	"maps"
	"slices"

	"github.com/groundwork-fn/groundwork/common/simulate"
)

// twins returns a namespaced copy of each ProviderConfig that the XRs need, and do not compose.
func (p *planner) twins() []simulate.Object {
	twins := objects{}
	for _, c := range p.conversions {
		for _, r := range c.v1.managed() {
			id := configOf(r)
			twin := simulate.ID{Group: namespacedGroup(id.Group), Kind: id.Kind, Namespace: p.namespace, Name: id.Name}
			// We read Secrets with no Object, so what only observers use is not needed.
			if r.IsObserver() || twins[twin] != nil || p.all[twin] != nil || p.composes(id) {
				continue
			}
			switch config := p.all[id]; {
			case config == nil:
				p.refuse(c, "the snapshot lacks %s of %s, which it uses: take it with groundwork snapshot", id, id.Group)
			case config.Key() != "" && p.all[config.Controller()] != nil:
				p.refuse(c, "it uses %s, which %s composes: plan the two together", id, label(p.all[config.Controller()]))
			default:
				twins[twin] = p.twin(config, twin)
			}
		}
	}
	return twins.sorted()
}

func (p *planner) twin(config simulate.Object, id simulate.ID) simulate.Object {
	twin := newObject(namespacedVersion(config), id).With(config["spec"], "spec")
	if ref := twin.Child("spec", "credentials", "secretRef"); ref != nil && config.ID().Group == awsGroup {
		twin = twin.With(p.localCredentials(ref), "spec", "credentials", "secretRef")
	}
	return twin
}

// composes reports whether an XR of the plan composes the twin of a v1 ProviderConfig. Unlike v1, we always compose the group's.
func (p *planner) composes(config simulate.ID) bool {
	return slices.ContainsFunc(p.conversions, func(c *conversion) bool {
		return c.v1.has(config) || c.isEnvironment() && config.Group == kubernetesGroup && config.Name == c.group+"-group"
	})
}

// noteHandMadeKubeconfig warns of a Secret that v1 left to the user, under a name that we write.
func (p *planner) noteHandMadeKubeconfig(c *conversion) {
	config := p.all[simulate.ID{Group: kubernetesGroup, Kind: configKind, Name: c.group + "-group"}]
	ref := config.Child("spec", "credentials", "secretRef")
	if config.Key() == "" && ref.Text("namespace") == p.namespace && ref.Text("name") == c.group+"-group-kubeconfig" {
		p.note("%s takes over the hand-made Secret %s/%s, which must have its kubeconfig under the key \"kubeconfig\". Take it out of Git with pruning off.", c, p.namespace, ref.Text("name"))
	}
}

// secretNamespaces returns those, besides their own, whose Secrets the XRs name.
func (p *planner) secretNamespaces() []string {
	namespaces := map[string]bool{}
	for _, c := range p.conversions {
		parameters := c.parameters()
		refs := []simulate.Object{parameters.Child("tokenSecretRef"), parameters.Child("upbound", "tokenSecretRef"), parameters.Child("upbound", "initKubeconfigSecretRef")}
		for _, sync := range parameters.Children("upbound", "secretSync") {
			refs = append(refs, sync.Child("sourceRef"))
		}
		for _, ref := range refs {
			if namespace := cmp.Or(ref.Text("namespace"), "default"); ref != nil && namespace != p.namespace {
				namespaces[namespace] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(namespaces))
}
