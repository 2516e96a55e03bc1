package reposet

import (
	"maps"
	"slices"

	api "github.com/groundwork-fn/groundwork/apis/upboundreposet"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/policy"
)

var permissionType = compose.Type{APIVersion: "repository.m.upbound.io/v1alpha1", Kind: "Permission"}

type permission struct {
	OrganizationName string    `json:"organizationName"`
	Repository       string    `json:"repository"`
	Permission       string    `json:"permission"`
	TeamID           string    `json:"teamId,omitempty"`
	TeamIDRef        kinds.Ref `json:"teamIdRef,omitzero"`
}

// A grant is what one team may do.
type grant struct {
	team string
	api.Team
}

func (s *repoSet) addPermissions(repositories []string) {
	everywhere := sortedGrants(s.Permissions.Teams)
	var regranting []string
	referenced := map[string]bool{}
	for _, name := range repositories {
		grants := everywhere
		if own := s.Repositories[name].Teams; len(own) > 0 {
			grants = sortedGrants(s.teamsWith(own))
		}
		for _, g := range grants {
			if g.TeamID == "" {
				referenced[g.team] = true
			}
			if key, added := s.addPermission(name, g); !added {
				regranting = append(regranting, key)
			}
		}
	}
	if len(regranting) > 0 {
		s.rsp.Wait("Regranting", "revoking %s, to grant anew: provider-upbound cannot change a permission", compose.Few(regranting))
	}
	s.warnOfMissingTeams(slices.Sorted(maps.Keys(referenced)))
}

// teamsWith lays one repository's teams over the set's.
func (s *repoSet) teamsWith(own map[string]api.RepositoryTeam) map[string]api.Team {
	teams := make(map[string]api.Team, len(s.Permissions.Teams)+len(own))
	maps.Copy(teams, s.Permissions.Teams)
	for name, t := range own {
		teams[name] = api.Team{Permission: t.Permission, TeamID: teams[name].TeamID}
		if t.Permission == api.NoPermission {
			delete(teams, name)
		}
	}
	return teams
}

func sortedGrants(teams map[string]api.Team) []grant {
	grants := make([]grant, 0, len(teams))
	for _, name := range slices.Sorted(maps.Keys(teams)) {
		grants = append(grants, grant{name, teams[name]})
	}
	return grants
}

// addPermission leaves out a Permission that is observed with another level or
// team. The provider sends those only at creation, so it has to be made again.
func (s *repoSet) addPermission(repository string, g grant) (key string, added bool) {
	key = s.rsp.Resources.Claim(func(observed compose.Value) bool {
		current := observed.Get("spec", "forProvider")
		return observed.Get("kind").Differs(permissionType.Kind) ||
			current.Get("repository").Differs(repository) || current.Get("organizationName").Differs(s.Organization)
	}, s.Organization, repository, g.team)

	current := s.req.Observed(key).Get("spec", "forProvider")
	if current.Get("permission").Differs(g.Permission) || isForAnotherTeam(current, g) {
		count(&s.status.Permissions, false)
		return key, false
	}
	p := permission{OrganizationName: s.Organization, Repository: repository, Permission: g.Permission, TeamID: g.TeamID}
	if g.TeamID == "" {
		p.TeamIDRef.Name = g.team
	}
	via := kinds.Via{ProviderConfig: s.providerConfig, Management: policy.All}
	count(&s.status.Permissions, s.rsp.Resources.Add(key, kinds.Managed(permissionType, "", via, p)).Ready)
	return key, true
}

func isForAnotherTeam(current compose.Value, g grant) bool {
	if g.TeamID != "" {
		return current.Get("teamId").Differs(g.TeamID)
	}
	// It was granted to an ID, and nothing says that the Team resource has the same one.
	return !current.Get("teamIdRef").Exists() && current.Get("teamId").Exists()
}

func (s *repoSet) warnOfMissingTeams(teams []string) {
	missing := slices.DeleteFunc(teams, func(team string) bool {
		found, fetched := s.req.Require("team-"+team, compose.Selector{Type: kinds.TeamType, Namespace: s.req.Namespace, Name: team})
		return len(found) > 0 || !fetched
	})
	if len(missing) > 0 {
		s.rsp.Warn("TeamNotFound", "namespace %s has no Team resource for %s, so nothing can be granted to them: create one, or set the team's teamId under %s",
			s.req.Namespace, compose.Few(missing), teamsPath)
	}
}
