package compose

import "strings"

// HasReadyCondition is false for Kubernetes' own kinds, and for ProviderConfigs.
func (t Type) HasReadyCondition() bool {
	group := t.Group()
	return strings.Contains(group, ".") && !strings.HasSuffix(group, ".k8s.io") && !strings.HasSuffix(t.Kind, "ProviderConfig")
}

// IsReady reports whether an observed resource of type t is ready: by its Ready
// condition, by the status of a Kubernetes workload, or else by being there.
func IsReady(t Type, observed Value) bool {
	if !observed.Exists() || observed.Deleting() {
		return false
	}
	if t.HasReadyCondition() {
		return observed.Ready()
	}
	status := observed.Get("status")
	switch t.Kind {
	case "Deployment":
		return observed.Condition("Available").Get("status").Is("True")
	case "Job":
		return observed.Condition("Complete").Get("status").Is("True")
	case "Pod":
		return observed.Ready() || status.Get("phase").Is("Succeeded")
	case "StatefulSet", "ReplicaSet":
		return status.Exists() && status.Number("readyReplicas") >= observed.Number("spec", "replicas")
	case "DaemonSet":
		return status.Exists() && status.Number("numberReady") >= status.Number("desiredNumberScheduled")
	case "PersistentVolumeClaim":
		return status.Get("phase").Is("Bound")
	}
	return true
}
