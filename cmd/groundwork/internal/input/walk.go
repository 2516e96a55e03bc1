package input

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A file is one to read.
type file struct {
	path string
	// named says that it was given by its name, and not found in a folder.
	named bool
	// chart is the folder of the Helm chart that it is in, if any.
	chart string
}

// A tree is what some paths lead to.
type tree struct {
	files                  []file
	kustomizations, charts []string
	// special counts what has a manifest's name and is no file, such as a FIFO.
	special int
	faults  []error

	seen map[string]bool
}

var (
	kustomizationNames = []string{"kustomization.yaml", "kustomization.yml", "Kustomization"}
	errBrokenLink      = errors.New("is a link that leads nowhere: mend it or remove it")
)

// walk lists the manifests below folders, but for hidden ones. It follows links, and takes what they lead to once.
func walk(paths []string) *tree {
	t := &tree{seen: map[string]bool{}}
	for _, path := range paths {
		if info, err := os.Stat(path); path != "-" && err == nil && info.IsDir() {
			t.folder(path, "")
		} else if path == "-" || t.isNew(path) {
			t.files = append(t.files, file{path: path, named: true})
		}
	}
	return t
}

func (t *tree) isNew(path string) bool {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	seen := t.seen[path]
	t.seen[path] = true
	return !seen
}

func (t *tree) folder(dir, chart string) {
	if !t.isNew(dir) {
		return
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.faults = append(t.faults, err)
	}
	if chart == "" && slices.ContainsFunc(entries, func(e os.DirEntry) bool { return e.Name() == "Chart.yaml" }) {
		chart, t.charts = dir, append(t.charts, dir)
	}
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		switch info, err := os.Stat(path); {
		case err != nil && (isManifest(path) || filepath.Ext(path) == ""): // A broken link may have led to XRs.
			t.faults = append(t.faults, &Error{path, errBrokenLink})
		case err != nil:
		case info.IsDir():
			t.folder(path, chart)
		case info.Mode().IsRegular() && slices.Contains(kustomizationNames, entry.Name()):
			t.kustomizations = append(t.kustomizations, path)
		case !isManifest(path):
		case !info.Mode().IsRegular():
			t.special++
		case t.isNew(path):
			t.files = append(t.files, file{path: path, chart: chart})
		}
	}
}

func isManifest(path string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(path)))
}
