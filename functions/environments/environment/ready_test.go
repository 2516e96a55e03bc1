package environment_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

func TestAFailingCreationIsTheConditionsCause(t *testing.T) {
	for key, thing := range map[string]string{
		"envGroup":               "Group " + group,
		"ctp":                    "Control plane " + group + "/web",
		"ctp-argocd":             "Argo CD's Secret argocd/" + group + "-web",
		"envTeam":                theTeam,
		"envRobot":               theRobot,
		"envRobotToken":          "Token of robot " + group + "-bot",
		"envRobotTeamMembership": "Membership of " + group + "-robot",
		"teamAdminBinding":       "Admin rights of team",
		"iamAdminRole":           theRole,
		"iamAdminRoleAttach":     "Policy " + adminPolicy,
		oidcKey:                  "OIDC provider of account " + account,
	} {
		t.Run(key, func(t *testing.T) {
			s := prepare(t, withRole, withTeam)
			s.fail(world.Create, key, "over quota")
			s.Settle()
			s.requireWaiting("Failing", thing)
			require.Contains(t, s.Condition().Text, "over quota")

			s.Providers.Fail = nil
			s.Settle()
			s.requireReady()
			require.Len(t, s.existing(), 11)
		})
	}
}

// The resource itself stays Ready.
func TestAFailingUpdateIsNotReady(t *testing.T) {
	for key, edit := range map[string]string{"iamAdminRole": "aws: {tags: {a: b}}", "ctp": "upbound: {controlPlane: {class: small}}"} {
		t.Run(key, func(t *testing.T) {
			s := start(t, withRole)
			s.fail(world.Update, key, "access denied")
			require.Empty(t, s.edit(edit))
			s.requireWaiting("Failing", "access denied")
		})
	}
}

func TestAnEditIsNotReadyUntilTheProviderHasAppliedIt(t *testing.T) {
	s := start(t, withRole)
	s.patch("aws: {tags: {a: b}}")
	for range 2 {
		s.Reconcile(s.XR)
		s.requireWaiting("WaitingForResources", theRole)
	}
}

func TestAFailingRevocationIsNotReady(t *testing.T) {
	s := start(t, withTeam)
	s.fail(world.Delete, "envRobot", "access denied")
	s.Edit("upbound: {teamWithRobot: null}")
	s.requireWaiting("Failing", "the removal of "+theRobot+": delete failed: access denied")
}

func TestAControlPlaneThatIsNotReadyHoldsBackItsSecrets(t *testing.T) {
	s := start(t)
	s.Space().Put(s.Space().Get(controlPlaneID).With([]any{map[string]any{"type": "Ready", "status": "False"}}, "status", "conditions"))
	s.Settle()
	require.Empty(t, s.edit(withSync))
	s.requireWaiting("WaitingForResources", "Control plane "+group+"/web")
}

func TestTheNestedXRsCauseIsPassedOn(t *testing.T) {
	s := start(t, withAWS+"sharedSecret: {}}")
	s.PatchResource("sharedAWSSecret", "status: {conditions: [{type: Ready, status: 'False'}, {type: "+compose.ConditionType+", status: 'False', message: the store is rejected}]}")
	s.Reconcile(s.XR)
	s.requireWaiting("Failing", "SharedAWSSecret web-shared-secret: the store is rejected")
}

func TestAnErrorThatQuotesASecretIsNotPassedOn(t *testing.T) {
	s := prepare(t, withSync)
	s.fail(world.Create, syncKey+"/fill", "cannot apply {password: "+syncedValue+"}")
	s.Settle()
	s.requireWaiting("Failing", "provider-kubernetes cannot write it")
	require.NotContains(t, s.encode(s.Get(s.XR)), syncedValue)
}
