// Package input reads Kubernetes objects from files, folders and standard input.
package input

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/common/wire"
)

// Limits on a file.
const (
	maxBytes = 256 << 20
	maxDepth = wire.MaxDepth
)

// A Document is one object of a file.
type Document struct {
	File   string
	Object simulate.Object
	// ManagedFields is the object's metadata.managedFields, as JSON. Decoded,
	// they would take more memory than all the rest, so Object has none.
	ManagedFields []byte
}

// An Error is a fault in what a file holds.
type Error struct {
	File  string
	Cause error
}

func (e *Error) Error() string { return e.File + ": " + e.Cause.Error() }

// Read returns the objects of each path in turn: a file, a folder, or "-" for
// standard input. A List gives its items. It goes on past a bad file, and
// returns the faults of all.
func Read(paths ...string) ([]Document, error) {
	var (
		documents []Document
		faults    []error
	)
	for _, path := range paths {
		files, err := expand(path)
		faults = append(faults, err)
		for _, file := range files {
			found, err := readFile(file)
			documents, faults = append(documents, found...), append(faults, err)
		}
	}
	return documents, errors.Join(faults...)
}

// ReadMap returns the one map in a file that is no Kubernetes object.
func ReadMap(file string) (simulate.Object, error) {
	data, err := Bytes(file)
	if err != nil {
		return nil, err
	}
	values, err := parse(data)
	if err != nil {
		return nil, &Error{label(file), err}
	}
	if len(values) == 1 {
		if object, ok := values[0].(map[string]any); ok {
			return object, nil
		}
	}
	return nil, &Error{label(file), errors.New("must hold one map, of keys to values")}
}

// Bytes returns a file's text, as UTF-8.
func Bytes(file string) ([]byte, error) {
	source := os.Stdin
	if file != "-" {
		opened, err := os.Open(file) //nolint:gosec // Reading the user's files is the job.
		if err != nil {
			return nil, err
		}
		defer opened.Close()
		source = opened
	}
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(source, unicode.BOMOverride(encoding.Nop.NewDecoder())), maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		return nil, &Error{label(file), fmt.Errorf("is larger than %d MiB", maxBytes>>20)}
	}
	return data, nil
}

func label(file string) string {
	if file == "-" {
		return "standard input"
	}
	return file
}

// expand lists the manifests below a folder, but for hidden ones and kustomize's own.
func expand(path string) ([]string, error) {
	if info, err := os.Stat(path); path == "-" || err != nil || !info.IsDir() {
		return []string{path}, nil //nolint:nilerr // Opening it gives the same error.
	}
	var files []string
	err := fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := err == nil && name != "." && strings.HasPrefix(entry.Name(), ".")
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", path, err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden, entry.IsDir(), strings.HasPrefix(entry.Name(), "kustomization."):
		case slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name))):
			files = append(files, filepath.Join(path, name))
		}
		return nil
	})
	return files, err
}

func readFile(file string) ([]Document, error) {
	data, err := Bytes(file)
	if err != nil {
		return nil, err
	}
	documents, ok := readLongList(data)
	if !ok {
		documents, err = readAll(data)
	}
	if err != nil {
		return nil, &Error{label(file), err}
	}
	for i := range documents {
		documents[i].File = label(file)
	}
	return documents, nil
}

func readAll(data []byte) ([]Document, error) {
	values, err := parse(data)
	if err != nil {
		return nil, err
	}
	return flatten(nil, values, "document")
}

func flatten(documents []Document, values []any, what string) (_ []Document, err error) {
	for i, value := range values {
		raw, _ := value.(map[string]any)
		object := simulate.Object(raw)
		list, isList := value.([]any)
		if _, hasItems := object["items"]; hasItems && strings.HasSuffix(object.Text("kind"), "List") {
			list, _ = object["items"].([]any)
			isList = list != nil || object["items"] == nil
		}
		switch {
		case isList:
			if documents, err = flatten(documents, list, "item"); err != nil {
				return nil, err
			}
		case object.Text("apiVersion") == "" || object.Text("kind") == "":
			return nil, fmt.Errorf("%s %d: apiVersion and kind are required: it is not a Kubernetes object", what, i+1)
		default:
			documents = append(documents, newDocument(object))
		}
	}
	return documents, nil
}

func newDocument(object simulate.Object) Document {
	d := Document{Object: object}
	if fields := object.Get("metadata", "managedFields"); fields != nil {
		d.ManagedFields, _ = json.Marshal(fields) // It was decoded from JSON's types.
		delete(object.Child("metadata"), "managedFields")
	}
	return d
}
