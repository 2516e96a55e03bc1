// Package release tags a version of every module, so that the go command can fetch them.
package release

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/groundwork-fn/groundwork/tools/internal/command"
)

// Tag makes a commit on top of HEAD in which the modules require each other at version, and
// returns the tags that it puts on it. No branch moves: on a branch the modules keep requiring
// v0.0.0, which go.work resolves to the checkout.
func Tag(ctx context.Context, root, version string) ([]string, error) {
	if major := semver.Major(version); major != "v0" && major != "v1" {
		return nil, fmt.Errorf("cannot release %s: Go needs the module paths to end in /%s first", version, major)
	}
	repository := command.Runner{Dir: root}
	changes, err := repository.Run(ctx, "git", "status", "--porcelain")
	if err != nil {
		return nil, err
	}
	if changes != "" {
		return nil, errors.New("cannot release with uncommitted changes:\n" + changes)
	}
	taken, err := repository.Run(ctx, "git", "tag", "--list", version, "*/"+version)
	if err != nil {
		return nil, err
	}
	if taken != "" {
		return nil, fmt.Errorf("cannot release %s again: these tags exist: %s", version, strings.Join(strings.Fields(taken), ", "))
	}

	dir, err := os.MkdirTemp("", "groundwork-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // A leftover clone does no harm.

	if _, err := repository.Run(ctx, "git", "worktree", "add", "--detach", dir, "HEAD"); err != nil {
		return nil, err
	}
	defer repository.Run(context.WithoutCancel(ctx), "git", "worktree", "remove", "--force", dir) //nolint:errcheck // git prunes it later.

	modules, err := pin(dir, version)
	if err != nil {
		return nil, fmt.Errorf("cannot pin the modules: %w", err)
	}
	worktree := command.Runner{Dir: dir}
	if _, err := worktree.Run(ctx, "git", "commit", "--all", "--allow-empty", "--message", "Release "+version); err != nil {
		return nil, err
	}

	var tags []string
	for _, module := range modules {
		tags = append(tags, path.Join(module, version))
	}
	tags = append(tags, version)
	for i, tag := range tags {
		if _, err := worktree.Run(ctx, "git", "tag", "--annotate", "--message", "Release "+version, tag); err != nil {
			// Half a release would block the next attempt.
			_, undo := repository.Run(context.WithoutCancel(ctx), "git", append([]string{"tag", "--delete"}, tags[:i]...)...)
			return nil, errors.Join(err, undo)
		}
	}
	return tags, nil
}
