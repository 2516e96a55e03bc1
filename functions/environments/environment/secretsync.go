package environment

import (
	"strings"

	api "github.com/groundwork-fn/groundwork/apis/environment"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/policy"
)

const syncedSuffix = "syncedSecret"

func (e *environment) addSyncedSecrets() {
	var observedKeys []string
	writers := map[api.SecretRef]compose.Value{}
	for _, key := range e.req.ObservedKeys() {
		if observed := e.req.Observed(key); strings.HasSuffix(key, syncedSuffix) && observed.Type() == kinds.ObjectType {
			observedKeys = append(observedKeys, key)
			writers[destinationOf(observed)] = observed
		}
	}

	wanted := make(map[api.SecretRef]bool, len(e.Upbound.SecretSync))
	for _, sync := range e.Upbound.SecretSync {
		wanted[sync.DestRef] = true
		e.addSyncedSecret(sync, writers[sync.DestRef])
	}
	for _, key := range observedKeys {
		if e.set.Has(key) {
			continue
		}
		// With a new source comes a new Object, which takes the Secret over. The old one must not delete it.
		if wanted[destinationOf(e.req.Observed(key))] {
			e.set.Retire(key, policy.Orphan)
		} else {
			e.set.Retire(key, e.DeletionPolicy.Management())
		}
	}

	if len(wanted) > 0 && !e.Upbound.CreateCtp && !e.set.Has(e.controlPlaneConfig()) {
		e.rsp.Warn("NoControlPlaneAccess", "%s goes through the ProviderConfig %s, which is not composed as createCtp is false: create it yourself",
			syncPath, e.controlPlaneConfig())
	}
}

// addSyncedSecret composes one copy. writer is the observed Object that writes its destination now.
func (e *environment) addSyncedSecret(sync api.SecretSync, writer compose.Value) {
	source, destination := sync.SourceRef, sync.DestRef
	key := e.set.Claim(func(observed compose.Value) bool {
		current := destinationOf(observed)
		return current.Name != "" && current != destination
	}, source.Namespace, source.Name, "to", destination.Namespace, destination.Name, syncedSuffix)

	patches := []kinds.Patch{kinds.CopyField(source.Namespace, source.Name, "data")}
	// A Secret's type is immutable, so a copy that was made without it stays so.
	if !writer.Exists() || copiesType(writer) {
		patches = append(patches, kinds.CopyField(source.Namespace, source.Name, "type"))
	}
	e.set.Add(key, kinds.Object{
		Via: e.owned(e.controlPlaneConfig()), Manifest: kinds.Secret(destination.Namespace, destination.Name, nil), Patches: patches,
	}.Resource())

	// Crossplane names the Object, so its Usage follows a reconcile later.
	switch object := e.object(key, ""); {
	case !e.Upbound.CreateCtp:
	case object.Name == "":
		e.set.Hold(key + "Usage")
	default:
		e.addUsage(key+"Usage", e.controlPlaneObject(), object)
	}
}

func destinationOf(object compose.Value) api.SecretRef {
	manifest := kinds.ManifestOf(object)
	return api.SecretRef{Namespace: manifest.Namespace(), Name: manifest.Name()}
}

func copiesType(object compose.Value) bool {
	for reference := range object.Get("spec", "references").Items() {
		if reference.Get("toFieldPath").Is("type") {
			return true
		}
	}
	return false
}
