package environment

import (
	"cmp"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/groundwork-fn/groundwork/apis/shared"
	"github.com/groundwork-fn/groundwork/common/check"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
)

var controlPlaneType = compose.Type{APIVersion: "spaces.upbound.io/v1beta1", Kind: "ControlPlane"}

type controlPlane struct {
	Class      string `json:"class,omitempty"`
	Crossplane struct {
		Version     string `json:"version,omitempty"`
		AutoUpgrade struct {
			Channel string `json:"channel"`
		} `json:"autoUpgrade,omitzero"`
	} `json:"crossplane"`
}

// addControlPlane returns a Thing that is not started if the XR does not manage the control plane.
func (e *environment) addControlPlane(config access, group lifecycle.Thing, t trust) lifecycle.Thing {
	if usable := e.canUseGroup(group); !e.Upbound.CreateCtp {
		return lifecycle.Thing{Exists: usable, Added: compose.Added{Ready: usable}}
	}
	entry := e.plan.Latest(controlPlanes, keyControlPlane)
	spec, facts := e.controlPlaneSpec(entry)
	manifest := kinds.Manifest(controlPlaneType, e.group, e.req.Name, spec)
	if t.groupScoped {
		manifest = manifest.Annotate(groupScopedAnnotation, "true")
	}
	thing := e.plan.Add(lifecycle.Want{
		Family: controlPlanes, Key: keyControlPlane, Identity: e.inGroup(e.req.Name), Field: check.NamePath, Config: &config.Thing, Facts: facts,
		NotYet: !e.canUseGroup(group) || !config.hasKubeconfig, Probe: true, LookAgain: e.lookAgain(entry), Leave: []string{"version"},
		Resource: kinds.Object{Name: e.req.Name + controlPlaneSuffix, Via: e.byDeletionPolicy(config.Thing), Manifest: manifest, ReadyWithManifest: true}.Resource(),
	})
	// Without its group, an Object in it could not finish deleting.
	e.plan.Use(keyControlPlane+"GroupUsage", usageName(thing), group, thing)
	if thing.Started() {
		e.status.Upbound.ControlPlaneURL = e.controlPlaneCoordinates().URL()
	}
	return thing
}

// controlPlaneFacts are recorded on the control plane.
type controlPlaneFacts struct {
	// Reached is the XR's version, once a control plane that follows a channel has had it.
	Reached string `json:"reached"`
}

func (e *environment) controlPlaneSpec(entry *lifecycle.Entry) (spec *controlPlane, facts any) {
	live := kinds.LiveManifestOf(entry.Observed()).Get("spec")
	running := live.Text("crossplane", "version")
	wanted := e.controlPlane
	if own := e.Upbound.ControlPlane; entry.WasFound() { // It keeps what the XR itself does not set.
		wanted = shared.ControlPlane{
			Class: cmp.Or(own.Class, live.Text("class")), Channel: cmp.Or(own.Channel, live.Text("crossplane", "autoUpgrade", "channel")), Version: own.Version,
		}
	}
	// Any channel but None moves the version on, and sending ours again would ask for a downgrade.
	order, ordered := compareVersions(wanted.Version, running)
	// Server-side apply takes away a version that is no longer sent, which must not make us send it again.
	reached := ordered && order <= 0 || running == "" && wanted.Version != "" && wanted.Version == lifecycle.FactsOf[controlPlaneFacts](entry).Reached
	switch {
	case wanted.Channel != "None" && reached:
		facts, wanted.Version = controlPlaneFacts{Reached: wanted.Version}, ""
	case wanted.Channel == "None" && wanted.Version == "":
		wanted.Version = running
	case ordered && order < 0:
		e.rsp.Warn("VersionNotSent", "the control plane stays at %s, as %s would be a downgrade: raise %s", running, wanted.Version, controlPlanePath.Child("version"))
		wanted.Version = running
	}
	spec = &controlPlane{Class: wanted.Class}
	spec.Crossplane.Version, spec.Crossplane.AutoUpgrade.Channel = wanted.Version, wanted.Channel
	return spec, facts
}

func compareVersions(a, b string) (order int, ordered bool) {
	if a == "" || b == "" {
		return 0, false
	}
	parsed, err := version.ParseSemantic(a)
	if err == nil {
		order, err = parsed.Compare(b)
	}
	return order, err == nil
}

// lookAgain has the provider see that a new control plane is ready sooner than its 30 seconds.
func (e *environment) lookAgain(entry *lifecycle.Entry) string {
	age := e.req.Now.Sub(entry.Observed().Time("metadata", "creationTimestamp"))
	if !entry.Started() || entry.Ready() || age > 3*time.Minute {
		return ""
	}
	interval := time.Second
	if age > 30*time.Second {
		interval = 5 * time.Second
	}
	e.rsp.Recheck(interval)
	return strconv.FormatInt(e.req.Now.Truncate(interval).Unix(), 10)
}
