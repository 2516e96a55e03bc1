package simulate_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

func TestManagementPolicies(t *testing.T) {
	type outcome struct{ Synced, Ready, Created, Description string }
	tests := map[string]struct {
		policies string
		exists   bool
		want     outcome
	}{
		"what is missing is created":         {"['*']", false, outcome{"ReconcileSuccess", "True", "yes", "a"}},
		"what is found is updated":           {"['*']", true, outcome{"ReconcileSuccess", "True", "", "a"}},
		"or else left as it is":              {"[Observe, Create]", true, outcome{"ReconcileSuccess", "True", "", "old"}},
		"an observer fails without it":       {"[Observe]", false, outcome{"ReconcileError", "", "", ""}},
		"any other list is Synced without":   {"[Observe, Delete]", false, outcome{"ReconcileSuccess", "", "", ""}},
		"an unsupported list does nothing":   {"[Observe, Update, Delete]", true, outcome{"ReconcileError", "", "", "old"}},
		"nor does one that may not observe":  {"[Create]", false, outcome{"ReconcileError", "", "", ""}},
		"and an empty one pauses a resource": {"[]", false, outcome{"ReconcilePaused", "", "", ""}},
	}
	for reason, test := range tests {
		t.Run(reason, func(t *testing.T) {
			s := prepare(t, role)
			if test.exists {
				s.World().Seed(world.Role, "", "role", map[string]any{"description": "old"})
			}
			s.Edit("role: {spec: {managementPolicies: " + test.policies + "}}")
			r := s.Resource("role")
			thing, _ := s.World().Get(world.Identity{Kind: world.Role, Scope: world.DefaultAccount, Name: "role"})
			got := outcome{r.Condition("Synced").Text("reason"), r.Condition("Ready").Text("status"), "", thing.Text("description")}
			if r.Text("metadata", "annotations", world.CreatedAnnotation) != "" {
				got.Created = "yes"
			}
			require.Equal(t, test.want, got)
		})
	}
}

func TestAFieldThatIsLeftOutIsLateInitialised(t *testing.T) {
	s := start(t, role)
	s.Edit("role: {spec: {forProvider: {description: null}}}")
	require.Equal(t, "a", s.Resource("role").Text("spec", "forProvider", "description"))
	require.Nil(t, s.Applied("role").Get("spec", "forProvider", "description"))
}

func TestAResourceStaysReadyWhileItsUpdatesFail(t *testing.T) {
	s := start(t, role)
	s.Edit("role: {spec: {forProvider: {path: /other/}}}")
	r := s.Resource("role")
	require.Equal(t, "True", r.Condition("Ready").Text("status"))
	require.Contains(t, r.Condition("LastAsyncOperation").Text("message"), "requires replacing")
}

const (
	user = "user: {" + iam + "kind: User, spec: {forProvider: {}}}"
	key  = "key: {" + iam + "kind: AccessKey, spec: {writeConnectionSecretToRef: {name: key}, forProvider: {userSelector: {matchControllerRef: true}}}}"
)

func TestAValueIsShownOnce(t *testing.T) {
	s := start(t, user+", "+key)
	id := simtest.SecretID("apps", "key")
	values := simtest.Data(s.Get(id))
	require.True(t, s.World().Works(values["password"]))
	s.Is("{user: user, userRef: {name: user}, userSelector: {matchControllerRef: true}, status: Active}", s.Resource("key").Get("spec", "forProvider"))

	s.Remove(id)
	s.Settle()
	require.Equal(t, map[string]string{"username": values["username"]}, simtest.Data(s.Get(id)))

	s.Edit("key: null")
	require.Nil(t, s.Get(id))
	require.False(t, s.World().Works(values["password"]))
}

