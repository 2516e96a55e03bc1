package sharedsecret

import (
	"cmp"
	"strings"

	api "github.com/groundwork-fn/groundwork/apis/sharedawssecret"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/naming"
	"github.com/groundwork-fn/groundwork/common/policy"
)

// adoptedAnnotation remembers that a secret is not ours to delete, after arn has left the XR.
const adoptedAnnotation = naming.Prefix + "adopted"

var secretType = compose.Type{APIVersion: "secretsmanager.aws.m.upbound.io/v1beta1", Kind: "Secret"}

type secret struct {
	Name                        string            `json:"name"`
	Region                      string            `json:"region"`
	RecoveryWindowInDays        *int              `json:"recoveryWindowInDays"`
	ForceOverwriteReplicaSecret bool              `json:"forceOverwriteReplicaSecret,omitempty"`
	KMSKeyID                    string            `json:"kmsKeyId,omitempty"`
	Tags                        map[string]string `json:"tags,omitempty"`
}

// addSecret composes the secret, orphans any earlier one, and returns its ARN if that is known.
func (s *sharedSecret) addSecret() (arn string) {
	key := s.names.stem + secretKeySuffix
	observed := s.req.Observed(key)
	switch {
	case !s.secret.Create:
		arn = s.secret.ARN
	case s.isAnother(observed):
		s.rsp.Wait("ReplacingSecret", "orphaning the secret under key %s, to manage %s in its place", key, s.names.secret)
	default:
		arn = s.manageSecret(key, observed)
	}
	for _, old := range s.req.ObservedKeys() {
		if strings.HasSuffix(old, secretKeySuffix) && !s.rsp.Resources.Has(old) && s.req.Observed(old).Type() == secretType {
			s.rsp.Resources.Retire(old, policy.Orphan)
		}
	}
	return arn
}

// isAnother reports whether the key stands for another secret, as it can when
// arn comes or goes. The provider cannot turn one secret into another.
func (s *sharedSecret) isAnother(observed compose.Value) bool {
	if s.secret.ARN == "" {
		return observed.Get("spec", "forProvider", "name").Differs(s.names.secret)
	}
	managed := api.SecretsManagerSecret{Name: s.secret.Name, ARN: observed.Annotation(compose.ExternalName)}
	return managed.NameInARN() != "" && managed.NameInARN() != s.names.secret
}

func (s *sharedSecret) manageSecret(key string, observed compose.Value) (arn string) {
	via := s.via(s.AWS.ProviderConfigRef)
	adopted := cmp.Or(s.secret.ARN, observed.Annotation(adoptedAnnotation))
	if adopted != "" {
		via.Management = policy.Orphan
	}
	r := kinds.Managed(secretType, naming.Resource(s.names.stem, secretKeySuffix), via, secret{
		Name:                        s.names.secret,
		Region:                      s.AWS.Region,
		RecoveryWindowInDays:        s.secret.RecoveryWindowInDays,
		ForceOverwriteReplicaSecret: s.DeletionPolicy == policy.DeletionDelete,
		KMSKeyID:                    s.secret.KMSKeyID,
		Tags:                        s.tags,
	})
	s.rsp.Resources.Add(key, r.Annotate(compose.ExternalName, adopted).Annotate(adoptedAnnotation, adopted))
	return cmp.Or(adopted, observed.Text("status", "atProvider", "arn"))
}
