package environment

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/groundwork-fn/groundwork/apis/environment"
	"github.com/groundwork-fn/groundwork/apis/shared"
	"github.com/groundwork-fn/groundwork/common/check"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/platform/kubeconfig"
)

// A place is where an Environment is. It is recorded on each kubeconfig's Object, and outranks
// both status and the bootstrap kubeconfig. Any of it may be empty in what older versions composed.
type place struct {
	Host           string `json:"host"`
	Org            string `json:"org"`
	Space          string `json:"space,omitempty"`
	BootstrapGroup string `json:"bootstrapGroup"`
	BootstrapCtp   string `json:"bootstrapCtp"`
	// Group is set once the Environment holds it. Until then nothing real is composed, and it can still change.
	Group string `json:"group,omitempty"`
	// Token is the Secret whose token is sent to Host.
	Token string `json:"token"`
	// KubeconfigNamespace is where the bootstrap kubeconfig was read.
	KubeconfigNamespace string `json:"kubeconfigNamespace,omitempty"`
}

func (p place) coordinates() kubeconfig.Coordinates {
	return kubeconfig.Coordinates{Host: p.Host, Org: p.Org, Space: p.Space, Group: p.BootstrapGroup, ControlPlane: p.BootstrapCtp}
}

func (e *environment) recordedPlace() place {
	if all := e.plan.All(kubeconfigs); len(all) > 0 {
		return lifecycle.FactsOf[place](all[0])
	}
	return e.unstampedPlace()
}

// locate works out where the Environment is, and reports whether it can be composed there. Nearly every name follows
// from that, so a wrong answer would replace everything: an Environment never moves. docs/architecture.md has the cases.
func (e *environment) locate() bool {
	e.stored, e.recorded = e.storedStatus(), e.recordedPlace()
	composedIn := cmp.Or(e.recorded.Group, e.stored.Group)
	if composedIn != "" && e.renamesGroup(composedIn) {
		e.problems.Add(field.Forbidden(groupNamePath, fmt.Sprintf(
			"the Environment is in group %q, and cannot move: set this to %[1]q, or make a new Environment", composedIn)))
		return false
	}

	read, kubeconfigErr := e.readKubeconfig()
	stored := coordinatesOf(e.stored)
	// Status that contradicts the composed resources comes from a bad restore, and is ignored.
	if stored.Validate() != nil || e.differsFromComposed(stored, composedIn) != nil {
		return e.locateByKubeconfig(read, kubeconfigErr, composedIn)
	}
	tls := (*kubeconfig.TLS)(e.stored.TLS)
	if kubeconfigErr = cmp.Or(kubeconfigErr, differs(read.Coordinates, stored)); kubeconfigErr != nil {
		e.rsp.Warn("KubeconfigIgnored", "%s is ignored, and the Environment stays where it is: %s", e.kubeconfigName(), kubeconfigErr)
	} else {
		stored.Space, tls = cmp.Or(stored.Space, read.Space), cmp.Or(read.TLS, tls)
	}
	e.checkPlace(&e.problems, stored)
	e.setPlace(stored, tls, kubeconfigErr == nil)
	return true
}

// locateByKubeconfig is for when status cannot be used. A bad kubeconfig can be fixed with no edit to the XR, so the XR waits and is not refused.
func (e *environment) locateByKubeconfig(read kubeconfig.Context, kubeconfigErr error, composedIn string) bool {
	e.stored = api.UpboundStatus{}
	if kubeconfigErr == nil {
		kubeconfigErr = e.differsFromComposed(read.Coordinates, composedIn)
	}
	if kubeconfigErr != nil {
		e.rsp.Wait("WaitingForKubeconfig", "waiting for %s: %s", e.kubeconfigName(), kubeconfigErr)
		return false
	}
	var problems check.Problems
	if e.checkPlace(&problems, read.Coordinates); len(problems) > 0 {
		if len(e.problems) > 0 { // It is refused anyway, so say everything at once.
			e.problems.Add(problems...)
		}
		e.rsp.Block(problems...)
		return false
	}
	e.setPlace(read.Coordinates, read.TLS, true)
	return true
}

// setPlace fixes where the Environment is, writes that to status, and applies the tenant rules to it.
func (e *environment) setPlace(c kubeconfig.Coordinates, tls *kubeconfig.TLS, kubeconfigMatches bool) {
	e.bootstrap, e.tls, e.group = c, tls, e.groupIn(c)
	e.status.Upbound = api.UpboundStatus{
		SpaceHost: c.Host, Org: c.Org, Space: c.Space, BootstrapGroup: c.Group, BootstrapCtp: c.ControlPlane, TLS: (*shared.TLS)(tls),
	}
	u := &e.Upbound
	e.rules.Token(kubeconfigPath, u.InitKubeconfigSecretRef.Namespace, u.TokenSecretRef.Namespace, kubeconfigMatches, e.sendsTokenAlready())
	if u.GroupName != "" {
		e.rules.Group(groupNamePath, e.group, e.recorded.Group == e.group)
	} else if !u.CreateGroup && !e.rules.MayTake(e.group) && !e.managesGroup() {
		// Derived names are ambiguous, and with no Object for the group we cannot read which namespace made it.
		e.rules.Group(upboundPath.Child("createGroup"), e.group, e.recorded.Group == e.group)
	}
}

