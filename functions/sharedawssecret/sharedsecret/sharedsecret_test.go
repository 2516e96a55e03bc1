package sharedsecret_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
	"github.com/groundwork-fn/groundwork/functions/sharedawssecret/sharedsecret"
)

const (
	xr = `
apiVersion: sa.upbound.io/v1
kind: SharedAWSSecret
metadata: {name: db, namespace: apps}
spec:
  parameters:
    deletionPolicy: Delete
    aws: {accountId: "123456789012", region: eu-west-1, namePrefix: shop, providerConfigRef: {name: aws}}
    upbound: {group: retail, controlPlane: web, providerConfigRef: {name: retail-group}}`

	secretKey = "shop-config-secretsmanager-secret"
	arnStart  = "arn:aws:secretsmanager:eu-west-1:123456789012:secret:"
	kmsKey    = "arn:aws:kms:eu-west-1:123456789012:key/k"
)

func secret(fields string) string { return "aws: {secretsManagerSecret: {" + fields + "}}" }
func adopt(name string) string    { return secret("arn: '" + arnStart + name + "-Ab12Cd'") }

func start(t *testing.T, given string) *simtest.Story {
	t.Helper()
	return simtest.Start(t, sharedsecret.Compose, simtest.Parse(t, xr, simtest.Parameters(given)))
}

// Keys and names are stored in users' clusters. Nothing may rewrite these lists.
func TestKeysAndNames(t *testing.T) {
	require.Equal(t, map[string]string{
		"shop-config-secretsmanager-secret": "Secret shop-config-secretsmanager-secret",
		"iamUserSecretRead":                 "User db-shop-config-secrets-read",
		"iamPolicySecretRead":               "Policy db-shop-config-secrets-read",
		"iamPolicySecretReadAttach":         "UserPolicyAttachment db-shop-config-secrets-read",
		"iamUserAccessKey":                  "AccessKey db-shop-config-secrets-read",
		"envIamUserKeySecret":               "Object retail-secrets-read-access-key",
		"sharedSecretsStore":                "Object web-sss",
		"sharedExternalSecret":              "Object web-ses",
	}, start(t, "").Names())
	require.Equal(t, map[string]string{
		"Prod/db-secretsmanager-secret": "Secret prod-db-7bba600571-secretsmanager-secret",
		"iamUserSecretRead":             "User db-prod-db-34894e34b1-secrets-read",
		"iamPolicySecretRead":           "Policy db-prod-db-34894e34b1-secrets-read",
		"iamPolicySecretReadAttach":     "UserPolicyAttachment db-prod-db-34894e34b1-secrets-read",
		"iamUserAccessKey":              "AccessKey db-prod-db-34894e34b1-secrets-read",
		"envIamUserKeySecret":           "Object retail-two-secrets-read-access-key",
		"sharedSecretsStore":            "Object retail-two-sss",
		"sharedExternalSecret":          "Object retail-two-ses",
	}, start(t, secret("name: Prod/db")+", upbound: {storeName: two}").Names())
}

