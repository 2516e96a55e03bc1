package wire

import (
	"reflect"
	"slices"
	"strings"
	"sync"
)

// A member is a struct field, with what its tags say.
type member struct {
	name      string
	key       []byte // the name, encoded as a map entry's key
	index     []int
	inner     []member // the plan of a field that is a struct, which spares a look-up
	omitEmpty bool
	required  bool
	emptyIsOn bool
	fallback  string
	enum      []string
}

var plans sync.Map // reflect.Type to []member

// plan lists the fields of a struct that have a JSON name, those of embedded structs included.
func plan(t reflect.Type) []member {
	if cached, ok := plans.Load(t); ok {
		return cached.([]member)
	}
	var members []member
	for _, f := range reflect.VisibleFields(t) {
		options := strings.Split(f.Tag.Get("json"), ",")
		name := options[0]
		if name == "" || name == "-" {
			continue
		}
		var inner []member
		if f.Type.Kind() == reflect.Struct {
			inner = plan(f.Type)
		}
		members = append(members, member{
			inner:     inner,
			name:      name,
			key:       appendText(nil, field1, name),
			index:     f.Index,
			omitEmpty: slices.Contains(options[1:], "omitempty") || slices.Contains(options[1:], "omitzero"),
			required:  f.Tag.Get("required") == "true",
			emptyIsOn: f.Tag.Get("empty") == "on",
			fallback:  f.Tag.Get("default"),
			enum:      strings.FieldsFunc(f.Tag.Get("enum"), func(r rune) bool { return r == ',' }),
		})
	}
	plans.Store(t, members)
	return members
}
