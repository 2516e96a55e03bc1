package sharedsecret

import (
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/groundwork-fn/groundwork/apis/sharedawssecret"
	"github.com/groundwork-fn/groundwork/common/check"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/policy"
	"github.com/groundwork-fn/groundwork/common/settings"
)

var (
	awsPath      = compose.ParametersPath.Child("aws")
	upboundPath  = compose.ParametersPath.Child("upbound")
	externalPath = compose.ParametersPath.Child("externalSecret")
	dataPath     = externalPath.Child("spec", "data")
)

func (s *sharedSecret) readParameters() field.ErrorList {
	problems := check.Problems(s.req.Parameters(&s.Parameters))
	problems.XR(s.req)
	s.tags = settings.Load(s.req).Tags(&problems, awsPath.Child("tags"), s.AWS.Tags)
	s.secret = api.SecretsManagerSecret{Create: true}
	if s.AWS.SecretsManagerSecret != nil {
		s.secret = *s.AWS.SecretsManagerSecret
	}
	s.names = s.name()

	s.AWS.CheckForPolicy(&problems, awsPath)
	s.secret.Check(&problems, awsPath.Child("secretsManagerSecret"))
	s.ExternalSecret.Check(&problems, externalPath)
	if s.secret.Name == "" && s.secret.ARN == "" {
		if s.AWS.NamePrefix == "" {
			problems.Add(field.Required(awsPath.Child("namePrefix"), "set it, or give secretsManagerSecret a name or an arn"))
		}
		problems.That(api.ValidName(s.names.secret), awsPath.Child("namePrefix"), s.AWS.NamePrefix, api.NameRule)
	}
	problems.ProviderConfigName(awsPath.Child("providerConfigRef", "name"), s.AWS.ProviderConfigRef.Name)
	problems.ProviderConfigName(upboundPath.Child("providerConfigRef", "name"), s.Upbound.ProviderConfigRef.Name)
	problems.Label(upboundPath.Child("group"), s.Upbound.Group)
	problems.Name(upboundPath.Child("controlPlane"), s.Upbound.ControlPlane)
	problems.Label(upboundPath.Child("storeName"), s.Upbound.StoreName)

	s.claim = s.ownClaim()
	problems.Add(s.claim.Check(s.req, s.rsp, claimOfPeer)...)
	return problems.List()
}

func (s *sharedSecret) warn() {
	s.AWS.Warn(s.rsp, awsPath)
	if p := s.DeletionPolicy; p != "" && p != policy.DeletionDelete && p != policy.DeletionOrphan {
		s.rsp.Warn("UnknownDeletionPolicy", "%s is %q, which is taken as Orphan: write Orphan or Delete", compose.ParametersPath.Child("deletionPolicy"), p)
	}
	if arn := s.secret.ARN; arn != "" && !strings.HasPrefix(arn, s.secretARN("")) {
		s.rsp.Warn("SecretElsewhere", "%s is not in the region and account of %s, where the IAM user and the store look for it", awsPath.Child("secretsManagerSecret", "arn"), awsPath)
	}
	var unreadable, generated []string
	for _, data := range s.ExternalSecret.Spec.Data {
		if key := data.RemoteRef.Key; key != s.names.secret && key != s.secret.ARN && !s.isSibling(key) {
			unreadable = append(unreadable, strconv.Quote(key))
		}
		if data.SourceRef.GeneratorRef != (api.GeneratorRef{}) {
			generated = append(generated, data.SecretKey)
		}
	}
	if len(unreadable) > 0 {
		s.rsp.Warn("KeyNotReadable", "%s has remoteRef.key %s, which the IAM user may not read: it reads only %q and secrets named \"%[3]s-...\"",
			dataPath, compose.Few(unreadable), s.names.secret)
	}
	if len(generated) > 0 {
		s.rsp.Warn("GeneratorIgnored", "%s has a sourceRef.generatorRef for %s, which Spaces ignores", dataPath, compose.Few(generated))
	}
}
