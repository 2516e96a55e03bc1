// Package upboundreposet has the Go types of an UpboundRepoSet.
package upboundreposet

import "github.com/groundwork-fn/groundwork/apis/shared"

// Kind is the XR's kind.
const Kind = "UpboundRepoSet"

// NoPermission takes a team's permission away on one repository.
const NoPermission = "none"

// Parameters are spec.parameters. The XRD describes each field.
type Parameters struct {
	Organization string `json:"organization" required:"true"`
	Settings     struct {
		Public  bool `json:"public"  default:"false"`
		Publish bool `json:"publish" default:"false"`
	} `json:"settings"`
	Repositories map[string]Repository `json:"repositories"`
	Permissions  struct {
		Teams map[string]Team `json:"teams"`
	} `json:"permissions"`
	TokenSecretRef shared.TokenRef `json:"tokenSecretRef" required:"true"`
	Adopt          *shared.Adopt   `json:"adopt" empty:"on"`
}

// A Repository has fields that win over the set's.
type Repository struct {
	Public  *bool                     `json:"public"`
	Publish *bool                     `json:"publish"`
	Teams   map[string]RepositoryTeam `json:"teams"`
}

// A Team has a permission on every repository.
type Team struct {
	Permission string `json:"permission" enum:"admin,read,write,view" required:"true"`
	TeamID     string `json:"teamId"`
}

// A RepositoryTeam has a permission on one repository.
type RepositoryTeam struct {
	Permission string `json:"permission" enum:"admin,read,write,view,none" required:"true"`
}

// Status is the XR's status.
type Status struct {
	Repositories Count            `json:"repositories"`
	Permissions  Count            `json:"permissions"`
	Leaving      []shared.Leaving `json:"leaving,omitempty"`
}

// A Count is how many there are of a kind, and how many of them are ready.
type Count struct {
	Total int `json:"total"`
	Ready int `json:"ready"`
}
