package layout

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"
)

// A tag can be moved to other code. Dependabot keeps the version in the comment current.
func TestEveryActionIsPinnedByCommit(t *testing.T) {
	for _, pattern := range []string{".github/workflows/*", ".github/actions/*/action.yaml", "actions/*/action.yaml"} {
		files, err := filepath.Glob(filepath.Join("..", "..", pattern))
		require.NoError(t, err)
		require.NotEmpty(t, files, pattern)
		for _, file := range files {
			text, err := os.ReadFile(file)
			require.NoError(t, err)
			for _, use := range regexp.MustCompile(`uses: ([^.].*)`).FindAllStringSubmatch(string(text), -1) {
				require.Regexp(t, `@[0-9a-f]{40} # v\d+\.\d+\.\d+$`, use[1], file)
			}
		}
	}
}
