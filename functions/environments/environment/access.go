package environment

import (
	"cmp"
	"strings"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/naming"
	"github.com/groundwork-fn/groundwork/common/platform"
	"github.com/groundwork-fn/groundwork/common/platform/kubeconfig"
)

const (
	kubeconfigKey    = "kubeconfig"
	kubeconfigSuffix = "-kubeconfig"

	// bootstrapGroupAnnotation keeps the bootstrap group for Groundwork's first version, which cannot work it out from a groupName.
	bootstrapGroupAnnotation = platform.Prefix + "bootstrap-group"
)

// An access is a ProviderConfig of provider-kubernetes, with its kubeconfig.
type access struct {
	lifecycle.Thing
	// hasKubeconfig is true once the Secret is written. An Object that is composed earlier fails, and retries ever more slowly.
	hasKubeconfig bool
}

type accesses struct{ space, group, controlPlane access }

type kubernetesConfig struct {
	Credentials kinds.Credentials `json:"credentials"`
	Identity    struct {
		kinds.Credentials
		Type string `json:"type"`
	} `json:"identity"`
}

// A target has the keys of an access's three resources, and where its kubeconfig points.
type target struct {
	configKey, kubeconfigKey, usageKey string
	server, namespace                  string
}

func (e *environment) addAccess() (a accesses) {
	u, space := &e.Upbound, e.bootstrap.SpaceURL()
	e.holdsGroup = !u.CreateGroup || e.managesGroup()
	if key := e.req.Name + spaceSuffix; u.CreateGroup || e.isInUse(key) {
		a.space = e.addAccessTo(target{key, keySpaceKubeconfig, "spaceUsage", space, "default"})
	}
	a.group = e.addAccessTo(target{e.group + groupSuffix, keyGroupKubeconfig, "envGroupUsage", space, e.group})
	// A ProviderConfig that a tenant's XR did not compose could lead anywhere, even to the bootstrap control plane.
	// One that is composed stays while there are synced Secrets, even if it has no user while their Objects are replaced.
	if key := e.req.Name + controlPlaneSuffix; u.CreateCtp || e.isInUse(key) || len(u.SecretSync) > 0 && (!e.rules.Trusted || e.plan.Latest(kubernetesConfigs, key) != nil) {
		a.controlPlane = e.addAccessTo(target{key, keyControlPlaneKubeconfig, "envCtpUsage", e.controlPlaneCoordinates().URL(), "default"})
	}
	if e.holdsGroup {
		e.status.Upbound.Group, e.status.Upbound.ProviderConfigName = e.group, a.group.Name
	}

	switch {
	case e.tls == nil:
		e.rsp.Warn("TLSUnknown", "%s has not said how to verify TLS, so what exists keeps its setting, and what is new uses the system's roots: "+
			"it must be readable, with any CA in certificate-authority-data", e.kubeconfigName())
	case e.tls.Insecure:
		e.rsp.Warn("TLSNotVerified", "%s skips TLS verification, so the Environment's do too, and send the token to an unverified server: give it the Space's CA", e.kubeconfigName())
	}
	return a
}

func (e *environment) isInUse(configKey string) bool {
	return e.plan.InUse(e.plan.Latest(kubernetesConfigs, configKey))
}

func (e *environment) addAccessTo(t target) access {
	want := lifecycle.Want{Family: kubernetesConfigs, Key: t.configKey, Resource: compose.Named(kubernetesConfigs.Type, t.configKey, nil)}
	name := e.plan.NameOf(want)
	object, secret := e.addKubeconfig(t, name+kubeconfigSuffix)

	spec := &kubernetesConfig{Credentials: kinds.FromSecret(secret)}
	spec.Identity.Credentials, spec.Identity.Type = kinds.FromSecret(kinds.SecretKeyRef(e.Upbound.TokenSecretRef)), "UpboundTokens"
	want.Identity, want.Resource.Spec = lifecycle.NewID(name), spec
	if t.kubeconfigKey == keyGroupKubeconfig && e.holdsGroup {
		u := &e.Upbound
		want.Resource = want.Resource.Label(platform.GroupLabel, e.group)
		want.Facts = platform.GroupAccess{Space: e.bootstrap.SpaceID() + "/" + e.bootstrap.Org, Trusted: e.rules.IsPlatforms(u.InitKubeconfigSecretRef.Namespace, u.TokenSecretRef.Namespace)}
	}
	config := e.plan.Add(want)
	// An earlier version leaves out a kubeconfig that has moved. It must leave out the Usage too, or that would refuse the deletion for good.
	e.plan.Use(t.usageKey+strings.TrimPrefix(object.Key, t.kubeconfigKey), name+kubeconfigSuffix, object, config)
	// The Space's kubeconfig is deleted last, after the group and all that is in it. Without one, the group's is.
	if t.kubeconfigKey == keySpaceKubeconfig || t.kubeconfigKey == keyGroupKubeconfig && !e.Upbound.CreateGroup {
		e.plan.GuardNamespace(object)
	}
	return access{config, config.Entry != nil && object.Entry != nil && (object.Entry.Ready() || object.Entry.Synced())}
}

// addKubeconfig composes the Object that writes a kubeconfig, and returns where that is.
func (e *environment) addKubeconfig(t target, name string) (lifecycle.Thing, kinds.SecretKeyRef) {
	secret := kinds.SecretKeyRef{Namespace: e.req.Namespace, Name: name, Key: kubeconfigKey}
	// Whoever can edit a kubeconfig can have the token sent anywhere.
	if token := e.Upbound.TokenSecretRef; e.rules.Borrows(token.Namespace) {
		secret.Namespace, secret.Name = token.Namespace, "groundwork-"+naming.Hash(e.req.Namespace)+naming.Hash(e.req.Namespace+"/"+name)+kubeconfigSuffix
	}
	if was := e.plan.Latest(kubeconfigs, t.kubeconfigKey); e.tls == nil && lifecycle.FactsOf[place](was).Token == e.tokenName() {
		secret.Namespace, secret.Name = was.Identity.Part(0), was.Identity.Part(1)
		return e.plan.Keep(was, compose.AsObserved(was.Value)), secret
	}
	tls := cmp.Or(e.tls, &kubeconfig.TLS{}) // The system's roots are safe, if they work at all.
	data := kubeconfig.Write(kubeconfig.Access{Server: t.server, Namespace: t.namespace, Org: e.bootstrap.Org, TLS: *tls})
	object := kinds.Object{Name: name, Via: e.onBootstrap(), Manifest: kinds.Secret(secret.Namespace, secret.Name, map[string][]byte{kubeconfigKey: data})}.Resource()
	if e.Upbound.GroupName != "" {
		object = object.Annotate(bootstrapGroupAnnotation, e.bootstrap.Group)
	}
	at := place{
		Host: e.bootstrap.Host, Org: e.bootstrap.Org, Space: e.bootstrap.Space, BootstrapGroup: e.bootstrap.Group, BootstrapCtp: e.bootstrap.ControlPlane,
		Token: e.tokenName(), KubeconfigNamespace: e.Upbound.InitKubeconfigSecretRef.Namespace,
	}
	if e.holdsGroup || e.recorded.Group == e.group {
		at.Group = e.group
	}
	return e.plan.Add(lifecycle.Want{
		Family: kubeconfigs, Key: t.kubeconfigKey, Identity: lifecycle.NewID(secret.Namespace, secret.Name), Resource: object, Facts: at,
		Target: e.req.Get(kinds.SecretType, secret.Namespace, secret.Name),
	}), secret
}
