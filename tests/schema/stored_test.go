package schema

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/apis"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
	"github.com/groundwork-fn/groundwork/tests/internal/rig"
)

// Earlier XRDs let each of these in. Random XRs seldom meet the rules that compare two fields, so those are all here.
func TestARuleForNewXRsDoesNotBlockAStoredOne(t *testing.T) {
	const environment, secret, set = "environment/full", "sharedawssecret/minimal", "upboundreposet/minimal"
	named := func(length int) string { return strings.Repeat("a", length) }
	servers := map[string]apiServer{}
	for _, kind := range apis.Kinds {
		servers[kind] = newAPIServer(t, kind)
	}
	for reason, row := range map[string]struct{ example, name, fields string }{
		"a name too long for a group with a team":   {environment, named(52), `aws: null`},
		"a name too long for the Space's config":    {environment, named(58), `aws: null, upbound: {groupName: a}`},
		"a name too long for the control plane's":   {environment, named(60), `aws: null, upbound: {groupName: a, createGroup: false}`},
		"the Space's config is the bootstrap one":   {environment, "web", `upbound: {initProviderConfigName: web-space}`},
		"the group's config is the bootstrap one":   {environment, "web", `upbound: {groupName: a, initProviderConfigName: a-group}`},
		"a blank name of the bootstrap config":      {environment, "bootstrap", `upbound: {initProviderConfigName: ""}`},
		"a key that no Secret can have":             {environment, "web", `upbound: {tokenSecretRef: {key: ..a}}`},
		"a bad label key":                           {environment, "web", `upbound: {argo: {labels: {"a b": c}}}`},
		"a bad label prefix":                        {environment, "web", `upbound: {argo: {labels: {A/b: c}}}`},
		"Argo CD's own label":                       {environment, "web", `upbound: {argo: {labels: {argocd.argoproj.io/secret-type: a}}}`},
		"a wildcard account with a shared secret":   {environment, "web", `aws: {accountId: "*"}`},
		"a roleArn that is no ARN":                  {environment, "web", `aws: {roleArn: admin}`},
		"the role is the bootstrap one":             {environment, "web", `aws: {roleArn: "arn:aws:iam::123456789012:role/path/Web", providerRole: {name: web}}`},
		"a policy with no name":                     {environment, "web", `aws: {providerRole: {policyArns: ["arn:aws:iam::aws:policy/a/"]}}`},
		"a boundary with no name":                   {environment, "web", `aws: {providerRole: {permissionsBoundary: "arn:aws:iam::aws:policy/a/"}}`},
		"a nested secret that only AWS can make":    {environment, "web", `aws: {sharedSecret: {secretsManagerSecret: {name: rds!db}}}`},
		"a misspelt region":                         {secret, "db", `aws: {region: eu-wset-1}`},
		"a variable in the account":                 {secret, "db", `aws: {accountId: "${a}"}`},
		"a tag of AWS's own":                        {secret, "db", `aws: {tags: {"AWS:a": b}}`},
		"tags that differ only in case":             {secret, "db", `aws: {tags: {team: a, Team: b}}`},
		"no room for the provider's tags":           {secret, "db", "aws: {tags: {" + repeat(48, "k%d: v") + "}}"},
		"a prefix that no secret can have":          {secret, "db", `aws: {namePrefix: a b}`},
		"a secret that only AWS can make":           {secret, "db", `aws: {secretsManagerSecret: {name: rds!db}}`},
		"an ARN whose tail may be part of the name": {secret, "db", `aws: {secretsManagerSecret: {arn: "` + secretARN + `db-Backup"}}`},
		"an ARN of a longer name":                   {secret, "db", `aws: {secretsManagerSecret: {name: db, arn: "` + secretARN + `db-config"}}`},
		"an interval too long to count":             {secret, "db", `externalSecret: {refreshInterval: 9999999999h}`},
		"a bar in a repository's name":              {set, "set", `repositories: {a|b: {}}`},
	} {
		t.Run(reason, func(t *testing.T) {
			xr := rig.Example(t, row.example, simtest.Parameters(row.fields)).With(row.name, "metadata", "name").With("n", "metadata", "namespace")
			server := servers[xr.ID().Kind]
			require.NotEmpty(t, newSurroundings(t).refusals(server.decode(t, xr)), "the function refuses a new one")
			require.NotEmpty(t, server.create(t, xr), "the XRD refuses a new one")
			require.Empty(t, server.keep(t, xr))
		})
	}
}
