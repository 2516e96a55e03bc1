package diff

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/groundwork-fn/groundwork/apis"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

var (
	pausedPath      = []string{"metadata", "annotations", "crossplane.io/paused"}
	policyPath      = []string{"spec", "crossplane", "compositionUpdatePolicy"}
	compositionPath = []string{"spec", "crossplane", "compositionRef"}

	// controls are the fields of an XR that say whether Crossplane runs functions for it, and which.
	controls = [][]string{
		pausedPath, policyPath, compositionPath,
		{"spec", "crossplane", "compositionSelector"}, {"spec", "crossplane", "compositionRevisionRef"}, {"spec", "crossplane", "compositionRevisionSelector"},
	}
)

// applyControls returns an XR after kubectl apply of a file, as far as its controls go.
// One that the file leaves out goes only if the file before it had it.
func applyControls(xr, previous, written simulate.Object) simulate.Object {
	if previous == nil {
		_ = json.Unmarshal([]byte(xr.Text("metadata", "annotations", kinds.LastApplied)), &previous) // With none, nothing goes.
	}
	for _, path := range controls {
		if written.Get(path...) != nil || previous.Get(path...) != nil {
			xr = xr.With(written.Get(path...), path[0], path[1:]...)
		}
	}
	return xr
}

// controlsOf returns an XR's controls, but for those that are as they would be if left out.
func controlsOf(xr simulate.Object) (set simulate.Object) {
	for _, path := range controls {
		set = set.With(xr.Get(path...), path[0], path[1:]...)
	}
	for _, usual := range []struct {
		path []string
		is   bool
	}{
		{pausedPath, xr.Text(pausedPath...) != "true"},
		{policyPath, xr.Text(policyPath...) == "Automatic"},
		{compositionPath, xr.Child(compositionPath...).Text("name") == apis.Compositions[xr.Text("kind")]},
	} {
		if usual.is {
			set = set.With(nil, usual.path[0], usual.path[1:]...)
		}
	}
	return set
}

func compareControls(before, after simulate.Object) []Field {
	return compareValues(normalize("", "", map[string]any(controlsOf(before))), normalize("", "", map[string]any(controlsOf(after))))
}

func isPause(f Field) bool { return strings.Contains(f.Path, pausedPath[2]) }

// caveats says why Crossplane might not do to an XR what the plan shows.
func caveats(xr simulate.Object) (all []string) {
	if xr.IsDeleting() {
		all = append(all, "it is being deleted, so no function runs for it")
	}
	set := controlsOf(xr)
	if set.Get(pausedPath...) != nil {
		all = append(all, "it is paused: this is what happens once it is not")
	}
	if set.Get(policyPath...) != nil {
		all = append(all, "its compositionUpdatePolicy is Manual: this is what happens once it has a revision with these functions")
	}
	if name := set.Child(compositionPath...).Text("name"); name != "" {
		all = append(all, fmt.Sprintf("it uses the Composition %s: this is what these functions alone would do", name))
	}
	return all
}
