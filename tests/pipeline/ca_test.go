package pipeline

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
	"github.com/groundwork-fn/groundwork/functions/environments/environment"
	"github.com/groundwork-fn/groundwork/tests/internal/rig"
)

const omitted = "DATA+OMITTED"

func TestANewEnvironmentWaitsForACAThatIsPEM(t *testing.T) {
	s := simtest.Start(t, environment.Function.Compose, rig.Example(t, "environment/minimal"), rig.KubeconfigSecret(simtest.CA, omitted), rig.TokenSecret())
	require.Empty(t, s.Names())
	require.Equal(t, "WaitingForKubeconfig", s.Condition().Reason)
	require.Contains(t, s.Condition().Text, "use --raw")
}

// Earlier versions took any base64 for a CA, and stored it.
func TestAnEnvironmentWhoseStoredCAIsNotPEMKeepsEverything(t *testing.T) {
	for reason, test := range map[string]struct{ patch, says string }{
		"with its status":    {"{status: {upbound: {tls: {caData: " + omitted + "}}}}", "KubeconfigIgnored"},
		"without its status": {"{status: null}", "WaitingForKubeconfig"},
	} {
		t.Run(reason, func(t *testing.T) {
			s := simtest.New(t, []compose.Function{environment.Function.Compose}, rig.Example(t, "environment/minimal", simtest.Parameters("deletionPolicy: Delete, upbound: {teamWithRobot: {}}")),
				rig.KubeconfigSecret(), rig.TokenSecret())
			s.Settle()
			names, things, status := s.Names(), s.Things(), s.Get(s.XR).Child("status", "upbound")
			s.Put(rig.KubeconfigSecret(simtest.CA, omitted))
			s.PatchXR(test.patch)
			s.Settle()
			require.Equal(t, names, s.Names())
			require.Contains(t, append(s.Warnings(), s.Condition().Reason), test.says)

			s.Put(rig.KubeconfigSecret())
			s.Settle()
			require.Equal(t, names, s.Names())
			require.Equal(t, things, s.Things())
			require.Equal(t, status, s.Get(s.XR).Child("status", "upbound"))
			require.Empty(t, s.Destroyed())
		})
	}
}
