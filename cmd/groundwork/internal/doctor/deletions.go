package doctor

import (
	"context"
	"slices"
	"strings"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/functions"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// checkDeletions goes by the resources and not by the XRs: one that is deleted in the background is gone before they are.
func (e *examination) checkDeletions(ctx context.Context, c *check) {
	for _, s := range slices.Concat(e.xrSelectors(), e.composedSelectors()) {
		c.list(ctx, s)
	}
	all, count := e.all(), 0
	byNamespace := map[string][]simulate.Object{}
	for _, o := range all {
		if namespace := o.ID().Namespace; e.Namespace == "" || namespace == e.Namespace {
			byNamespace[namespace] = append(byNamespace[namespace], o)
		}
	}
	for namespace, objects := range byNamespace {
		going := slices.DeleteFunc(slices.Clone(objects), func(o simulate.Object) bool { return !o.IsDeleting() || !isComposed(o) && !functions.IsXR(o.ID()) })
		if count += len(going); len(going) > 0 {
			e.checkNamespace(ctx, c, namespace, going, objects)
		}
	}
	if c.Saw = "none is under way"; count > 0 {
		c.Saw = text.Count(count, "object") + " being deleted, none for longer than " + e.Patience.String()
	}
}

// checkNamespace names the roots. Dozens of Usages and ProviderConfigs can wait for one resource, and are named only if there is no root.
func (e *examination) checkNamespace(ctx context.Context, c *check, name string, going, objects []simulate.Object) {
	var roots, waiting []Finding
	moving := false
	for _, o := range going {
		overdue := e.isOverdue(timeAt(o, "metadata", "deletionTimestamp"))
		f := Finding{Level: Problem, Subject: o.ID().String()}
		if xr := o.Controller(); xr.Name != "" {
			f.Affects = []string{xr.String()}
		}
		cause, cure, certain := e.obstacle(o, objects)
		switch {
		case cause != "" && (certain || overdue):
			f.Cause, f.Cure = "its deletion hangs: "+cause, cure
			roots = append(roots, f)
		case !overdue:
			moving = true
		default:
			f.Cause, f.Cure = "its deletion waits for "+waitsFor(o, objects), kubectl("describe", o.ID())+" shows more"
			waiting = append(waiting, f)
		}
	}
	if len(roots) == 0 && !moving {
		roots = waiting
	}
	if len(roots) == 0 {
		return
	}
	c.Findings = append(c.Findings, roots...)
	if namespace, _ := c.get(ctx, kinds.NamespaceType, "", name); namespace.IsDeleting() {
		c.problem("Namespace "+name, "it is being deleted, so no provider can start work in it, and nothing in it will be revoked",
			"revoke by hand what its managed resources stand for, and only then remove their finalizers")
	}
}

// obstacle says what keeps o itself from going, or returns "" if it only waits for others. certain is false for what may yet pass.
func (e *examination) obstacle(o simulate.Object, objects []simulate.Object) (cause, cure string, certain bool) {
	foreign, byProvider := slices.DeleteFunc(texts(o, "metadata", "finalizers"), isKnownFinalizer), isHeldByProvider(o)
	switch failure := lifecycle.CauseOf(valueOf(o)); {
	case isPaused(o) && (byProvider || functions.IsXR(o.ID())):
		return "it is paused", unpause(o.ID()), true
	case byProvider && len(e.lacks[o.ID()]) > 0:
		return "its provider cannot connect", mendFirst(e.lacks[o.ID()]), true
	case byProvider && failure != "":
		return failure, "mend what the provider reports; removing the finalizer would leave the real thing behind", false
	case byProvider && holds(o, "Synced") && condition(o, "Ready").Text("reason") == "Deleting":
		return "its provider has asked for it, and the real thing is still there", "look at the thing itself; " + kubectl("get", o.ID(), "-o", "yaml") + " shows what the provider sees", false
	case byProvider:
		return "no provider has acted on it", providerCure(o), false
	case len(foreign) > 0:
		return "it has the finalizer " + text.List(foreign, 3), "see that the controller which added that is running", false
	}
	if staying := slices.DeleteFunc(usersOf(o, objects), e.isOnItsWay); len(staying) > 0 {
		return "it is still used by " + names(staying), "delete that, or have it use another", false
	}
	return "", "", false
}

// isKnownFinalizer reports whether a finalizer is Kubernetes' or Crossplane's own.
func isKnownFinalizer(finalizer string) bool {
	domain, _, _ := strings.Cut(finalizer, "/")
	return finalizer == "foregroundDeletion" || finalizer == "orphan" || strings.HasSuffix(domain, ".crossplane.io")
}

// isOnItsWay reports whether o is being deleted, or will be once its Usages allow that.
func (e *examination) isOnItsWay(o simulate.Object) bool {
	visited := map[simulate.ID]bool{} // Nothing keeps owners from forming a circle.
	for o != nil && !o.IsDeleting() {
		owner := o.Controller()
		if !functions.IsXR(owner) || visited[owner] {
			return false
		}
		o, visited[owner] = e.seen(owner), true
	}
	return true
}

// usersOf returns the managed resources that name a ProviderConfig, or the one that a Usage is for.
func usersOf(o simulate.Object, objects []simulate.Object) (users []simulate.Object) {
	id, by := o.ID(), o.Child("spec", "by")
	if id.Kind != configKind && o.Type() != kinds.UsageType {
		return nil
	}
	for _, other := range objects {
		_, config, _ := configOf(other)
		if config == id || other.Type() == (compose.Type{APIVersion: by.Text("apiVersion"), Kind: by.Text("kind")}) && other.ID().Name == by.Text("resourceRef", "name") {
			users = append(users, other)
		}
	}
	return users
}

func waitsFor(o simulate.Object, objects []simulate.Object) string {
	others := usersOf(o, objects)
	for _, other := range objects {
		if other.Controller() == o.ID() {
			others = append(others, other)
		}
	}
	if len(others) > 0 {
		return names(others)
	}
	return "the finalizer " + text.List(texts(o, "metadata", "finalizers"), 3)
}

func names(objects []simulate.Object) string {
	all := make([]string, len(objects))
	for i, o := range objects {
		all[i] = o.ID().String()
	}
	return text.List(all, 3)
}
