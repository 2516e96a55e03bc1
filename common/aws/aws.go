// Package aws builds and checks ARNs, policy documents and tags.
package aws

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/check"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/naming"
)

// IAMType returns the type of an IAM managed resource.
func IAMType(kind string) compose.Type {
	return compose.Type{APIVersion: "iam.aws.m.upbound.io/v1beta1", Kind: kind}
}

// An Account is where an XR's AWS resources go.
type Account struct {
	AccountID string `json:"accountId" required:"true"`
	Region    string `json:"region" required:"true"`
}

// ARN returns an ARN in the partition of a's region.
func (a Account) ARN(service, region, account, resource string) string {
	partition := "aws"
	switch {
	case strings.HasPrefix(a.Region, "cn-"):
		partition = "aws-cn"
	case strings.HasPrefix(a.Region, "us-gov-"):
		partition = "aws-us-gov"
	}
	return strings.Join([]string{"arn", partition, service, region, account, resource}, ":")
}

// CheckForPolicy checks that the account and region, below path, are only text in a policy's resources.
func (a Account) CheckForPolicy(problems *check.Problems, path *field.Path) {
	problems.That(!strings.ContainsAny(a.AccountID, "*?"), path.Child("accountId"), a.AccountID, "would be a wildcard in the IAM policy: give the account's 12 digits")
	problems.That(naming.ValidLabel(a.Region), path.Child("region"), a.Region, "must be a region's code, such as eu-west-1")
}

// Warn warns of an ID that AWS will not take. Stored XRs have them, so it is no refusal.
func (a Account) Warn(rsp *compose.Response, path *field.Path) {
	if len(a.AccountID) != 12 || strings.Trim(a.AccountID, "0123456789") != "" {
		rsp.Warn("UnusualAccountID", "%s is %q, not 12 digits, so the ARNs built from it will match nothing", path.Child("accountId"), a.AccountID)
	}
}

var arnPattern = regexp.MustCompile(`^arn:aws[a-z-]*:[a-z]+:[a-z0-9-]*:[a-z0-9]+:[\w/+=,.@:-]+$`)

// CheckARN checks that arn names one resource of a service, of a kind such as "policy/".
func CheckARN(problems *check.Problems, path *field.Path, arn, service, kind string) {
	if arn == "" {
		return
	}
	parts := strings.SplitN(arn, ":", 6)
	problems.That(arnPattern.MatchString(arn) && parts[2] == service && strings.HasPrefix(parts[5], kind), path, arn,
		"must be an ARN with no wildcard, of the form arn:aws:"+service+":...:"+kind+"...")
}

// MaxTags is how many tags AWS allows on a resource.
const MaxTags = 50

// CheckTags checks tags against the limits that IAM and Secrets Manager share.
func CheckTags(problems *check.Problems, path *field.Path, tags map[string]string) {
	for _, key := range slices.Sorted(maps.Keys(tags)) {
		if key == "" || !validTagText(key, 128) || !validTagText(tags[key], 256) || strings.HasPrefix(strings.ToLower(key), "aws:") {
			problems.Add(field.Invalid(path.Key(key), tags[key], "a tag's key has 1 to 128 characters and does not start with aws:, "+
				"its value has at most 256, and both are letters, digits, spaces and characters of _.:/=+-@"))
		}
	}
}

func validTagText(text string, limit int) bool {
	return utf8.RuneCountInString(text) <= limit && !strings.ContainsFunc(text, func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.N, unicode.Z) && !strings.ContainsRune("_.:/=+-@", r)
	})
}

// Policy returns an IAM policy document. A statement is a struct with json tags.
func Policy[S any](statements ...S) string {
	document, _ := json.Marshal(struct { // Statements hold only strings.
		Version   string `json:"Version"`
		Statement []S    `json:"Statement"`
	}{"2012-10-17", statements})
	return string(document)
}
