package wire_test

import (
	"math/rand/v2"
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/wire"
)

func stockDecode(t *testing.T, object any) map[string]any {
	t.Helper()
	w := wire.NewResponse(nil)
	w.Resource("key", object, fnv1.Ready_READY_TRUE)
	b, err := w.Response(wire.Value{}, &fnv1.RunFunctionResponse{})
	require.NoError(t, err)
	response := &fnv1.RunFunctionResponse{}
	require.NoError(t, proto.Unmarshal(b, response))
	require.Equal(t, fnv1.Ready_READY_TRUE, response.GetDesired().GetResources()["key"].GetReady())
	return response.GetDesired().GetResources()["key"].GetResource().AsMap()
}

func TestTheStockCodecReadsWhatIsWritten(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 0))
	for range 500 {
		object := randomObject(r, 0)
		require.Equal(t, object, stockDecode(t, object))
	}
}

func TestStructTags(t *testing.T) {
	type embedded struct {
		Inner string `json:"inner"`
	}
	got := stockDecode(t, &struct {
		embedded
		False   bool              `json:"false"`
		Zero    *int              `json:"zero"`
		Nil     *int              `json:"nil"`
		Empty   map[string]string `json:"empty,omitempty"`
		Block   struct{}          `json:"block"`
		Omitted embedded          `json:"omitted,omitzero"`
		Skipped string            `json:"-"`
	}{embedded: embedded{"x"}, Zero: new(0), Empty: map[string]string{}, Skipped: "x"})
	require.Equal(t, map[string]any{"inner": "x", "false": false, "zero": 0.0, "block": map[string]any{}}, got)
}

type item struct {
	Name string `json:"name" required:"true"`
}

type parameters struct {
	Level  string          `json:"level"  default:"read" enum:"read,write"`
	On     bool            `json:"on"     default:"true"`
	Days   *int            `json:"days"`
	Block  *item           `json:"block"`
	Switch *struct{}       `json:"switch" empty:"on"`
	List   []item          `json:"list"`
	Map    map[string]item `json:"map"`
}

type object = map[string]any

func TestDecode(t *testing.T) {
	tests := map[string]struct {
		given object
		want  parameters
	}{
		"nothing gives the defaults": {object{}, parameters{Level: "read", On: true}},
		"empty is not given, but for a switch": {
			object{"level": "", "block": object{}, "switch": object{}}, parameters{Level: "read", On: true, Switch: &struct{}{}},
		},
		"zero and false are values": {object{"on": false, "days": 0}, parameters{Level: "read", Days: new(0)}},
		"lists and maps": {
			object{"level": "write", "list": []any{object{"name": "a"}}, "map": object{"k": object{"name": "b"}}, "unknown": 1},
			parameters{Level: "write", On: true, List: []item{{"a"}}, Map: map[string]item{"k": {"b"}}},
		},
	}
	for reason, test := range tests {
		t.Run(reason, func(t *testing.T) {
			var got parameters
			require.Empty(t, wire.ValueOf(test.given).Decode(&got, nil))
			require.Equal(t, test.want, got)
		})
	}
}

func TestDecodeListsEveryProblem(t *testing.T) {
	var got []string
	for _, problem := range wire.ValueOf(object{
		"level": "own", "on": "yes", "days": 1.5, "block": []any{}, "list": []any{object{"name": 1}, object{}}, "map": object{"k": object{}},
	}).Decode(&parameters{}, field.NewPath("p")) {
		got = append(got, problem.Error())
	}
	require.Equal(t, []string{
		`p.level: Unsupported value: "own": supported values: "read", "write"`,
		"p.on: Invalid value: must be true or false, not a string",
		"p.days: Invalid value: 1.5: must be a whole number of at most 32 bits",
		"p.block: Invalid value: must be an object, not a list",
		"p.list[0].name: Invalid value: must be a string, not a number: put it in quotes",
		"p.list[1].name: Required value: set it",
		"p.map[k].name: Required value: set it",
	}, got)
}
