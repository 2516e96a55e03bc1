// Package environment composes an Environment: an Upbound group and control
// plane, wired to AWS, Argo CD, a team and synced Secrets.
package environment

import (
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/apis/argocluster"
	api "github.com/groundwork-fn/groundwork/apis/environment"
	"github.com/groundwork-fn/groundwork/apis/shared"
	"github.com/groundwork-fn/groundwork/common/check"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/platform"
	"github.com/groundwork-fn/groundwork/common/platform/aws"
	"github.com/groundwork-fn/groundwork/common/platform/kubeconfig"
	"github.com/groundwork-fn/groundwork/common/platform/settings"
	"github.com/groundwork-fn/groundwork/common/platform/tenant"
	"github.com/groundwork-fn/groundwork/common/policy"
)

// Function describes the function.
var Function = platform.Function{Types: []compose.Type{platform.XRType(api.Kind), argoClusterType}, Compose: Compose, Families: families, Offline: offline}

type environment struct {
	api.Parameters
	req      *compose.Request
	rsp      *compose.Response
	plan     *lifecycle.Plan
	settings *settings.Settings
	rules    *tenant.Rules
	problems check.Problems

	account aws.Account
	// controlPlane has the XR's choices, and the platform's defaults for the rest.
	controlPlane shared.ControlPlane

	bootstrap kubeconfig.Coordinates
	tls       *kubeconfig.TLS // nil while it is not known
	group     string
	// holdsGroup is true once the Environment manages the group, or createGroup is false.
	holdsGroup bool

	// recorded is read from the composed resources, and stored from the XR's status. status is what this call writes.
	recorded place
	stored   api.UpboundStatus
	status   api.Status
}

// Compose is the function.
func Compose(req *compose.Request, rsp *compose.Response) field.ErrorList {
	if req.XR.Get("kind").Is(argocluster.Kind) {
		return composeArgoCluster(req, rsp)
	}
	e := &environment{req: req, rsp: rsp}
	e.readParameters()
	e.plan = platform.NewPlan(req, rsp, families, e.DeletionPolicy, e.Adopt)
	located := e.locate()
	e.plan.Inherit(e.identify)
	if e.checkAgainstComposed(); len(e.problems) > 0 {
		return e.problems.List()
	}
	rsp.Status = &e.status
	if !located {
		e.plan.Hold(append(families, lifecycle.Usages)...)
		return e.plan.Finish()
	}

	access := e.addAccess()
	group := e.addGroup(access.space)
	trust := e.trust()
	controlPlane := e.addControlPlane(access.group, group, trust)
	e.addArgo(controlPlane)
	token := e.addTeamWithRobot(access.space, group)
	e.addSyncedSecrets(access.controlPlane, controlPlane, token)
	e.addAWS(access.group, group, controlPlane, trust)
	e.rules.Warn()
	return append(e.problems.List(), e.plan.Finish()...)
}

// controlPlaneCoordinates locates the Environment's control plane.
func (e *environment) controlPlaneCoordinates() kubeconfig.Coordinates {
	c := e.bootstrap
	c.Group, c.ControlPlane = e.group, e.req.Name
	return c
}

// inGroup returns the identity of the group, or of something in it.
func (e *environment) inGroup(names ...string) lifecycle.ID {
	return lifecycle.NewID(append([]string{e.bootstrap.SpaceID(), e.bootstrap.Org, e.group}, names...)...)
}

// byDeletionPolicy is for what follows the XR's deletionPolicy.
func (e *environment) byDeletionPolicy(config lifecycle.Thing) kinds.Via {
	return kinds.Via{ProviderConfig: config.Name, Management: e.plan.Deletion.Management()}
}

// alwaysDeleted is for grants of access, which never outlive the XR.
func alwaysDeleted(config lifecycle.Thing) kinds.Via {
	return kinds.Via{ProviderConfig: config.Name, Management: policy.All}
}

// onBootstrap is for what is on this control plane, whose ProviderConfig is not ours.
func (e *environment) onBootstrap() kinds.Via {
	return kinds.Via{ProviderConfig: e.bootstrap.ControlPlane + controlPlaneSuffix, Management: policy.All}
}
