package environment_test

import (
	"testing"

	"github.com/stretchr/testify/require"
)

const groupScoped = "proidc.cloud-spaces.upbound.io/group-scoped"

func TestTrust(t *testing.T) {
	const (
		byName  = "mcp:acme/web:provider:provider-aws"
		byGroup = "['mcp:acme/eu-1/platform-apps-web/web:provider:provider-aws', 'mcp:acme/eu-1/platform-apps-web/web:provider-aws']"
	)
	noSpace := []string{", space: eu-1", ""}
	tests := map[string]struct {
		story           func(s story)
		subject         string
		annotated, warn bool
	}{
		"a new control plane is group-scoped":       {func(s story) { s.Edit(withRole) }, byGroup, true, false},
		"one that exists keeps its subject":         {func(s story) { s.Settle(); s.Edit(withRole) }, byName, false, true},
		"unless trustScope says Group":              {func(s story) { s.Settle(); s.Edit(withAWS + "providerRole: {trustScope: Group}}") }, byGroup, true, false},
		"Name is a choice, and no warning":          {func(s story) { s.Edit(withAWS + "providerRole: {trustScope: Name}}") }, byName, false, false},
		"Name takes the control plane's scope away": {func(s story) { s.Edit(withRole); s.Edit("aws: {providerRole: {trustScope: Name}}") }, byName, false, false},
		"but it warns of one that is scoped by hand": {func(s story) {
			s.Edit(withAWS + "providerRole: {trustScope: Name}}")
			s.Space().Put(s.Space().Get(controlPlaneID).With("true", "metadata", "annotations", groupScoped))
		}, byName, true, true},
		"one that is not ours keeps its own": {func(s story) { s.Edit(withRole + ", upbound: {createCtp: false}") }, byName, false, true},
		"a scoped role stays so without it":  {func(s story) { s.Edit(withRole); s.Edit("upbound: {createCtp: false}") }, byGroup, true, false},
		"so does one that is made again":     {func(s story) { s.Edit(withRole); s.Edit("aws: null"); s.Edit(withRole) }, byGroup, true, false},
		"with no Space there is no scope":    {func(s story) { s.Put(kubeconfigSecret(noSpace...)); s.Edit(withRole) }, byName, false, true},
		"the role remembers a Space that all else has lost": {func(s story) {
			s.Edit(withRole)
			s.PatchXR("status: null")
			s.Put(kubeconfigSecret(noSpace...))
		}, byGroup, true, false},
		"nor is one that is taken back": {func(s story) {
			s.Settle()
			s.Edit("upbound: {createCtp: false}")
			s.Edit(withRole + ", upbound: {createCtp: true}")
		}, byName, false, true},
		"a missing Object is no new control plane": {func(s story) {
			s.Settle()
			s.Edit(withRole)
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
      proidc.upbound.io:sub: `+test.subject, s.role().Text("assumeRolePolicy"))
			require.Equal(t, test.annotated, s.Space().Get(controlPlaneID).Text("metadata", "annotations", groupScoped) == "true")
			require.Equal(t, test.warn, len(s.Warnings()) > 0)
		})
	}
}
