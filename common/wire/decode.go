package wire

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"
)

// Decode fills the struct that into points to, and returns every problem, below
// path. A field that is missing, null or an empty string is not given, and
// keeps what it held. Beside json, it reads these tags:
//
//	required:"true"  the field must be given
//	default:"x"      the string or boolean to use when it is not
//	enum:"a,b"       the strings that are allowed
//	empty:"on"       {} is given; without this, it leaves a pointer nil
//
// Types that need more than their shape, such as a Quantity, are left to encoding/json.
func (v Value) Decode(into any, path *field.Path) field.ErrorList {
	d := decoder{root: path, steps: make([]step, 0, 8)}
	d.value(v, reflect.ValueOf(into).Elem())
	return d.problems
}

// DecodeStrictly is Decode where no schema catches a typo: an unknown field is a problem, of type Forbidden.
func (v Value) DecodeStrictly(into any, path *field.Path) field.ErrorList {
	d := decoder{root: path, steps: make([]step, 0, 8), strict: true}
	d.value(v, reflect.ValueOf(into).Elem())
	return d.problems
}

func names(members []member) string {
	all := make([]string, len(members))
	for i, m := range members {
		all[i] = m.name
	}
	return strings.Join(all, ", ")
}

// A decoder builds a field.Path only for a problem: most calls have none.
type decoder struct {
	root     *field.Path
	steps    []step
	strict   bool
	problems field.ErrorList
}

type step struct {
	name  string
	index int
	in    reflect.Kind
}

func (d *decoder) path() *field.Path {
	p := d.root
	for _, s := range d.steps {
		switch s.in {
		case reflect.Map:
			p = p.Key(s.name)
		case reflect.Slice:
			p = p.Index(s.index)
		default:
			p = p.Child(s.name)
		}
	}
	return p
}

func (d *decoder) enter(s step) { d.steps = append(d.steps, s) }
func (d *decoder) leave()       { d.steps = d.steps[:len(d.steps)-1] }

var kindNames = map[tag]string{
	stringTag: "a string", boolTag: "true or false", numberTag: "a number", objectTag: "an object", listTag: "a list",
}

// is reports whether v is of the wanted kind. Another kind is a problem.
func (d *decoder) is(v Value, want tag) bool {
	if v.Exists() && v.kind != want {
		detail := fmt.Sprintf("must be %s, not %s", kindNames[want], kindNames[v.kind])
		if want == stringTag && (v.kind == numberTag || v.kind == boolTag) {
			detail += ": put it in quotes"
		}
		d.problems = append(d.problems, field.TypeInvalid(d.path(), field.OmitValueType{}, detail))
	}
	return v.kind == want
}

func (d *decoder) value(v Value, into reflect.Value) {
	if isCustom(into.Type()) {
		d.custom(v, into)
		return
	}
	switch into.Kind() {
	case reflect.String:
		if d.is(v, stringTag) && len(v.data) > 0 {
			into.SetString(v.Text())
		}
	case reflect.Bool:
		if d.is(v, boolTag) {
			into.SetBool(v.Bool())
		}
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		if d.is(v, numberTag) {
			d.integer(v.Number(), into)
		}
	case reflect.Pointer:
		if v.Exists() {
			into.Set(reflect.New(into.Type().Elem()))
			d.value(v, into.Elem())
		}
	case reflect.Struct:
		if d.is(v, objectTag) || !v.Exists() {
			d.object(v, into)
		}
	case reflect.Map:
		if d.is(v, objectTag) {
			d.entries(v, into)
		}
	case reflect.Slice:
		if d.is(v, listTag) {
			d.list(v, into)
		}
	default:
		d.custom(v, into)
	}
}

// custom does not pass on the decoder's error, which could quote a Secret.
func (d *decoder) custom(v Value, into reflect.Value) {
	if !v.Exists() {
		return
	}
	if encoded, err := json.Marshal(v); err != nil || json.Unmarshal(encoded, into.Addr().Interface()) != nil {
		d.problems = append(d.problems, field.TypeInvalid(d.path(), field.OmitValueType{}, "is not a valid "+into.Type().String()))
	}
}

func (d *decoder) integer(n float64, into reflect.Value) {
	bits := min(into.Type().Bits(), 54) // A float64 holds no more.
	if into.Kind() == reflect.Int {
		bits = 32
	}
	if limit := math.Ldexp(1, bits-1); n != math.Trunc(n) || n < -limit || n >= limit {
		d.problems = append(d.problems, field.Invalid(d.path(), n, fmt.Sprintf("must be a whole number of at most %d bits", bits)))
		return
	}
	into.SetInt(int64(n))
}

func (d *decoder) object(v Value, into reflect.Value) {
	members := shapeOf(into.Type()).members
	values := append(make([]Value, 0, 16), make([]Value, len(members))...)
	for name, value := range v.Fields() {
		if i := slices.IndexFunc(members, func(m member) bool { return m.name == string(name) }); i >= 0 {
			values[i] = value
		} else if d.strict {
			d.problems = append(d.problems, field.Forbidden(d.path().Child(v.src.text(name)), "unknown field: must be one of "+names(members)))
		}
	}
	for i := range members {
		d.enter(step{name: members[i].name})
		d.member(&members[i], values[i], into.FieldByIndex(members[i].index))
		d.leave()
	}
}

func (d *decoder) member(m *member, v Value, into reflect.Value) {
	emptyBlock := into.Kind() == reflect.Pointer && !m.emptyIsOn && v.kind == objectTag && len(v.data) == 0
	if v.Is("") || emptyBlock {
		v = Value{}
	}
	switch {
	case v.Exists():
	case m.required:
		d.problems = append(d.problems, field.Required(d.path(), "set it"))
		return
	case m.fallback != "" && into.Kind() == reflect.Bool:
		into.SetBool(m.fallback == "true")
	case m.fallback != "":
		into.SetString(m.fallback)
	}
	d.value(v, into)
	if len(m.enum) > 0 && v.kind == stringTag && !slices.Contains(m.enum, into.String()) {
		d.problems = append(d.problems, field.NotSupported(d.path(), into.String(), m.enum))
	}
}

func (d *decoder) entries(v Value, into reflect.Value) {
	if into.IsNil() {
		into.Set(reflect.MakeMap(into.Type()))
	}
	key, element := reflect.New(into.Type().Key()).Elem(), reflect.New(into.Type().Elem()).Elem()
	for name, value := range v.Fields() {
		key.SetString(v.src.text(name))
		element.SetZero()
		d.enter(step{name: key.String(), in: reflect.Map})
		d.value(value, element)
		d.leave()
		into.SetMapIndex(key, element)
	}
}

func (d *decoder) list(v Value, into reflect.Value) {
	into.Set(reflect.MakeSlice(into.Type(), 0, 0))
	for item := range v.Items() {
		i := into.Len()
		into.Grow(1)
		into.SetLen(i + 1)
		d.enter(step{index: i, in: reflect.Slice})
		d.value(item, into.Index(i))
		d.leave()
	}
}
