package environment

import (
	"slices"
	"strings"

	"github.com/groundwork-fn/groundwork/apis/shared"
	"github.com/groundwork-fn/groundwork/apis/sharedawssecret"
	"github.com/groundwork-fn/groundwork/common/check"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/platform/aws"
	"github.com/groundwork-fn/groundwork/common/platform/secretcopy"
	"github.com/groundwork-fn/groundwork/common/policy"
)

type awsConfig struct {
	Credentials struct {
		kinds.Credentials
		Upbound struct {
			WebIdentity struct {
				RoleARN string `json:"roleARN"`
			} `json:"webIdentity"`
		} `json:"upbound,omitzero"`
	} `json:"credentials"`
	Endpoint struct {
		PartitionID string `json:"partitionId"`
		URL         struct {
			Type string `json:"type"`
		} `json:"url"`
	} `json:"endpoint,omitzero"`
}

func (e *environment) addAWS(groupConfig access, group, controlPlane lifecycle.Thing, t trust) {
	var config lifecycle.Thing
	if e.AWS != nil {
		e.account.Warn(e.rsp, awsPath)
		key := e.awsConfigKey()
		if arn := e.AWS.RoleARN; arn != "" {
			e.rules.RoleARN(awsPath.Child("roleArn"), arn, e.hasRoleARN())
		}
		config = e.plan.Add(lifecycle.Want{Family: awsConfigs, Key: key, Identity: lifecycle.NewID(e.group), Resource: compose.Named(awsConfigs.Type, e.group, e.awsConfig())})
		e.status.AWS.AccountID, e.status.AWS.Region, e.status.AWS.ProviderConfigName = e.account.ID, e.account.Region, config.Name
		if e.plan.Deletion == policy.DeletionDelete {
			e.plan.GuardNamespace(config)
		}
	}
	e.addRole(config, controlPlane, t)
	if e.AWS != nil && e.AWS.SharedSecret != nil {
		e.addSharedSecret(config, groupConfig, group)
	} else {
		e.retireSharedSecret()
	}
	e.addNestedGroupUsages(group)
}

// hasRoleARN reports whether the ProviderConfig is composed with the XR's roleArn already.
func (e *environment) hasRoleARN() bool {
	return e.plan.Latest(awsConfigs, e.awsConfigKey()).Observed().Get("spec", "credentials", "upbound", "webIdentity", "roleARN").Is(e.AWS.RoleARN)
}

// awsConfigKey is the group's name, unless groupName has made that one of our other keys.
func (e *environment) awsConfigKey() string {
	if slices.Contains([]string{keyControlPlane, keyArgo, keyTokenObserver, e.req.Name + spaceSuffix, e.req.Name + controlPlaneSuffix}, e.group) {
		return "aws/" + e.group
	}
	return e.group
}

