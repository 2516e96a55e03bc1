package environment

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/groundwork-fn/groundwork/apis/environment"
	"github.com/groundwork-fn/groundwork/common/check"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/kubeconfig"
)

// locate works out where the Environment is, and reports whether it can be
// composed there. Nearly every name follows from that, so a wrong answer
// would replace everything: an Environment never moves.
func (e *environment) locate(problems *check.Problems) bool {
	e.stored = storedStatus(e.req.XR)
	stored := coordinatesOf(e.stored)
	read, unusable := e.readKubeconfig()
	composed := cmp.Or(e.observedGroup(), e.stored.Group)

	// Status that contradicts what is composed, where the kubeconfig does not, was restored wrongly.
	misplaced := composed != "" && e.groupIn(stored) != composed && unusable == nil && e.groupIn(read.Coordinates) == composed
	if stored.Validate() != nil || misplaced {
		return e.locateAnew(read, unusable, composed, problems)
	}

	e.settle(stored, (*kubeconfig.TLS)(e.stored.TLS))
	if unusable == nil {
		unusable = differs(read.Coordinates, e.bootstrap)
	}
	if unusable != nil {
		e.rsp.Warn("KubeconfigIgnored", "%s is ignored, and the Environment stays where it is: %s", e.kubeconfigName(), unusable)
	} else {
		e.bootstrap.Space = cmp.Or(e.bootstrap.Space, read.Space)
		e.settle(e.bootstrap, cmp.Or(read.TLS, e.tls))
	}
	if composed != "" && e.group != composed {
		problems.Add(field.Forbidden(groupNamePath, fmt.Sprintf(
			"the Environment is in group %q, and cannot move to %q: set this to %[1]q, or make a new Environment", composed, e.group)))
		return false
	}
	e.checkPlace(problems)
	problems.Add(e.checkClaim(composed != "")...)
	return true
}

// locateAnew goes by the kubeconfig alone. Nothing that is wrong with it may
// refuse the XR, as a refusal would keep the observer from being repointed.
func (e *environment) locateAnew(read kubeconfig.Context, unusable error, composed string, problems *check.Problems) bool {
	e.stored = api.UpboundStatus{}
	if unusable == nil {
		e.bootstrap, e.group = read.Coordinates, e.groupIn(read.Coordinates)
		unusable = e.differsFromComposed(composed)
	}
	if unusable != nil {
		e.rsp.Wait("WaitingForKubeconfig", "waiting for %s: %s", e.kubeconfigName(), unusable)
		return false
	}
	var unfit check.Problems
	if e.checkPlace(&unfit); len(unfit) > 0 {
		if len(*problems) > 0 { // It is refused anyway, so say everything at once.
			problems.Add(unfit...)
		}
		e.rsp.Wait(ReasonUnfitName, "with %s, %s", e.kubeconfigName(), unfit.List().ToAggregate())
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

// ReasonUnfitName is the condition of a new Environment whose name does not go with its bootstrap control plane.
const ReasonUnfitName = "UnfitName"

// settle adopts a place, and writes it back to status.
func (e *environment) settle(c kubeconfig.Coordinates, tls *kubeconfig.TLS) {
	c.Space = cmp.Or(c.Space, kubeconfig.SpaceOfHost(c.Host))
	e.bootstrap, e.tls, e.group = c, tls, e.groupIn(c)
	e.status.Upbound = api.UpboundStatus{
		SpaceHost: c.Host, Org: c.Org, Space: c.Space, BootstrapGroup: c.Group, BootstrapCtp: c.ControlPlane, TLS: (*api.TLS)(tls),
	}
}

// checkPlace checks the names that follow from the coordinates.
func (e *environment) checkPlace(problems *check.Problems) {
	if e.Upbound.GroupName == "" {
		e.checkGroup(problems, e.group)
	}
	if e.bootstrapConfig() != e.Upbound.InitProviderConfigName {
		e.checkConfigNames(problems, e.bootstrapConfig())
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

// observedGroup returns the group that the observed resources were composed for.
func (e *environment) observedGroup() string {
	if name := e.req.Observed(keyGroupKubeconfig).Name(); name != "" {
		return strings.TrimSuffix(name, "-group"+kubeconfigSuffix)
	}
	return cmp.Or(
		kinds.ManifestOf(e.req.Observed(keyGroup)).Name(),
		kinds.ManifestOf(e.req.Observed(keyControlPlane)).Namespace(),
		e.req.Observed(keySharedSecret).Text("spec", "parameters", "upbound", "group"),
	)
}

// differsFromComposed compares the coordinates with the trace of them in each observed kubeconfig.
func (e *environment) differsFromComposed(group string) error {
	if group != "" && group != e.group {
		return fmt.Errorf("with it the group would not be %q, where the Environment is: restore the kubeconfig, or %s if that changed", group, groupNamePath)
	}
	for _, key := range []string{keyGroupKubeconfig, keySpaceKubeconfig, keyControlPlaneKubeconfig} {
		object := e.req.Observed(key)
		was, err := kubeconfig.Read(kinds.SecretData(kinds.ManifestOf(object), kubeconfigKey))
		if err != nil {
			continue
		}
		was.Space = ""
		was.Group = cmp.Or(object.Annotation(bootstrapGroupAnnotation), e.bootstrap.Group)
		was.ControlPlane = strings.TrimSuffix(object.Text("spec", "providerConfigRef", "name"), "-ctp")
		return differs(e.bootstrap, was.Coordinates)
	}
	return nil
}

// differs says how a kubeconfig is not for the known place. It quotes nothing of the kubeconfig.
func differs(read, known kubeconfig.Coordinates) error {
	var what string
	switch {
	case strings.TrimSuffix(read.Host, ":443") != strings.TrimSuffix(known.Host, ":443"):
		what = "Space than " + known.Host
	case read.Space != "" && known.Space != "" && read.Space != known.Space:
		what = "Space than " + known.Space
	case read.Org != known.Org:
		what = "organization than " + known.Org
	case read.Group != known.Group:
		what = "group than " + known.Group
	case read.ControlPlane != known.ControlPlane:
		what = "control plane than " + known.ControlPlane
	default:
		return nil
	}
	return errors.New("it names another " + what + "; an Environment never moves, so restore it or make a new Environment")
}

// storedStatus treats a field of the wrong type as unknown.
func storedStatus(xr compose.Value) api.UpboundStatus {
	var status api.UpboundStatus
	if len(xr.Get("status", "upbound").Decode(&status, nil)) > 0 {
		status.TLS = nil
	}
	return status
}

func coordinatesOf(s api.UpboundStatus) kubeconfig.Coordinates {
	return kubeconfig.Coordinates{Host: strings.ToLower(s.SpaceHost), Org: s.Org, Space: s.Space, Group: s.BootstrapGroup, ControlPlane: s.BootstrapCtp}
}
