package environment

import (
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kubeconfig"
	"github.com/groundwork-fn/groundwork/common/ownership"
)

// claimOn is the claim on a group. Without it, team-a/prod and team/a-prod would share one.
func claimOn(space kubeconfig.Coordinates, group string) ownership.Claim {
	return ownership.Claim{
		Scope: "group/" + space.Host + "/" + space.Org + "/" + group,
		Names: []ownership.Name{{What: "group " + group, Field: groupNamePath}},
	}
}

func (e *environment) checkClaim(composed bool) field.ErrorList {
	claim := claimOn(e.bootstrap, e.group)
	claim.Names[0].Composed = composed
	return claim.Check(e.req, e.rsp, func(peer compose.Value) ownership.Claim {
		status := storedStatus(peer)
		bootstrap := coordinatesOf(status)
		if bootstrap.Validate() != nil {
			bootstrap = e.bootstrap // It has yet to read its kubeconfig, which is all but surely for this same control plane.
		}
		if status.Group != "" {
			return claimOn(bootstrap, status.Group)
		}
		return claimOn(bootstrap, groupOf(peer.Text("spec", "parameters", "upbound", "groupName"), bootstrap.Group, peer.Namespace(), peer.Name()))
	})
}
