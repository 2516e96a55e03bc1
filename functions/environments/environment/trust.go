package environment

import (
	"cmp"
	"strings"

	api "github.com/groundwork-fn/groundwork/apis/environment"
	"github.com/groundwork-fn/groundwork/common/aws"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/kubeconfig"
)

// groupScopedAnnotation makes Upbound put the Space and the group in a control plane's OIDC subject.
const groupScopedAnnotation = "proidc.cloud-spaces.upbound.io/group-scoped"

// trust is the form of the control plane's OIDC subject. The control plane and
// the role must agree on it, or provider-aws is locked out.
type trust struct {
	groupScoped bool
	space       string
}

func (e *environment) trust() trust {
	controlPlane := e.req.Observed(keyControlPlane)
	isScoped := kinds.LiveManifestOf(controlPlane).Annotation(groupScopedAnnotation) == "true"
	annotated := isScoped || kinds.ManifestOf(controlPlane).Annotation(groupScopedAnnotation) == "true"
	if e.AWS == nil || e.AWS.ProviderRole == nil {
		return trust{groupScoped: annotated}
	}

	// One whose Object has gone missing, or was let go, is not new. A way into it shows
	// that only beside a role, as a first apply that failed part way leaves one too.
	hasAccess := e.req.Observed(keyControlPlaneKubeconfig).Exists() || e.req.Observed(e.controlPlaneConfig()).Exists()
	isNew := e.Upbound.CreateCtp && !controlPlane.Exists() && e.stored.ControlPlaneURL == "" && (!hasAccess || !e.req.Observed(keyRole).Exists())
	trustedSpace := e.trustedSpace()
	scope := e.AWS.ProviderRole.TrustScope
	t := trust{groupScoped: scope == api.TrustGroup || annotated || trustedSpace != "" || isNew}
	t.space = cmp.Or(e.bootstrap.Space, trustedSpace, kubeconfig.SpaceOfHost(e.bootstrap.Host))

	const risk = "the role trusts every control plane named %s in the organization, "
	switch {
	case scope == api.TrustName:
		if isScoped { // Without server-side apply, provider-kubernetes takes no annotation away.
			e.rsp.Warn("StillGroupScoped", "the control plane still has the annotation %s, so the role does not trust it: remove that in the Space", groupScopedAnnotation)
		}
		return trust{}
	case t.space == "":
		e.rsp.Warn("TrustNotGroupScoped", risk+"as %s does not name its Space: add spec.cloud.space to it and set %s to Group, or set that to Name",
			e.req.Name, e.kubeconfigName(), rolePath.Child("trustScope"))
		return trust{groupScoped: annotated}
	case !t.groupScoped:
		e.rsp.Warn("TrustNotGroupScoped", risk+"as this one was not created group-scoped: set %s to Group to narrow that, or to Name to accept it",
			e.req.Name, rolePath.Child("trustScope"))
	}
	return t
}

// trustedSpace returns SPACE if the observed role trusts "mcp:ORG/SPACE/GROUP/NAME:...".
func (e *environment) trustedSpace() string {
	_, subject, _ := strings.Cut(e.req.Observed(keyRole).Text("spec", "forProvider", "assumeRolePolicy"), `"mcp:`)
	subject, _, _ = strings.Cut(subject, ":")
	if parts := strings.Split(subject, "/"); len(parts) == 4 {
		return parts[1]
	}
	return ""
}

// trustStatement's subject is one string or a list of them.
type trustStatement[S string | []string] struct {
	Effect    string `json:"Effect"`
	Principal struct {
		Federated string `json:"Federated"`
	} `json:"Principal"`
	Action    string `json:"Action"`
	Condition struct {
		StringEquals struct {
			Subject  S      `json:"proidc.upbound.io:sub"`
			Audience string `json:"proidc.upbound.io:aud"`
		} `json:"StringEquals"`
	} `json:"Condition"`
}

func (e *environment) trustPolicy(t trust, oidcARN string) string {
	if !t.groupScoped || t.space == "" {
		return trustDocument(oidcARN, "mcp:"+e.bootstrap.Org+"/"+e.req.Name+":provider:provider-aws")
	}
	// Upbound's docs leave open which of the two ends it sends.
	subject := "mcp:" + strings.Join([]string{e.bootstrap.Org, t.space, e.group, e.req.Name}, "/")
	return trustDocument(oidcARN, []string{subject + ":provider:provider-aws", subject + ":provider-aws"})
}

func trustDocument[S string | []string](oidcARN string, subject S) string {
	s := trustStatement[S]{Effect: "Allow", Action: "sts:AssumeRoleWithWebIdentity"}
	s.Principal.Federated = oidcARN
	s.Condition.StringEquals.Subject, s.Condition.StringEquals.Audience = subject, oidcAudience
	return aws.Policy(s)
}
