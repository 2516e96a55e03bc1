package kinds

import "github.com/groundwork-fn/groundwork/common/compose"

var usageType = compose.Type{APIVersion: "protection.crossplane.io/v1beta1", Kind: "Usage"}

type usageEnd struct {
	compose.Type
	ResourceRef Ref `json:"resourceRef"`
}

// Usage keeps one resource from being deleted until the one that uses it is
// gone. No function runs while an XR is being deleted, so only Usages order that.
func Usage(name string, of, by compose.Added) compose.Resource {
	return compose.Named(usageType, name, struct {
		Of             usageEnd `json:"of"`
		By             usageEnd `json:"by"`
		ReplayDeletion bool     `json:"replayDeletion"`
	}{usageEnd{of.Type, Ref{of.Name}}, usageEnd{by.Type, Ref{by.Name}}, true})
}
