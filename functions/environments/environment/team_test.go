package environment_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

const unknownID = "5f0c1d2e-3a4b-4c5d-8e6f-7a8b9c0d1e2f"

// seedTeam returns the ID of a team that was made by hand.
func (s story) seedTeam(name string) string {
	return s.World().Seed(world.Team, "", "", map[string]any{"name": name, "organizationName": "acme"}).Name
}

func existingTeam(id string) string {
	return "upbound: {teamWithRobot: {teamExternalName: " + id + "}}"
}

// admins returns the IDs of the teams that administer the group.
func (s story) admins() (ids []string) {
	for _, subject := range s.Space().Get(bindingID).Children("spec", "subjects") {
		ids = append(ids, subject.Text("name"))
	}
	return ids
}

func TestAnotherTeamGetsTheRightsAndTheRobotWithNoGap(t *testing.T) {
	inBothModes(t, func(t *testing.T, s story) {
		s.Edit(withTeam)
		id := s.seedTeam("payments")
		require.Equal(t, []string{
			"create RobotTeamMembership " + group + "-bot/payments", "delete " + theMembership, "update " + theBinding,
		}, s.effects(func() {
			s.patch(existingTeam(id))
			for range 20 {
				s.step()
				require.NotEmpty(t, s.Things(world.Membership))
				require.Len(t, s.admins(), 1)
			}
		}))
		s.requireReady()
		require.Equal(t, []string{id}, s.admins())
		require.Empty(t, s.edit("upbound: {teamWithRobot: {teamExternalName: null}}"))
	})
}

func TestAMistypedTeamChangesNothingAndCanBeTakenBack(t *testing.T) {
	s := prepare(t, withTeam)
	s.Providers.Strict = true
	s.Settle()
	require.Empty(t, s.edit(existingTeam(unknownID)))
	s.requireWaiting("Failing", "there is none with the name or ID "+unknownID)

	require.Empty(t, s.edit("upbound: {teamWithRobot: {teamExternalName: null}}"))
	s.requireReady()
}

func TestATeamKeepsItsName(t *testing.T) {
	s := start(t, withTeam)
	require.Empty(t, s.edit("upbound: {teamWithRobot: {teamNameOverride: other}}"))
	s.requireReady()
	require.Equal(t, []string{"TeamNotRenamed"}, s.Warnings())
}

func TestATeamThatIsAskedForAgainIsTheSameOne(t *testing.T) {
	s := start(t, withTeam)
	s.Edit("upbound: {teamWithRobot: null}")
	require.Equal(t, []string{"create " + theBinding, "create " + theRobot, "create " + theMembership, "create " + theToken}, s.edit(withTeam))
	s.requireReady()
}

func TestWhatIsDeletedByHandIsMadeAgain(t *testing.T) {
	for _, kind := range []world.Kind{world.Team, world.Robot, world.Token, world.Membership, world.Role, world.RoleAttachment} {
		t.Run(string(kind), func(t *testing.T) {
			s := start(t, withTeam, withRole)
			before := s.existing()
			s.World().Remove(s.World().Things(kind)[0].Identity)
			s.Settle()
			s.requireReady()
			require.Equal(t, before, s.existing())
			require.Equal(t, []string{s.World().Things(world.Team)[0].Name}, s.admins())
			require.True(t, s.World().Works(s.robotToken()))
		})
	}
}

func TestAHandEditToTheBindingIsUndone(t *testing.T) {
	stranger := map[string]any{"kind": "UpboundTeam", "name": unknownID, "role": "admin"}
	for reason, edit := range map[string]func(subjects []any) []any{
		"a team is added":      func(subjects []any) []any { return []any{subjects[0], stranger} },
		"the team is replaced": func([]any) []any { return []any{stranger} },
	} {
		t.Run(reason, func(t *testing.T) {
			inBothModes(t, func(t *testing.T, s story) {
				s.Edit(withTeam)
				admins := s.admins()
				for range 2 { // The same edit again is undone again.
					binding := s.Space().Get(bindingID)
					s.Space().Put(binding.With(edit(binding.Get("spec", "subjects").([]any)), "spec", "subjects"))
					s.Settle()
					s.requireReady()
					require.Equal(t, admins, s.admins())
				}
			})
		})
	}
}
