package input

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/parallel"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// An Interest is how much an object matters to the caller.
type Interest int

// The interests.
const (
	// None is passed over, whatever is wrong with it.
	None Interest = iota
	// Useful is kept if it can be read. If not, that is a fault only in a file that was named.
	Useful
	// Vital is never passed over.
	Vital
)

// A Repository is what Scan has found.
type Repository struct {
	Documents []Document
	// Faults are in what is vital, or kept a file from being read.
	Faults []error
	// Suspects are the faults of named files that were passed over. They may explain why nothing was found.
	Suspects []error
	// EmptyPipe names a pipe that gave nothing, as it does when the command that writes to it fails.
	EmptyPipe string

	paths                  []string
	passedOver             int
	kustomizations, charts []string
}

// Scan is Read for files that are kept among others. Of what cannot be
// read, interest is given as much as can be made out of apiVersion, kind and name.
func Scan(interest func(simulate.Object) Interest, paths ...string) *Repository {
	found := walk(paths)
	r := &Repository{Faults: found.faults, paths: paths, passedOver: found.special, kustomizations: found.kustomizations, charts: found.charts}
	parts, _ := parallel.Map(found.files, func(f file) (Repository, error) { return scanFile(f, interest), nil })
	for _, part := range parts {
		r.Documents, r.Faults, r.Suspects = append(r.Documents, part.Documents...), append(r.Faults, part.Faults...), append(r.Suspects, part.Suspects...)
		r.passedOver += part.passedOver
		if part.EmptyPipe != "" {
			r.EmptyPipe = part.EmptyPipe
		}
	}
	return r
}

func scanFile(f file, interest func(simulate.Object) Interest) (r Repository) {
	data, err := Bytes(f.path)
	if err != nil {
		return Repository{Faults: []error{err}}
	}
	name := Label(f.path)
	documents := flatten(nil, parse(data), "document")
	if len(documents) == 0 && isPipe(f.path) {
		r.EmptyPipe = name
	}
	interests := make([]Interest, len(documents))
	for i, d := range documents {
		for _, o := range d.outlines() {
			interests[i] = max(interests[i], interest(o))
		}
	}
	holdsVital := slices.Contains(interests, Vital)
	if holdsVital && f.chart != "" && strings.Contains(filepath.ToSlash(f.path), "templates/") {
		return Repository{Faults: []error{&Error{name, fmt.Errorf("is a Helm template: %s", pipeIn("helm template", f.chart))}}}
	}
	for i, d := range documents {
		switch {
		case d.fault == nil && interests[i] != None:
			r.Documents = append(r.Documents, Document{name, d.value.(map[string]any)})
		case d.fault != nil && (interests[i] == Vital || interests[i] == Useful && f.named || d.malformed && holdsVital):
			r.Faults = append(r.Faults, &Error{name, d.fault})
		case d.fault != nil && f.named:
			r.Suspects = append(r.Suspects, &Error{name, d.fault})
			fallthrough
		default:
			r.passedOver++
		}
	}
	return r
}

var typeField = regexp.MustCompile(`(?im)(?:^|[\s{,"'\x{a0}])(apiVersion|kind|name)["']?[ \t]*[:=]?[ \t\x{a0}]*["']?([\w./-]+)`)

// outlines returns what objects d is, or was meant to be.
func (d document) outlines() (outlines []simulate.Object) {
	if object, ok := d.value.(map[string]any); ok && d.fault == nil {
		return []simulate.Object{object}
	}
	source := string(d.text)
	if object, ok := d.value.(map[string]any); ok && d.text == nil { // It lacks apiVersion or kind, perhaps by a typo.
		for key, value := range object {
			if text, ok := value.(string); ok {
				source += key + ": " + text + "\n"
			}
		}
		source += "name: " + simulate.Object(object).Text("metadata", "name")
	} else if text, ok := d.value.(string); ok { // With no space after its colons, YAML is one long string.
		source = text
	}
	// A List, or a missing ---, puts several objects in one text. Each starts where a field comes again.
	var o simulate.Object
	for _, match := range typeField.FindAllStringSubmatch(source, -1) {
		path := map[string][]string{"apiversion": {"apiVersion"}, "kind": {"kind"}, "name": {"metadata", "name"}}[strings.ToLower(match[1])]
		if o.Get(path...) != nil && len(path) > 1 {
			continue
		} else if o.Get(path...) != nil {
			outlines, o = append(outlines, o), nil
		}
		o = o.With(match[2], path[0], path[1:]...)
	}
	// A reference to an object, as in an Argo CD Application, has a kind and no apiVersion.
	return slices.DeleteFunc(append(outlines, o), func(o simulate.Object) bool { return len(outlines) > 0 && o["apiVersion"] == nil })
}

func pipeIn(command, dir string) string {
	return fmt.Sprintf("pipe it in, as with \"%s %s | groundwork validate -\"", command, dir)
}

// Err joins the faults.
func (r *Repository) Err() error { return errors.Join(r.Faults...) }

// Notes say what was passed over.
func (r *Repository) Notes() (notes []string) {
	if r.passedOver > 0 {
		notes = append(notes, fmt.Sprintf("Passed over %s that the functions do not read.", text.Count(r.passedOver, "other document")))
	}
	return append(notes, r.Hints()...)
}

// Hints say how to read what needs another program.
func (r *Repository) Hints() (hints []string) {
	if n := len(r.kustomizations); n > 0 {
		hints = append(hints, fmt.Sprintf("Files are read as they are, and no kustomization is built (%d found). To check what one builds, %s.",
			n, pipeIn("kustomize build", filepath.Dir(r.kustomizations[n-1]))))
	}
	if n := len(r.charts); n > 0 {
		hints = append(hints, fmt.Sprintf("No Helm chart is rendered (%d found). If one makes XRs, %s.", n, pipeIn("helm template", r.charts[0])))
	}
	return hints
}
