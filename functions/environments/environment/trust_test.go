package environment_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
)

func TestTrust(t *testing.T) {
	const (
		role    = withAWS + "providerRole: {}}"
		byName  = "mcp:acme/web:provider:provider-aws"
		byGroup = "['mcp:acme/eu-1/platform-apps-web/web:provider:provider-aws', 'mcp:acme/eu-1/platform-apps-web/web:provider-aws']"
	)
	noSpace := []string{", space: eu-1", ""}
	tests := map[string]struct {
		story           func(s *simtest.Story)
		subject         string
		annotated, warn bool
	}{
		"a new control plane is group-scoped": {func(s *simtest.Story) { s.Edit(role) }, byGroup, true, false},
		"one that exists keeps its subject":   {func(s *simtest.Story) { s.Settle(); s.Edit(role) }, byName, false, true},
		"unless trustScope says Group":        {func(s *simtest.Story) { s.Settle(); s.Edit(withAWS + "providerRole: {trustScope: Group}}") }, byGroup, true, false},
		"Name is a choice, and no warning":    {func(s *simtest.Story) { s.Edit(withAWS + "providerRole: {trustScope: Name}}") }, byName, false, false},
		"but it warns of a control plane that is still scoped": {func(s *simtest.Story) {
			s.Edit(role)
			s.Put(s.Resource("ctp").With(s.Resource("ctp").Manifest(), "status", "atProvider", "manifest"))
			s.Edit("aws: {providerRole: {trustScope: Name}}")
		}, byName, false, true},
		"one that is not ours keeps its own": {func(s *simtest.Story) { s.Edit(role + ", upbound: {createCtp: false}") }, byName, false, true},
		"a scoped role stays so without it":  {func(s *simtest.Story) { s.Edit(role); s.Edit("upbound: {createCtp: false}") }, byGroup, false, false},
		"so does one that is made again":     {func(s *simtest.Story) { s.Edit(role); s.Edit("aws: null"); s.Edit(role) }, byGroup, true, false},
		"with no Space there is no scope":    {func(s *simtest.Story) { s.Put(kubeconfigSecret(noSpace...)); s.Edit(role) }, byName, false, true},
		"the role remembers a Space that all else has lost": {func(s *simtest.Story) {
			s.Edit(role)
			s.PatchXR("status: null")
			swapKubeconfig(s, noSpace...)
		}, byGroup, true, false},
		"nor is one that is taken back": {func(s *simtest.Story) {
			s.Settle()
			s.Edit("upbound: {createCtp: false}")
			s.Edit(role + ", upbound: {createCtp: true}")
		}, byName, false, true},
		"a missing Object is no new control plane": {func(s *simtest.Story) {
			s.Settle()
			s.Edit(role)
			s.Remove(s.Resource("ctp").ID())
		}, byName, false, true},
	}
	for reason, test := range tests {
		t.Run(reason, func(t *testing.T) {
			s := prepare(t)
			test.story(s)
			s.Settle()
			require.YAMLEq(t, `
Version: "2012-10-17"
Statement:
- Effect: Allow
  Action: sts:AssumeRoleWithWebIdentity
  Principal: {Federated: "arn:aws:iam::123456789012:oidc-provider/proidc.upbound.io"}
  Condition:
    StringEquals:
      proidc.upbound.io:aud: sts.amazonaws.com
      proidc.upbound.io:sub: `+test.subject, s.Resource("iamAdminRole").Text("spec", "forProvider", "assumeRolePolicy"))
			require.Equal(t, test.annotated, s.Composed(s.XR)["ctp"].Manifest().Text("metadata", "annotations", "proidc.cloud-spaces.upbound.io/group-scoped") == "true")
			require.Equal(t, test.warn, len(s.Warnings()) > 0)
		})
	}
}
