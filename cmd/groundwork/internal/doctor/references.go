package doctor

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/thing"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/platform"
	"github.com/groundwork-fn/groundwork/common/platform/kubeconfig"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// lacks has, by the ID of a managed resource, the ProviderConfig or the Secrets that keep its provider from acting on it.
type lacks map[simulate.ID][]string

// references follows each managed resource to its ProviderConfig, and that to its Secrets.
type references struct {
	*check
	credentials *credentials
	// planned has what a function is about to compose.
	planned map[simulate.ID]simulate.Object
	// written has the Secrets that a composed resource writes. If one is missing, the cause is elsewhere.
	written map[simulate.ID]bool
	// faults has what is wrong with each ProviderConfig that has been looked at.
	faults map[simulate.ID][]Finding
}

func (e *examination) checkReferences(ctx context.Context, c *check) {
	e.readXRs(ctx, c)
	r := references{c, &e.credentials, map[simulate.ID]simulate.Object{}, map[simulate.ID]bool{}, map[simulate.ID][]Finding{}}
	for _, x := range e.xrs {
		for _, resource := range x.desired {
			r.planned[resource.ID()] = resource
		}
		for _, resource := range slices.Concat(x.observed, x.desired) {
			r.noteWritten(resource)
		}
	}

	for _, x := range e.xrs {
		r.checkXR(ctx, x)
	}
	for _, o := range e.all() {
		switch {
		case isComposed(o) && o.IsManaged(): // Its XR may be gone.
			e.lacks[o.ID()] = r.report(r.faultsOfManaged(ctx, o))
		case o.Type() == platform.KubernetesConfigType && usesUpboundToken(o) && !isComposed(o): // There may be no XR yet.
			r.report(r.faultsOfConfig(ctx, o.Type(), o.ID()))
		}
	}
	if e.Namespace != "" && len(e.xrs) == 0 {
		if configs, read := c.list(ctx, compose.Selector{Type: platform.KubernetesConfigType, Namespace: e.Namespace}); read && len(configs) == 0 {
			c.warn("Namespace "+e.Namespace, "it has no XRs, and no ProviderConfig for the bootstrap control plane",
				"choose another with -n, or all with -A, or run `kubectl -n "+e.Namespace+" apply -f examples/setup/bootstrap.yaml`")
		}
	}
	c.Saw = text.Count(len(r.faults), configKind) + ", and the Secrets that they and the XRs name"
}

func (r references) noteWritten(resource simulate.Object) {
	id := resource.ID()
	if resource.IsDeleting() {
		return
	}
	if name := resource.Text("spec", "writeConnectionSecretToRef", "name"); name != "" {
		r.written[secretID(id.Namespace, name)] = true
	}
	// A real thing is on another cluster, where a copy can have the very name of its source.
	if manifest := resource.Manifest(); manifest.Type() == kinds.SecretType && !thing.Of(resource).IsReal() && !resource.IsObserver() {
		r.written[manifest.ID()] = true
	}
}

func (r references) checkXR(ctx context.Context, x *composite) {
	r.Findings = append(r.Findings, x.unread...)
	var faults []Finding
	for _, id := range x.absent {
		if !r.written[id] {
			faults = append(faults, missingSecret(id))
		}
	}
	for _, resource := range slices.Concat(x.observed, x.desired) {
		if resource.IsManaged() {
			faults = append(faults, r.faultsOfManaged(ctx, resource)...)
		}
	}
	x.lacks = r.report(faults, x.ID().String())
}

// report adds each fault once, and returns their subjects.
func (r references) report(faults []Finding, affects ...string) []string {
	bySubject := map[string]bool{}
	for i, f := range faults {
		if !slices.ContainsFunc(faults[:i], func(earlier Finding) bool { return earlier.Subject == f.Subject && earlier.Cause == f.Cause }) {
			f.Affects, bySubject[f.Subject] = affects, true
			r.add(f)
		}
	}
	return slices.Sorted(maps.Keys(bySubject))
}

func (r references) faultsOfManaged(ctx context.Context, resource simulate.Object) []Finding {
	t, id, ok := configOf(resource)
	// A provider lets go of an orphan without connecting.
	if !ok || resource.IsDeleting() && (!resource.Management().Deletes() || !isHeldByProvider(resource)) {
		return nil
	}
	return r.faultsOfConfig(ctx, t, id)
}

