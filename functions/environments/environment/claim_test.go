package environment_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
)

// rivals returns two Environments, the older first, whose names give one group.
func rivals(t *testing.T) (s *simtest.Story, older, younger simulate.Object) {
	t.Helper()
	s = prepare(t)
	s.Remove(s.XR)
	return s, simtest.Parse(t, xr, "metadata: {namespace: team-a, name: prod, creationTimestamp: '2027-01-01T00:00:00Z'}"),
		simtest.Parse(t, xr, "metadata: {namespace: team, name: a-prod, creationTimestamp: '2027-01-01T00:00:01Z'}")
}

func TestOfTwoThatStartTogetherOneGoesOn(t *testing.T) {
	// Every order in which their first six reconciles can come.
	for order := range 1 << 6 {
		s, older, younger := rivals(t)
		s.Put(older)
		s.Put(younger)
		for turn := range 6 {
			s.React(s.Reconcile([]simulate.ID{older.ID(), younger.ID()}[order>>turn&1]))
		}
		s.Settle()
		require.True(t, s.Result(older.ID()).Ready, order)
		require.Len(t, s.Composed(younger.ID()), 1, "only its observer, in order %b", order)
		require.EqualError(t, s.Result(younger.ID()).Problems.ToAggregate(), "spec.parameters.upbound.groupName: Forbidden: "+
			"group platform-team-a-prod belongs to Environment team-a/prod: set this field to a name of this XR's own")
	}
}

func TestAHolderBeatsAnOlderNewcomerUntilItTakesAnotherName(t *testing.T) {
	s, older, younger := rivals(t)
	s.Put(younger)
	s.Settle()
	s.Put(older)
	s.XR = older.ID()
	s.Settle()
	require.Equal(t, []string{"spec.parameters.upbound.groupName"}, s.Refused())
	require.True(t, s.Result(younger.ID()).Ready)

	s.Edit("upbound: {groupName: other}")
	require.True(t, s.Result(s.XR).Ready)
}

func TestOneThatHasComposedIsOnlyWarned(t *testing.T) {
	s, older, younger := rivals(t)
	s.Put(older)
	s.Settle()

	elsewhere, _, _ := rivals(t)
	elsewhere.Put(younger)
	elsewhere.Settle()
	s.Put(elsewhere.Get(younger.ID()))
	for _, r := range elsewhere.Composed(younger.ID()) {
		s.Put(r)
	}
	require.Empty(t, s.Settle())
	for _, s.XR = range s.XRs() {
		require.True(t, s.Result(s.XR).Ready)
		require.Equal(t, []string{"NameShared"}, s.Warnings())
	}
}

func TestAnOlderOneThatCannotComposeIsNotWaitedFor(t *testing.T) {
	for _, patch := range []string{simtest.Parameters("upbound: {tokenSecretRef: {namespace: vault}}"), "metadata: {deletionTimestamp: now}"} {
		s, older, younger := rivals(t)
		s.Skip = func(xr simulate.Object) bool { return xr.Get("metadata", "deletionTimestamp") != nil }
		s.Put(simtest.Patch(t, older, patch))
		s.Put(younger)
		s.Settle()
		require.True(t, s.Result(younger.ID()).Ready, patch)
	}
}
