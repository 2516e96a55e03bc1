//go:build e2e

// Package acceptance runs the commands of docs/releasing.md in copies of the checkout.
// Start it with make test-release.
package acceptance

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/tools/internal/command"
)

const (
	root    = "../.."
	version = "v0.1.0"
)

var functions = []string{"environments", "sharedawssecret", "upboundreposet"}

// A folder is somewhere to run commands.
type folder struct {
	command.Runner

	t *testing.T
}

// newFolder returns an empty folder that knows nothing of the user's git or make settings.
func newFolder(t *testing.T) folder {
	t.Helper()
	return folder{t: t, Runner: command.Runner{Dir: t.TempDir(), Env: []string{
		"GOWORK=", "MAKEFLAGS=", "FUNCTION=", "DIST=dist", "VERSION=v0.0.0-dev", "DOCKER_CONFIG=" + t.TempDir(),
		"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_ALLOW_PROTOCOL=file",
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com",
		"GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com",
	}}}
}

// newCheckout commits a copy of the working tree to a new repository, so tags go nowhere else.
func newCheckout(t *testing.T) folder {
	t.Helper()
	f := newFolder(t)
	files, err := command.Runner{Dir: root}.Run(t.Context(), "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	require.NoError(t, err)
	for file := range strings.SplitSeq(strings.TrimRight(files, "\x00"), "\x00") {
		content, err := os.ReadFile(filepath.Join(root, file))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		require.NoError(t, err)
		require.NoError(t, os.MkdirAll(filepath.Dir(f.path(file)), 0o750))
		require.NoError(t, os.WriteFile(f.path(file), content, 0o600))
	}
	f.must("git init --initial-branch main && git add . && git commit --message Copy")
	return f
}

func (f folder) path(name string) string {
	return filepath.Join(f.Dir, name)
}

func (f folder) try(script string) (string, error) {
	return f.Run(f.t.Context(), "bash", "-euo", "pipefail", "-c", script)
}

func (f folder) must(script string) string {
	f.t.Helper()
	out, err := f.try(script)
	require.NoError(f.t, err)
	return out
}

// documented returns the block of commands under a heading of docs/releasing.md.
func documented(t *testing.T, heading string) string {
	t.Helper()
	page, err := os.ReadFile(filepath.Join(root, "docs", "releasing.md"))
	require.NoError(t, err)
	_, section, _ := strings.Cut(string(page), "\n## "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	_, block, _ := strings.Cut(section, "```sh\n")
	block, _, found := strings.Cut(block, "```")
	require.True(t, found, "no commands under %q", heading)
	return block
}
