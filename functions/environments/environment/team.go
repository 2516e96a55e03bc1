package environment

import (
	"cmp"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/policy"
)

var (
	robotType      = compose.Type{APIVersion: kinds.TeamType.APIVersion, Kind: "Robot"}
	tokenType      = compose.Type{APIVersion: kinds.TeamType.APIVersion, Kind: "Token"}
	membershipType = compose.Type{APIVersion: kinds.TeamType.APIVersion, Kind: "RobotTeamMembership"}
	bindingType    = compose.Type{APIVersion: "authorization.spaces.upbound.io/v1alpha1", Kind: "ObjectRoleBinding"}
)

type team struct {
	Name             string `json:"name"`
	OrganizationName string `json:"organizationName"`
}

type robot struct {
	Name        string    `json:"name"`
	Description string    `json:"description"`
	Owner       kinds.Ref `json:"owner"`
}

type robotToken struct {
	Name  string     `json:"name"`
	Owner tokenOwner `json:"owner"`
}

type tokenOwner struct {
	Type  string    `json:"type"`
	IDRef kinds.Ref `json:"idRef"`
}

type membership struct {
	RobotIDRef kinds.Ref `json:"robotIdRef"`
	TeamIDRef  kinds.Ref `json:"teamIdRef"`
}

type binding struct {
	Object   boundObject `json:"object"`
	Subjects []subject   `json:"subjects"`
}

type boundObject struct {
	APIGroup string `json:"apiGroup"`
	Resource string `json:"resource"`
	Name     string `json:"name"`
}

type subject struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	Role string `json:"role"`
}

func (e *environment) addTeam() {
	wanted, config := e.Upbound.TeamWithRobot, e.upboundConfig()
	if wanted == nil {
		e.set.HoldWhileUsed(config)
		return
	}
	e.set.Add(config, kinds.UpboundConfig(config, e.bootstrap.Org, e.Upbound.TokenSecretRef))

	// A team has members and grants of its own, so it is never deleted.
	name := e.group + "-team"
	t := e.set.Add(keyTeam, kinds.Managed(kinds.TeamType, name, e.via(config, policy.Orphan),
		team{Name: cmp.Or(wanted.TeamNameOverride, name), OrganizationName: e.bootstrap.Org}).Annotate(compose.ExternalName, wanted.TeamExternalName))
	r := e.set.Add(keyRobot, kinds.Managed(robotType, e.group+"-robot", e.revoked(config),
		robot{Name: e.group + "-bot", Description: "Robot for " + e.group, Owner: kinds.Ref{Name: e.bootstrap.Org}}))
	name = e.group + "-robot-token"
	e.set.Add(keyRobotToken, kinds.Connected(tokenType, name, e.revoked(config),
		robotToken{Name: e.group, Owner: tokenOwner{Type: "robots", IDRef: kinds.Ref{Name: r.Name}}}, name))
	e.set.Add(keyMembership, kinds.Managed(membershipType, e.group+"-robot-team-membership", e.revoked(config),
		membership{RobotIDRef: kinds.Ref{Name: r.Name}, TeamIDRef: kinds.Ref{Name: t.Name}}))

	e.status.Upbound.TeamID = e.teamID()
	e.addBinding(e.status.Upbound.TeamID)
}

// teamID falls back on wherever the ID was last written, so that the binding outlasts a Team that has lost it.
func (e *environment) teamID() string {
	if id := cmp.Or(e.Upbound.TeamWithRobot.TeamExternalName, e.req.Observed(keyTeam).Annotation(compose.ExternalName)); id != "" {
		return id
	}
	for s := range kinds.ManifestOf(e.req.Observed(keyBinding)).Get("spec", "subjects").Items() {
		if id := s.Text("name"); id != "" {
			return id
		}
	}
	return e.stored.TeamID
}

func (e *environment) addBinding(teamID string) {
	switch {
	case !e.Upbound.CreateGroup:
		e.rsp.Warn("TeamWithoutRights", "the team has no rights in group %s, as createGroup is false: add it to the group's ObjectRoleBinding yourself", e.group)
	case teamID == "":
		e.rsp.Wait("WaitingForTeam", "the admin binding is waiting for Team %s-team to get its ID", e.group)
	default:
		e.set.Add(keyBinding, kinds.Object{
			Name: e.bindingName(), Via: e.revoked(e.spaceConfig()),
			Manifest: kinds.Manifest(bindingType, e.group, e.bindingName(), binding{
				Object:   boundObject{APIGroup: "core", Resource: "namespaces", Name: e.group},
				Subjects: []subject{{Kind: "UpboundTeam", Name: teamID, Role: "admin"}},
			}),
		}.Resource())
	}
}

func (e *environment) bindingName() string { return e.group + "-admin-binding" }
