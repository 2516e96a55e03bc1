package settings_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/groundwork-fn/groundwork/apis/settings"
	"github.com/groundwork-fn/groundwork/apis/shared"
	"github.com/groundwork-fn/groundwork/common/check"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/platform/settings"
	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
)

const inConfig, inContext = "EnvironmentConfig[groundwork].data.", "context[apiextensions.crossplane.io/environment]."

// read runs a function that only uses the settings, which are the fields of the EnvironmentConfig and of the context.
func read[T any](t *testing.T, config, context string, use func(*settings.Settings) T) (got T, s *simtest.Story) {
	t.Helper()
	fn := func(req *compose.Request, rsp *compose.Response) field.ErrorList {
		var problems check.Problems
		got = use(settings.Load(req, rsp, &problems))
		return problems.List()
	}
	s = simtest.New(t, []compose.Function{fn}, simtest.Parse(t, "{apiVersion: example.org/v1, kind: XR, metadata: {namespace: apps, name: a}}"))
	if config != "" {
		s.Put(simtest.Parse(t, "{apiVersion: "+api.APIVersion+", kind: "+api.Kind+", metadata: {name: groundwork}, data: {"+config+"}}"))
	}
	if context != "" {
		s.Context = simulate.Object{settings.ContextKey: simtest.Parse(t, "{"+context+"}")}
	}
	s.Reconcile(s.XR)
	return got, s
}

func TestListsOfNamespaces(t *testing.T) {
	type lists [3]settings.Patterns
	tests := map[string]struct {
		config, context string
		want            lists
	}{
		"the defaults":          {"", "", lists{{"default"}, {"argocd"}, {"default"}}},
		"a list replaces one":   {"trustedNamespaces: [a], argoNamespaces: [b], secretNamespaces: [c]", "", lists{{"a"}, {"b"}, {"c"}}},
		"an empty list is none": {"trustedNamespaces: [], argoNamespaces: [], secretNamespaces: []", "", lists{{}, {}, {}}},
		"the context wins":      {"trustedNamespaces: [a], argoNamespaces: [b]", "trustedNamespaces: [c]", lists{{"c"}, {"b"}, {"default"}}},
		"a bare * for Secrets":  {"secretNamespaces: '*'", "", lists{{"default"}, {"argocd"}, {"*"}}},
	}
	for reason, test := range tests {
		t.Run(reason, func(t *testing.T) {
			got, s := read(t, test.config, test.context, func(s *settings.Settings) lists {
				return lists{s.TrustedNamespaces(), s.ArgoNamespaces(), s.SecretNamespaces()}
			})
			require.Equal(t, test.want, got)
			require.Empty(t, s.Refused())
			require.Empty(t, s.Warnings())
		})
	}
}

func TestTenants(t *testing.T) {
	const config = "tenants: [{namespaces: [apps], groups: [a]}, {namespaces: [zoo], groups: [b]}, {namespaces: [x, a*], groups: [c]}, {namespaces: [], groups: [d]}]"
	for context, want := range map[string][]string{
		"":                       {"a", "c"},
		"trustedNamespaces: [a]": {"a", "c"},
		"tenants: [{namespaces: ['*'], groups: [e]}]": {"e"},
		"tenants: [{namespaces: [zoo], groups: [e]}]": nil,
		"tenants: []": nil,
	} {
		got, s := read(t, config, context, func(s *settings.Settings) (groups []string) {
			for _, tenant := range s.Tenants("apps") {
				groups = append(groups, tenant.Groups...)
			}
			return groups
		})
		require.Equal(t, want, got, context)
		require.Empty(t, s.Refused())
	}
}

