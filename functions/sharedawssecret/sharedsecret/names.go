package sharedsecret

import (
	"cmp"

	api "github.com/groundwork-fn/groundwork/apis/sharedawssecret"
	"github.com/groundwork-fn/groundwork/common/naming"
)

type names struct {
	// secret is the name in AWS. stem is what the key and the IAM names are built
	// from, which is not that name when an ARN stands in for namePrefix's secret.
	secret, stem   string
	localAccessKey string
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
	inGroup := nameInGroup(s.Upbound, s.ExternalSecret.Name)
	return names{
		secret:         cmp.Or(s.secret.Name, inARN, fromPrefix),
		stem:           cmp.Or(s.secret.Name, fromPrefix, inARN),
		localAccessKey: s.localAccessKey(inGroup.accessKey),
		groupNames:     inGroup,
	}
}

// localAccessKey names the Secret that the access key is written to. AWS shows
// a key only as it is made, so a Secret with a new name would stay empty.
func (s *sharedSecret) localAccessKey(usual string) string {
	name := s.req.Observed(keyAccessKey).Text("spec", "writeConnectionSecretToRef", "name")
	for reference := range s.req.Observed(keyAccessKeyCopy).Get("spec", "references").Items() {
		name = cmp.Or(name, reference.Text("patchesFrom", "name"))
	}
	return cmp.Or(name, usual)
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
