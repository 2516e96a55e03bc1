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

	"github.com/groundwork-fn/groundwork/apis/shared"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/naming"
	"github.com/groundwork-fn/groundwork/common/platform"
	"github.com/groundwork-fn/groundwork/common/policy"
)

const (
	defaultGrace = 10 * time.Minute
	// publishTimeout is how long a provider may take to write a Secret. After that, an empty one has lost its value.
	publishTimeout = 30 * time.Second

	// RevokeAnnotation has the time at which an old credential goes.
	RevokeAnnotation = platform.Prefix + "revoke-at"
)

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

// Add composes the credential, and a new one once it is due. Retire revokes others, which may be of any family, along with the old ones.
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
		c.Serial = 1 // The XR controls the Secret that users read, so a provider cannot write to it.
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
			c.Listed = "" // Either this credential's own ID, or one that can be adopted only after the older is gone.
		}
	}
	// A successor that loses its value before it is delivered is deleted and made again, as there is no room for a third.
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
	written := r.secretOf(c.Serial)
	if isAdopted := c.Listed != "" || latest != nil && latest.Listed != ""; isAdopted && r.isHandMade(written) {
		written = "" // The provider does not know an adopted credential's value, so nothing is lost.
	}
	c.Resource, c.Facts = c.Build(name, written), facts
	if c.Busy = !r.Source.Exists() && !r.plan.Adopt.ObserveOnly; c.Busy && latest.Ready() && latest.Bound() {
		c.Trouble = "Secret " + r.secretOf(c.Serial) + " has no value, so a new one will be made"
		if c.Listed != "" && len(r.older) > 0 {
			c.Trouble = "it cannot replace the one in use, as Secret " + r.secretOf(c.Serial) + " does not have its value: put that there, or remove it from adopt.externalNames"
		}
		r.plan.Response.Recheck(publishTimeout / 6)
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
