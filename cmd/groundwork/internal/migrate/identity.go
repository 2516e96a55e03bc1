package migrate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/groundwork-fn/groundwork/apis/argocluster"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/thing"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// The keys that both APIs compose under.
const (
	keyArgo    = "ctp-argocd"
	keyKeyCopy = "envIamUserKeySecret"
	keyRole    = "iamAdminRole"
	keyNested  = "sharedAWSSecret"
)

const (
	nounArgo = "Argo CD's Secret"
	nounOIDC = "OIDC provider"
)

// An identity is which real thing a managed resource stands for. It is read the same way in both APIs.
type identity struct {
	noun string
	// name is empty if the resource does not show it.
	name string
}

func (id identity) String() string { return id.noun + " " + id.name }

// identify returns the zero identity for plumbing.
func identify(r simulate.Object) identity {
	if !r.IsManaged() || r.ID().Namespace != "" && !thing.Of(r).IsReal() {
		return identity{}
	}
	name, spec := annotation(r, compose.ExternalName), r.Child("spec", "forProvider")
	switch kind := r.Text("kind"); kind {
	case "Object":
		return identifyTarget(r)
	case "Role", "User":
		return identity{"IAM " + strings.ToLower(kind), name}
	case "Policy": // Older providers have its ARN here.
		return identity{"IAM policy", name[strings.LastIndex(name, "/")+1:]}
	case "RolePolicyAttachment", "UserPolicyAttachment":
		return identity{"Attachment", joinKnown(spec.Text("policyArn"), " to ", cmp.Or(spec.Text("role"), spec.Text("user")))}
	case "AccessKey":
		return identity{"Access key", name}
	case "OpenIDConnectProvider":
		return identity{nounOIDC, cmp.Or(r.Text("status", "atProvider", "arn"), name)}
	case "Secret":
		return identity{"AWS secret", cmp.Or(r.Text("status", "atProvider", "arn"), name)}
	case "RobotTeamMembership":
		return identity{"Membership", joinKnown(spec.Text("robotId"), " in ", spec.Text("teamId"))}
	case "Repository":
		return identity{kind, joinKnown(spec.Text("organizationName"), "/", spec.Text("name"))}
	case "Permission":
		return identity{kind, joinKnown(spec.Text("teamId"), " on ", spec.Text("organizationName")+"/"+spec.Text("repository"))}
	default:
		return identity{kind, name}
	}
}

func joinKnown(a, separator, b string) string {
	if a == "" || b == "" {
		return ""
	}
	return a + separator + b
}

var targetNouns = map[string]string{
	"Namespace": "Group", "ControlPlane": "Control plane", "ObjectRoleBinding": "Admin binding",
	"SharedSecretStore": "Secret store", "SharedExternalSecret": "External secret", argocluster.Kind: nounArgo,
}

func identifyTarget(object simulate.Object) identity {
	target := object.Manifest().ID()
	noun := cmp.Or(targetNouns[target.Kind], target.Kind)
	switch key := object.Key(); {
	case key == keyArgo:
		noun = nounArgo
	case key == keyKeyCopy:
		noun = "Access key's copy"
	case isSynced(object):
		noun = "Synced Secret"
	case isKubeconfig(object), object.ID().Namespace == "" && object.IsObserver():
		return identity{}
	}
	return identity{noun, strings.TrimPrefix(target.Namespace+"/"+target.Name, "/")}
}

func isSynced(r simulate.Object) bool {
	return r["kind"] == "Object" && strings.Contains(r.Key(), "syncedSecret")
}

func isKubeconfig(r simulate.Object) bool {
	return r["kind"] == "Object" && strings.HasSuffix(r.Key(), "Kubeconfig") && !r.IsObserver()
}

// exists reports whether a resource's provider has seen its real thing.
func exists(r simulate.Object) bool {
	return isTrue(r, "Ready") || len(r.Child("status", "atProvider", "manifest")) > 0 || r.Text("status", "atProvider", "id") != ""
}

// A held thing is a real one, with the resource that stands for it.
type held struct {
	identity
	by simulate.Object
}

// things returns the real things of a tree's resources, whether they exist or not, in order.
func (t tree) things() (things []held) {
	for _, r := range t.resources {
		if id := identify(r); id.noun != "" {
			things = append(things, held{id, r})
		}
	}
	slices.SortStableFunc(things, func(a, b held) int { return cmp.Or(cmp.Compare(a.noun, b.noun), cmp.Compare(a.name, b.name)) })
	return things
}

// holders returns the tree's resources by identity.
func (t tree) holders() map[identity]simulate.Object {
	holders := map[identity]simulate.Object{}
	for _, h := range t.things() {
		holders[h.identity] = h.by
	}
	return holders
}

// isSpare reports whether ours does without a thing of v1's. The account's OIDC
// provider is only composed beside a role, and is never deleted anyway.
func isSpare(h held, ours tree) bool { return h.noun == nounOIDC && ours.byKey(keyRole) == nil }
