package environment_test

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/require"
)

// lastVersion returns the version that the control plane was last written with, or has got by itself.
// Server-side apply takes away one that is no longer sent, and the simulated Space does not put it back.
func (s story) lastVersion() (last string) {
	for _, write := range s.Writes() {
		last = cmp.Or(write.Object.Text("spec", "crossplane", "version"), last)
	}
	return cmp.Or(s.Space().Get(controlPlaneID).Text("spec", "crossplane", "version"), last)
}

func TestAControlPlaneIsNeverDowngraded(t *testing.T) {
	for reason, test := range map[string]struct {
		given, upgradedTo, edit, want string
		warnings                      []string
	}{
		"its channel has moved it on":                 {"{channel: Rapid, version: 2.0.0}", "2.1.0", "{class: small}", "2.1.0", nil},
		"it is pinned where it has got to":            {"{channel: Rapid, version: 2.0.0}", "2.1.0", "{channel: None}", "2.1.0", []string{"VersionNotSent"}},
		"a pinned version is lowered":                 {"{channel: None, version: 2.1.0}", "", "{version: 2.0.0}", "2.1.0", []string{"VersionNotSent"}},
		"a pinned version is raised":                  {"{channel: None, version: 2.0.0}", "", "{version: 2.1.0}", "2.1.0", nil},
		"the pin is taken away":                       {"{channel: None, version: 2.1.0}", "", "null", "2.1.0", nil},
		"a version is raised in a channel":            {"{channel: Patch, version: 2.0.0}", "2.0.5", "{version: 2.1.0}", "2.1.0", nil},
		"versions are compared as numbers":            {"{channel: None, version: 1.20.0}", "", "{version: 1.9.0}", "1.20.0", []string{"VersionNotSent"}},
		"Upbound's revisions are compared as numbers": {"{channel: Stable, version: 2.0.2-up.9}", "2.0.2-up.10", "{class: small}", "2.0.2-up.10", nil},
	} {
		t.Run(reason, func(t *testing.T) {
			inBothModes(t, func(t *testing.T, s story) {
				s.Edit("upbound: {controlPlane: " + test.given + "}")
				if test.upgradedTo != "" {
					s.Space().Put(s.Space().Get(controlPlaneID).With(test.upgradedTo, "spec", "crossplane", "version"))
					s.Settle()
				}
				s.Edit("upbound: {controlPlane: " + test.edit + "}")
				s.requireReady()
				require.Equal(t, test.want, s.lastVersion())
				require.Equal(t, test.warnings, s.Warnings())
			})
		})
	}
}

func TestAFoundControlPlaneIsNotDowngradedByThePlatformsDefaults(t *testing.T) {
	inBothModes(t, func(_ *testing.T, s story) {
		s.settings("trustedNamespaces: [apps], controlPlane: {class: large, channel: None, version: 1.19.0}")
		s.seedControlPlane()
		s.Settle()
		s.requireReady()
		s.Is(handMadeSpec, s.Space().Get(controlPlaneID)["spec"])
	})
}

func TestAHandEditToTheControlPlaneIsUndone(t *testing.T) {
	inBothModes(t, func(t *testing.T, s story) {
		s.Settle()
		require.Empty(t, s.effects(func() { s.Space().Put(s.Space().Get(controlPlaneID).With("small", "spec", "class")) }))
		s.requireReady()
	})
}
