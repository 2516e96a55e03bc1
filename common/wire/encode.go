package wire

import (
	"fmt"
	"math"
	"reflect"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"
)

var valueType = reflect.TypeFor[Value]()

// ValueOf encodes a struct, by its json tags, or a map. Fields that are nil are
// left out, never written as null: to server-side apply, null means "remove".
func ValueOf(object any) Value {
	return new(source).object(appendFields(nil, reflect.ValueOf(object)))
}

// appendFields writes v as a google.protobuf.Struct.
func appendFields(b []byte, v reflect.Value) []byte {
	v = indirect(v)
	switch {
	case !v.IsValid():
		return b
	case v.Type() == valueType:
		return append(b, v.Interface().(Value).data...)
	case v.Kind() == reflect.Map:
		return appendMap(b, v)
	}
	return appendMembers(b, v, plan(v.Type()))
}

func appendMembers(b []byte, v reflect.Value, members []member) []byte {
	for i := range members {
		m := &members[i]
		field := v.FieldByIndex(m.index)
		if isNil(field) || m.omitEmpty && isEmpty(field) {
			continue
		}
		var entry, value, object int
		b, entry = begin(b, field1)
		b = append(b, m.key...)
		if m.inner == nil {
			b = end(appendValue(b, field2, field), entry)
			continue
		}
		b, value = begin(b, field2)
		b, object = begin(b, objectTag)
		b = end(end(end(appendMembers(b, field, m.inner), object), value), entry)
	}
	return b
}

// appendMap sorts the keys, so that one request always gets the same bytes.
func appendMap(b []byte, v reflect.Value) []byte {
	switch object := v.Interface().(type) {
	case map[string]any:
		return appendEntries(b, object)
	case map[string]string:
		return appendEntries(b, object)
	}
	object := make(map[string]any, v.Len())
	for key, value := range v.Seq2() {
		object[key.String()] = value.Interface()
	}
	return appendEntries(b, object)
}

func appendEntries[V any](b []byte, object map[string]V) []byte {
	keys := make([]string, 0, 16)
	for key := range object {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	for _, key := range keys {
		if v := reflect.ValueOf(object[key]); !isNil(v) {
			var start int
			b, start = begin(b, field1)
			b = end(appendValue(appendText(b, field1, key), field2, v), start)
		}
	}
	return b
}

// appendValue writes v as a google.protobuf.Value, in field t.
func appendValue(b []byte, t tag, v reflect.Value) []byte {
	b, start := begin(b, t)
	var inner int
	switch v = indirect(v); v.Kind() {
	case reflect.String:
		b = appendText(b, stringTag, v.String())
	case reflect.Struct, reflect.Map:
		b, inner = begin(b, objectTag)
		b = end(appendFields(b, v), inner)
	case reflect.Slice:
		b, inner = begin(b, listTag)
		for i := range v.Len() {
			b = appendValue(b, field1, v.Index(i))
		}
		b = end(b, inner)
	case reflect.Bool:
		b = append(b, byte(boolTag), byte(protowire.EncodeBool(v.Bool())))
	case reflect.Int, reflect.Int32, reflect.Int64:
		b = appendNumber(b, float64(v.Int()))
	case reflect.Float64:
		b = appendNumber(b, v.Float())
	case reflect.Invalid:
		b = append(b, byte(nullTag), 0)
	default:
		panic(fmt.Sprintf("cannot encode a %s", v.Type()))
	}
	return end(b, start)
}

func appendNumber(b []byte, n float64) []byte {
	return protowire.AppendFixed64(append(b, byte(numberTag)), math.Float64bits(n))
}

func indirect(v reflect.Value) reflect.Value {
	for v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	return v
}

func isNil(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface, reflect.Map, reflect.Slice:
		return v.IsNil()
	default:
		return !v.IsValid()
	}
}

func isEmpty(v reflect.Value) bool {
	if v.Kind() == reflect.Map || v.Kind() == reflect.Slice {
		return v.Len() == 0
	}
	return v.IsZero()
}
