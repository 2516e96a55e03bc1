package naming_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/groundwork-fn/groundwork/common/naming"
)

// These are stored in users' clusters. The hashes are from sha256sum.
func TestNamesNeverChange(t *testing.T) {
	require.Equal(t, strings.Repeat("a", 58)+"-admin", naming.Fit(strings.Repeat("a", 58), "-admin", 64))
	require.Equal(t, strings.Repeat("a", 47)+"-1d1df106b8-admin", naming.Fit(strings.Repeat("a", 59), "-admin", 64))
	require.Equal(t, "prod-db-password-baca23c099-secret", naming.Resource("Prod/db_Password", "-secret"))
	require.Equal(t, "27d1c6c5e3-secret", naming.Resource("/", "-secret"))
}

func randomName(r *rand.Rand, alphabet string, longest int) string {
	letters := []rune(alphabet)
	name := make([]rune, r.IntN(longest))
	for i := range name {
		name[i] = letters[r.IntN(len(letters))]
	}
	return string(name)
}

func TestValidAgreesWithKubernetes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for range 3000 {
		for _, name := range []string{randomName(r, "az09-.", 7), randomName(r, "a-.A_/é`{", 4), strings.Repeat("a", r.IntN(260))} {
			require.Equal(t, len(validation.IsDNS1123Subdomain(name)) == 0, naming.Valid(name), "%q", name)
			require.Equal(t, len(validation.IsDNS1123Label(name)) == 0, naming.ValidLabel(name), "%q", name)
		}
	}
}

func TestAnyBaseGivesAValidNameOfItsOwn(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 0))
	bases := map[string]string{}
	for i := range 2000 {
		for _, base := range []string{randomName(r, "abZ9-./_+=@é", 90), randomName(r, "a.", 70), fmt.Sprint(strings.Repeat("preview-", 7), i)} {
			name := naming.Fit(base, "-secrets-read", 64)
			require.Empty(t, validation.IsDNS1123Subdomain(name), "%q", base)
			require.LessOrEqual(t, len(name), 64)
			require.True(t, strings.HasSuffix(name, "-secrets-read"))
			if other, taken := bases[name]; taken {
				require.Equal(t, other, base)
			}
			bases[name] = base
		}
	}
}
