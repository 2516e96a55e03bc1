package check_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/check"
)

func TestChecks(t *testing.T) {
	letters := func(n int) string { return strings.Repeat("a", n) }
	tests := map[string]struct {
		check     func(*check.Problems, *field.Path, string)
		good, bad []string
	}{
		"a name":                  {(*check.Problems).Name, []string{"a.b-c", letters(253)}, []string{"A", "a_b", "-a", "a/b", letters(254)}},
		"a label":                 {(*check.Problems).Label, []string{"a-b", letters(63)}, []string{"a.b", "a-", letters(64)}},
		"a ProviderConfig's name": {(*check.Problems).ProviderConfigName, []string{"a.b", letters(63)}, []string{"a b", letters(64)}},
		"a Secret's key":          {(*check.Problems).SecretKey, []string{".dockerconfigjson", "A_b"}, []string{"a/b", ".."}},
		"a duration":              {(*check.Problems).Duration, []string{"0", "1h30m", "1.5s"}, []string{"1d", "5", "+1s", ".5s", "-1s", "9999999999h"}},
	}
	path := field.NewPath("spec", "x")
	for reason, test := range tests {
		t.Run(reason, func(t *testing.T) {
			for _, value := range append(test.good, "") {
				var problems check.Problems
				test.check(&problems, path, value)
				require.Empty(t, problems)
			}
			for _, value := range test.bad {
				var problems check.Problems
				test.check(&problems, path, value)
				require.Len(t, problems, 1, value)
				require.Equal(t, "spec.x", problems[0].Field)
			}
		})
	}
}
