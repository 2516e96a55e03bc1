package settings_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/platform/settings"
)

func TestAListMatchesIfAnyPatternDoes(t *testing.T) {
	patterns := settings.Patterns{"payments", "payments-*"}
	for text, want := range map[string]bool{"payments": true, "payments-": true, "payments-eu/1": true, "payments2": false, "my-payments": false, "": false} {
		require.Equal(t, want, patterns.Match(text), text)
	}
	require.False(t, settings.Patterns{}.Match(""))
}

func TestPatternsAgreeWithRegularExpressions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func(alphabet string) string {
		text := make([]byte, random.IntN(7))
		for i := range text {
			text[i] = alphabet[random.IntN(len(alphabet))]
		}
		return string(text)
	}
	matches := 0
	for range 1000 {
		pattern := draw("aaab.?***")
		expression := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*") + "$")
		for range 50 {
			text := draw("aaaab.?*")
			want := expression.MatchString(text)
			require.Equal(t, want, settings.Patterns{pattern}.Match(text), "%q against %q", text, pattern)
			if want {
				matches++
			}
		}
	}
	require.Greater(t, matches, 2000, "the cases must not all be misses")
}
