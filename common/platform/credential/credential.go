// Package credential composes a token or an access key, and replaces it with no gap.
//
// A provider shows a credential once, in a connection Secret that only its own resource may
// write. The first credential writes the Secret that users read. Each later one writes a Secret
// of its own, which the function copies over that one. The old credential goes after a grace.
package credential

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/apis/shared"
	"github.com/groundwork-fn/groundwork/common/check"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/naming"
	"github.com/groundwork-fn/groundwork/common/platform"
	"github.com/groundwork-fn/groundwork/common/policy"
)

const (
	defaultGrace = 10 * time.Minute
	// publishing is how long a provider may take to write a Secret. After that, an empty one has lost its value.
	publishing = 30 * time.Second

	// RevokeAnnotation has the time at which an old credential goes.
	RevokeAnnotation = platform.Prefix + "revoke-at"
)

// Secrets is the family of the Secrets that users read, once the first credential has been replaced.
var Secrets = &lifecycle.Family{Name: "credential-secret", Type: kinds.SecretType, Noun: "Secret", Match: lifecycle.ByKey}

// Check checks an XR's rotation.
func Check(problems *check.Problems, r shared.Rotation) {
	path := compose.ParametersPath.Child("rotation")
	if r.AfterDays < 0 || r.AfterDays > 3650 {
		problems.Add(field.Invalid(path.Child("afterDays"), r.AfterDays, "must be from 1 to 3650"))
	}
	if r.Grace != "" {
		grace, err := time.ParseDuration(r.Grace)
		problems.That(err == nil && grace >= 0, path.Child("grace"), r.Grace, "must be a duration, such as 30s, 15m or 1h")
	}
}

// A Credential is one that an XR keeps working.
type Credential struct {
	// Want has the family, the key and the owner's identity. Add fills in the rest.
	lifecycle.Want
	Rotation shared.Rotation
	// Owner is the name of the resource for the robot or the user. Another owner needs another credential.
	Owner string
	// Name is the usual name of the resource, and Secret that of the Secret that users read.
	Name, Secret string
	// Keys are those that the Secret must have.
	Keys []string
	// Build returns the managed resource.
	Build func(name, secret string) compose.Resource
}

// Facts are recorded on each credential.
type Facts struct {
	Secret string `json:"secret"`
	Owner  string `json:"owner,omitempty"`
	// Rotation is the rotation.serial that it was made for.
	Rotation *int `json:"rotation,omitempty"`
	// Replaced is the ID of an adopted credential that this one has replaced. The XR may still list it.
	Replaced string `json:"replaced,omitempty"`
}

// A Result is the newest credential. Call Retire on it.
type Result struct {
	lifecycle.Thing
	// Source is the Secret with its values. It is missing until there are some.
	Source compose.Value
	// Secret is the name of the Secret that users read.
	Secret string
	Status shared.Credential

	c         *Credential
	plan      *lifecycle.Plan
	older     []*lifecycle.Entry
	published bool
}

// Add composes the credential, and a new one once it is due. others are more old ones, of any family, that Retire is to revoke.
func Add(plan *lifecycle.Plan, c Credential, others ...*lifecycle.Entry) *Result {
	r := &Result{c: &c, plan: plan, older: slices.Concat(others, plan.Slot(c.Family, c.Key))}
	latest := plan.Latest(c.Family, c.Key)
	facts := lifecycle.FactsOf[Facts](latest)
	if r.Secret = facts.Secret; r.Secret == "" {
		r.Secret = r.freeSecretName()
	}

	if c.Listed = plan.Listed(c.Key); c.Listed == facts.Replaced {
		c.Listed = ""
	}
	if latest == nil && plan.Latest(Secrets, c.Key+"Secret") != nil {
		c.Serial = 1 // The function has the Secret, so no provider can write it.
	} else if latest != nil {
		c.Serial, r.Source = latest.Serial, r.read(latest)
	}
	// A user has at most two keys, so the next waits until the one before last is gone.
	if latest.Bound() && len(r.older) == 1 && !plan.IsLeaving(c.Family) && !plan.Adopt.ObserveOnly &&
		(latest.IsOtherThan(c.Listed) || r.isDue(latest, facts)) {
		if c.Listed != "" && !latest.IsOtherThan(c.Listed) {
			facts.Replaced, c.Listed = c.Listed, ""
		}
		c.Serial++
		r.Source, latest = compose.Value{}, nil
	}
	if latest != nil {
		r.older = r.older[:len(r.older)-1]
		if latest.Bound() && c.Listed != latest.Listed {
			c.Listed = "" // It is this one's own ID, or one that must wait its turn.
		}
	}
	// With no room for a third, and the one before still in use, a successor that has lost its value is made again.
	if c.Listed == "" && r.isLost(latest) && slices.ContainsFunc(r.older, func(old *lifecycle.Entry) bool { return revokeTime(old).IsZero() }) {
		c.Replace = policy.All
	}
	r.add(latest, facts)
	return r
}