func TestAReferenceIsResolvedOnce(t *testing.T) {
	member := "member: {" + upboundIAM + "kind: RobotTeamMembership, spec: {forProvider: {robotIdRef: {name: robot}, teamIdRef: {name: a}}}}"
	s := prepare(t, member+", robot: {"+upboundIAM+"kind: Robot, spec: {forProvider: {}}}")
	s.Providers.Strict = true
	s.Settle()
	require.Contains(t, message(s, "member"), "Team apps/a is not found")

	s.Edit("a: {" + upboundIAM + "kind: Team, spec: {forProvider: {}}}, b: {" + upboundIAM + "kind: Team, spec: {forProvider: {}}}")
	granted := s.Things(world.Membership)
	require.Len(t, granted, 1)
	s.Edit("member: {spec: {forProvider: {teamIdRef: {name: b}}}}")
	require.Equal(t, granted, s.Things(world.Membership))
}

func TestDriftIsUndoneAtAPoll(t *testing.T) {
	s := start(t, role)
	s.World().Remove(s.World().Things()[0].Identity)
	s.Providers.NoPolls = true
	s.Settle()
	require.Empty(t, s.Things())
	s.Providers.NoPolls = false
	s.Settle()
	require.Equal(t, []string{roleName}, s.Things())
}

func TestProvidersThatLagAndFailGetThereInTheEnd(t *testing.T) {
	want := start(t, user+", "+key+", "+role).Things()
	for seed := range uint64(20) {
		s := prepare(t, user+", "+key+", "+role)
		s.Providers = simulate.Providers{Lag: 0.4, Failures: 0.3, Random: rand.New(rand.NewPCG(seed, 0))}
		s.World().SlowDeletion(2)
		s.Settle()
		require.Equal(t, want, s.Things())
		s.DeleteXR(simulate.Background)
		require.Empty(t, s.Things())
		require.Empty(t, s.Objects())
	}
}

func TestAFailureIsReportedUntilItEnds(t *testing.T) {
	s := prepare(t, role)
	s.Providers.Fail = func(world.Verb, simulate.Object) error { return errors.New("denied") }
	s.Settle()
	require.Equal(t, "observe failed: denied", message(s, "role"))
	s.Providers.Fail = nil
	s.Settle()
	require.True(t, s.Result(s.XR).Ready)
}

func TestASnapshotSeedsTheWorld(t *testing.T) {
	first := start(t, awsConfig+", "+role+", "+user+", "+key+", "+object("copy", "space", secret("{a: YQ==}"), ""), access(t, "space", "https://"+space.Host)...)
	first.PatchResource("user", "status: {conditions: [{type: Ready, status: 'False'}]}")
	s := prepare(t, "")
	s.Remove(s.XR)
	for _, o := range first.Objects() {
		if o.ID() != simtest.SecretID("apps", "key") {
			s.Put(o)
		}
	}
	require.Empty(t, s.Settle())
	require.Equal(t, first.Things(), s.Things())
	require.Equal(t, map[string]string{"a": "a"}, simtest.Data(s.At(space).Get(copyID)))
	require.NotEmpty(t, simtest.Data(s.Get(simtest.SecretID("apps", "key")))["password"])
	require.Empty(t, s.World().Journal())

	s.Edit("user: {spec: {forProvider: {forceDestroy: true}}}, role: null")
	require.Equal(t, "False", s.Resource("user").Condition("Ready").Text("status"))
	require.Equal(t, []string{roleName}, s.Destroyed())
	require.Nil(t, s.Resource("config").Get("status", "users"))
}

func TestAFailedCreateInAWSIsStillMarkedAsSucceeded(t *testing.T) {
	s := prepare(t, "db: {apiVersion: secretsmanager.aws.m.upbound.io/v1beta1, kind: Secret, spec: {forProvider: {name: db, region: eu-west-1}}}")
	s.World().Seed(world.Secret, "", "", map[string]any{"name": "db", "region": "eu-west-1"})
	s.Settle()
	require.NotEmpty(t, s.Resource("db").Text("metadata", "annotations", world.CreatedAnnotation))
	require.Contains(t, s.Resource("db").Condition("LastAsyncOperation").Text("message"), "already exists")
	require.Empty(t, s.World().Journal())
}
