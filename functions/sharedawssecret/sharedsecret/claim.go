package sharedsecret

import (
	"slices"

	api "github.com/groundwork-fn/groundwork/apis/sharedawssecret"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/ownership"
)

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

// ownClaim also warns of what a new name leaves behind.
func (s *sharedSecret) ownClaim() ownership.Claim {
	claim := s.names.claim(s.Upbound.Group)
	if s.ExternalSecret.Name == "" {
		claim.Names[2].Field = storeNamePath
	}
	objects := []compose.Value{s.req.Observed(keyAccessKeyCopy), s.req.Observed(keyStore), s.req.Observed(keyExternalSecret)}
	// An Object that has gone missing does not make a newcomer of an XR that has the others.
	composed := slices.ContainsFunc(objects, compose.Value.Exists)
	for i, name := range []string{s.names.accessKey, s.names.store, s.names.externalSecret} {
		was := kinds.ManifestOf(objects[i])
		metadata := was.Get("metadata")
		renamed := metadata.Get("name").Differs(name) || metadata.Get("namespace").Differs(s.Upbound.Group)
		if claim.Names[i].Composed = composed && !renamed; renamed {
			s.rsp.Warn("LeftBehind", "%s %s/%s is no longer managed: delete it, unless another XR has it", was.Text("kind"), was.Namespace(), was.Name())
		}
	}
	// This one, and the Object of its name, outlast a new storeName.
	claim.Names = append(claim.Names, ownership.Name{What: "local Secret " + s.req.Namespace + "/" + s.names.localAccessKey, Field: storeNamePath, Composed: composed})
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