func (r *Result) add(latest *lifecycle.Entry, facts Facts) {
	c := r.c
	if latest == nil {
		facts = Facts{Owner: c.Owner, Rotation: c.Rotation.Serial, Replaced: facts.Replaced}
	}
	facts.Secret, facts.Owner = r.Secret, cmp.Or(facts.Owner, c.Owner)
	name := c.Name
	if c.Serial > 0 {
		name = naming.Resource(name, "-"+strconv.Itoa(c.Serial))
	}
	c.Identity = lifecycle.NewID(string(c.Identity), strconv.Itoa(c.Serial))
	c.Resource, c.Facts = c.Build(name, r.secretOf(c.Serial)), facts
	if c.Busy = !r.Source.Exists() && !r.plan.Adopt.ObserveOnly; c.Busy && latest.Ready() && latest.Bound() {
		c.Trouble = "Secret " + r.secretOf(c.Serial) + " has no value, so a new one will be made"
		if c.Listed != "" && len(r.older) > 0 {
			c.Trouble = "it cannot replace the one in use, as Secret " + r.secretOf(c.Serial) + " does not have its value: put that there, or remove it from adopt.externalNames"
		}
		r.plan.Response.Recheck(publishing / 6)
	}
	if latest.Bound() && facts.Owner != c.Owner { // Its spec must go on naming its own owner.
		r.Thing = r.plan.Keep(latest, compose.AsObserved(latest.Value))
	} else {
		r.Thing = r.plan.Add(c.Want)
	}
	if created := createdAt(latest); !created.IsZero() {
		r.Status = shared.Credential{ID: latest.ExternalName(), CreatedAt: created.UTC().Format(time.RFC3339)}
	}
	r.publish()
}

func (r *Result) secretOf(serial int) string {
	if serial == 0 {
		return r.Secret
	}
	return naming.Resource(r.Secret, "-"+strconv.Itoa(serial))
}

// freeSecretName avoids a Secret that another XR's resource controls. One that is being adopted is meant to be shared.
func (r *Result) freeSecretName() string {
	req := r.plan.Request
	owner := req.Get(kinds.SecretType, req.Namespace, r.c.Secret).Controller()
	if owner.Exists() && !owner.Get("name").Is(r.c.Name) && !owner.Get("name").Is(req.Name) && r.plan.Listed(r.c.Key) == "" {
		return naming.Distinct(r.c.Secret, req.Name)
	}
	return r.c.Secret
}

// read returns the Secret that a credential writes, if it has all of its values.
func (r *Result) read(e *lifecycle.Entry) compose.Value {
	if !e.Bound() || e.ExternalName() == "" && !e.Ready() {
		return compose.Value{}
	}
	secret := r.plan.Request.Get(kinds.SecretType, r.plan.Request.Namespace, r.secretOf(e.Serial), r.c.Keys...)
	// Until the provider has written, a Secret of that name has the values of another.
	if owner := secret.Controller(); owner.Exists() && !owner.Get("name").Is(e.Name) ||
		slices.ContainsFunc(r.c.Keys, func(key string) bool { return secret.Text("data", key) == "" }) {
		return compose.Value{}
	}
	return secret
}

