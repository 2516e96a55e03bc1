// Package input reads Kubernetes objects from files, folders and standard input.
package input

import (
	"errors"
	"fmt"
	"strings"

	"github.com/groundwork-fn/groundwork/common/simulate"
)

// A Document is one object of a file.
type Document struct {
	File   string
	Object simulate.Object
}

// An Error is a fault in what a file holds.
type Error struct {
	File  string
	Cause error
}

func (e *Error) Error() string { return e.File + ": " + e.Cause.Error() }

// Read returns the objects of each path in turn: a file, a folder, or "-" for
// standard input. A List gives its items. It goes on past a bad file, and
// returns the faults of all. For a repository, which holds other things too, see Scan.
func Read(paths ...string) ([]Document, error) {
	return ReadAs(func(d Document) (Document, error) { return d, nil }, paths...)
}

// ReadAs is Read with each object converted as soon as it is parsed, on several
// cores. Decoded all at once, a large snapshot would take ten times its size.
func ReadAs[T any](convert func(Document) (T, error), paths ...string) ([]T, error) {
	var all []T
	found := walk(paths)
	for _, f := range found.files {
		data, err := Bytes(f.path)
		if err != nil {
			found.faults = append(found.faults, err)
			continue
		}
		read := func(data []byte) (converted []T, err error) {
			objects, err := readAll(data)
			for i := 0; err == nil && i < len(objects); i++ {
				var item T
				item, err = convert(Document{Label(f.path), objects[i]})
				converted = append(converted, item)
			}
			return converted, err
		}
		items, ok := readLongList(data, read)
		if !ok {
			if items, err = read(data); err != nil {
				items, found.faults = nil, append(found.faults, &Error{Label(f.path), err})
			}
		}
		all = append(all, items...)
	}
	return all, errors.Join(found.faults...)
}

// ReadMap returns the one map in a file that is no Kubernetes object.
func ReadMap(file string) (simulate.Object, error) {
	data, err := Bytes(file)
	if err != nil {
		return nil, err
	}
	documents := parse(data)
	for _, d := range documents {
		if d.fault != nil {
			return nil, &Error{Label(file), d.fault}
		}
		if object, ok := d.value.(map[string]any); ok && len(documents) == 1 {
			return object, nil
		}
	}
	return nil, &Error{Label(file), errors.New("must hold one map, of keys to values")}
}

func readAll(data []byte) (objects []simulate.Object, err error) {
	for _, d := range flatten(nil, parse(data), "document") {
		if d.fault != nil {
			return nil, d.fault
		}
		objects = append(objects, d.value.(map[string]any))
	}
	return objects, nil
}

// flatten opens Lists, and gives a fault to all that is no Kubernetes object.
func flatten(flat, documents []document, what string) []document {
	for i, d := range documents {
		raw, _ := d.value.(map[string]any)
		object := simulate.Object(raw)
		list, isList := d.value.([]any)
		if _, hasItems := object["items"]; hasItems && strings.HasSuffix(object.Text("kind"), "List") {
			list, _ = object["items"].([]any)
			isList = list != nil || object["items"] == nil
		}
		switch {
		case d.fault != nil:
		case isList:
			items := make([]document, len(list))
			for i, item := range list {
				items[i].value = item
			}
			flat = flatten(flat, items, "item")
			continue
		case object.Text("apiVersion") == "" || object.Text("kind") == "":
			d.fault = fmt.Errorf("%s %d: apiVersion and kind are required: it is not a Kubernetes object", what, i+1)
		}
		flat = append(flat, d)
	}
	return flat
}
