package wire_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand"
	"net/netip"
	"reflect"
	"testing"
	"testing/quick"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/groundwork-fn/groundwork/common/wire"
)

type Inner struct {
	Name string `json:"name,omitempty"`
	Deep []int8 `json:"deep"`
}

type named string

// leaves has a maker of random values for each sort of type that encoding/json treats in its own way.
var leaves = []func(r *rand.Rand) any{
	random[string], random[named], random[bool], random[int], random[int32], random[uint16], random[float32], random[float64],
	random[[]byte], random[[2]uint8], random[map[int]string], random[map[named]bool], random[Inner], random[*Inner],
	func(*rand.Rand) any { return "not UTF-8: \xff\xfe" },
	func(r *rand.Rand) any { return intstr.FromInt32(r.Int31n(3)) },
	func(r *rand.Rand) any { return intstr.FromString(fmt.Sprint(r.Intn(100), "%")) },
	func(r *rand.Rand) any { return *resource.NewQuantity(r.Int63n(3)<<20, resource.BinarySI) },
	func(r *rand.Rand) any { return time.Unix(r.Int63n(1e9), 0).UTC() },
	func(r *rand.Rand) any { return netip.AddrFrom4([4]byte{127, 0, 0, byte(r.Intn(256))}) },
	func(r *rand.Rand) any { return json.RawMessage(fmt.Sprintf(`{"a": [%d, null]}`, r.Intn(9))) },
	func(r *rand.Rand) any { return json.Number(fmt.Sprint(r.Intn(9))) },
}

func random[T any](r *rand.Rand) any {
	v, _ := quick.Value(reflect.TypeFor[T](), r)
	return v.Interface()
}

// randomTyped returns a value of a type that is made up too.
func randomTyped(r *rand.Rand, depth int) reflect.Value {
	if depth == 0 {
		return reflect.ValueOf(leaves[r.Intn(len(leaves))](r))
	}
	v := randomTyped(r, r.Intn(depth))
	switch r.Intn(6) {
	case 0:
		pointer := reflect.New(v.Type())
		pointer.Elem().Set(v)
		return pointer
	case 1:
		return reflect.Append(reflect.MakeSlice(reflect.SliceOf(v.Type()), r.Intn(2), 2), v)
	case 2:
		object := reflect.MakeMap(reflect.MapOf(reflect.TypeFor[string](), v.Type()))
		object.SetMapIndex(reflect.ValueOf("k"), v)
		return object
	case 3:
		return reflect.ValueOf(map[string]any{"k": v.Interface(), "nil": nil})
	default:
		return randomStruct(r, depth)
	}
}

func randomStruct(r *rand.Rand, depth int) reflect.Value {
	var fields []reflect.StructField
	var values []reflect.Value
	if r.Intn(4) == 0 {
		v := reflect.ValueOf([]any{random[Inner](r), random[*Inner](r)}[r.Intn(2)])
		fields, values = append(fields, reflect.StructField{Name: "Inner", Type: v.Type(), Anonymous: true}), append(values, v)
	}
	for i := range r.Intn(5) {
		name := []string{fmt.Sprint("f", i), fmt.Sprint("f", i), fmt.Sprint("f", i), "", "-", "name"}[r.Intn(6)]
		option := []string{"", "", ",omitempty", ",omitempty", ",omitzero", ",omitzero", ",string"}[r.Intn(7)]
		v := randomTyped(r, r.Intn(depth))
		if r.Intn(3) == 0 {
			v = reflect.Zero(v.Type())
		}
		fields = append(fields, reflect.StructField{Name: fmt.Sprint("F", i), Type: v.Type(), Tag: reflect.StructTag(`json:"` + name + option + `"`)})
		values = append(values, v)
	}
	object := reflect.New(reflect.StructOf(fields)).Elem()
	for i, v := range values {
		object.Field(i).Set(v)
	}
	return object
}

// withoutNulls drops the fields that are null, which is the one difference that ValueOf has.
func withoutNulls(value any) any {
	switch value := value.(type) {
	case map[string]any:
		maps.DeleteFunc(value, func(_ string, v any) bool { return withoutNulls(v) == nil })
	case []any:
		for _, item := range value {
			withoutNulls(item)
		}
	}
	return value
}

func TestTheEncoderAgreesWithEncodingJSON(t *testing.T) {
	r := rand.New(rand.NewSource(3))
	for range 3000 {
		object := randomStruct(r, 4).Addr().Interface()
		encoded, err := json.Marshal(object)
		require.NoError(t, err)
		var want map[string]any
		require.NoError(t, json.Unmarshal(encoded, &want))
		require.Equal(t, withoutNulls(want), stockDecode(t, object), "%T", object)
	}
}

func TestOnlyNullIsWrittenAsNull(t *testing.T) {
	require.Equal(t, object{"sent": nil}, stockDecode(t, object{"sent": wire.Null, "nil": nil, "missing": wire.Value{}}))
}

func TestDecodingTypesOfKubernetes(t *testing.T) {
	type resources struct {
		Port     intstr.IntOrString `json:"port"`
		Memory   *resource.Quantity `json:"memory"`
		Replicas int32              `json:"replicas"`
		Ratio    float64            `json:"ratio"`
		Bytes    []byte             `json:"bytes"`
	}
	var got resources
	require.Empty(t, wire.ValueOf(object{"port": "http", "memory": "1Gi", "replicas": 3, "ratio": 0.5, "bytes": "aGk="}).Decode(&got, nil))
	require.Equal(t, resources{intstr.FromString("http"), new(resource.MustParse("1Gi")), 3, 0.5, []byte("hi")}, got)
	require.EqualError(t, wire.ValueOf(object{"memory": "hunter2"}).Decode(&got, nil).ToAggregate(), "memory: Invalid value: is not a valid resource.Quantity")
}

func TestContains(t *testing.T) {
	live := wire.ValueOf(object{"a": "x", "list": []any{object{"b": 1, "defaulted": true}}})
	for _, test := range []struct {
		part object
		want bool
	}{
		{object{"list": []any{object{"b": 1}}, "gone": wire.Null}, true},
		{object{"a": "y"}, false},
		{object{"other": "x"}, false},
		{object{"list": []any{}}, false},
	} {
		require.Equal(t, test.want, live.Contains(wire.ValueOf(test.part)), test.part)
	}
}
