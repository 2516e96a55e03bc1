package credential

import (
	"time"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/apis/shared"
	"github.com/groundwork-fn/groundwork/common/check"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/policy"
)

// Check checks an XR's rotation.
func Check(problems *check.Problems, r shared.Rotation) {
	path := compose.ParametersPath.Child("rotation")
	if r.AfterDays < 0 || r.AfterDays > 3650 {
		problems.Add(field.Invalid(path.Child("afterDays"), r.AfterDays, "must be from 1 to 3650"))
	}
	if r.Serial != nil && *r.Serial < 0 {
		problems.Add(field.Invalid(path.Child("serial"), *r.Serial, "must not be negative"))
	}
	problems.Duration(path.Child("grace"), r.Grace)
}

func (r *Result) isDue(e *lifecycle.Entry, facts Facts) bool {
	now, rotation := r.plan.Request.Now, r.c.Rotation
	// If a successor is lost after the XR took control of the Secret, the first credential can no longer write to it.
	isDisplaced := e.Serial == 0 && r.plan.Latest(Secrets, r.c.Key+"Secret") != nil
	isOld := rotation.AfterDays > 0 && !createdAt(e).IsZero() && now.Sub(createdAt(e)) >= time.Duration(rotation.AfterDays)*24*time.Hour
	isAsked := rotation.Serial != nil && (facts.Rotation == nil || *facts.Rotation != *rotation.Serial)
	return r.isLost(e) || isDisplaced || isOld || isAsked || facts.Owner != "" && facts.Owner != r.c.Owner
}

func (r *Result) isLost(e *lifecycle.Entry) bool {
	now := r.plan.Request.Now
	return e.Ready() && !r.Source.Exists() && now.Sub(e.Value.Condition("Ready").Time("lastTransitionTime")) > publishTimeout && now.Sub(createdAt(e)) > publishTimeout
}

// createdAt is zero until e exists. An adopted credential's real age cannot be seen, so it counts from its adoption.
func createdAt(e *lifecycle.Entry) time.Time {
	if created := e.Observed().Time("metadata", "annotations", compose.CreateSucceeded); !created.IsZero() || !e.Bound() || !e.Ready() {
		return created
	}
	return e.Value.Time("metadata", "creationTimestamp")
}

// Retire revokes the older credentials, a grace after the newest is in its Secret and delivered is true.
func (r *Result) Retire(delivered bool) {
	now, grace := r.plan.Request.Now, defaultGrace
	if given, err := time.ParseDuration(r.c.Rotation.Grace); err == nil {
		grace = given
	}
	for _, old := range r.older {
		held := compose.AsObserved(old.Value)
		if r.Source.Exists() && old.Serial == 0 { // The function writes that Secret from now on.
			held = held.WithSpec(nil, "writeConnectionSecretToRef")
		}
		// Under observeOnly it could only be orphaned, and would then be forgotten.
		if revokeAt := revokeTime(old); !r.plan.Adopt.ObserveOnly && (!revokeAt.IsZero() || delivered && r.published && r.Ready) {
			if revokeAt.IsZero() {
				revokeAt = now.Add(grace)
				r.plan.Response.Wait(compose.ReasonRetiring, "scheduling the revocation of the %s before this one", r.c.Family.Type.Kind)
			} else if !now.Before(revokeAt) {
				continue
			}
			r.Status.PreviousRevokedAt = revokeAt.UTC().Format(time.RFC3339)
			held = held.Annotate(RevokeAnnotation, r.Status.PreviousRevokedAt).WithSpec(policy.Discard, "managementPolicies")
			r.plan.Response.Recheck(max(revokeAt.Sub(now), time.Second))
		}
		if thing := r.plan.Keep(old, held); r.c.Config != nil {
			r.plan.Use(old.Key+"ConfigUsage", "", *r.c.Config, thing)
		}
	}
}

// revokeTime is zero until e's successor has been delivered.
func revokeTime(e *lifecycle.Entry) time.Time {
	return e.Value.Time("metadata", "annotations", RevokeAnnotation)
}
