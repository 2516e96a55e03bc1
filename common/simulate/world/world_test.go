package world_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

type fields = map[string]any

const account = world.DefaultAccount

var none world.Config

func resource(kind world.Kind, externalName string, forProvider fields) fields {
	group := "iam.aws.m.upbound.io"
	switch kind {
	case world.Secret:
		group = "secretsmanager.aws.m.upbound.io"
	case world.Team, world.Robot, world.Token, world.Membership:
		group = "iam.m.upbound.io"
	case world.Repository, world.Permission:
		group = "repository.m.upbound.io"
	default:
	}
	return fields{
		"apiVersion": group + "/v1", "kind": string(kind), "spec": fields{"forProvider": forProvider},
		"metadata": fields{"namespace": "ns", "name": "mr", "annotations": fields{world.ExternalNameAnnotation: externalName}},
	}
}

func create(t *testing.T, w *world.World, mr fields) world.Creation {
	t.Helper()
	c, err := w.Create(mr, none)
	require.NoError(t, err)
	return c
}

func observe(t *testing.T, w *world.World, mr fields) world.Observation {
	t.Helper()
	o, err := w.Observe(mr, none)
	require.NoError(t, err)
	return o
}

func refuses(t *testing.T, w *world.World, mr fields, why string) {
	t.Helper()
	_, err := w.Create(mr, none)
	require.ErrorContains(t, err, why)
}

func TestAPermissionIsFoundByTheTeamThatItNamesNow(t *testing.T) {
	w := new(world.World)
	old, next := w.Seed(world.Team, "", "", nil).Name, w.Seed(world.Team, "", "", nil).Name
	grant := func(team, level string) fields {
		return resource(world.Permission, "", fields{"organizationName": "acme", "repository": "web", "teamId": team, "permission": level})
	}
	refuses(t, w, grant(old, "admin"), "Repository acme/web is not found")
	w.Seed(world.Repository, "", "", fields{"organizationName": "acme", "name": "web"})
	create(t, w, grant(old, "admin"))

	require.True(t, observe(t, w, grant(old, "read")).UpToDate, "the level is not compared")
	require.NoError(t, w.Delete(grant(next, "admin"), none))
	require.Equal(t, map[string]string{"web/" + old: "admin"}, w.Permissions("acme"))
}

func TestPublicAloneIsNotNoticed(t *testing.T) {
	w := new(world.World)
	w.Seed(world.Repository, "", "", fields{"organizationName": "acme", "name": "web", "public": true})
	private := resource(world.Repository, "web", fields{"organizationName": "acme", "name": "web", "public": false})
	o := observe(t, w, private)
	require.True(t, o.UpToDate)
	require.Equal(t, fields{"name": "web", "public": true, "publishPolicy": "draft"}, o.AtProvider)

	create(t, w, private)
	require.Equal(t, false, observe(t, w, private).AtProvider["public"])
	require.Equal(t, "[update Repository acme/web]", fmt.Sprint(w.Journal()))
}

func TestARepositoryIsUpdatedUnderTheNameInItsSpec(t *testing.T) {
	w := new(world.World)
	w.Seed(world.Repository, "", "", fields{"organizationName": "acme", "name": "old"})
	require.NoError(t, w.Update(resource(world.Repository, "old", fields{"organizationName": "acme", "name": "web", "public": true}), none))
	require.Equal(t, "[create Repository acme/web]", fmt.Sprint(w.Journal()))
}

func TestATokenIsShownOnceAndGoesWithItsRobot(t *testing.T) {
	w := new(world.World)
	robot := create(t, w, resource(world.Robot, "", fields{"name": "bot"})).ExternalName
	require.Regexp(t, `^[0-9a-f]{8}-[0-9a-f]{4}-4`, robot)
	spec := fields{"name": "t", "owner": fields{"id": robot}}
	made := create(t, w, resource(world.Token, "", spec))
	require.True(t, w.Works(string(made.Details["token"])))
	require.Empty(t, observe(t, w, resource(world.Token, made.ExternalName, spec)).Details)

	require.NoError(t, w.Delete(resource(world.Robot, robot, nil), none))
	require.False(t, w.Works(string(made.Details["token"])))
}

func TestOneLoginServesAll(t *testing.T) {
	w := new(world.World)
	w.Authorize("a", "acme")
	w.Authorize("b", "beta")
	team := func(organization, token string) error {
		_, err := w.Create(resource(world.Team, "", fields{"organizationName": organization}), world.Config{Credentials: []byte(token)})
		return err
	}
	require.ErrorContains(t, team("acme", "unknown"), "unable to login")
	require.NoError(t, team("acme", "a"))
	require.ErrorContains(t, team("beta", "b"), "forbidden")
	w.RestartUpbound()
	require.NoError(t, team("beta", "b"))
	require.Equal(t, "b", w.Login())
}

