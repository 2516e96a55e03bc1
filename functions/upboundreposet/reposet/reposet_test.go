package reposet_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
	"github.com/groundwork-fn/groundwork/functions/upboundreposet/reposet"
)

const xr = `
apiVersion: sa.upbound.io/v1
kind: UpboundRepoSet
metadata: {name: packages, namespace: apps, uid: u}
spec:
  parameters:
    organization: acme
    tokenSecretRef: {name: token}
    repositories: {a: {}}
    permissions: {teams: {b: {permission: write}}}`

func start(t *testing.T, given string) *simtest.Story {
	t.Helper()
	team := simtest.Parse(t, "{apiVersion: iam.m.upbound.io/v1alpha1, kind: Team, metadata: {name: b, namespace: apps}}")
	return simtest.Start(t, reposet.Compose, simtest.Parse(t, xr, simtest.Parameters(given)), team)
}

// Keys and names are stored in users' clusters. Nothing may rewrite this list.
func TestKeysAndNames(t *testing.T) {
	s := start(t, "repositories: {a-b: {}}")
	names := s.Names()
	for key := range names {
		if s.Resource(key).Text("metadata", "generateName") != "" {
			names[key] = s.Resource(key).ID().Kind + " (generated)"
		}
	}
	require.Equal(t, map[string]string{
		"providerConfigUpbound": "ProviderConfig packages-acme-reposet",
		"acme-a":                "Repository (generated)",
		"acme-a-b":              "Repository (generated)",
		"acme/a/b":              "Permission (generated)",
		"acme-a-b-b":            "Permission (generated)",
	}, names)
}

func TestEdits(t *testing.T) {
	regranted := []string{"create acme-a-b", "delete acme-a-b", "overwrite acme-a-b"}
	tests := map[string]struct {
		given, edit string
		want        []string
	}{
		"a repository is orphaned, and its permissions revoked": {"", "repositories: {a: null}", []string{"delete acme-a-b", "orphan acme-a"}},
		"a new level is granted anew":                           {"", "permissions: {teams: {b: {permission: read}}}", regranted},
		"settings change repositories":                          {"", "settings: {public: true}", []string{"update acme-a"}},
		"but not one that has its own":                          {"repositories: {a: {public: false}}", "settings: {public: true}", nil},
		"a permission keeps its key from a new repository":      {"", "repositories: {a-b: {}}", []string{"create acme-a-b-b", "create acme/a-b"}},
		"and its other key when the clash is gone":              {"repositories: {a-b: {}}", "repositories: {a-b: null}", []string{"delete acme-a-b-b", "orphan acme-a-b"}},
		"another organization does not take a key over": {
			"repositories: {a: null, x-y: {}}, permissions: null", "organization: acme-x, repositories: {x-y: null, 'y': {}}",
			[]string{"create acme-x/y", "orphan acme-x-y", "update providerConfigUpbound"},
		},
		"a team is added to one repository": {"", "repositories: {a: {teams: {c: {permission: view}}}}", []string{"create acme-a-c"}},
		"a level is changed on one":         {"repositories: {z: {}}", "repositories: {a: {teams: {b: {permission: admin}}}}", regranted},
		"none takes a team away from one":   {"repositories: {z: {}}", "repositories: {a: {teams: {b: {permission: none}}}}", []string{"delete acme-a-b"}},
		"and without none it is back":       {"repositories: {a: {teams: {b: {permission: none}}}}", "repositories: {a: {teams: null}}", []string{"create acme-a-b"}},
		"another teamId is granted anew":    {"permissions: {teams: {b: {teamId: one}}}", "permissions: {teams: {b: {teamId: two}}}", regranted},
		"so is a Team in place of a teamId": {"permissions: {teams: {b: {teamId: one}}}", "permissions: {teams: {b: {teamId: null}}}", regranted},
	}
	for reason, test := range tests {
		t.Run(reason, func(t *testing.T) {
			s := start(t, test.given)
			require.Equal(t, test.want, s.Edit(test.edit))
			require.True(t, s.Result(s.XR).Ready)
		})
	}
}

func TestTheIDThatAReferenceResolvedToChangesNothingReal(t *testing.T) {
	s := start(t, "")
	s.PatchResource("acme-a-b", "spec: {forProvider: {teamId: one}}")
	require.Equal(t, []string{"update acme-a-b"}, s.Edit("permissions: {teams: {b: {teamId: one}}}"))
	s.Is("{organizationName: acme, repository: a, permission: write, teamId: one}", s.Resource("acme-a-b").Get("spec", "forProvider"))
}

func TestNotReadyWhileRegranting(t *testing.T) {
	s := start(t, "")
	s.PatchXR(simtest.Parameters("permissions: {teams: {b: {permission: read}}}"))
	s.Reconcile(s.XR)
	require.False(t, s.Result(s.XR).Ready)
	require.Equal(t, "Regranting", s.Condition().Reason)
	s.Is("{repositories: {total: 1, ready: 1}, permissions: {total: 1, ready: 0}}", s.Get(s.XR).Child("status").With(nil, "conditions"))
}

func TestResourcesFollowTheObservedProviderConfig(t *testing.T) {
	s := start(t, "")
	s.Edit("organization: globex")
	require.Equal(t, "packages-acme-reposet", s.Resource("globex-a").Text("spec", "providerConfigRef", "name"))
}

func TestATeamWithNoResourceWarns(t *testing.T) {
	require.Empty(t, start(t, "permissions: {teams: {c: {permission: read, teamId: one}}}").Warnings())
	require.Equal(t, []string{"TeamNotFound"}, start(t, "permissions: {teams: {c: {permission: read}}}").Warnings())
}

func TestRefusals(t *testing.T) {
	var many []string
	for i := range compose.MaxResources / 2 {
		many = append(many, fmt.Sprintf("r%d: {}", i))
	}
	const p = "spec.parameters."
	for edit, want := range map[string][]string{
		"organization: null, tokenSecretRef: null":        {p + "organization", p + "tokenSecretRef"},
		"organization: " + strings.Repeat("a", 47):        {"metadata.name"},
		"repositories: [a]":                               {p + "repositories"},
		"repositories: {a/b: {}, '': {}}":                 {p + "repositories[]", p + "repositories[a/b]"},
		"permissions: {teams: {b: {permission: none}}}":   {p + "permissions.teams[b].permission"},
		"tokenSecretRef: {namespace: vault}":              {p + "tokenSecretRef.namespace"},
		"repositories: {" + strings.Join(many, ",") + "}": {p + "repositories"},
	} {
		t.Run(edit[:min(len(edit), 40)], func(t *testing.T) {
			s := start(t, "")
			require.Empty(t, s.Edit(edit))
			require.Equal(t, want, s.Refused())
		})
	}
}
