package simulate_test

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

const (
	group        = "{apiVersion: v1, kind: Namespace, metadata: {name: g}}"
	controlPlane = "{apiVersion: spaces.upbound.io/v1beta1, kind: ControlPlane, metadata: {namespace: g, name: web}}"
)

var copyID = simtest.SecretID("g", "copy")

func secret(data string) string {
	return "{apiVersion: v1, kind: Secret, metadata: {namespace: g, name: copy}, data: " + data + "}"
}

func inSpace(t *testing.T, resources string, providers simulate.Providers, others ...simulate.Object) *simtest.Story {
	t.Helper()
	s := prepare(t, resources, append(access(t, "space", "https://"+space.Host+":443"), others...)...)
	s.Providers = providers
	s.Settle()
	return s
}

func TestTheTwoWaysToApply(t *testing.T) {
	for serverSide, want := range map[bool]map[string]string{false: {"a": "edited", "b": "b"}, true: {"a": "a"}} {
		t.Run(fmt.Sprint("server-side ", serverSide), func(t *testing.T) {
			s := inSpace(t, object("copy", "space", secret("{a: YQ==, b: Yg==}"), ""), simulate.Providers{ServerSideApply: serverSide})
			s.Edit("copy: {spec: {forProvider: {manifest: {data: {b: null}}}}}")
			s.Space().Put(s.Space().Get(copyID).With(base64.StdEncoding.EncodeToString([]byte("edited")), "data", "a"))
			s.Settle()
			require.Equal(t, want, simtest.Data(s.Space().Get(copyID)))

			shown := s.Resource("copy").Child("status", "atProvider", "manifest")
			s.Is("{redacted: null}", shown["data"])
			require.Contains(t, fmt.Sprint(shown.Get("metadata", "managedFields")), "f:a")
			require.Equal(t, !serverSide, strings.Contains(fmt.Sprint(shown), "YQ=="), "the last-applied annotation is not sanitized")
		})
	}
}

func TestNullRemovesAKeyByMergePatch(t *testing.T) {
	s := inSpace(t, object("copy", "space", secret("{a: YQ==, b: Yg==}"), ""), simulate.Providers{})
	s.Put(s.Resource("copy").With(map[string]any{"a": "YQ==", "b": nil}, "spec", "forProvider", "manifest", "data"))
	s.React(nil)
	require.Equal(t, map[string]string{"a": "a"}, simtest.Data(s.Space().Get(copyID)))
}

func TestAnObjectForgetsItsEarlierManifest(t *testing.T) {
	s := inSpace(t, object("copy", "space", secret("{}"), ""), simulate.Providers{})
	s.Edit("copy: {spec: {forProvider: {manifest: {metadata: {name: other}}}}}")
	s.Edit("copy: null")
	require.Equal(t, "[create Secret g/copy create Secret g/other delete Secret g/other]", fmt.Sprint(s.Writes()))
}

func TestWhatAServerRefuses(t *testing.T) {
	s := inSpace(t, object("copy", "space", secret("{}"), ""), simulate.Providers{})
	s.Edit("copy: {spec: {forProvider: {manifest: {type: other}}}}")
	require.Contains(t, message(s, "copy"), "field is immutable")
	s.Edit("copy: {spec: {forProvider: {manifest: {type: null, data: {a: " + strings.Repeat("YWFh", 66<<10) + "}}}}}")
	require.Contains(t, message(s, "copy"), "metadata.annotations: Too long")

	s = inSpace(t, object("copy", "space", secret("{}"), ""), simulate.Providers{Strict: true})
	require.Contains(t, message(s, "copy"), `namespaces "g" not found`)
}

