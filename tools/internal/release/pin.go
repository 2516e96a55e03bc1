package release

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// installable is the module that users pass to go install, which refuses replace lines.
const installable = "cmd/groundwork"

// pin makes the workspace's modules require each other at version, and returns the folders of
// those that are published.
func pin(root, version string) ([]string, error) {
	workFile := filepath.Join(root, "go.work")
	content, err := os.ReadFile(workFile) //nolint:gosec // The path is in the maintainer's own checkout.
	if err != nil {
		return nil, err
	}
	work, err := modfile.ParseWork(workFile, content, nil)
	if err != nil {
		return nil, err
	}

	var published []string
	files := map[string]*modfile.File{}
	for _, use := range work.Use {
		dir := path.Clean(use.Path)
		file, err := readModule(filepath.Join(root, dir, "go.mod"))
		if err != nil {
			return nil, err
		}
		if dir == installable && len(file.Replace) > 0 {
			return nil, fmt.Errorf("%s/go.mod has a replace line, so go install would refuse it", dir)
		}
		files[file.Module.Mod.Path] = file
		if dir != "tests" && !strings.HasPrefix(dir, "examples/") {
			published = append(published, dir)
		}
	}

	for _, file := range files {
		for _, required := range file.Require {
			if files[required.Mod.Path] == nil {
				continue
			}
			if err := file.AddRequire(required.Mod.Path, version); err != nil {
				return nil, err
			}
		}
		if err := write(file.Syntax); err != nil {
			return nil, err
		}
	}

	// The tagged commit must build before its tags are pushed, so go.work follows the new version.
	for _, replace := range slices.Clone(work.Replace) {
		old, dir := replace.Old, replace.New.Path
		if files[old.Path] == nil || old.Version == "" {
			continue
		}
		if err := work.DropReplace(old.Path, old.Version); err != nil {
			return nil, err
		}
		if err := work.AddReplace(old.Path, version, dir, ""); err != nil {
			return nil, err
		}
	}
	work.Cleanup()
	return published, write(work.Syntax)
}

func readModule(file string) (*modfile.File, error) {
	content, err := os.ReadFile(file) //nolint:gosec // The path is in the maintainer's own checkout.
	if err != nil {
		return nil, err
	}
	return modfile.Parse(file, content, nil)
}

func write(file *modfile.FileSyntax) error {
	return os.WriteFile(file.Name, modfile.Format(file), 0o600) //nolint:gosec // The path is in the maintainer's own checkout.
}
