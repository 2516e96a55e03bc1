package wire_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/groundwork-fn/groundwork/common/wire"
)

var names = []string{"", "a", "b", "spec", "é", strings.Repeat("long", 40)}

func randomValue(r *rand.Rand, depth int) any {
	switch r.IntN(max(4, 7-depth)) {
	case 0:
		return names[r.IntN(len(names))]
	case 1:
		return float64(r.IntN(9) - 4)
	case 2:
		return r.IntN(2) == 0
	case 3:
		return strings.Repeat("x", []int{0, 120, 126, 127, 128, 17000}[r.IntN(6)])
	case 4:
		list := []any{}
		for range r.IntN(4) {
			list = append(list, randomValue(r, depth+1), nil)
		}
		return list
	}
	return randomObject(r, depth+1)
}

func randomObject(r *rand.Rand, depth int) map[string]any {
	object := map[string]any{}
	for range r.IntN(5) {
		object[names[r.IntN(len(names))]] = randomValue(r, depth)
	}
	return object
}

func randomRequest(t testing.TB, r *rand.Rand) []byte {
	t.Helper()
	resource := func() *fnv1.Resource {
		object, err := structpb.NewStruct(randomObject(r, 0))
		require.NoError(t, err)
		return &fnv1.Resource{Resource: object, Ready: fnv1.Ready(r.Int32N(3)), ConnectionDetails: map[string][]byte{"k": {0xff}}}
	}
	state := func() *fnv1.State {
		return &fnv1.State{Composite: resource(), Resources: map[string]*fnv1.Resource{names[r.IntN(3)]: resource(), "other": resource(), "empty": {}}}
	}
	b, err := proto.MarshalOptions{Deterministic: true}.Marshal(&fnv1.RunFunctionRequest{
		Meta: &fnv1.RequestMeta{Tag: names[r.IntN(3)]}, Observed: state(), Desired: state(), Context: resource().GetResource(),
		RequiredResources: map[string]*fnv1.Resources{"none": nil, "two": {Items: []*fnv1.Resource{resource(), resource()}}},
	})
	require.NoError(t, err)
	return b
}

// scramble rewrites a message in ways that only the stock codec can give the meaning of.
func scramble(r *rand.Rand, b []byte, message protoreflect.MessageDescriptor) []byte {
	var fields [][]byte
	for len(b) > 0 {
		number, typ, n := protowire.ConsumeField(b)
		field := b[:n]
		if inner := message.Fields().ByNumber(number).Message(); inner != nil {
			payload, _ := protowire.ConsumeBytes(field[protowire.SizeTag(number):])
			field = nil
			for range 1 + r.IntN(9)/8 {
				field = protowire.AppendBytes(protowire.AppendTag(field, number, typ), scramble(r, payload, inner))
			}
		}
		if b = b[n:]; r.IntN(20) > 0 {
			fields = append(fields, field)
		}
	}
	if r.IntN(3) == 0 {
		number := protowire.Number(1 + r.IntN(9)) // Known, but perhaps not with this wire type.
		fields = append(fields, [][]byte{
			protowire.AppendVarint(protowire.AppendTag(nil, number, protowire.VarintType), 1),
			protowire.AppendFixed64(protowire.AppendTag(nil, number, protowire.Fixed64Type), 0),
			protowire.AppendFixed32(protowire.AppendTag(nil, number, protowire.Fixed32Type), 7),
			protowire.AppendBytes(protowire.AppendTag(nil, number, protowire.BytesType), nil),
			protowire.AppendString(protowire.AppendTag(nil, 2000, protowire.BytesType), "unknown"),
			protowire.AppendTag(protowire.AppendTag(nil, 15, protowire.StartGroupType), 15, protowire.EndGroupType),
		}[r.IntN(6)])
	}
	r.Shuffle(len(fields), func(i, j int) { fields[i], fields[j] = fields[j], fields[i] })
	return slices.Concat(fields...)
}

// plain is what AsMap would be if it left NaN and the infinities alone.
func plain(v *structpb.Value) any {
	switch kind := v.GetKind().(type) {
	case *structpb.Value_NumberValue:
		return kind.NumberValue
	case *structpb.Value_StructValue:
		object := map[string]any{}
		for name, field := range kind.StructValue.GetFields() {
			object[name] = plain(field)
		}
		return object
	case *structpb.Value_ListValue:
		list := []any{}
		for _, item := range kind.ListValue.GetValues() {
			list = append(list, plain(item))
		}
		return list
	}
	return v.AsInterface()
}

