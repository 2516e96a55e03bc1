// Package sharedawssecret has the Go types of a SharedAWSSecret. An Environment
// takes some of the same blocks, and hands them on.
package sharedawssecret

import (
	"github.com/groundwork-fn/groundwork/common/aws"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/policy"
)

// Type is the XR's type.
var Type = compose.Type{APIVersion: "sa.upbound.io/v1", Kind: "SharedAWSSecret"}

// Parameters are spec.parameters. The XRD describes each field.
type Parameters struct {
	DeletionPolicy policy.Deletion `json:"deletionPolicy,omitempty"`
	AWS            AWS             `json:"aws"            required:"true"`
	Upbound        Upbound         `json:"upbound"        required:"true"`
	ExternalSecret ExternalSecret  `json:"externalSecret"`
}

// AWS says where the secret is.
type AWS struct {
	aws.Account
	ProviderConfigRef    kinds.Ref             `json:"providerConfigRef"    required:"true"`
	NamePrefix           string                `json:"namePrefix,omitempty"`
	SecretsManagerSecret *SecretsManagerSecret `json:"secretsManagerSecret"`
	Tags                 map[string]string     `json:"tags,omitempty"`
}

// SecretsManagerSecret is the secret in AWS.
type SecretsManagerSecret struct {
	Name                 string `json:"name,omitempty"`
	ARN                  string `json:"arn,omitempty"`
	Create               bool   `json:"create"               default:"true"`
	RecoveryWindowInDays *int   `json:"recoveryWindowInDays"`
	KMSKeyID             string `json:"kmsKeyId,omitempty"`
}

// Upbound says which control plane reads the secret.
type Upbound struct {
	Group             string    `json:"group"               required:"true"`
	ControlPlane      string    `json:"controlPlane"        required:"true"`
	ProviderConfigRef kinds.Ref `json:"providerConfigRef"   required:"true"`
	StoreName         string    `json:"storeName,omitempty"`
}

// ExternalSecret is the Secret that appears in the control plane.
type ExternalSecret struct {
	Name            string `json:"name,omitempty"`
	Namespace       string `json:"namespace"                 default:"default"`
	RefreshInterval string `json:"refreshInterval,omitempty"`
	Spec            struct {
		Data   []Data `json:"data,omitempty"`
		Target struct {
			Template Template `json:"template,omitzero"`
		} `json:"target,omitzero"`
	} `json:"spec,omitzero"`
}

// Data is one key of the Secret.
type Data struct {
	SecretKey string    `json:"secretKey" required:"true"`
	RemoteRef RemoteRef `json:"remoteRef" required:"true"`
	SourceRef struct {
		GeneratorRef GeneratorRef `json:"generatorRef,omitzero"`
	} `json:"sourceRef,omitzero"`
}

// A RemoteRef picks a value in Secrets Manager.
type RemoteRef struct {
	Key                string `json:"key"                          required:"true"`
	Property           string `json:"property,omitempty"`
	Version            string `json:"version,omitempty"`
	MetadataPolicy     string `json:"metadataPolicy,omitempty"     enum:"Fetch,None"`
	ConversionStrategy string `json:"conversionStrategy,omitempty" enum:"Default,Unicode"`
	DecodingStrategy   string `json:"decodingStrategy,omitempty"   enum:"None,Base64,Base64URL,Auto"`
}

// A GeneratorRef names a generator of External Secrets.
type GeneratorRef struct {
	APIVersion string `json:"apiVersion,omitempty"`
	Kind       string `json:"kind,omitempty"`
	Name       string `json:"name,omitempty"`
}

// A Template shapes the Secret.
type Template struct {
	Data     map[string]string `json:"data,omitempty"`
	Metadata struct {
		Labels map[string]string `json:"labels,omitempty"`
	} `json:"metadata,omitzero"`
}

// Status is the XR's status.
type Status struct {
	SecretName     string          `json:"secretName"`
	SecretARN      string          `json:"secretArn,omitempty"`
	UserName       string          `json:"userName"`
	DeletionPolicy policy.Deletion `json:"deletionPolicy"`
}
