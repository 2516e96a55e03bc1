package aws_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/check"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/platform/aws"
	"github.com/groundwork-fn/groundwork/common/policy"
)

var path = field.NewPath("aws")

func fieldsOf(problems check.Problems) (fields []string) {
	for _, p := range problems {
		fields = append(fields, p.Field)
	}
	return fields
}

func TestAllEightPartitions(t *testing.T) {
	for region, partition := range map[string]string{
		"eu-west-1": "aws", "ap-southeast-7": "aws", "il-central-1": "aws", "cn-northwest-1": "aws-cn", "us-gov-east-1": "aws-us-gov", "eusc-de-east-1": "aws-eusc",
		"us-iso-west-1": "aws-iso", "us-isob-east-1": "aws-iso-b", "eu-isoe-west-1": "aws-iso-e", "us-isof-south-1": "aws-iso-f",
	} {
		account := aws.Account{ID: "123456789012", Region: region}
		require.Empty(t, account.CheckSpelling(path))
		require.Equal(t, "arn:"+partition+":iam::123456789012:role/a", account.IAMARN("role/a"))
		require.Equal(t, "arn:"+partition+":kms:"+region+":123456789012:key/a:b", account.ARN("kms", "key/a:b"))
		require.Equal(t, account, aws.AccountOf(account.ARN("kms", "key/a:b")))
	}
}

func TestWhatIsNoARNHasNoAccount(t *testing.T) {
	for _, text := range []string{"", "arn:aws:iam::1", "urn:aws:iam::1:role/a"} {
		require.Zero(t, aws.AccountOf(text))
	}
}

func TestMisspeltRegions(t *testing.T) {
	for _, region := range []string{"eu-wset-1", "eu-west", "euwest1", "eu-west-1a", "europe-west-1", "west-1", "eu-west-", "1"} {
		require.Equal(t, []string{"aws.region"}, fieldsOf(check.Problems(aws.Account{Region: region}.CheckSpelling(path))), region)
	}
}

func TestNothingInAnAccountMayWidenAPolicy(t *testing.T) {
	for account, want := range map[aws.Account][]string{
		{ID: "123456789012", Region: "eu-west-1"}: nil,
		{ID: "*", Region: "*"}:                    {"aws.accountId", "aws.region"},
		{ID: "12345678901?", Region: "eu:x"}:      {"aws.accountId", "aws.region"},
		{ID: "${aws:userid}"}:                     {"aws.accountId"},
	} {
		var problems check.Problems
		account.CheckForPolicy(&problems, path)
		require.Equal(t, want, fieldsOf(problems), account)
	}
}

func TestCheckStays(t *testing.T) {
	for was, want := range map[aws.Account][]string{
		{}:                             nil,
		{ID: "1", Region: "eu-west-1"}: nil,
		{ID: "2"}:                      {"aws.accountId"},
		{ID: "1", Region: "us-east-1"}: {"aws.region"},
	} {
		var problems check.Problems
		aws.Account{ID: "1", Region: "eu-west-1"}.CheckStays(&problems, path, was)
		require.Equal(t, want, fieldsOf(problems), was)
	}
}

func TestCheckARN(t *testing.T) {
	for arn, valid := range map[string]bool{
		"": true,
		"arn:aws:iam::aws:policy/AdministratorAccess":       true,
		"arn:aws-iso-b:iam::123456789012:policy/path/a+b@c": true,
		"arn:aws:iam::123456789012:role/a":                  false,
		"arn:aws:kms:eu-west-1:123456789012:policy/a":       false,
		"arn:aws:iam::123456789012:policy/*":                false,
		"arn:aws:iam::123456789012:policy/":                 false,
		"arn:aws:iam::123456789012:policy/a\n":              false,
		"AdministratorAccess":                               false,
	} {
		var problems check.Problems
		aws.CheckARN(&problems, path, arn, "iam", "policy/")
		require.Equal(t, valid, len(problems) == 0, arn)
	}
}

func TestIAMNamesFitAndStayApart(t *testing.T) {
	require.Equal(t, "shop-admin", aws.IAMName("shop", "-admin"))
	long := strings.Repeat("a", 70)
	one, other := aws.IAMName(long+"1", "-admin"), aws.IAMName(long+"2", "-admin")
	require.Regexp(t, `^a{47}-[0-9a-f]{10}-admin$`, one)
	require.NotEqual(t, one, other)
}

func TestABoundaryThatIsRemovedIsSentAsEmpty(t *testing.T) {
	via := kinds.Via{Management: policy.Orphan}
	boundary, facts := aws.Boundary("", nil, &via)
	require.Nil(t, boundary, "one that was set by hand is left alone")
	require.Nil(t, facts)
	require.Equal(t, policy.Orphan, via.Management)

	var composed lifecycle.Entry
	for _, wanted := range []string{"fence", "", ""} {
		via = kinds.Via{Management: policy.Orphan}
		boundary, facts = aws.Boundary(wanted, &composed, &via)
		require.Equal(t, &wanted, boundary)
		require.Equal(t, policy.Management{"Create", "Observe", "Update"}, via.Management)
		composed.Facts = lifecycle.EncodeFacts(facts)
	}
}

func TestTagsMergeWithoutRegardToCase(t *testing.T) {
	var problems check.Problems
	tags := map[string]string{"Team": "platform", "stage": "test"}
	aws.MergeTags(&problems, path, tags, map[string]string{"TEAM": "shop", "größe": "", "a b_.:/=+-@": strings.Repeat("é", 256)})
	require.Empty(t, problems)
	require.Equal(t, map[string]string{"TEAM": "shop", "stage": "test", "größe": "", "a b_.:/=+-@": strings.Repeat("é", 256)}, tags)
}

func TestBadTags(t *testing.T) {
	var problems check.Problems
	long := strings.Repeat("k", 129)
	aws.MergeTags(&problems, path, map[string]string{}, map[string]string{"": "v", "AWS:x": "v", "B": "v", "b": "v", "c": "a,b", "d": strings.Repeat("v", 257), long: "v"})
	require.Equal(t, []string{"aws[]", "aws[AWS:x]", "aws[b]", "aws[c]", "aws[d]", "aws[" + long + "]"}, fieldsOf(problems))
}

func TestReservedTags(t *testing.T) {
	for key, reserved := range map[string]bool{"aws:cloudformation:stack-id": true, "Crossplane-Name": true, "crossplane-providerconfig": true, "crossplane-team": false, "aws": false} {
		require.Equal(t, reserved, aws.IsReservedTag(key), key)
	}
}
