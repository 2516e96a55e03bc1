package diff

import (
	"slices"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// listen adds what the functions say in the end. Of what they said of the old files too, only a refusal is repeated.
func (t *trial) listen() {
	c := t.c
	for _, problem := range c.Problems() {
		if xr := t.of(problem.XR); !t.edits(c.Root(problem.XR)) && !t.editsSettings() && slices.Contains(t.said[problem.XR], problem.Field+problem.Cause) {
			xr.Warnings = append(xr.Warnings, "the old files alone are refused too: "+problem.Detail())
		} else {
			xr.Refusals = append(xr.Refusals, problem.Detail())
		}
	}
	for _, id := range c.Running() {
		for _, warning := range warningsOf(c.Result(id)) {
			if !slices.Contains(t.said[id], warning) {
				t.of(id).Warnings = append(t.of(id).Warnings, warning)
			}
		}
		for _, warning := range c.Result(id).Warnings {
			if cures := t.about(id).cures; warning.Cure != nil && !slices.Contains(t.said[id], warning.Text) {
				cures[id.Namespace] = append(cures[id.Namespace], *warning.Cure)
			}
		}
		for _, secret := range t.changedSecrets {
			if c.HasFetched(id, secret) && t.of(c.Root(id)).Action == "" {
				t.of(id).Secrets = append(t.of(id).Secrets, secret.Namespace+"/"+secret.Name)
			}
		}
		t.checkLocated(id)
	}
}

func warningsOf(result simulate.Result) (warnings []string) {
	for _, warning := range result.Warnings {
		warnings = append(warnings, warning.Text)
	}
	if reason := result.Condition.Reason; len(result.Problems)+len(result.Blockers) == 0 && reason != "" && reason != compose.ReasonAvailable && reason != compose.ReasonWaitingForResources {
		warnings = append(warnings, "more may follow: it ends up not Ready: "+result.Condition.Text)
	}
	return warnings
}

// checkLocated notes an XR of which a plan cannot speak, as it is not known where its things are.
func (t *trial) checkLocated(id simulate.ID) {
	if t.c.IsUnlocated(id) {
		t.about(id).unlocated = true
	}
}
