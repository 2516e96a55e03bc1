package sharedsecret

import (
	"cmp"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/apis/environment"
	"github.com/groundwork-fn/groundwork/apis/shared"
	api "github.com/groundwork-fn/groundwork/apis/sharedawssecret"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/naming"
	"github.com/groundwork-fn/groundwork/common/platform"
	"github.com/groundwork-fn/groundwork/common/platform/aws"
	"github.com/groundwork-fn/groundwork/common/platform/credential"
	"github.com/groundwork-fn/groundwork/common/platform/secretsmanager"
	"github.com/groundwork-fn/groundwork/common/platform/settings"
	"github.com/groundwork-fn/groundwork/common/platform/tenant"
	"github.com/groundwork-fn/groundwork/common/policy"
)

var (
	environmentType = platform.XRType(environment.Kind)

	awsPath       = compose.ParametersPath.Child("aws")
	secretPath    = awsPath.Child("secretsManagerSecret")
	upboundPath   = compose.ParametersPath.Child("upbound")
	storeNamePath = upboundPath.Child("storeName")
	externalPath  = compose.ParametersPath.Child("externalSecret")
	dataPath      = externalPath.Child("spec", "data")
)

// readParameters reports false while the XR waits for its Environment to say where it is.
func (s *sharedSecret) readParameters() (placed bool) {
	problems := &s.problems
	problems.Add(s.req.Parameters(&s.Parameters)...)
	problems.XR(s.req)
	platformSettings := settings.Load(s.req, s.rsp, problems)
	s.rules = tenant.New(s.req, s.rsp, platformSettings, problems)
	s.tags = platformSettings.Tags(awsPath.Child("tags"), s.AWS.Tags)
	s.secret = api.SecretsManagerSecret{Create: true}
	if s.AWS.SecretsManagerSecret != nil {
		s.secret = *s.AWS.SecretsManagerSecret
	}
	placed = s.place()
	s.account, s.names = aws.Account{ID: s.AWS.AccountID, Region: s.AWS.Region}, s.name()

	s.account.CheckForPolicy(problems, awsPath)
	secretsmanager.CheckSecret(problems, secretPath, &s.secret, s.Adopt != nil)
	secretsmanager.CheckExternalSecret(problems, externalPath, &s.ExternalSecret)
	credential.Check(problems, s.Rotation)
	if s.secret.Name == "" && s.secret.ARN == "" {
		if s.AWS.NamePrefix == "" {
			problems.Add(field.Required(awsPath.Child("namePrefix"), "set it, or give secretsManagerSecret a name or an arn"))
		}
		problems.That(secretsmanager.ValidName(s.names.secret) && !strings.Contains(s.names.secret, "!"), awsPath.Child("namePrefix"), s.AWS.NamePrefix, secretsmanager.NameRule)
	}
	problems.ProviderConfigName(awsPath.Child("providerConfigRef", "name"), s.AWS.ProviderConfigRef.Name)
	problems.ProviderConfigName(upboundPath.Child("providerConfigRef", "name"), s.Upbound.ProviderConfigRef.Name)
	problems.Label(upboundPath.Child("group"), s.Upbound.Group)
	problems.Name(upboundPath.Child("controlPlane"), s.Upbound.ControlPlane)
	problems.Label(storeNamePath, s.Upbound.StoreName)
	return placed
}

// place checks the six fields that say where the secret is, or fills them in from the Environment.
func (s *sharedSecret) place() bool {
	a, u := &s.AWS, &s.Upbound
	for _, f := range []struct {
		path  *field.Path
		given bool
	}{
		{awsPath.Child("accountId"), a.AccountID != ""}, {awsPath.Child("region"), a.Region != ""}, {awsPath.Child("providerConfigRef"), a.ProviderConfigRef != nil},
		{upboundPath.Child("group"), u.Group != ""}, {upboundPath.Child("controlPlane"), u.ControlPlane != ""}, {upboundPath.Child("providerConfigRef"), u.ProviderConfigRef != nil},
	} {
		if !f.given && s.EnvironmentRef == nil {
			s.problems.Add(field.Required(f.path, "set it, or set environmentRef"))
		} else if f.given && s.EnvironmentRef != nil {
			s.problems.Add(field.Forbidden(f.path, "comes from environmentRef: remove one of the two"))
		}
	}
	a.ProviderConfigRef, u.ProviderConfigRef = cmp.Or(a.ProviderConfigRef, new(shared.Ref)), cmp.Or(u.ProviderConfigRef, new(shared.Ref))
	if s.EnvironmentRef == nil {
		return true
	}
	name := s.EnvironmentRef.Name
	if s.problems.Name(compose.ParametersPath.Child("environmentRef", "name"), name); !naming.Valid(name) {
		return false
	}
	if u.StoreName == "" && !naming.ValidLabel(s.req.Name) {
		s.problems.Add(field.Required(storeNamePath, "the XR's name is too long for a store, or has a dot"))
		return false
	}
	u.StoreName = cmp.Or(u.StoreName, s.req.Name)

	// Authors cannot write status, and an Environment names its ProviderConfigs there only once it holds the group.
	xr := s.req.Get(environmentType, s.req.Namespace, name)
	var status environment.Status
	xr.Get("status").Decode(&status, nil)
	switch path := compose.ParametersPath.Child("environmentRef"); {
	case !xr.Exists():
		s.rsp.Wait("WaitingForEnvironment", "waiting for Environment %s/%s to be created", s.req.Namespace, name)
	case !xr.Get("spec", "parameters", "aws").Exists():
		s.rsp.Block(field.Forbidden(path, "Environment "+name+" has no aws block to take the account from"))
	case status.Upbound.ProviderConfigName == "" || status.AWS.ProviderConfigName == "":
		s.rsp.Wait("WaitingForEnvironment", "waiting for the group of Environment %s: %s", name, xr.Condition(compose.ConditionType).Text("message"))
	default:
		a.AccountID, a.Region, a.ProviderConfigRef.Name = status.AWS.AccountID, status.AWS.Region, status.AWS.ProviderConfigName
		u.Group, u.ControlPlane, u.ProviderConfigRef.Name = status.Upbound.Group, name, status.Upbound.ProviderConfigName
		return true
	}
	return false
}

