package sharedsecret

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/naming"
	"github.com/groundwork-fn/groundwork/common/platform"
	"github.com/groundwork-fn/groundwork/common/platform/aws"
	"github.com/groundwork-fn/groundwork/common/policy"
)

// adoptedAnnotation has the ARN of a secret that is not ours to delete. Groundwork's first version reads it too.
const adoptedAnnotation = platform.Prefix + "adopted"

type secret struct {
	Name                        string            `json:"name"`
	Region                      string            `json:"region"`
	RecoveryWindowInDays        *int              `json:"recoveryWindowInDays"`
	ForceOverwriteReplicaSecret bool              `json:"forceOverwriteReplicaSecret,omitempty"`
	KMSKeyID                    string            `json:"kmsKeyId,omitempty"`
	Tags                        map[string]string `json:"tags,omitempty"`
}

// secretFacts has the keys of the tags that we have put on an adopted secret. The rest are its own.
type secretFacts struct {
	Tags []string `json:"tags"`
}

// addSecret returns the secret's resource, if it is observed, and whether the secret is there for the XR to read.
func (s *sharedSecret) addSecret() (observed compose.Value, exists bool) {
	if !s.secret.Create {
		s.status.SecretARN = s.secret.ARN
		return compose.Value{}, true
	}
	key := s.names.stem + secretKeySuffix
	want := lifecycle.Want{
		Family: secrets, Key: key, Identity: lifecycle.NewID(s.account.ID, s.account.Region, s.names.secret),
		Field: s.nameField(), Listed: cmp.Or(s.secret.ARN, s.plan.Listed(key)), Probe: true,
	}
	entry := s.plan.Find(secrets, key, want.Identity)
	if was := s.plan.Latest(secrets, key); entry == nil && was.ID().Part(2) == s.names.secret { // The same secret, with a mistyped account ID corrected.
		entry, want.Formerly = was, was.Identity
	}
	observed = entry.Observed()
	if s.secret.Name != "" && want.Listed == "" {
		want.IfFound = platform.NeedsAdopt(s.Adopt, s.nameField().String())
	}
	if entry != nil && entry.Inherited && entry.ExternalName() == "" && !entry.Ready() && entry.Failing() {
		want.Replace = policy.Orphan // Its creation failed, perhaps because the name is taken. A new resource looks for that secret.
	}

	forProvider := &secret{
		Name: s.names.secret, Region: s.account.Region, RecoveryWindowInDays: s.secret.RecoveryWindowInDays,
		ForceOverwriteReplicaSecret: s.plan.Deletion == policy.DeletionDelete, KMSKeyID: s.secret.KMSKeyID, Tags: s.tags,
	}
	want.Resource = kinds.Managed(secrets.Type, naming.Resource(s.names.stem, secretKeySuffix), s.viaAWS(), forProvider)
	arn := observed.Text("status", "atProvider", "arn")
	externalName := ""
	if entry.HasThing() { // Until then it may be an ARN that was mistyped.
		externalName = entry.ExternalName()
	}
	if strings.HasPrefix(externalName, "arn:") && (arn == "" || entry.Created()) {
		arn = externalName
	}
	if want.Keep = want.Listed != "" || entry != nil && (entry.Listed != "" || entry.Found); want.Keep {
		forProvider.Tags, want.Facts = s.withItsOwnTags(entry)
		want.Resource = want.Resource.Annotate(adoptedAnnotation, cmp.Or(want.Listed, arn))
	}
	// AWS also finds a secret by its name, which is how one that an earlier XR left is taken back.
	if !entry.Bound() || externalName != "" {
		want.Resource = want.Resource.Annotate(compose.ExternalName, cmp.Or(arn, externalName, s.names.secret))
	}
	s.status.SecretARN = cmp.Or(want.Listed, arn)
	return observed, s.plan.Add(want).Exists
}

// withItsOwnTags returns our tags over those that an adopted secret has, which the provider would replace.
func (s *sharedSecret) withItsOwnTags(entry *lifecycle.Entry) (map[string]string, secretFacts) {
	ours := slices.Collect(maps.Keys(s.tags))
	earlier := lifecycle.FactsOf[secretFacts](entry).Tags
	tags := entry.Observed().Get("status", "atProvider", "tags").Texts()
	maps.DeleteFunc(tags, func(key, _ string) bool {
		if slices.Contains(earlier, key) { // It is ours until the provider has removed it.
			ours = append(ours, key)
			return true
		}
		return aws.IsReservedTag(key)
	})
	maps.Copy(tags, s.tags)
	slices.Sort(ours)
	return tags, secretFacts{slices.Compact(ours)}
}
