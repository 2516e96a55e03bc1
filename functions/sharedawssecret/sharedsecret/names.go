package sharedsecret

import (
	"cmp"

	"github.com/groundwork-fn/groundwork/common/naming"
	"github.com/groundwork-fn/groundwork/common/platform/secretsmanager"
)

type names struct {
	// secret is the name in AWS. The resource's key and the IAM names are built from
	// stem, which differs from it only when the XR has both an arn and a namePrefix.
	secret, stem string
	// These are in the group. objects starts the names of the Objects for the last two.
	accessKey, store, externalSecret, objects string
}

func (s *sharedSecret) name() names {
	inARN, fromPrefix := secretsmanager.NameInARN(s.secret.ARN, s.secret.Name), ""
	if s.AWS.NamePrefix != "" {
		fromPrefix = s.AWS.NamePrefix + secretsmanager.DefaultNameSuffix
	}
	u := s.Upbound
	keyStem, store, objects := u.Group, u.ControlPlane, u.ControlPlane
	if u.StoreName != "" {
		keyStem = u.Group + "-" + u.StoreName
		store, objects = u.StoreName, keyStem
	}
	return names{
		secret:         cmp.Or(s.secret.Name, inARN, fromPrefix),
		stem:           cmp.Or(s.secret.Name, fromPrefix, inARN),
		accessKey:      naming.Resource(keyStem, "-secrets-read-access-key"),
		store:          store,
		externalSecret: cmp.Or(s.ExternalSecret.Name, store),
		objects:        objects,
	}
}
