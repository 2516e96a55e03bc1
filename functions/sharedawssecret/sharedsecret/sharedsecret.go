// Package sharedsecret composes a SharedAWSSecret: a secret in Secrets Manager,
// an IAM user that can read it, and the store that brings it to a control plane.
package sharedsecret

import (
	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/groundwork-fn/groundwork/apis/sharedawssecret"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/ownership"
	"github.com/groundwork-fn/groundwork/common/policy"
)

// Keys are stored in users' clusters: they never change.
const (
	secretKeySuffix = "-secretsmanager-secret"

	keyUser           = "iamUserSecretRead"
	keyPolicy         = "iamPolicySecretRead"
	keyAttachment     = "iamPolicySecretReadAttach"
	keyAccessKey      = "iamUserAccessKey"
	keyAccessKeyCopy  = "envIamUserKeySecret"
	keyStore          = "sharedSecretsStore"
	keyExternalSecret = "sharedExternalSecret"
)

type sharedSecret struct {
	api.Parameters
	req *compose.Request
	rsp *compose.Response

	secret api.SecretsManagerSecret
	names  names
	claim  ownership.Claim
	tags   map[string]string
}

// Compose is the function.
func Compose(req *compose.Request, rsp *compose.Response) field.ErrorList {
	s := &sharedSecret{req: req, rsp: rsp}
	if problems := s.readParameters(); len(problems) > 0 {
		return problems
	}
	s.warn()

	status := &api.Status{SecretName: s.names.secret, DeletionPolicy: policy.DeletionOrphan}
	if s.DeletionPolicy == policy.DeletionDelete {
		status.DeletionPolicy = policy.DeletionDelete
	}
	status.SecretARN = s.addSecret()
	status.UserName = s.addReader()
	s.addStore()
	rsp.Status = status
	return nil
}

func (s *sharedSecret) via(config kinds.Ref) kinds.Via {
	return kinds.Via{ProviderConfig: config.Name, Management: s.DeletionPolicy.Management()}
}