// configOf returns the ProviderConfig that a managed resource names. A provider has that kind in the API group that its others end with.
func configOf(resource simulate.Object) (t compose.Type, id simulate.ID, ok bool) {
	for _, candidate := range composedTypes {
		if candidate.Kind == configKind && strings.HasSuffix("."+resource.ID().Group, "."+candidate.Group()) && len(candidate.Group()) > len(t.Group()) {
			t = candidate
		}
	}
	ref := resource.Child("spec", "providerConfigRef")
	id = simulate.ID{Group: t.Group(), Kind: t.Kind, Namespace: resource.ID().Namespace, Name: ref.Text("name")}
	return t, id, t.Kind != "" && ref.Text("kind") == configKind && id.Name != ""
}

func (r references) faultsOfConfig(ctx context.Context, t compose.Type, id simulate.ID) []Finding {
	faults, known := r.faults[id]
	if known {
		return faults
	}
	config, read := r.get(ctx, t, id.Namespace, id.Name)
	if config == nil {
		config = r.planned[id]
	}
	if config == nil && read {
		cure := "create it, or have the XR name another"
		if t == platform.KubernetesConfigType {
			cure += ": examples/setup/bootstrap.yaml has the one for the bootstrap control plane"
		}
		faults = []Finding{{Level: Problem, Subject: id.String() + " of " + id.Group, Cause: "it does not exist", Cure: cure}}
	}
	for _, block := range []string{"credentials", "identity"} {
		if config.Text("spec", block, "source") == "Secret" {
			faults = append(faults, r.faultsOfSecret(ctx, config, block)...)
		}
	}
	r.faults[id] = faults
	return faults
}

func (r references) faultsOfSecret(ctx context.Context, config simulate.Object, block string) []Finding {
	ref := config.Child("spec", block, "secretRef")
	id, key := secretID(cmp.Or(ref.Text("namespace"), config.ID().Namespace), ref.Text("name")), ref.Text("key")
	if strings.HasPrefix(config.ID().Group, "aws.") { // provider-aws ignores the namespace that it is given.
		id.Namespace = config.ID().Namespace
	}
	if id.Name == "" {
		return []Finding{{Level: Problem, Subject: config.ID().String() + " of " + config.ID().Group, Cause: "it names no Secret", Cure: "set its spec." + block + ".secretRef"}}
	}
	if r.written[id] {
		return nil
	}
	secret, read := r.get(ctx, kinds.SecretType, id.Namespace, id.Name)
	value := kinds.SecretData(valueOf(secret), key)
	switch {
	case !read:
	case secret == nil:
		return []Finding{missingSecret(id)}
	case len(bytes.TrimSpace(value)) == 0:
		return []Finding{{Level: Problem, Subject: id.String(), Cause: fmt.Sprintf("it has nothing under the key %q", key), Cure: "put the value under that key; " + shapes}}
	case block == "credentials" && usesUpboundToken(config):
		if err := checkKubeconfig(value); err != nil {
			return []Finding{{Level: Problem, Subject: id.String(), Cause: "its kubeconfig cannot be used: " + err.Error(), Cure: "replace it with what `up ctx . -f -` prints"}}
		}
	default:
		r.credentials.add(value)
	}
	return nil
}

func usesUpboundToken(config simulate.Object) bool {
	return config.Text("spec", "identity", "type") == "UpboundTokens"
}

// checkKubeconfig takes one for a Space or a group too.
func checkKubeconfig(data []byte) error {
	read, err := kubeconfig.Read(data)
	if err != nil || read.TLS == nil {
		return err
	}
	return read.TLS.Validate()
}

const shapes = "examples/setup/secrets.yaml shows the shapes"

func secretID(namespace, name string) simulate.ID {
	return simulate.ID{Kind: kinds.SecretType.Kind, Namespace: namespace, Name: name}
}

func missingSecret(id simulate.ID) Finding {
	return Finding{Level: Problem, Subject: id.String(), Cause: "it does not exist", Cure: "create it, or name another; " + shapes}
}
