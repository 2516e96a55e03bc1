package environment_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/simulate"
)

// rivals returns two Environments whose names give one group.
func rivals(t *testing.T) (first, second story) {
	t.Helper()
	s := prepare(t)
	s.Remove(s.XR)
	return s.another("team-a", "prod"), s.another("team", "a-prod")
}

func TestOfTwoThatStartTogetherOneGoesOn(t *testing.T) {
	// Every order in which their first six reconciles can come.
	for order := range 1 << 6 {
		winner, loser := rivals(t)
		for turn := range 6 {
			winner.React(winner.Reconcile([]simulate.ID{winner.XR, loser.XR}[order>>turn&1]))
		}
		if winner.Settle(); !winner.Result(winner.XR).Ready {
			winner, loser = loser, winner
		}
		winner.requireReady()
		name := winner.XR.Name
		require.Equal(t, []string{"ControlPlane platform-team-a-prod/" + name, "Namespace platform-team-a-prod", "Secret argocd/platform-team-a-prod-" + name}, winner.existing())
		require.Equal(t, []string{"spec.parameters.upbound.groupName"}, loser.Refused(), "in order %b", order)
		require.Contains(t, loser.Condition().Text, "Group platform-team-a-prod belongs to Environment "+winner.XR.Namespace+"/"+name)
	}
}

func TestAHolderBeatsANewcomerUntilThatTakesAnotherName(t *testing.T) {
	newcomer, holder := rivals(t)
	holder.Skip = func(xr simulate.Object) bool { return xr.ID() == newcomer.XR }
	holder.Settle()
	holder.Skip = nil
	require.Empty(t, newcomer.settle())
	require.Equal(t, []string{"spec.parameters.upbound.groupName"}, newcomer.Refused())
	holder.requireReady()

	require.Equal(t, []string{"create ControlPlane other/prod", "create Namespace other", "create Secret argocd/other-prod"}, newcomer.edit("upbound: {groupName: other}"))
	newcomer.requireReady()
}

func TestTwoThatShareAlreadyAreOnlyWarned(t *testing.T) {
	first, second := rivals(t)
	first.Remove(second.XR)
	first.Settle()

	absent, elsewhere := rivals(t)
	elsewhere.Remove(absent.XR)
	elsewhere.Settle()
	first.Put(elsewhere.Get(second.XR))
	for _, r := range elsewhere.Composed(second.XR) {
		first.Put(unstamped(r))
	}
	for _, r := range first.Composed(first.XR) {
		first.Put(unstamped(r))
	}
	first.Settle()
	require.Empty(t, first.Destroyed())
	for _, s := range []story{first, second} {
		s.requireReady()
		require.Equal(t, []string{"SharedWithAnother"}, s.Warnings())
	}
}

// unstamped returns a resource as it was before there were stamps.
func unstamped(r simulate.Object) simulate.Object {
	return r.With(nil, "metadata", "annotations", "sa.upbound.io/id").With(nil, "metadata", "annotations", "sa.upbound.io/record").With(nil, "metadata", "labels", "sa.upbound.io/claim")
}

func TestOneThatCannotComposeIsNotWaitedFor(t *testing.T) {
	refused, other := rivals(t)
	refused.Edit("upbound: {tokenSecretRef: {namespace: vault}}")
	other.requireReady()
}