func TestAMistypedSettingWarnsAllAndRefusesThoseThatUseIt(t *testing.T) {
	tests := map[string]struct {
		config, context string
		refused         []string
		warned          bool
	}{
		"an unknown setting":          {"trustedNamespace: [apps]", "", nil, true},
		"an unknown field in a block": {"aws: {tag: {a: b}}", "", nil, true},
		"a text for a list":           {"trustedNamespaces: apps", "", []string{inConfig + "trustedNamespaces"}, false},
		"a setting that is not used":  {"argoNamespaces: argocd", "", nil, true},
		"a number for a tag":          {"aws: {tags: {a: 1}}", "", []string{inConfig + "aws.tags[a]"}, false},
		"a tag that AWS refuses":      {"aws: {tags: {a: '*'}}", "", []string{inConfig + "aws.tags[a]"}, false},
		"a list for the tags' block":  {"aws: [a]", "", nil, true},
		"a map for the tenants":       {"tenants: {namespaces: [apps]}", "", []string{inConfig + "tenants"}, false},
		"a field of its own entry":    {"tenants: [{namespaces: [apps], permissionBoundary: a}]", "", []string{inConfig + "tenants[0].permissionBoundary"}, false},
		"a field of another's entry":  {"tenants: [{namespaces: [zoo], permissionBoundary: a}, {namespaces: [apps]}]", "", nil, true},
		"an entry that is nobody's":   {"tenants: [{groups: [a]}]", "", []string{inConfig + "tenants[0].namespaces"}, false},
		"a text for its namespaces":   {"tenants: [{namespaces: apps}]", "", []string{inConfig + "tenants[0].namespaces"}, false},
		"a number among namespaces":   {"tenants: [{namespaces: [zoo, 1234]}]", "", nil, true},
		"in the context":              {"", "trustedNamespaces: apps", []string{inContext + "trustedNamespaces"}, false},
		"others' data in the context": {"", "region: eu, controlPlane: web, aws: {account: 1}", nil, false},
		"another's aws in a context":  {"", "aws: true", nil, false},
	}
	for reason, test := range tests {
		t.Run(reason, func(t *testing.T) {
			_, s := read(t, test.config, test.context, func(s *settings.Settings) []any {
				return []any{s.TrustedNamespaces(), s.Tenants("apps"), s.Tags(field.NewPath("tags"), nil), s.ControlPlane(nil, shared.ControlPlane{})}
			})
			require.Equal(t, test.refused, s.Refused())
			require.Equal(t, test.warned, len(s.Warnings()) > 0)
		})
	}
}

func TestTagsAreLaidOverEachOther(t *testing.T) {
	got, _ := read(t, "aws: {tags: {a: config, b: config, c: config}}", "aws: {tags: {B: context, C: context}}", func(s *settings.Settings) map[string]string {
		return s.Tags(field.NewPath("tags"), map[string]string{"c": "own"})
	})
	require.Equal(t, map[string]string{"a": "config", "B": "context", "c": "own"}, got)
}

func TestControlPlane(t *testing.T) {
	tests := map[string]struct {
		config    string
		own, want shared.ControlPlane
		refused   []string
	}{
		"the defaults": {want: shared.ControlPlane{Class: "default", Channel: "Rapid"}},
		"each field is taken alone": {
			config: "controlPlane: {class: small, channel: Stable}", own: shared.ControlPlane{Channel: "None", Version: "2.1.0-up.1"},
			want: shared.ControlPlane{Class: "small", Channel: "None", Version: "2.1.0-up.1"},
		},
		"None needs a version":  {config: "controlPlane: {channel: None}", refused: []string{"version"}},
		"a version has no v":    {config: "controlPlane: {version: v2.1.0}", refused: []string{inConfig + "controlPlane.version"}},
		"a channel is mistyped": {config: "controlPlane: {channel: stable}", refused: []string{inConfig + "controlPlane.channel"}},
	}
	for reason, test := range tests {
		t.Run(reason, func(t *testing.T) {
			got, s := read(t, test.config, "", func(s *settings.Settings) shared.ControlPlane { return s.ControlPlane(nil, test.own) })
			if require.Equal(t, test.refused, s.Refused()); test.refused == nil {
				require.Equal(t, test.want, got)
			}
		})
	}
}
