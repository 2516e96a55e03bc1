// Package environment composes an Environment: an Upbound group and control
// plane, wired to AWS, Argo CD, a team and synced Secrets.
package environment

import (
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/groundwork-fn/groundwork/apis/environment"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/kubeconfig"
	"github.com/groundwork-fn/groundwork/common/policy"
	"github.com/groundwork-fn/groundwork/common/settings"
)

// Keys are stored in users' clusters: they never change. Those of
// ProviderConfigs, synced Secrets and the OIDC provider are built from names.
const (
	keyKubeconfigObserver = "observedCtpKubeconfig"
	keyGroup              = "envGroup"
	keyControlPlane       = "ctp"

	keySpaceKubeconfig        = "spaceKubeconfig"
	keyGroupKubeconfig        = "envGroupKubeconfig"
	keyControlPlaneKubeconfig = "envCtpKubeconfig"

	keyTokenObserver = "observed-access-token"
	keyArgo          = "ctp-argocd"
	keyFormerArgo    = "formerArgoSecret"

	keyTeam       = "envTeam"
	keyRobot      = "envRobot"
	keyRobotToken = "envRobotToken"
	keyMembership = "envRobotTeamMembership"
	keyBinding    = "teamAdminBinding"

	keyRole         = "iamAdminRole"
	keyAttachment   = "iamAdminRoleAttach"
	keySharedSecret = "sharedAWSSecret"
)

type environment struct {
	api.Parameters
	req      *compose.Request
	rsp      *compose.Response
	set      *compose.Set
	settings *settings.Settings

	bootstrap kubeconfig.Coordinates
	tls       *kubeconfig.TLS // nil while it is not known
	group     string
	stored    api.UpboundStatus
	status    api.Status
}

// Compose is the function.
func Compose(req *compose.Request, rsp *compose.Response) field.ErrorList {
	e := &environment{req: req, rsp: rsp, set: rsp.Resources}
	problems := e.readParameters()
	located := e.locate(&problems)
	if len(problems) > 0 {
		return problems.List()
	}

	// Whatever else is wrong, the observer follows the spec, so that the kubeconfig can be repaired.
	e.addObserver(keyKubeconfigObserver, "bootstrap-ctp-kubeconfig",
		kinds.Via{ProviderConfig: e.Upbound.InitProviderConfigName, Management: policy.Observe}, kinds.SecretKeyRef(e.Upbound.InitKubeconfigSecretRef))
	rsp.Status = &e.status
	if !located {
		e.set.HoldAll()
		return nil
	}

	e.status.Upbound.Group = e.group
	trust := e.trust()
	e.addGroup()
	e.addControlPlane(trust)
	e.addAccess()
	e.addArgo()
	e.addTeam()
	e.addSyncedSecrets()
	e.addAWS(trust)
	e.addGroupUsages()
	return nil
}

// own locates the Environment's control plane.
func (e *environment) own() kubeconfig.Coordinates {
	c := e.bootstrap
	c.Group, c.ControlPlane = e.group, e.req.Name
	return c
}

const (
	groupSuffix        = "-group"
	controlPlaneSuffix = "-ctp"
	upboundSuffix      = "-upbound"
)

// The keys of ProviderConfigs, which are also their names.
func (e *environment) spaceConfig() string        { return e.req.Name + "-space" }
func (e *environment) groupConfig() string        { return e.group + groupSuffix }
func (e *environment) controlPlaneConfig() string { return e.req.Name + controlPlaneSuffix }
func (e *environment) upboundConfig() string      { return e.group + upboundSuffix }

// configName returns the name to refer to the ProviderConfig under key by.
func (e *environment) configName(key string) string {
	return e.set.Name(key, strings.TrimPrefix(key, distinctPrefix))
}

func (e *environment) via(configKey string, m policy.Management) kinds.Via {
	return kinds.Via{ProviderConfig: e.configName(configKey), Management: m}
}

// owned is for what follows the XR's deletionPolicy.
func (e *environment) owned(configKey string) kinds.Via {
	return e.via(configKey, e.DeletionPolicy.Management())
}

// revoked is for grants of access, which never outlive the XR.
func (e *environment) revoked(configKey string) kinds.Via {
	return e.via(configKey, policy.All)
}

// onBootstrap is for Secrets on this control plane, whose ProviderConfig is not ours.
func (e *environment) onBootstrap(m policy.Management) kinds.Via {
	return kinds.Via{ProviderConfig: e.bootstrap.ControlPlane + controlPlaneSuffix, Management: m}
}
