package sharedsecret

import (
	"cmp"
	"slices"

	api "github.com/groundwork-fn/groundwork/apis/sharedawssecret"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/naming"
	"github.com/groundwork-fn/groundwork/common/ownership"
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
		fromPrefix = s.AWS.NamePrefix + "-config"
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

var (
	storeNamePath    = upboundPath.Child("storeName")
	externalNamePath = externalPath.Child("name")
)

func (n groupNames) claim(group string) ownership.Claim {
	return ownership.Claim{Scope: "secrets/" + group, Names: []ownership.Name{
		{What: "Secret " + group + "/" + n.accessKey, Field: storeNamePath},
		{What: "SharedSecretStore " + group + "/" + n.store, Field: storeNamePath},
		{What: "SharedExternalSecret " + group + "/" + n.externalSecret, Field: externalNamePath},
	}}
}

func (s *sharedSecret) ownClaim() ownership.Claim {
	claim := s.names.claim(s.Upbound.Group)
	if s.ExternalSecret.Name == "" {
		claim.Names[2].Field = storeNamePath
	}
	objects := []compose.Value{s.req.Observed(keyAccessKeyCopy), s.req.Observed(keyStore), s.req.Observed(keyExternalSecret)}
	// An Object that has gone missing does not make a newcomer of an XR that has the others.
	if !slices.ContainsFunc(objects, compose.Value.Exists) {
		return claim
	}
	for i, name := range []string{s.names.accessKey, s.names.store, s.names.externalSecret} {
		metadata := kinds.ManifestOf(objects[i]).Get("metadata")
		claim.Names[i].Composed = !metadata.Get("name").Differs(name) && !metadata.Get("namespace").Differs(s.Upbound.Group)
	}
	return claim
}

func claimOfPeer(xr compose.Value) ownership.Claim {
	parameters := xr.Get("spec", "parameters")
	var upbound api.Upbound
	if len(parameters.Get("upbound").Decode(&upbound, upboundPath)) > 0 {
		return ownership.Claim{}
	}
	return nameInGroup(upbound, parameters.Text("externalSecret", "name")).claim(upbound.Group)
}