func TestPatchesFrom(t *testing.T) {
	from := "references: [{patchesFrom: {apiVersion: v1, kind: Secret, namespace: other, name: source, fieldPath: 'data[a.b]'}, toFieldPath: data.a}]"
	source := simtest.Secret("other", "source", "a.b", "first")
	s := inSpace(t, object("copy", "space", secret("{}"), from), simulate.Providers{}, source)
	s.Put(simtest.Secret("other", "source", "a.b", "second"))
	s.Settle()
	require.Equal(t, map[string]string{"a": "second"}, simtest.Data(s.Space().Get(copyID)))
	require.Equal(t, map[string]string{"a": "first"}, simtest.Data(s.Resource("copy").Manifest()), "the first values stay in the spec")

	require.NoError(t, s.Delete(source.ID(), simulate.Background))
	s.Settle()
	require.Equal(t, []string{"Secret other/source"}, s.Stuck())
	s.Edit("copy: null")
	require.Nil(t, s.Get(source.ID()))
}

func TestAGroupWithAControlPlane(t *testing.T) {
	s := prepare(t, object("group", "space", group, "")+", "+object("ctp", "space", controlPlane, "readiness: {policy: DeriveFromObject}"),
		slices.Concat(access(t, "bootstrap", controlPlaneURL("bootstrap")), access(t, "space", "https://"+space.Host), access(t, "web", controlPlaneURL("web")))...)
	s.Space().Put(simtest.Parse(t, group))
	s.Settle()
	require.Empty(t, s.Resource("group").Text("metadata", "annotations", world.CreatedAnnotation))
	require.NotEmpty(t, s.Resource("ctp").Text("metadata", "annotations", world.CreatedAnnotation))

	s.Edit(object("copy", "web", secret("{}"), "") + ", " + object("local", "bootstrap", secret("{a: YQ==}"), ""))
	require.Equal(t, []string{"Secret g/copy"}, simtest.IDs(s.ControlPlane("g", "web").Objects()))
	require.Equal(t, map[string]string{"a": "a"}, simtest.Data(s.Get(copyID)))

	s.Edit("group: null")
	require.Equal(t, []string{"Object apps/group"}, s.Stuck())
	s.Edit("ctp: null")
	require.Empty(t, s.Places())
	require.Contains(t, message(s, "copy"), "cannot reach control plane g/web")
}

func TestAnObjectCanMakeAnXRHere(t *testing.T) {
	inner := "{apiVersion: example.org/v1, kind: Echo, metadata: {namespace: other, name: inner}, spec: {parameters: {" + role + "}}}"
	s := prepare(t, object("maker", "absent", inner, "readiness: {policy: DeriveFromObject}"))
	s.React(s.Reconcile(s.XR))
	require.Equal(t, "Unavailable", s.Resource("maker").Condition("Ready").Text("reason"))
	s.Settle()
	require.True(t, s.Result(s.XR).Ready)
	require.Equal(t, []string{roleName}, s.Things())

	require.Equal(t, []string{"delete maker", "delete role"}, s.DeleteXR(simulate.Background))
	require.Empty(t, s.Objects())
}

func TestAnAbsentProviderConfigThatServesASpace(t *testing.T) {
	s := start(t, object("copy", "absent", secret("{}"), "")+", "+object("ctp", "absent", controlPlane, ""))
	require.Equal(t, []string{"ControlPlane g/web", "Secret g/copy"}, simtest.IDs(s.Space().Objects()))
}

func TestARequiredSecretMayComeFromTheHook(t *testing.T) {
	var values []string
	fn := func(req *compose.Request, _ *compose.Response) field.ErrorList {
		found, _ := req.Require("s", compose.Selector{Type: compose.Type{APIVersion: "v1", Kind: "Secret"}, Namespace: "apps", Name: "s"})
		for _, secret := range found {
			values = append(values, secret.Text("data", "k"))
		}
		return nil
	}
	s := simtest.New(t, []compose.Function{fn}, simtest.Parse(t, xr))
	s.MissingSecret = func(xr simulate.Object, id simulate.ID) simulate.Object {
		return simtest.Secret(id.Namespace, id.Name, "k", xr.ID().Name)
	}
	s.Settle()
	s.Put(simtest.Secret("apps", "s", "k", "a"))
	s.Settle()
	require.Equal(t, []string{"eA==", "YQ=="}, slices.Compact(values))
}
