package environment

import (
	"cmp"
	"slices"
	"strings"

	"github.com/groundwork-fn/groundwork/common/aws"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/naming"
	"github.com/groundwork-fn/groundwork/common/policy"
)

const (
	oidcHost     = "proidc.upbound.io"
	oidcAudience = "sts.amazonaws.com"
	oidcSuffix   = "-oidc-provider"
)

type role struct {
	AssumeRolePolicy    string            `json:"assumeRolePolicy"`
	PermissionsBoundary string            `json:"permissionsBoundary,omitempty"`
	Tags                map[string]string `json:"tags,omitempty"`
}

type attachment struct {
	PolicyARN    string                   `json:"policyArn"`
	RoleSelector kinds.ControllerSelector `json:"roleSelector"`
}

type oidcProvider struct {
	URL          string            `json:"url"`
	ClientIDList []string          `json:"clientIdList"`
	Tags         map[string]string `json:"tags,omitempty"`
}

func (e *environment) addRole(t trust) {
	oidcKey := e.prefix() + oidcSuffix
	if e.AWS == nil || e.AWS.ProviderRole == nil {
		e.set.Retire(keyRole, e.DeletionPolicy.Management())
		e.retireAttachments(e.DeletionPolicy.Management())
		e.set.Retire(oidcKey, policy.Shared)
		return
	}
	wanted := e.AWS.ProviderRole
	oidcARN := e.AWS.ARN("iam", "", e.AWS.AccountID, "oidc-provider/"+oidcHost)

	r := e.set.Add(keyRole, kinds.Managed(aws.IAMType("Role"), e.roleName(), e.owned(e.awsConfigKey()),
		role{AssumeRolePolicy: e.trustPolicy(t, oidcARN), PermissionsBoundary: wanted.PermissionsBoundary, Tags: e.AWS.Tags}))
	e.status.AWS.RoleARN = e.AWS.ARN("iam", "", e.AWS.AccountID, "role/"+r.Name)
	if wanted.Name != "" && wanted.Name != r.Name {
		e.rsp.Warn("RoleNotRenamed", "the role keeps its name %s, as IAM cannot rename one: to get %s, remove %s and add it again, and under Orphan delete the old role yourself", r.Name, wanted.Name, rolePath)
	}
	e.addAttachments(r.Name)

	// An account has one of these for every Upbound integration in it.
	e.set.Add(oidcKey, kinds.Managed(aws.IAMType("OpenIDConnectProvider"), naming.Resource(e.prefix(), oidcSuffix),
		e.via(e.awsConfigKey(), policy.Shared),
		oidcProvider{URL: "https://" + oidcHost, ClientIDList: []string{oidcAudience}, Tags: e.AWS.Tags},
	).Annotate(compose.ExternalName, cmp.Or(wanted.OIDCProviderARN, oidcARN)))
}

// roleName is for a role that is not observed. One that has only gone missing
// gets its name back from its attachment, and so stays the same role.
func (e *environment) roleName() string {
	first := e.req.Observed(keyAttachment)
	former := strings.TrimSuffix(first.Name(), "-"+naming.Hash(first.Text("spec", "forProvider", "policyArn")))
	return cmp.Or(e.AWS.ProviderRole.Name, former, naming.IAM(e.prefix(), "-admin"))
}

// addAttachments leaves each policy under the key that it has, as an attachment's
// policy cannot be updated. The first takes the plain key, unless another keeps it.
func (e *environment) addAttachments(roleName string) {
	arns := e.AWS.ProviderRole.PolicyARNs
	if len(arns) == 0 {
		arns = []string{e.AWS.ARN("iam", "", "aws", "policy/AdministratorAccess")}
		if e.AWS.ProviderRole.PolicyARNs != nil {
			e.rsp.Warn("EmptyPolicyList", "%s is empty, which means not given, so the role has AdministratorAccess: list its policies", rolePath.Child("policyArns"))
		}
	}
	underPlainKey := e.req.Observed(keyAttachment).Text("spec", "forProvider", "policyArn")
	for i, arn := range arns {
		suffix := "-" + naming.Hash(arn)
		key, name := keyAttachment+suffix, roleName+suffix
		switch {
		case arn == underPlainKey:
			key = keyAttachment
		case i > 0 || slices.Contains(arns, underPlainKey) || e.req.Observed(key).Exists():
		case underPlainKey != "":
			e.rsp.Wait("ReplacingPolicy", "detaching %s, to attach %s in its place", underPlainKey, arn)
			continue
		case e.req.Observed(keyRole).Exists(): // The one before it may still be going, under the role's name.
			key = keyAttachment
		default:
			key, name = keyAttachment, roleName
		}
		e.set.Add(key, kinds.Managed(aws.IAMType("RolePolicyAttachment"), name, e.owned(e.awsConfigKey()), attachment{PolicyARN: arn, RoleSelector: kinds.SameXR}))
	}
	// Orphaned, a policy that was taken off the list would still grant its rights.
	e.retireAttachments(policy.All)
}

func (e *environment) retireAttachments(m policy.Management) {
	for _, key := range e.req.ObservedKeys() {
		if strings.HasPrefix(key, keyAttachment) {
			e.set.Retire(key, m)
		}
	}
}
