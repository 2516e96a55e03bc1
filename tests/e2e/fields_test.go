//go:build e2e

package e2e

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

func expect(ok bool, format string, args ...any) error {
	if ok {
		return nil
	}
	return fmt.Errorf(format, args...)
}

func field(u *unstructured.Unstructured, path string) any {
	value, _, _ := unstructured.NestedFieldNoCopy(u.Object, strings.Split(path, ".")...)
	return value
}

func text(u *unstructured.Unstructured, path string) string {
	value, _ := field(u, path).(string)
	return value
}

func items(u *unstructured.Unstructured, path string) []map[string]any {
	list, _ := field(u, path).([]any)
	all := make([]map[string]any, len(list))
	for i, item := range list {
		all[i], _ = item.(map[string]any)
	}
	return all
}

func resourceRefs(xr *unstructured.Unstructured) []unstructured.Unstructured {
	var refs []unstructured.Unstructured
	for _, ref := range items(xr, "spec.crossplane.resourceRefs") {
		refs = append(refs, unstructured.Unstructured{Object: ref})
	}
	return refs
}

// condition is empty if the object has none of that type.
func condition(u *unstructured.Unstructured, kind string) metav1.Condition {
	for _, item := range items(u, "status.conditions") {
		var c metav1.Condition
		if runtime.DefaultUnstructuredConverter.FromUnstructured(item, &c) == nil && c.Type == kind {
			return c
		}
	}
	return metav1.Condition{}
}

func isTrue(u *unstructured.Unstructured, kind string) bool {
	return condition(u, kind).Status == metav1.ConditionTrue
}

// says reports whether the message of any condition has the words.
func says(u *unstructured.Unstructured, words string) bool {
	return slices.ContainsFunc(items(u, "status.conditions"), func(c map[string]any) bool {
		message, _ := c["message"].(string)
		return strings.Contains(message, words)
	})
}

func conditionsOf(u *unstructured.Unstructured) string {
	var lines strings.Builder
	for _, c := range items(u, "status.conditions") {
		fmt.Fprintf(&lines, "\n  %s=%s %s %s", c["type"], c["status"], c["reason"], cmp.Or(c["message"], ""))
	}
	return lines.String()
}

// first is nil if there are none.
func first(all []unstructured.Unstructured) *unstructured.Unstructured {
	if len(all) == 0 {
		return nil
	}
	return &all[0]
}

// isReady reports whether the XR is Ready, as of its current spec.
func isReady(xr *unstructured.Unstructured) bool {
	return isTrue(xr, "Ready") && isTrue(xr, "Synced") && condition(xr, "Synced").ObservedGeneration == xr.GetGeneration()
}