func (e *environment) awsConfig() *awsConfig {
	config := new(awsConfig)
	// IAM has no region to tell the provider its partition.
	if partition := e.account.Partition(); partition != aws.CommercialPartition {
		config.Endpoint.PartitionID, config.Endpoint.URL.Type = partition, "Auto"
	}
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

type sharedSecretSpec struct {
	Parameters sharedawssecret.Parameters `json:"parameters"`
}

func (e *environment) addSharedSecret(config lifecycle.Thing, groupConfig access, group lifecycle.Thing) {
	name := e.sharedSecretName()
	nested := e.plan.Add(lifecycle.Want{
		Family: sharedSecrets, Key: keySharedSecret, Identity: lifecycle.NewID(name), Naming: lifecycle.Exact, Field: check.NamePath,
		NotYet: !e.canUseGroup(group) || !groupConfig.hasKubeconfig,
		Resource: compose.Named(sharedSecrets.Type, name, &sharedSecretSpec{sharedawssecret.Parameters{
			DeletionPolicy: e.DeletionPolicy,
			AWS: sharedawssecret.AWS{
				AccountID: e.account.ID, Region: e.account.Region, ProviderConfigRef: &shared.Ref{Name: config.Name},
				NamePrefix: e.prefix(), SecretsManagerSecret: e.AWS.SharedSecret.SecretsManagerSecret, Tags: e.AWS.Tags,
			},
			Upbound:        sharedawssecret.Upbound{Group: e.group, ControlPlane: e.req.Name, ProviderConfigRef: &shared.Ref{Name: groupConfig.Name}},
			ExternalSecret: e.AWS.SharedSecret.ExternalSecret, Adopt: e.nestedAdopt(group), Rotation: e.Rotation,
		}}),
	})
	if e.plan.Deletion == policy.DeletionDelete || e.Rotation != (shared.Rotation{}) {
		e.plan.Use(keySharedSecret+"ConfigUsage", "", config, nested)
		e.plan.Use(keySharedSecret+"GroupConfigUsage", nested.Name+"-uses-group", groupConfig.Thing, nested)
	}
}

// addNestedGroupUsages keeps the group until the nested XR's Objects are gone, which can be after that XR is.
func (e *environment) addNestedGroupUsages(group lifecycle.Thing) {
	use := func(name string) {
		if key, object := keyNestedUsage+name, lifecycle.Outside(kinds.ObjectType, name); !e.rsp.Resources.Has(key) {
			e.plan.Use(key, usageName(object), group, object)
		}
	}
	for ref := range e.plan.Latest(sharedSecrets, keySharedSecret).Observed().Get("spec", "crossplane", "resourceRefs").Items() {
		if name := ref.Text("name"); ref.Type() == kinds.ObjectType && !strings.HasSuffix(name, secretcopy.FillSuffix) {
			use(name)
		}
	}
	for _, usage := range e.plan.All(lifecycle.Usages) {
		name, isNested := strings.CutPrefix(usage.Key, keyNestedUsage)
		if isNested && !e.rsp.Resources.Has(usage.Key) && e.req.Get(kinds.ObjectType, e.req.Namespace, name).Exists() {
			use(name)
		}
	}
}

// nestedAdopt hands on the external names that are not for the Environment's own keys.
func (e *environment) nestedAdopt(group lifecycle.Thing) *shared.Adopt {
	// One that was only looking goes on so until the group is ours, as it would otherwise write into that.
	wasLooking := e.plan.Latest(sharedSecrets, keySharedSecret).Observed().Bool("spec", "parameters", "adopt", "observeOnly")
	adopt := &shared.Adopt{ObserveOnly: e.plan.Adopt.ObserveOnly || wasLooking && !e.canUseGroup(group), ExternalNames: map[string]string{}}
	if e.Adopt == nil && !adopt.ObserveOnly {
		return nil
	}
	for key := range e.plan.Adopt.ExternalNames {
		if !e.plan.IsListed(key) {
			adopt.ExternalNames[strings.TrimPrefix(key, keySharedSecret+"/")] = e.plan.Listed(key)
		}
	}
	return adopt
}

// retireSharedSecret lets the nested XR go only once it has passed our
// deletionPolicy on to its resources, in case one edit changed both.
func (e *environment) retireSharedSecret() {
	nested, wanted := e.plan.Latest(sharedSecrets, keySharedSecret), e.plan.Deletion
	// Its resources need our ProviderConfig to the end, and status.users stops counting them once they are being deleted.
	if nested != nil || e.plan.IsLeaving(sharedSecrets) {
		e.plan.Hold(awsConfigs)
	}
	if nested == nil {
		return
	}
	if e.plan.Adopt.ObserveOnly {
		wanted = policy.DeletionOrphan
	}
	told := policy.Deletion(nested.Value.Text("spec", "parameters", "deletionPolicy")).Management().Deletes() == wanted.Management().Deletes()
	if told && !nested.Value.Get("status", "deletionPolicy").Differs(string(wanted)) {
		return
	}
	e.plan.Keep(nested, compose.AsObserved(nested.Value).WithSpec(wanted, "parameters", "deletionPolicy"))
	if nested.Failing() {
		e.rsp.Wait(compose.ReasonRetiring, "SharedAWSSecret %s is refused, and cannot take a new deletionPolicy: put sharedSecret back and mend it first", nested.Name)
	} else {
		e.rsp.Wait(compose.ReasonRetiring, "changing the deletion policy of SharedAWSSecret %s before it is removed", nested.Name)
	}
}
