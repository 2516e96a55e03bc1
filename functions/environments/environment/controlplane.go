package environment

import (
	"strings"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/naming"
	"github.com/groundwork-fn/groundwork/common/policy"
)

var (
	namespaceType    = compose.Type{APIVersion: "v1", Kind: "Namespace"}
	controlPlaneType = compose.Type{APIVersion: "spaces.upbound.io/v1beta1", Kind: "ControlPlane"}

	groupLabels = map[string]string{"spaces.upbound.io/group": "true"}
)

type controlPlane struct {
	Class      string `json:"class"`
	Crossplane struct {
		Version     string `json:"version,omitempty"`
		AutoUpgrade struct {
			Channel string `json:"channel"`
		} `json:"autoUpgrade"`
	} `json:"crossplane"`
}

func (e *environment) addGroup() {
	if !e.Upbound.CreateGroup {
		e.set.Retire(keyGroup, policy.Orphan)
		return
	}
	e.set.Add(keyGroup, kinds.Object{
		Name:     e.group,
		Via:      e.owned(e.spaceConfig()),
		Manifest: compose.Resource{Type: namespaceType, Metadata: compose.Metadata{Name: e.group, Labels: groupLabels}},
	}.Resource())
}

func (e *environment) addControlPlane(t trust) {
	if !e.Upbound.CreateCtp {
		e.set.Retire(keyControlPlane, policy.Orphan)
		return
	}
	wanted := e.Upbound.ControlPlane
	spec := controlPlane{Class: wanted.Class}
	spec.Crossplane.Version, spec.Crossplane.AutoUpgrade.Channel = wanted.Version, wanted.Channel
	manifest := kinds.Manifest(controlPlaneType, e.group, e.req.Name, spec)
	if t.groupScoped {
		manifest = manifest.Annotate(groupScopedAnnotation, "true")
	}
	e.set.Add(keyControlPlane, kinds.Object{
		Name: e.controlPlaneObject(), Via: e.owned(e.groupConfig()), Manifest: manifest, ReadyWithManifest: true,
	}.Resource())
	e.status.Upbound.ControlPlaneURL = e.own().URL()
}

func (e *environment) controlPlaneObject() string { return e.req.Name + "-ctp" }

// addGroupUsages keeps the group until the Objects in it are gone: without it, they could not finish deleting.
func (e *environment) addGroupUsages() {
	if !e.Upbound.CreateGroup {
		return
	}
	if e.Upbound.CreateCtp {
		e.addUsage(keyControlPlane+"GroupUsage", e.group, e.controlPlaneObject())
	}
	if e.set.Has(keyBinding) {
		e.addUsage(keyBinding+"GroupUsage", e.group, e.bindingName())
	}
	if e.AWS == nil || e.AWS.SharedSecret == nil {
		return
	}
	// The nested XR is gone before its Objects are, so they are the users.
	const prefix = keySharedSecret + "GroupUsage/"
	listed := false
	for ref := range e.req.Observed(keySharedSecret).Get("spec", "crossplane", "resourceRefs").Items() {
		if name := ref.Text("name"); ref.Type() == kinds.ObjectType && !e.set.Has(prefix+name) {
			e.addUsage(prefix+name, e.group, name)
			listed = true
		}
	}
	for _, key := range e.req.ObservedKeys() {
		if !listed && strings.HasPrefix(key, prefix) {
			e.set.Hold(key)
		}
	}
}

// addUsage keeps one Object until another is gone.
func (e *environment) addUsage(key, of, by string) {
	e.set.Add(key, kinds.Usage(naming.Resource(by, "-usage"),
		compose.Added{Type: kinds.ObjectType, Name: of}, compose.Added{Type: kinds.ObjectType, Name: by}))
}
