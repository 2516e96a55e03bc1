package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/tests/internal/rig"
)

// TestTheActionsScripts runs them as a runner would, on a Git repository, with a script in place of gh.
func TestTheActionsScripts(t *testing.T) {
	for _, program := range []string{"bash", "git", "jq", "shasum"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("it needs %s, which GitHub's runners have", program)
		}
	}
	root, err := filepath.Abs(rig.Root)
	require.NoError(t, err)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/action", Cmds: commands,
		Setup: func(env *testscript.Env) error {
			for _, variable := range []string{
				"ACTION=" + root + "/actions/diff", "PATH=$WORK/bin:" + os.Getenv("PATH"), "RUNNER_TEMP=$WORK",
				"GITHUB_OUTPUT=$WORK/output", "GITHUB_STEP_SUMMARY=$WORK/summary", "GITHUB_PATH=$WORK/path", "GITHUB_REPOSITORY=acme/platform",
				"GIT_AUTHOR_NAME=a", "GIT_AUTHOR_EMAIL=a@example.com", "GIT_COMMITTER_NAME=a", "GIT_COMMITTER_EMAIL=a@example.com",
			} {
				env.Vars = append(env.Vars, strings.ReplaceAll(variable, "$WORK", env.WorkDir))
			}
			return os.CopyFS(filepath.Join(env.WorkDir, "examples"), os.DirFS(filepath.Join(root, "examples")))
		},
	})
}