func TestABoundaryComesBackUnlessLateInitializeIsOff(t *testing.T) {
	w := new(world.World)
	id := w.Seed(world.Role, account, "admin", fields{"permissionsBoundary": "fence"}).Identity
	role := resource(world.Role, "admin", fields{})
	o := observe(t, w, role)
	require.True(t, o.UpToDate)
	require.Equal(t, fields{"permissionsBoundary": "fence", "path": "/"}, o.LateInit)

	role["spec"].(fields)["managementPolicies"] = []any{"Observe", "Create", "Update"}
	require.False(t, observe(t, w, role).UpToDate)
	require.NoError(t, w.Update(role, none))
	after, _ := w.Get(id)
	require.Empty(t, after.Text("permissionsBoundary"))
}

func TestASecret(t *testing.T) {
	w := new(world.World)
	spec := fields{"name": "db-config", "region": "eu-west-1"}
	arn := create(t, w, resource(world.Secret, "", spec)).ExternalName
	require.Regexp(t, `^arn:aws:secretsmanager:eu-west-1:123456789012:secret:db-config-\w{6}$`, arn)
	for name, found := range map[string]bool{"": false, arn: true, arn[:len(arn)-7]: true, "db-config": true, arn[:len(arn)-6] + "other1": false} {
		require.Equal(t, found, observe(t, w, resource(world.Secret, name, spec)).Exists, "by %q", name)
	}
	refuses(t, w, resource(world.Secret, "", spec), "already exists")
	require.ErrorContains(t, w.Update(resource(world.Secret, arn, fields{"name": "other"}), none), "requires replacing")

	require.NoError(t, w.Delete(resource(world.Secret, arn, spec), none))
	refuses(t, w, resource(world.Secret, "", spec), "scheduled for deletion")
	w.EndRecoveryWindows()
	require.NotEqual(t, arn, create(t, w, resource(world.Secret, "", spec)).ExternalName)
}

func TestQuotas(t *testing.T) {
	w := new(world.World)
	create(t, w, resource(world.User, "reader", nil))
	key := resource(world.AccessKey, "", fields{"user": "reader"})
	first := create(t, w, key)
	require.NotEqual(t, first, create(t, w, key))
	refuses(t, w, key, "AccessKeysPerUser")
	require.ErrorContains(t, w.Delete(resource(world.User, "reader", nil), none), "DeleteConflict")
	require.NoError(t, w.Delete(resource(world.User, "reader", fields{"forceDestroy": true}), none))
	require.Empty(t, w.Things())

	role := w.Seed(world.Role, account, "admin", nil).Identity
	attach := func(n int) fields {
		return resource(world.RoleAttachment, "", fields{"role": "admin", "policyArn": fmt.Sprint("arn:aws:iam::aws:policy/P", n)})
	}
	for n := range 10 {
		create(t, w, attach(n))
	}
	refuses(t, w, attach(10), "PoliciesPerRole")
	w.RaiseRoleQuota(20)
	create(t, w, attach(10))
	require.Len(t, w.Policies(role), 11)

	refuses(t, w, resource(world.Policy, "p", fields{"policy": strings.Repeat("x", 6145)}), "PolicySize")
	refuses(t, w, resource(world.Role, "r", fields{"tags": fields{"Team": "a", "team": "b"}}), "duplicate tag key")
	refuses(t, w, resource(world.Role, "a/b", nil), "not a valid name")
}

func TestTheAccountComesFromTheConfig(t *testing.T) {
	byRole := fields{"spec": fields{"credentials": fields{"upbound": fields{"webIdentity": fields{"roleARN": "arn:aws:iam::1:role/r"}}}}}
	w := new(world.World)
	for _, config := range []world.Config{{Object: byRole, Account: "9"}, {Credentials: []byte("aws_account_id = 2")}, {Account: "3"}} {
		_, err := w.Create(resource(world.Role, "admin", nil), config)
		require.NoError(t, err)
	}
	require.Equal(t, "[create Role 1/admin create Role 2/admin create Role 3/admin]", fmt.Sprint(w.Journal()))
}

func TestFaultsAndSlowDeletion(t *testing.T) {
	w := new(world.World)
	role := resource(world.Role, "admin", nil)
	w.Fail(func(world.Call) error { return errors.New("throttled") })
	refuses(t, w, role, "throttled")
	w.Fail(nil)
	create(t, w, role)

	w.SlowDeletion(1)
	require.NoError(t, w.Delete(role, none))
	require.True(t, observe(t, w, role).Exists)
	require.False(t, observe(t, w, role).Exists)
	require.Equal(t, "[create Role 123456789012/admin delete Role 123456789012/admin]", fmt.Sprint(w.Journal()))
}

func TestAnAssumedIDExistsUntilItIsRemoved(t *testing.T) {
	w := new(world.World)
	team := resource(world.Team, "5f0c1d2e-3a4b-4c5d-8e6f-7a8b9c0d1e2f", nil)
	require.False(t, observe(t, w, team).Exists)
	w.AssumeIDs(true)
	require.True(t, w.Remove(observe(t, w, team).Identity))
	require.False(t, observe(t, w, team).Exists)
}
