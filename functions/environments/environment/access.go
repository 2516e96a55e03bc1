package environment

import (
	"cmp"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/kubeconfig"
	"github.com/groundwork-fn/groundwork/common/naming"
	"github.com/groundwork-fn/groundwork/common/policy"
)

const (
	kubeconfigKey    = "kubeconfig"
	kubeconfigSuffix = "-kubeconfig"

	// bootstrapGroupAnnotation records the one coordinate that groupName leaves no other trace of.
	bootstrapGroupAnnotation = naming.Prefix + "bootstrap-group"
)

var kubernetesConfigType = compose.Type{APIVersion: kinds.ObjectType.APIVersion, Kind: "ProviderConfig"}

// An access is a ProviderConfig of provider-kubernetes, its kubeconfig, and the Usage between them.
type access struct {
	wanted                  bool
	kubeconfigKey, usageKey string
	config                  string
	server, namespace       string
}

type kubernetesConfig struct {
	Credentials kinds.Credentials `json:"credentials"`
	Identity    struct {
		kinds.Credentials
		Type string `json:"type"`
	} `json:"identity"`
}

func (e *environment) addAccess() {
	space := e.bootstrap.SpaceURL()
	for _, a := range []access{
		{e.Upbound.CreateGroup, keySpaceKubeconfig, "spaceUsage", e.spaceConfig(), space, "default"},
		{true, keyGroupKubeconfig, "envGroupUsage", e.groupConfig(), space, e.group},
		{e.Upbound.CreateCtp, keyControlPlaneKubeconfig, "envCtpUsage", e.controlPlaneConfig(), e.own().URL(), "default"},
	} {
		if !a.wanted && !e.lingers(a) {
			continue
		}
		name := a.config + kubeconfigSuffix
		e.addKubeconfig(a, name)

		spec := kubernetesConfig{Credentials: kinds.FromSecret(kinds.SecretKeyRef{Namespace: e.req.Namespace, Name: name, Key: kubeconfigKey})}
		spec.Identity.Credentials, spec.Identity.Type = kinds.FromSecret(kinds.SecretKeyRef(e.Upbound.TokenSecretRef)), "UpboundTokens"
		config := e.set.Add(a.config, compose.Named(kubernetesConfigType, a.config, spec))
		e.set.Add(a.usageKey, kinds.Usage(name, e.object(a.kubeconfigKey, name), config))
	}

	switch {
	case e.tls == nil:
		e.rsp.Warn("TLSUnknown", "%s has not said how to verify TLS, so what exists keeps its setting, and what is new uses the system's roots: "+
			"it must be readable, with any CA in certificate-authority-data", e.kubeconfigName())
	case e.tls.Insecure:
		e.rsp.Warn("TLSNotVerified", "%s skips TLS verification, so the Environment's do too, and send the token to an unverified server: give it the Space's CA", e.kubeconfigName())
	}
}

// lingers reports whether an access that is no longer wanted was ours, and still has users.
func (e *environment) lingers(a access) bool {
	ours := e.req.Observed(a.config).Exists() || e.req.Observed(a.kubeconfigKey).Exists()
	return ours && e.set.InUse(a.config, kubernetesConfigType, e.configName(a.config))
}

func (e *environment) addKubeconfig(a access, name string) {
	if e.tls == nil && e.set.Hold(a.kubeconfigKey) {
		return
	}
	tls := cmp.Or(e.tls, &kubeconfig.TLS{}) // The system's roots are safe, if they work at all.
	data := kubeconfig.Write(kubeconfig.Access{Server: a.server, Namespace: a.namespace, Org: e.bootstrap.Org, TLS: *tls})
	object := kinds.Object{
		Name: name, Via: e.onBootstrap(policy.All),
		Manifest: kinds.Secret(e.req.Namespace, name, map[string][]byte{kubeconfigKey: data}),
	}.Resource()
	if e.Upbound.GroupName != "" {
		object = object.Annotate(bootstrapGroupAnnotation, e.bootstrap.Group)
	}
	if a.kubeconfigKey == keyGroupKubeconfig {
		object = claimOn(e.bootstrap, e.group).Mark(e.req, object)
	}
	e.set.Add(a.kubeconfigKey, object)
}