// checkAgainstComposed has the checks that depend on what the XR has already.
func (s *sharedSecret) checkAgainstComposed() {
	readPolicy := s.plan.Latest(policies, keyPolicy)
	running, was := readPolicy.Bound(), lifecycle.FactsOf[policyFacts](readPolicy)
	s.problems.Tighten(running, s.rsp, s.account.CheckSpelling(awsPath)...)
	s.problems.Tighten(s.hasComposedRepeatedKeys(), s.rsp, secretsmanager.CheckRepeatedKeys(externalPath, &s.ExternalSecret)...)
	s.problems.Tighten(running && (readPolicy.Inherited || was.Secret == s.names.secret), s.rsp, secretsmanager.CheckTail(secretPath, &s.secret)...)

	composedIn := aws.Account{ID: aws.RealAccount(s.plan.Latest(users, keyUser), s.account.ID)}
	if running {
		composedIn.Region = was.Region
	}
	for _, e := range s.plan.All(secrets) {
		if e.Bound() {
			composedIn.Region = e.Identity.Part(1)
		}
	}
	s.account.CheckStays(&s.problems, awsPath, composedIn)

	if group, config := s.Upbound.Group, s.Upbound.ProviderConfigRef.Name; naming.ValidLabel(group) && naming.Valid(config) {
		s.checkGroup(group, config)
	}
}

func (s *sharedSecret) hasComposedRepeatedKeys() bool {
	seen := map[string]bool{}
	for data := range kinds.ManifestOf(s.plan.Latest(externalSecrets, keyExternalSecret).Observed()).Get("spec", "externalSecretSpec", "data").Items() {
		key := data.Text("secretKey")
		if seen[key] {
			return true
		}
		seen[key] = true
	}
	return false
}

func (s *sharedSecret) checkGroup(group, config string) {
	access, _ := platform.GroupAccessOf(s.req.Get(platform.KubernetesConfigType, s.req.Namespace, config))
	s.space = access.Space
	if s.EnvironmentRef != nil || s.rules.Trusted {
		return
	}
	// Only this very store counts, or the XR could go on to write anywhere in the group, or in a namespace of that name.
	store := s.plan.Find(stores, keyStore, lifecycle.NewID(group, s.names.store))
	composed := store != nil && store.Value.Get("spec", "providerConfigRef", "name").Is(config) &&
		s.plan.Find(externalSecrets, keyExternalSecret, lifecycle.NewID(group, s.names.externalSecret)) != nil &&
		selectsOnly(store, "controlPlaneSelector", s.Upbound.ControlPlane) && selectsOnly(store, "namespaceSelector", s.ExternalSecret.Namespace)
	s.rules.GroupOfSecret(upboundPath.Child("group"), group, config, composed)
}

func (s *sharedSecret) warn() {
	s.account.Warn(s.rsp, awsPath)
	if p := policy.Deletion(s.DeletionPolicy); p != "" && p != policy.DeletionDelete && p != policy.DeletionOrphan {
		s.rsp.Warn("UnknownDeletionPolicy", "%s is %q, which is taken as Orphan: write Orphan or Delete", compose.ParametersPath.Child("deletionPolicy"), p)
	}
	if arn := s.secret.ARN; arn != "" && !strings.HasPrefix(arn, s.secretARN("")) {
		s.rsp.Warn("SecretElsewhere", "%s is not in the region and account of %s, where the IAM user and the store look for it", secretPath.Child("arn"), awsPath)
	}
	var unreadable, generated []string
	for _, key := range s.remoteKeys() {
		if len(s.readableNames(key)) == 0 {
			unreadable = append(unreadable, strconv.Quote(key))
		}
	}
	for _, data := range s.ExternalSecret.Spec.Data {
		if data.SourceRef.GeneratorRef != (api.GeneratorRef{}) {
			generated = append(generated, data.SecretKey)
		}
	}
	if len(unreadable) > 0 {
		s.rsp.Warn("KeyNotReadable", "%s has the key %s, which the IAM user may not read: it reads only %q and secrets named \"%[3]s-...\"",
			externalPath.Child("spec"), compose.Few(unreadable), s.names.secret)
	}
	if len(generated) > 0 {
		s.rsp.Warn("GeneratorIgnored", "%s has a sourceRef.generatorRef for %s, which Spaces ignores", dataPath, compose.Few(generated))
	}
}

// nameField is the field that gives the secret, and so the IAM user and policy, another name.
func (s *sharedSecret) nameField() *field.Path {
	switch {
	case s.secret.Name != "":
		return secretPath.Child("name")
	case s.secret.ARN != "":
		return secretPath.Child("arn")
	}
	return awsPath.Child("namePrefix")
}
