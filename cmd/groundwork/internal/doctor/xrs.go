package doctor

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/thing"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/platform/settings"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// underWay are the reasons for which an XR is not Ready while nothing has gone wrong.
var underWay = []string{compose.ReasonWaitingForResources, compose.ReasonWaitingForRequirements, compose.ReasonRetiring}

// checkXRs believes an XR's conditions over our own run of its function. The
// cluster's may be of another version, or have settings from an earlier step.
func (e *examination) checkXRs(ctx context.Context, c *check) {
	for _, s := range e.xrSelectors() {
		c.list(ctx, s) // This check too must say so if they cannot be read.
	}
	count := 0
	for _, x := range e.xrs {
		if x.IsDeleting() {
			continue
		}
		count++
		if level, cause, cure := e.diagnose(x); level != "" {
			c.add(Finding{Level: level, Subject: x.ID().String(), Cause: cause, Cure: cure})
		}
		for _, warning := range x.outcome.Warnings {
			if warning.Reason != settings.ReasonInvalid { // Every XR has those, and the settings have their own check.
				c.warn(x.ID().String(), warning.Reason+": "+warning.Text, "")
			}
		}
	}
	c.Saw = fmt.Sprintf("%d of %[1]d Ready", count)
}

// diagnose returns no level for an XR that is well.
func (e *examination) diagnose(x *composite) (level Level, cause, cure string) {
	synced, composed := condition(x.Object, "Synced"), condition(x.Object, compose.ConditionType)
	switch reason := composed.Text("reason"); {
	case isPaused(x.Object) && holds(x.Object, "Ready"):
		return Warning, "it is paused, so no edit takes effect", unpause(x.ID())
	case isPaused(x.Object):
		return Problem, "it is paused", unpause(x.ID())
	case synced == nil:
		return e.levelOfWait(x), "Crossplane has not reconciled it", "wait, or see that Crossplane runs, and that the XRD is Established"
	case reason == compose.ReasonRefused && !holds(x.Object, "Synced"):
		return Problem, "it is refused: " + composed.Text("message"), "mend those fields; `groundwork validate` checks them with no cluster"
	case reason == compose.ReasonInternalError && !holds(x.Object, "Synced"):
		return Problem, composed.Text("message"), "report it, with the stack from the function's log"
	case !holds(x.Object, "Synced"):
		return Problem, "Crossplane cannot compose it: " + explain(synced), "mend any package or CRD above; " + kubectl("describe", x.ID()) + " shows more"
	case !holds(x.Object, "Ready") || composed.Text("status") == "False":
		return e.diagnoseUnready(x, composed)
	case x.outcome.Refused():
		return Warning, "it is Ready, but this version of its function would refuse it: " + x.outcome.Condition.Text, "mend those fields before you upgrade"
	}
	return "", "", ""
}

func (e *examination) diagnoseUnready(x *composite, composed simulate.Object) (level Level, cause, cure string) {
	if composed.Text("status") != "False" { // Another step of its pipeline is waiting.
		return e.levelOfWait(x), "it is not Ready: " + explain(condition(x.Object, "Ready")), kubectl("describe", x.ID()) + " shows more"
	}
	reason, cause := composed.Text("reason"), "it is not Ready: "+composed.Text("message")
	switch failing := x.failing(); {
	case len(x.lacks) > 0:
		return Problem, cause, mendFirst(x.lacks)
	case failing != nil:
		return Problem, cause, "mend what the provider reports; " + kubectl("describe", failing.ID()) + " shows more"
	case !slices.Contains(underWay, reason):
		return Problem, cause, "do as that says; docs/troubleshooting.md has more under " + reason
	case e.levelOfWait(x) != Problem:
		return Warning, cause, "wait"
	}
	if root, cure := x.slowest(); root != "" {
		return Problem, cause + "; " + root, cure
	}
	return Problem, cause, "mend any deletion or nested XR that is listed here; " + kubectl("describe", x.ID()) + " shows more"
}

func mendFirst(subjects []string) string { return "mend " + text.List(subjects, 3) + " first" }

func (e *examination) levelOfWait(x *composite) Level {
	since := cmp.Or(timeAt(condition(x.Object, "Ready"), "lastTransitionTime"), timeAt(x.Object, "metadata", "creationTimestamp"))
	if e.isOverdue(since) {
		return Problem
	}
	return Warning
}

// started returns the managed resources that a provider should be working on.
func (x *composite) started() []simulate.Object {
	return slices.DeleteFunc(slices.Clone(x.observed), func(r simulate.Object) bool {
		state := thing.Of(r).Stamp.State
		return !r.IsManaged() || state == lifecycle.Reserving || state == lifecycle.Reserved
	})
}

// failing returns the first managed resource that reports an error, or nil.
func (x *composite) failing() simulate.Object {
	for _, r := range x.started() {
		if lifecycle.CauseOf(valueOf(r)) != "" {
			return r
		}
	}
	return nil
}

// slowest says which resource has kept the XR waiting with no error.
func (x *composite) slowest() (cause, cure string) {
	for _, r := range x.started() {
		synced := condition(r, "Synced")
		if seen := synced.Get("observedGeneration"); synced == nil || seen != nil && seen != r.Get("metadata", "generation") {
			return "no provider has acted on " + r.ID().String(), providerCure(r)
		}
	}
	for _, r := range x.started() {
		if !holds(r, "Ready") && !r.IsDeleting() {
			return r.ID().String() + " reports no error, and is not Ready", "look at the thing itself; " + kubectl("get", r.ID(), "-o", "yaml") + " shows what the provider sees"
		}
	}
	return "", ""
}

func providerCure(r simulate.Object) string {
	return "see that the provider of " + r.ID().Group + " is running, and read its log"
}