func TestEdits(t *testing.T) {
	const policy, external = "update iamPolicySecretRead", "update sharedExternalSecret"
	inGroup := []string{"update envIamUserKeySecret", external, "update sharedSecretsStore"}
	replaced := []string{"create " + secretKey, "orphan " + secretKey, "overwrite " + secretKey, policy, external}
	tagged := []string{policy, "update iamUserSecretRead", "update " + secretKey}
	tests := map[string]struct {
		given, edit string
		want        []string
	}{
		"create: false orphans the secret": {"", secret("create: false"), []string{"orphan " + secretKey}},
		"so does a new name":               {"", secret("name: new"), []string{"create new-secretsmanager-secret", "orphan " + secretKey, policy, external}},
		"and another secret's ARN":         {"", adopt("other"), replaced},
		"another ARN is another resource":  {adopt("other"), adopt("third"), replaced},
		"an ARN may lack its tail":         {"", secret("arn: '" + arnStart + "shop-config'"), []string{"update " + secretKey}},
		"without it, another secret is orphaned, and ours made": {
			adopt("other"), secret("arn: null"), replaced,
		},
		"without it, the same secret stays adopted": {adopt("shop-config"), secret("arn: null"), nil},
		"storeName keeps the access key":            {"", "upbound: {storeName: two}", inGroup},
		"and so does removing it":                   {"upbound: {storeName: two}", "upbound: {storeName: null}", inGroup},
		"a KMS key is added":                        {"", secret("kmsKeyId: '" + kmsKey + "'"), []string{policy, "update " + secretKey}},
		"and removed":                               {secret("kmsKeyId: '" + kmsKey + "'"), secret("kmsKeyId: null"), []string{policy, "update " + secretKey}},
		"tags are added":                            {"", "aws: {tags: {a: b}}", tagged},
		"and taken off":                             {"aws: {tags: {a: b}}", "aws: {tags: null}", tagged},
		"an interval is set":                        {"", "externalSecret: {refreshInterval: 1h}", []string{external}},
		"and unset":                                 {"externalSecret: {refreshInterval: 1h}", "externalSecret: null", []string{external}},
	}
	for reason, test := range tests {
		t.Run(reason, func(t *testing.T) {
			s := start(t, test.given)
			require.Equal(t, test.want, s.Edit(test.edit))
			require.True(t, s.Result(s.XR).Ready)
		})
	}
}

func TestAnAdoptedSecretIsNeverDeleted(t *testing.T) {
	s := start(t, adopt("other"))
	s.Is(`
forProvider: {name: other, region: eu-west-1, forceOverwriteReplicaSecret: true}
managementPolicies: [Create, Observe, Update, LateInitialize]
providerConfigRef: {kind: ProviderConfig, name: aws}`, s.Applied(secretKey)["spec"])
	s.Is(`{secretName: other, secretArn: "`+arnStart+`other-Ab12Cd", userName: db-shop-config-secrets-read, deletionPolicy: Delete}`,
		s.Get(s.XR).Child("status").With(nil, "conditions"))
}

func TestThePolicyGrantsNoMoreThanIsRead(t *testing.T) {
	var data []string
	for _, key := range []string{"shop-config-z", "shop-config-*", "other", "shop-config-a", "shop-config-z", "shop-config"} {
		data = append(data, "{secretKey: k, remoteRef: {key: '"+key+"'}}")
	}
	s := start(t, "aws: {region: cn-north-1, secretsManagerSecret: {kmsKeyId: '"+kmsKey+"'}}, externalSecret: {spec: {data: ["+strings.Join(data, ",")+"]}}")
	const arn = "arn:aws-cn:secretsmanager:cn-north-1:123456789012:secret:shop-config"
	require.YAMLEq(t, `
Version: "2012-10-17"
Statement:
- Effect: Allow
  Action: ["secretsmanager:GetSecretValue", "secretsmanager:DescribeSecret", "secretsmanager:ListSecretVersionIds"]
  Resource: ["`+arn+`-??????", "`+arn+`-a-??????", "`+arn+`-z-??????"]
- {Effect: Allow, Action: ["kms:Decrypt"], Resource: ["`+kmsKey+`"]}`, s.Resource("iamPolicySecretRead").Text("spec", "forProvider", "policy"))
	require.Equal(t, []string{"KeyNotReadable"}, s.Warnings())
	require.Contains(t, s.Result(s.XR).Warnings[0].Text, `"shop-config-*", "other"`)
}

func TestWarnings(t *testing.T) {
	require.Equal(t, []string{"UnusualAccountID", "UnknownDeletionPolicy", "SecretElsewhere", "GeneratorIgnored"}, start(t,
		"deletionPolicy: delete, aws: {accountId: '${ID}', secretsManagerSecret: {arn: '"+arnStart+"shop-config'}}, externalSecret: {spec: {data: [{secretKey: k, remoteRef: {key: shop-config}, sourceRef: {generatorRef: {name: g}}}]}}").Warnings())
}

