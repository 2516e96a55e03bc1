package sharedsecret

import (
	"cmp"

	api "github.com/groundwork-fn/groundwork/apis/sharedawssecret"
	"github.com/groundwork-fn/groundwork/common/naming"
)

type names struct {
	// secret is the name in AWS. stem is what the key and the IAM names are built
	// from, which is not that name when an ARN stands in for namePrefix's secret.
	secret, stem string
	groupNames
}

// groupNames are those of what the XR puts in the group, which other XRs share.
type groupNames struct {
	accessKey, store, externalSecret string
	// objects starts the names of the Objects for the last two.
	objects string
}

func (s *sharedSecret) name() names {
	inARN, fromPrefix := s.secret.NameInARN(), ""
	if s.AWS.NamePrefix != "" {
		fromPrefix = s.AWS.NamePrefix + api.DefaultNameSuffix
	}
	return names{
		secret:     cmp.Or(s.secret.Name, inARN, fromPrefix),
		stem:       cmp.Or(s.secret.Name, fromPrefix, inARN),
		groupNames: nameInGroup(s.Upbound, s.ExternalSecret.Name),
	}
}

func nameInGroup(u api.Upbound, externalSecret string) groupNames {
	keyStem, store, objects := u.Group, u.ControlPlane, u.ControlPlane
	if u.StoreName != "" {
		keyStem = u.Group + "-" + u.StoreName
		store, objects = u.StoreName, keyStem
	}
	return groupNames{
		accessKey:      naming.Resource(keyStem, "-secrets-read-access-key"),
		store:          store,
		externalSecret: cmp.Or(externalSecret, store),
		objects:        objects,
	}
}
