// Package argocluster has the Go types of an ArgoCluster, which only an Environment creates.
package argocluster

import "github.com/groundwork-fn/groundwork/apis/shared"

// Kind is the XR's kind.
const Kind = "ArgoCluster"

// Parameters are spec.parameters. The XRD describes each field.
type Parameters struct {
	ObjectRef      ObjectRef         `json:"objectRef"    required:"true"`
	Server         string            `json:"server"       required:"true"`
	Organization   string            `json:"organization" required:"true"`
	TLS            *shared.TLS       `json:"tls"`
	Labels         map[string]string `json:"labels,omitempty"`
	TokenSecretRef *shared.TokenRef  `json:"tokenSecretRef"`
	KeepToken      bool              `json:"keepToken,omitempty"`
	TakeOver       bool              `json:"takeOver,omitempty"`
}

// An ObjectRef names an Object of provider-kubernetes.
type ObjectRef struct {
	Namespace string `json:"namespace" required:"true"`
	Name      string `json:"name"      required:"true"`
}

// Status is the XR's status.
type Status struct {
	Leaving []shared.Leaving `json:"leaving,omitempty"`
}