// sendsTokenAlready is false if the kubeconfig has become the tenant's own since, as that could switch off TLS verification.
func (e *environment) sendsTokenAlready() bool {
	namespace, was := e.Upbound.InitKubeconfigSecretRef.Namespace, e.recorded.KubeconfigNamespace
	return e.recorded.Token == e.tokenName() && (was == "" || was == namespace || e.rules.IsPlatforms(namespace, e.Upbound.TokenSecretRef.Namespace))
}

func (e *environment) managesGroup() bool { return e.plan.Latest(groups, keyGroup).Bound() }

// checkPlace checks the names that follow from the coordinates.
func (e *environment) checkPlace(problems *check.Problems, bootstrap kubeconfig.Coordinates) {
	if e.Upbound.GroupName == "" {
		e.checkGroup(problems, e.groupIn(bootstrap))
	}
	if config := bootstrap.ControlPlane + controlPlaneSuffix; config != e.Upbound.InitProviderConfigName {
		e.checkConfigNames(problems, config)
	}
	if e.Upbound.CreateGroup && e.Upbound.GroupName == bootstrap.Group {
		problems.Tighten(e.req.Observed(keyGroup).Type() == kinds.ObjectType, e.rsp, field.Invalid(groupNamePath, bootstrap.Group,
			"is the bootstrap control plane's group, which is never managed: choose another, or set createGroup to false"))
	}
}

func (e *environment) readKubeconfig() (kubeconfig.Context, error) {
	data, err := readSecret(e.req, kinds.SecretKeyRef(e.Upbound.InitKubeconfigSecretRef))
	if err != nil {
		return kubeconfig.Context{}, err
	}
	return kubeconfig.ReadValid(data)
}

func (e *environment) kubeconfigName() string {
	ref := e.Upbound.InitKubeconfigSecretRef
	return "the kubeconfig in Secret " + ref.Namespace + "/" + ref.Name
}

func (e *environment) tokenName() string {
	return e.Upbound.TokenSecretRef.Namespace + "/" + e.Upbound.TokenSecretRef.Name
}

func (e *environment) groupIn(bootstrap kubeconfig.Coordinates) string {
	return cmp.Or(e.Upbound.GroupName, bootstrap.Group+"-"+e.req.Namespace+"-"+e.req.Name)
}

// renamesGroup reports whether groupName has been set, changed or removed so as to name another group.
func (e *environment) renamesGroup(composedIn string) bool {
	return (e.Upbound.GroupName != "" || e.recorded.BootstrapGroup != "") && e.groupIn(e.recorded.coordinates()) != composedIn
}

func (e *environment) differsFromComposed(c kubeconfig.Coordinates, group string) error {
	if group != "" && group != e.groupIn(c) {
		return fmt.Errorf("with it the group would not be %q, where the Environment is: restore the kubeconfig, or %s if that changed", group, groupNamePath)
	}
	return cmp.Or(differs(c, e.recorded.coordinates()), e.differsFromStamps(c))
}

// differsFromStamps checks the resources that are matched by their key alone. An author can put any in
// resourceRefs, such as one that created a group on the author's own server, and it must give no right to another.
func (e *environment) differsFromStamps(c kubeconfig.Coordinates) error {
	group := lifecycle.NewID(c.SpaceID(), c.Org, e.groupIn(c))
	for _, f := range []*lifecycle.Family{groups, controlPlanes, bindings} {
		for _, entry := range e.plan.All(f) {
			id := entry.Identity
			if entry.Bound() && (lifecycle.NewID(id.Part(0), id.Part(1), id.Part(2)) != group || f == controlPlanes && id.Part(3) != e.req.Name) {
				return fmt.Errorf("with it the Environment would not have its %s, in %s at %s: restore the kubeconfig, or make a new Environment", f.Describe(id), id.Part(1), id.Part(0))
			}
		}
	}
	return nil
}

// differs says how a kubeconfig is not for the known place, of which any part may be empty. It quotes nothing of the kubeconfig.
func differs(read, known kubeconfig.Coordinates) error {
	for _, part := range []struct{ what, read, known string }{
		{"Space", read.SpaceID(), known.SpaceID()},
		{"Space", cmp.Or(read.Space, known.Space), known.Space},
		{"organization", read.Org, known.Org},
		{"group", read.Group, known.Group},
		{"control plane", read.ControlPlane, known.ControlPlane},
	} {
		if part.known != "" && part.read != part.known {
			return errors.New("it names another " + part.what + " than " + part.known + "; an Environment never moves, so restore it or make a new Environment")
		}
	}
	return nil
}

// storedStatus drops TLS settings that are malformed, or that contradict each other.
func (e *environment) storedStatus() api.UpboundStatus {
	var status api.UpboundStatus
	if len(e.req.XR.Get("status", "upbound").Decode(&status, nil)) > 0 || status.TLS != nil && status.TLS.Insecure && status.TLS.CAData != "" {
		status.TLS = nil
	}
	return status
}

func coordinatesOf(s api.UpboundStatus) kubeconfig.Coordinates {
	return kubeconfig.Coordinates{Host: strings.ToLower(s.SpaceHost), Org: s.Org, Space: s.Space, Group: s.BootstrapGroup, ControlPlane: s.BootstrapCtp}
}
