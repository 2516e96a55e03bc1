package environment

import (
	"slices"

	"github.com/groundwork-fn/groundwork/apis/sharedawssecret"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/policy"
)

var awsConfigType = compose.Type{APIVersion: "aws.m.upbound.io/v1beta1", Kind: "ProviderConfig"}

type awsConfig struct {
	Credentials struct {
		kinds.Credentials
		Upbound struct {
			WebIdentity struct {
				RoleARN string `json:"roleARN"`
			} `json:"webIdentity"`
		} `json:"upbound,omitzero"`
	} `json:"credentials"`
}

func (e *environment) addAWS(t trust) {
	key := e.awsConfigKey()
	switch {
	case e.AWS != nil:
		e.AWS.Warn(e.rsp, awsPath)
		e.set.Add(key, compose.Named(awsConfigType, e.group, e.awsConfig()))
	case e.req.Observed(keySharedSecret).Exists():
		e.set.Hold(key)
	default:
		e.set.HoldWhileUsed(key)
	}
	e.addRole(t)
	e.addSharedSecret()
}

const distinctPrefix = "aws/"

// awsConfigKey is the group's name, unless groupName has made that one of our other keys.
func (e *environment) awsConfigKey() string {
	if slices.Contains([]string{keyControlPlane, keyArgo, keyTokenObserver, e.spaceConfig(), e.controlPlaneConfig()}, e.group) {
		return distinctPrefix + e.group
	}
	return e.group
}

func (e *environment) awsConfig() *awsConfig {
	config := new(awsConfig)
	if e.AWS.RoleARN != "" {
		config.Credentials.Source, config.Credentials.Upbound.WebIdentity.RoleARN = "Upbound", e.AWS.RoleARN
		return config
	}
	ref := e.AWS.CredsSecretRef
	if ref.Namespace != e.req.Namespace {
		e.rsp.Warn("CredentialsElsewhere", "%s is %q, but provider-aws reads only from the XR's own: put Secret %s in %s",
			awsPath.Child("credsSecretRef", "namespace"), ref.Namespace, ref.Name, e.req.Namespace)
	}
	config.Credentials.Credentials = kinds.FromSecret(kinds.SecretKeyRef{Namespace: ref.Namespace, Name: ref.Name, Key: "credentials"})
	return config
}

// prefix starts the names of what the Environment makes in AWS.
func (e *environment) prefix() string { return e.bootstrap.Org + "-" + e.group + "-" + e.req.Name }

func (e *environment) sharedSecretName() string { return e.req.Name + "-shared-secret" }

func (e *environment) addSharedSecret() {
	if e.AWS == nil || e.AWS.SharedSecret == nil {
		e.retireSharedSecret()
		return
	}
	e.set.Add(keySharedSecret, compose.Named(sharedawssecret.Type, e.sharedSecretName(), &struct {
		Parameters sharedawssecret.Parameters `json:"parameters"`
	}{sharedawssecret.Parameters{
		DeletionPolicy: e.DeletionPolicy,
		AWS: sharedawssecret.AWS{
			Account:              e.AWS.Account,
			ProviderConfigRef:    kinds.Ref{Name: e.configName(e.awsConfigKey())},
			NamePrefix:           e.prefix(),
			SecretsManagerSecret: e.AWS.SharedSecret.SecretsManagerSecret,
			Tags:                 e.AWS.Tags,
		},
		Upbound:        sharedawssecret.Upbound{Group: e.group, ControlPlane: e.req.Name, ProviderConfigRef: kinds.Ref{Name: e.configName(e.groupConfig())}},
		ExternalSecret: e.AWS.SharedSecret.ExternalSecret,
	}}))
}

// retireSharedSecret lets the nested XR go only once it has passed our
// deletionPolicy on to its resources, in case one edit changed both.
func (e *environment) retireSharedSecret() {
	nested := e.req.Observed(keySharedSecret)
	told := policy.Deletion(nested.Text("spec", "parameters", "deletionPolicy")).Management().Deletes() == e.DeletionPolicy.Management().Deletes()
	if !told || nested.Get("status", "deletionPolicy").Differs(string(e.DeletionPolicy)) {
		e.set.RetireAfter(keySharedSecret, e.DeletionPolicy, "parameters", "deletionPolicy")
		if nested.Refusal() != "" {
			e.rsp.Wait(compose.ReasonRetiring, "SharedAWSSecret %s is refused, and cannot take a new deletionPolicy: put sharedSecret back and mend it first", nested.Name())
		}
	}
}
