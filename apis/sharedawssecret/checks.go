package sharedawssecret

import (
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/aws"
	"github.com/groundwork-fn/groundwork/common/check"
)

// NameRule says what ValidName accepts.
const NameRule = "a secret's name is at most 512 letters, digits and characters of /_+=.@-"

// DefaultNameSuffix follows namePrefix in the name of a secret that is given none.
const DefaultNameSuffix = "-config"

// arnTail is how many characters AWS adds to a secret's name in its ARN: a dash and six random ones.
const arnTail = 7

// ValidName reports whether Secrets Manager takes name.
func ValidName(name string) bool {
	return name != "" && len(name) <= 512 && !strings.ContainsFunc(name, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && !strings.ContainsRune("/_+=.@-", r)
	})
}

// NameInARN returns the name of the secret that s.ARN stands for, or "" if it is none's.
func (s *SecretsManagerSecret) NameInARN() string {
	_, name, _ := strings.Cut(s.ARN, ":secret:")
	// AWS also takes an ARN without its tail, and a default name ends in what looks like one.
	if end := len(name) - arnTail; end > 0 && name[end] == '-' && name != s.Name && name[end:] != DefaultNameSuffix {
		name = name[:end]
	}
	if !ValidName(name) {
		return ""
	}
	return name
}

// Check checks s, which is at path and may be nil.
func (s *SecretsManagerSecret) Check(problems *check.Problems, path *field.Path) {
	if s == nil {
		return
	}
	problems.That(ValidName(s.Name), path.Child("name"), s.Name, NameRule)
	switch name := s.NameInARN(); {
	case s.ARN == "":
	case name == "" || !strings.HasPrefix(s.ARN, "arn:"):
		problems.Add(field.Invalid(path.Child("arn"), s.ARN, "must be a secret's ARN: arn:aws:secretsmanager:REGION:ACCOUNT:secret:NAME-XXXXXX"))
	default:
		problems.That(name == s.Name, path.Child("name"), s.Name, "contradicts arn, which is the secret "+name+": leave name out, or make them agree")
	}
	if days := s.RecoveryWindowInDays; s.Create && days != nil && *days != 0 && (*days < 7 || *days > 30) {
		problems.Add(field.Invalid(path.Child("recoveryWindowInDays"), *days, "must be 0, or from 7 to 30"))
	}
	aws.CheckARN(problems, path.Child("kmsKeyId"), s.KMSKeyID, "kms", "key/")
}

// Check checks e, which is at path.
func (e *ExternalSecret) Check(problems *check.Problems, path *field.Path) {
	problems.Name(path.Child("name"), e.Name)
	problems.Label(path.Child("namespace"), e.Namespace)
	if e.RefreshInterval != "" {
		interval, err := time.ParseDuration(e.RefreshInterval)
		problems.That(err == nil && interval >= 0, path.Child("refreshInterval"), e.RefreshInterval, "must be a duration, such as 30s, 15m or 1h")
	}
	for i, data := range e.Spec.Data {
		problems.SecretKey(path.Child("spec", "data").Index(i).Child("secretKey"), data.SecretKey)
	}
}
