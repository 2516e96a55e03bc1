package environment

import (
	"cmp"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/groundwork-fn/groundwork/apis/environment"
	"github.com/groundwork-fn/groundwork/common/check"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kubeconfig"
)

// ReasonUnfitName is the condition of a new Environment whose name does not go with its bootstrap control plane.
const ReasonUnfitName = "UnfitName"

// locate works out where the Environment is, and reports whether it can be
// composed there. Nearly every name follows from that, so a wrong answer
// would replace everything: an Environment never moves.
func (e *environment) locate(problems *check.Problems) bool {
	e.stored = storedStatus(e.req.XR)
	stored := coordinatesOf(e.stored)
	composed := cmp.Or(e.observedGroup(), e.stored.Group)
	if composed != "" && e.renamesGroup(composed) {
		problems.Add(field.Forbidden(groupNamePath, fmt.Sprintf(
			"the Environment is in group %q, and cannot move: set this to %[1]q, or make a new Environment", composed)))
		return false
	}

	read, unusable := e.readKubeconfig()
	// Status that contradicts what is composed was restored wrongly, and is as good as lost.
	if stored.Validate() != nil || e.differsFromComposed(stored, composed) != nil {
		return e.locateAnew(read, unusable, composed, problems)
	}
	tls := (*kubeconfig.TLS)(e.stored.TLS)
	if unusable = cmp.Or(unusable, differs(read.Coordinates, stored)); unusable != nil {
		e.rsp.Warn("KubeconfigIgnored", "%s is ignored, and the Environment stays where it is: %s", e.kubeconfigName(), unusable)
	} else {
		stored.Space, tls = cmp.Or(stored.Space, read.Space), cmp.Or(read.TLS, tls)
	}
	e.settle(stored, tls)
	e.checkPlace(problems, stored)
	problems.Add(e.checkClaim(composed != "")...)
	return true
}

// locateAnew goes by the kubeconfig alone. Nothing that is wrong with it may
// refuse the XR, as a refusal would keep the observer from being repointed.
func (e *environment) locateAnew(read kubeconfig.Context, unusable error, composed string, problems *check.Problems) bool {
	e.stored = api.UpboundStatus{}
	if unusable == nil {
		unusable = e.differsFromComposed(read.Coordinates, composed)
	}
	if unusable != nil {
		e.rsp.Wait("WaitingForKubeconfig", "waiting for %s: %s", e.kubeconfigName(), unusable)
		return false
	}
	var unfit check.Problems
	if e.checkPlace(&unfit, read.Coordinates); len(unfit) > 0 {
		if len(*problems) > 0 { // It is refused anyway, so say everything at once.
			problems.Add(unfit...)
		}
		e.rsp.Wait(ReasonUnfitName, "with %s, %s", e.kubeconfigName(), unfit[0].Detail)
		return false
	}
	e.settle(read.Coordinates, read.TLS)
	if taken := e.checkClaim(composed != ""); len(taken) > 0 {
		// The coordinates are stored by this answer, so the next one refuses.
		e.rsp.Wait("GroupTaken", "%s", taken.ToAggregate())
		return false
	}
	return true
}

// settle adopts a place, and writes it back to status.
func (e *environment) settle(c kubeconfig.Coordinates, tls *kubeconfig.TLS) {
	e.bootstrap, e.tls, e.group = c, tls, e.groupIn(c)
	e.status.Upbound = api.UpboundStatus{
		SpaceHost: c.Host, Org: c.Org, Space: c.Space, BootstrapGroup: c.Group, BootstrapCtp: c.ControlPlane, TLS: (*api.TLS)(tls),
	}
}

// checkPlace checks the names that follow from the coordinates.
func (e *environment) checkPlace(problems *check.Problems, bootstrap kubeconfig.Coordinates) {
	if e.Upbound.GroupName == "" {
		e.checkGroup(problems, e.groupIn(bootstrap))
	}
	if config := bootstrap.ControlPlane + controlPlaneSuffix; config != e.Upbound.InitProviderConfigName {
		e.checkConfigNames(problems, config)
	}
}

func (e *environment) readKubeconfig() (kubeconfig.Context, error) {
	data, err := observedSecret(e.req.Observed(keyKubeconfigObserver), e.Upbound.InitKubeconfigSecretRef.Key)
	if err != nil {
		return kubeconfig.Context{}, err
	}
	read, err := kubeconfig.Read(data)
	if err != nil {
		return kubeconfig.Context{}, err
	}
	return read, read.Validate()
}

func (e *environment) kubeconfigName() string {
	ref := e.Upbound.InitKubeconfigSecretRef
	return "the kubeconfig in Secret " + ref.Namespace + "/" + ref.Name
}

func (e *environment) groupIn(bootstrap kubeconfig.Coordinates) string {
	return groupOf(e.Upbound.GroupName, bootstrap.Group, e.req.Namespace, e.req.Name)
}

func groupOf(groupName, bootstrapGroup, namespace, name string) string {
	if groupName != "" {
		return groupName
	}
	return bootstrapGroup + "-" + namespace + "-" + name
}

// storedStatus treats what this function cannot have written as unknown.
func storedStatus(xr compose.Value) api.UpboundStatus {
	var status api.UpboundStatus
	if len(xr.Get("status", "upbound").Decode(&status, nil)) > 0 || status.TLS != nil && status.TLS.Insecure && status.TLS.CAData != "" {
		status.TLS = nil
	}
	return status
}

func coordinatesOf(s api.UpboundStatus) kubeconfig.Coordinates {
	return kubeconfig.Coordinates{Host: strings.ToLower(s.SpaceHost), Org: s.Org, Space: s.Space, Group: s.BootstrapGroup, ControlPlane: s.BootstrapCtp}
}