func (r *Result) isDue(e *lifecycle.Entry, facts Facts) bool {
	now, rotation := r.plan.Request.Now, r.c.Rotation
	// The first cannot write its Secret again once a successor, since lost, has had it taken over.
	isDisplaced := e.Serial == 0 && r.plan.Latest(Secrets, r.c.Key+"Secret") != nil
	isOld := rotation.AfterDays > 0 && !createdAt(e).IsZero() && now.Sub(createdAt(e)) >= time.Duration(rotation.AfterDays)*24*time.Hour
	isAsked := rotation.Serial != nil && (facts.Rotation == nil || *facts.Rotation != *rotation.Serial)
	return r.isLost(e) || isDisplaced || isOld || isAsked || facts.Owner != "" && facts.Owner != r.c.Owner
}

func (r *Result) isLost(e *lifecycle.Entry) bool {
	now := r.plan.Request.Now
	return e.Ready() && !r.Source.Exists() && now.Sub(e.Value.Condition("Ready").Time("lastTransitionTime")) > publishing && now.Sub(createdAt(e)) > publishing
}

// revokeTime is zero until e's successor has been delivered.
func revokeTime(e *lifecycle.Entry) time.Time {
	return e.Value.Time("metadata", "annotations", RevokeAnnotation)
}

// createdAt is when an adopted credential was taken over, as its real age cannot be seen.
func createdAt(e *lifecycle.Entry) time.Time {
	if created := e.Observed().Time("metadata", "annotations", compose.CreateSucceeded); !created.IsZero() || !e.Bound() || !e.Ready() {
		return created
	}
	return e.Value.Time("metadata", "creationTimestamp")
}

// publish copies a later credential into the Secret that users read.
func (r *Result) publish() {
	key, req := r.c.Key+"Secret", r.plan.Request
	composed := r.plan.Latest(Secrets, key)
	if r.c.Serial == 0 && composed == nil {
		r.published = r.Source.Exists()
		return
	}
	if r.c.Serial == 0 || !r.Source.Exists() {
		if composed != nil {
			r.plan.Keep(composed, compose.AsObserved(composed.Value))
		}
		return
	}
	secret := compose.Resource{Type: kinds.SecretType, Metadata: compose.Metadata{Name: r.Secret}, Data: r.Source.Get("data").Texts(), SecretType: r.Source.Text("type")}
	live := req.Get(kinds.SecretType, req.Namespace, r.Secret)
	secret.SecretType = cmp.Or(live.Text("type"), secret.SecretType)
	// An object has one controller. Taking that from the first credential keeps the Secret from going with it.
	var first compose.Owner
	if owner := live.Controller(); owner.Type() == r.c.Family.Type && len(owner.Decode(&first, nil)) == 0 {
		first.Controller = new(false)
		secret.Metadata.Owners = []compose.Owner{first}
	}
	r.published = composed != nil && composed.Value.Get("data").Raw().Contains(r.Source.Get("data").Raw())
	r.plan.Add(lifecycle.Want{Family: Secrets, Key: key, Identity: lifecycle.NewID(r.Secret), Resource: secret, Naming: lifecycle.TakeOver, Busy: !r.published})
}

// Retire revokes the older credentials, a grace after the newest is in its Secret and delivered is true.
func (r *Result) Retire(delivered bool) {
	now, grace := r.plan.Request.Now, defaultGrace
	if given, err := time.ParseDuration(r.c.Rotation.Grace); err == nil {
		grace = given
	}
	for _, old := range r.older {
		held := compose.AsObserved(old.Value)
		if r.Source.Exists() && old.Serial == 0 {
			held = held.WithSpec(nil, "writeConnectionSecretToRef")
		}
		if revokeAt := revokeTime(old); !revokeAt.IsZero() || delivered && r.published && r.Ready {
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
