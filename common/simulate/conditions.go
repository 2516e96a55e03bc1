package simulate

import "slices"

// The types of condition that Crossplane and the providers set.
const (
	ready          = "Ready"
	synced         = "Synced"
	asyncOperation = "LastAsyncOperation"
)

// Condition returns the condition of a type, or nil.
func (o Object) Condition(conditionType string) Object {
	conditions, _ := o.Get("status", "conditions").([]any)
	if i := indexOf(conditions, conditionType); i >= 0 {
		return conditions[i].(map[string]any)
	}
	return nil
}

func indexOf(conditions []any, conditionType string) int {
	return slices.IndexFunc(conditions, func(item any) bool {
		condition, _ := item.(map[string]any)
		return condition["type"] == conditionType
	})
}

func (o Object) holds(conditionType string) bool {
	return o.Condition(conditionType)["status"] == "True"
}

func (o Object) fails(conditionType string) bool {
	return o.Condition(conditionType)["status"] == "False"
}

func statusOf(holds bool) string {
	if holds {
		return "True"
	}
	return "False"
}

// mark returns r with a condition, or r itself if it has that already. Only Synced says which generation it is of.
func (c *Cluster) mark(r Object, conditionType string, holds bool, reason, message string) Object {
	var generation float64
	if conditionType == synced {
		generation = r.number("metadata", "generation")
	}
	old := r.Condition(conditionType)
	same := old["status"] == statusOf(holds) && old["reason"] == reason && old.Text("message") == message
	if same && old.number("observedGeneration") == generation {
		return r
	}
	condition := map[string]any{"type": conditionType, "status": statusOf(holds), "reason": reason, "lastTransitionTime": c.timestamp()}
	if message != "" {
		condition["message"] = message
	}
	if generation > 0 {
		condition["observedGeneration"] = generation
	}
	conditions, _ := r.Get("status", "conditions").([]any)
	conditions = slices.Clone(conditions)
	if i := indexOf(conditions, conditionType); i >= 0 {
		conditions[i] = condition
	} else {
		conditions = append(conditions, condition)
	}
	return r.With(conditions, "status", "conditions")
}

func (c *Cluster) markAvailable(r Object) Object { return c.mark(r, ready, true, "Available", "") }

func (c *Cluster) markSynced(r Object, err error) Object {
	if err != nil {
		return c.mark(r, synced, false, "ReconcileError", err.Error())
	}
	return c.mark(r, synced, true, "ReconcileSuccess", "")
}
