// Package sharedsecret composes a SharedAWSSecret: a secret in Secrets Manager,
// an IAM user that can read it, and the store that brings it to a control plane.
package sharedsecret

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/groundwork-fn/groundwork/apis/sharedawssecret"
	"github.com/groundwork-fn/groundwork/common/check"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/platform"
	"github.com/groundwork-fn/groundwork/common/platform/aws"
	"github.com/groundwork-fn/groundwork/common/platform/tenant"
	"github.com/groundwork-fn/groundwork/common/policy"
)

// Function describes the function.
var Function = platform.Function{Types: []compose.Type{platform.XRType(api.Kind)}, Compose: Compose, Families: families, Offline: offline}

type sharedSecret struct {
	api.Parameters
	req      *compose.Request
	rsp      *compose.Response
	plan     *lifecycle.Plan
	rules    *tenant.Rules
	problems check.Problems

	account aws.Account
	secret  api.SecretsManagerSecret
	names   names
	tags    map[string]string
	// space is where the group is, if that is known.
	space  string
	status api.Status
}

// Compose is the function.
func Compose(req *compose.Request, rsp *compose.Response) field.ErrorList {
	s := &sharedSecret{req: req, rsp: rsp}
	located := s.readParameters()
	s.plan = platform.NewPlan(req, rsp, families, s.DeletionPolicy, s.Adopt)
	s.plan.Inherit(s.identify)
	if located {
		s.checkAgainstComposed()
	}
	if len(s.problems) > 0 {
		return s.problems.List()
	}
	rsp.Status = &s.status
	if !located {
		req.XR.Get("status").Decode(&s.status, nil)
		s.status.Leaving = nil
		s.plan.Hold(append(families, lifecycle.Usages)...)
		return s.plan.Finish()
	}
	s.warn()

	s.status = api.Status{SecretName: s.names.secret, DeletionPolicy: string(policy.DeletionOrphan)}
	if s.plan.Deletion == policy.DeletionDelete {
		s.status.DeletionPolicy = s.DeletionPolicy
	}
	secret, secretExists := s.addSecret()
	user := s.addReader(secret, secretExists)
	keyCopy := s.addAccessKey(user, secretExists)
	s.addStore(keyCopy, secretExists)
	s.useEnvironment()
	s.guardNamespace()
	s.rules.Warn()
	return append(s.problems.List(), s.plan.Finish()...)
}

// useEnvironment keeps the Environment, whose ProviderConfigs they need, until all real things are gone.
func (s *sharedSecret) useEnvironment() {
	if s.EnvironmentRef == nil {
		return
	}
	for _, thing := range s.realThings() {
		s.plan.Use(thing.Key+"EnvironmentUsage", "", lifecycle.Outside(environmentType, s.EnvironmentRef.Name), thing)
	}
}

func (s *sharedSecret) realThings() (things []lifecycle.Thing) {
	for _, f := range families {
		for _, e := range s.plan.All(f) {
			if f.Effect != lifecycle.Plumbing && e.Started() {
				things = append(things, e.Thing())
			}
		}
	}
	return things
}

// guardNamespace refuses the namespace's deletion while a teardown would have something to delete.
func (s *sharedSecret) guardNamespace() {
	switch {
	case s.req.XR.Controller().Type() == environmentType: // The Environment guards the namespace itself.
	case s.plan.Deletion == policy.DeletionDelete:
		for _, thing := range s.realThings() { // Any of them can be the last to go.
			s.plan.GuardNamespace(thing)
		}
	default: // A key that has been replaced is revoked under Orphan too.
		for _, e := range slices.Concat(s.plan.All(accessKeys), s.plan.All(formerKeys)) {
			if e.Value.Management().Deletes() {
				s.plan.GuardNamespace(e.Thing())
			}
		}
	}
}

func (s *sharedSecret) viaAWS() kinds.Via {
	return kinds.Via{ProviderConfig: s.AWS.ProviderConfigRef.Name, Management: s.plan.Deletion.Management()}
}

func (s *sharedSecret) viaGroup() kinds.Via {
	return kinds.Via{ProviderConfig: s.Upbound.ProviderConfigRef.Name, Management: s.plan.Deletion.Management()}
}