// requireAgreement reads all of a request both ways.
func requireAgreement(t *testing.T, b []byte) {
	t.Helper()
	got, want := map[string]string{}, map[string]string{}
	ours := wire.ReadRequest(b)
	note := func(into map[string]string, name string, object any, ready fnv1.Ready) {
		into[name] = fmt.Sprintf("%#v %d", object, ready)
	}
	byPath := func(v wire.Value) map[string]any { // Get must find what Map does.
		object := v.Map()
		for name, value := range object {
			if _, isObject := value.(map[string]any); isObject {
				object[name] = v.Get(name).Map()
			} else if _, isText := value.(string); isText {
				object[name] = v.Get(name).Text()
			}
		}
		return object
	}
	for side, state := range map[string]wire.State{"observed": ours.Observed, "desired": ours.Desired} {
		note(got, side, byPath(state.Composite.Object), state.Composite.Ready)
		for key, r := range state.Resources {
			require.True(t, r.Object.Exists())
			note(got, side+" "+key, byPath(r.Object), r.Ready)
		}
	}
	for name, items := range ours.Required {
		got["required "+name] = ""
		for i, item := range items {
			note(got, fmt.Sprint("item ", i, name), byPath(item), 0)
		}
	}
	note(got, "context "+ours.Tag, byPath(ours.Context), 0)

	stock := &fnv1.RunFunctionRequest{}
	if proto.Unmarshal(b, stock) != nil || strings.Contains(fmt.Sprint(ours.Err()), "nested") {
		return
	}
	object := func(s *structpb.Struct) any { return plain(structpb.NewStructValue(s)) }
	for side, state := range map[string]*fnv1.State{"observed": stock.GetObserved(), "desired": stock.GetDesired()} {
		note(want, side, object(state.GetComposite().GetResource()), state.GetComposite().GetReady())
		for key, r := range state.GetResources() {
			note(want, side+" "+key, object(r.GetResource()), r.GetReady())
		}
	}
	for name, found := range stock.GetRequiredResources() {
		want["required "+name] = ""
		for i, item := range found.GetItems() {
			note(want, fmt.Sprint("item ", i, name), object(item.GetResource()), 0)
		}
	}
	note(want, "context "+stock.GetMeta().GetTag(), object(stock.GetContext()), 0)
	require.NoError(t, ours.Err())
	require.Equal(t, want, got)
}

func TestReadAgreesWithTheStockCodec(t *testing.T) {
	descriptor := new(fnv1.RunFunctionRequest).ProtoReflect().Descriptor()
	for seed := range uint64(150) {
		r := rand.New(rand.NewPCG(seed, 0))
		b := randomRequest(t, r)
		for _, request := range [][]byte{b, slices.Concat(b, randomRequest(t, r)), scramble(r, b, descriptor)} {
			require.NoError(t, proto.Unmarshal(request, &fnv1.RunFunctionRequest{}), "seed %d would test nothing", seed)
			requireAgreement(t, request)
		}
	}
}

func TestTruncationIsNeverAShorterRequest(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for range 300 {
		b := randomRequest(t, r)
		b = b[:r.IntN(len(b))]
		require.Equal(t, proto.Unmarshal(b, &fnv1.RunFunctionRequest{}) != nil, wire.ReadRequest(b).Err() != nil)
	}
}

func wrap(b []byte, numbers ...protowire.Number) []byte {
	for _, number := range slices.Backward(numbers) {
		b = protowire.AppendBytes(protowire.AppendTag(nil, number, protowire.BytesType), b)
	}
	return b
}

func TestAFaultInsideAResourceIsReportedOnceItIsRead(t *testing.T) {
	cutShort := wrap([]byte("whole"), 1)[:4]
	tests := map[string][]byte{
		"a field that is cut short":          wrap(cutShort, 2, 1, 1),
		"one that the next part would mend":  slices.Concat(wrap(cutShort, 2, 1, 1), wrap([]byte("ole"), 2, 1, 1)),
		"a string that is not UTF-8":         wrap(slices.Concat(wrap([]byte("a"), 1), wrap([]byte{0xff}, 2, 3)), 2, 1, 1, 1),
		"a key of a resource that is not so": wrap([]byte{0xff}, 2, 2, 1),
	}
	for reason, b := range tests {
		t.Run(reason, func(t *testing.T) {
			require.Error(t, proto.Unmarshal(b, &fnv1.RunFunctionRequest{}))
			request := wire.ReadRequest(b)
			request.Observed.Composite.Object.Get("a").Text()
			require.EqualError(t, request.Err(), "it is not valid protobuf")
		})
	}
}

func TestDeepNestingMattersOnlyWhereItIsRead(t *testing.T) {
	var object []byte
	for range 2000 {
		object = wrap(slices.Concat(wrap([]byte("a"), 1), wrap(object, 2, 5)), 1)
	}
	request := wire.ReadRequest(wrap(object, 5))
	require.True(t, request.Context.Get("a", "a").Exists())
	require.NoError(t, request.Err())
	request.Context.Map()
	require.EqualError(t, request.Err(), "a value is nested more than 100 levels deep")
}

func FuzzRequest(f *testing.F) {
	for seed := range uint64(40) {
		if b := randomRequest(f, rand.New(rand.NewPCG(seed, 0))); len(b) < 4000 {
			f.Add(b)
		}
	}
	f.Fuzz(requireAgreement)
}