func TestThePlatformsTagsAreDefaults(t *testing.T) {
	s := start(t, "aws: {tags: {own: xr, both: xr}}")
	s.Put(simtest.Parse(t, `{apiVersion: apiextensions.crossplane.io/v1beta1, kind: EnvironmentConfig, metadata: {name: groundwork},
  data: {aws: {tags: {both: config, config: config, step: config}}}}`))
	s.Context = simtest.Parse(t, "apiextensions.crossplane.io/environment: {aws: {tags: {step: step}}}")
	s.Settle()
	s.Is("tags: {own: xr, both: xr, config: config, step: step}", s.Applied("iamUserSecretRead").Get("spec", "forProvider"))
}

func TestRefusals(t *testing.T) {
	const p, s = "spec.parameters.", "spec.parameters.aws.secretsManagerSecret."
	for edit, want := range map[string][]string{
		"aws: null, upbound: {controlPlane: null}":                   {p + "aws", p + "upbound.controlPlane"},
		"aws: {namePrefix: null, accountId: 123456789012}":           {p + "aws.accountId", p + "aws.namePrefix"},
		"aws: {namePrefix: '*', accountId: '*', region: 'eu:*'}":     {p + "aws.accountId", p + "aws.namePrefix", p + "aws.region"},
		secret("name: 'a b', recoveryWindowInDays: 3"):               {s + "name", s + "recoveryWindowInDays"},
		secret("name: a, arn: '" + arnStart + "b-Ab12Cd'"):           {s + "name"},
		secret("arn: b, kmsKeyId: '*'"):                              {s + "arn", s + "kmsKeyId"},
		"aws: {tags: {'aws:x': a, b: '*'}}, upbound: {storeName: A}": {p + "aws.tags[aws:x]", p + "aws.tags[b]", p + "upbound.storeName"},
		"externalSecret: {namespace: a.b, refreshInterval: 1d}":      {p + "externalSecret.namespace", p + "externalSecret.refreshInterval"},
	} {
		t.Run(edit, func(t *testing.T) {
			story := start(t, "")
			require.Empty(t, story.Edit(edit))
			require.Equal(t, want, story.Refused())
		})
	}
}

func TestTwoForOneGroup(t *testing.T) {
	older := simtest.Parse(t, xr, "metadata: {namespace: zoo}", simtest.Parameters("aws: {namePrefix: zoo}, upbound: {controlPlane: api}"))
	s := simtest.Start(t, sharedsecret.Compose, simtest.Parse(t, xr), older)
	require.EqualError(t, s.Result(s.XR).Problems.ToAggregate(), "spec.parameters.upbound.storeName: Forbidden: "+
		"Secret retail/retail-secrets-read-access-key belongs to SharedAWSSecret zoo/db: set this field to a name of this XR's own")
	require.True(t, s.Result(older.ID()).Ready)

	s.Edit("upbound: {storeName: two}")
	require.True(t, s.Result(s.XR).Ready)

	// A new storeName does not free the local Secret that the access key is in.
	s.Edit("upbound: {storeName: three}")
	newcomer := simtest.Parse(t, xr, "metadata: {name: new}", simtest.Parameters("upbound: {storeName: two}"))
	s.Put(newcomer)
	s.Edit("externalSecret: {name: three}")
	require.ErrorContains(t, s.Result(newcomer.ID()).Problems.ToAggregate(), "local Secret apps/retail-two-secrets-read-access-key belongs to SharedAWSSecret apps/db")

	// Age does not let the older one take a name that is held.
	s.XR = older.ID()
	require.Empty(t, s.Edit("externalSecret: {name: three}"))
	require.Equal(t, []string{"spec.parameters.externalSecret.name"}, s.Refused())
}
