package sharedsecret

import (
	"slices"
	"strings"

	api "github.com/groundwork-fn/groundwork/apis/sharedawssecret"
	"github.com/groundwork-fn/groundwork/common/aws"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/naming"
)

type user struct {
	Tags map[string]string `json:"tags,omitempty"`
}

type readPolicy struct {
	Policy string            `json:"policy"`
	Tags   map[string]string `json:"tags,omitempty"`
}

type attachment struct {
	PolicyARNSelector kinds.ControllerSelector `json:"policyArnSelector"`
	UserSelector      kinds.ControllerSelector `json:"userSelector"`
}

type accessKey struct {
	UserSelector kinds.ControllerSelector `json:"userSelector"`
}

type statement struct {
	Effect   string   `json:"Effect"`
	Action   []string `json:"Action"`
	Resource []string `json:"Resource"`
}

// addReader composes the IAM user that reads the secret, and returns its name.
func (s *sharedSecret) addReader() string {
	set, via := s.rsp.Resources, s.via(s.AWS.ProviderConfigRef)
	// The four share a name for good, so one that has gone missing comes back as itself.
	name := set.Name(keyUser, set.Name(keyPolicy, set.Name(keyAccessKey, naming.IAM(s.req.Name+"-"+s.names.stem, "-secrets-read"))))

	reader := set.Add(keyUser, kinds.Managed(aws.IAMType("User"), name, via, user{s.tags}))
	set.Add(keyPolicy, kinds.Managed(aws.IAMType("Policy"), name, via, readPolicy{s.policyDocument(), s.tags}))
	set.Add(keyAttachment, kinds.Managed(aws.IAMType("UserPolicyAttachment"), name, via, attachment{kinds.SameXR, kinds.SameXR}))
	set.Add(keyAccessKey, kinds.Connected(aws.IAMType("AccessKey"), name, via, accessKey{kinds.SameXR}, s.names.localAccessKey))
	return reader.Name
}

func (s *sharedSecret) policyDocument() string {
	readable := []string{s.names.secret}
	for _, data := range s.ExternalSecret.Spec.Data {
		if s.isSibling(data.RemoteRef.Key) {
			readable = append(readable, data.RemoteRef.Key)
		}
	}
	slices.Sort(readable)
	readable = slices.Compact(readable)
	for i, name := range readable {
		// Exactly the six characters that AWS adds: "*" would match every secret that starts alike.
		readable[i] = s.secretARN(name + "-??????")
	}

	statements := []statement{{
		Effect:   "Allow",
		Action:   []string{"secretsmanager:GetSecretValue", "secretsmanager:DescribeSecret", "secretsmanager:ListSecretVersionIds"},
		Resource: readable,
	}}
	if s.secret.KMSKeyID != "" {
		statements = append(statements, statement{Effect: "Allow", Action: []string{"kms:Decrypt"}, Resource: []string{s.secret.KMSKeyID}})
	}
	return aws.Policy(statements...)
}

func (s *sharedSecret) secretARN(name string) string {
	return s.AWS.ARN("secretsmanager", s.AWS.Region, s.AWS.AccountID, "secret:"+name)
}

// isSibling reports whether key names another secret that the reader may be given.
func (s *sharedSecret) isSibling(key string) bool {
	return strings.HasPrefix(key, s.names.secret+"-") && api.ValidName(key)
}
