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
	group := kinds.Object{
		Name:     e.group,
		Via:      e.owned(e.spaceConfig()),
		Manifest: compose.Resource{Type: namespaceType, Metadata: compose.Metadata{Name: e.group, Labels: groupLabels}},
	}.Resource()
	group.From = groupNamePath // The cure, should its name be another Object's.
	e.set.Add(keyGroup, group)
}

func (e *environment) addControlPlane(t trust) {
	if !e.Upbound.CreateCtp {
		e.set.Retire(keyControlPlane, policy.Orphan)
		e.status.Upbound.ControlPlaneURL = e.stored.ControlPlaneURL // It lives on, and is not new if it is taken back.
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
		Name: e.controlPlaneObject().Name, Via: e.owned(e.groupConfig()), Manifest: manifest, ReadyWithManifest: true,
	}.Resource())
	e.status.Upbound.ControlPlaneURL = e.own().URL()
}

func (e *environment) controlPlaneObject() compose.Added {
	return e.object(keyControlPlane, e.req.Name+controlPlaneSuffix)
}

// object refers to the Object under key.
func (e *environment) object(key, usualName string) compose.Added {
	return compose.Added{Type: kinds.ObjectType, Name: e.set.Name(key, usualName)}
}

// addGroupUsages keeps the group until the Objects in it are gone: without it, they could not finish deleting.
func (e *environment) addGroupUsages() {
	if !e.Upbound.CreateGroup {
		return
	}
	group := e.object(keyGroup, e.group)
	if e.Upbound.CreateCtp {
		e.addUsage(keyControlPlane+"GroupUsage", group, e.controlPlaneObject())
	}
	if e.set.Has(keyBinding) {
		e.addUsage(keyBinding+"GroupUsage", group, e.object(keyBinding, e.bindingName()))
	}
	if e.AWS == nil || e.AWS.SharedSecret == nil {
		return
	}
	// The nested XR is gone before its Objects are, so they are the users.
	const prefix = keySharedSecret + "GroupUsage/"
	listed := false
	for ref := range e.req.Observed(keySharedSecret).Get("spec", "crossplane", "resourceRefs").Items() {
		if name := ref.Text("name"); ref.Type() == kinds.ObjectType && !e.set.Has(prefix+name) {
			e.addUsage(prefix+name, group, compose.Added{Type: kinds.ObjectType, Name: name})
			listed = true
		}
	}
	if listed {
		return
	}
	for _, key := range e.req.ObservedKeys() {
		if strings.HasPrefix(key, prefix) {
			e.set.Hold(key)
		}
	}
}

// addUsage keeps one Object until another is gone.
func (e *environment) addUsage(key string, of, by compose.Added) {
	e.set.Add(key, kinds.Usage(naming.Resource(by.Name, "-usage"), of, by))
}
