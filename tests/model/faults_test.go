package model

import (
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/tests/internal/rig"
)

// A fault does some harm, and says what.
type fault func(*world) string

// witness is the one resource that is sure to say where an Environment is. With
// it and the status gone, nothing can tell a wrong kubeconfig from the right one.
const witness = "envGroupKubeconfig"

const earlierKey = "earlier"

var anyFaults = []fault{loseStatus, makeUnready, loseResource, toggleEarlierStep}

func loseStatus(w *world) string {
	xr := pick(w, w.XRs())
	w.Put(w.Get(xr).With(nil, "status"))
	return "lose the status of " + xr.String()
}

// someResource is nil when faults have taken them all.
func someResource(w *world) simulate.Object { return pick(w, append(w.resources(), nil)) }

func makeUnready(w *world) string {
	r := someResource(w)
	if r != nil {
		w.Put(r.With(nil, "status", "conditions"))
	}
	return "make unready " + r.Key()
}

func loseResource(w *world) string {
	r := someResource(w)
	if r == nil || r.Key() == witness && w.swapped {
		return "nothing"
	}
	if rig.Functions[r.Type()] != nil {
		for _, child := range w.Composed(r.ID()) {
			w.Remove(child.ID())
		}
	}
	w.Remove(r.ID())
	return "lose " + r.Key()
}

func toggleEarlierStep(w *world) string {
	t := w.Get(w.xr).Type()
	if len(w.Pipelines[t]) > 1 {
		w.Pipelines[t] = w.Pipelines[t][1:]
		return "remove the earlier step"
	}
	w.Pipelines[t] = append([]compose.Function{func(_ *compose.Request, rsp *compose.Response) field.ErrorList {
		rsp.Resources.Add(earlierKey, compose.Named(compose.Type{APIVersion: "v1", Kind: "ConfigMap"}, "notes", nil))
		rsp.Status = map[string]any{"upbound": map[string]any{"earlier": true}}
		return nil
	}}, w.Pipelines[t]...)
	return "add an earlier step"
}

func harmObserver(w *world) string {
	key := pick(w, []string{"observedCtpKubeconfig", "observed-access-token"})
	observer, harm := w.Composed(w.xr)[key], pick(w, []string{"empty", "redact", "delete"})
	switch {
	case observer == nil:
		return "nothing"
	case harm == "empty":
		w.Put(observer.With(nil, "status", "atProvider"))
	case harm == "redact":
		w.Put(observer.With(map[string]any{"redacted": ""}, "status", "atProvider", "manifest", "data"))
	default:
		w.Remove(observer.ID())
	}
	return harm + " " + key
}

func swapKubeconfig(w *world) string {
	composed := w.Composed(w.xr)
	if composed[witness] == nil {
		return "nothing"
	}
	swap := pick(w, [][]string{{"platform", "sandbox"}, {"acme", "globex"}, {"eu.example", "us.example"}, {"bootstrap", "other"}, {"token: ", "token: {"}})
	w.swapped = true
	w.Put(rig.KubeconfigSecret(swap...))
	w.Provide(composed["observedCtpKubeconfig"].ID())
	return "swap " + swap[0] + " for " + swap[1] + " in the kubeconfig"
}

func loseTeamID(w *world) string {
	if team := w.Composed(w.xr)["envTeam"]; team != nil && w.Get(w.xr).Get("spec", "parameters", "upbound", "teamWithRobot", "teamExternalName") == nil {
		w.Put(team.With(nil, "metadata", "annotations", compose.ExternalName).With(nil, "status"))
	}
	return "lose the team's ID"
}
