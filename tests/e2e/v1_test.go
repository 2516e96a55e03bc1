//go:build e2e

package e2e

import (
	"bufio"
	"bytes"
	"fmt"
	"maps"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

// The headings of docs/migrate-v1.md that have commands.
const (
	v1Guide = "migrate-v1.md"

	v1Upgrade = "Upgrade the packages"
	v1Plan    = "Plan"
	v1Observe = "Observe"
	v1Freeze  = "Freeze"
	v1Manage  = "Manage"
	v1Back    = "Go back"
	v1Release = "Release"
	v1Finish  = "Finish"
)

var v1ObjectKind = schema.GroupVersionKind{Group: "kubernetes.crossplane.io", Version: "v1alpha2", Kind: "Object"}

// It has its own cluster, as v1 needs provider-kubernetes to show Secrets.
func TestV1Guide(t *testing.T) {
	scripts, err := readGuide(v1Guide)
	require.NoError(t, err)
	require.ElementsMatch(t, slices.Collect(maps.Keys(scripts)),
		[]string{v1Upgrade, v1Plan, v1Observe, v1Freeze, v1Manage, v1Back, v1Release, v1Finish}, "every block of the guide must be run here")
	t.Parallel()
	require.NoError(t, pushUpstream())
	c, start := startOnV1(t), time.Now()
	follow := func(headings ...string) {
		for _, heading := range headings {
			require.NoError(t, c.follow(v1Guide, heading, "V1=platform-ref-upbound").err())
			t.Log(time.Since(start).Round(time.Second), heading)
		}
	}
	follow(v1Upgrade)
	c.awaitV1(t)
	before := c.realThings(t)
	require.Len(t, c.world.Things(world.Token, world.AccessKey), 4)

	t.Log("every step and back, as the guide has it")
	follow(v1Plan, v1Observe, v1Freeze, v1Manage)
	c.awaitManaged(t, "")
	require.Equal(t, 2, strings.Count(c.readPolicies(), "-??????"))
	c.migrateKilled(t, "rollback", "prod")
	follow(v1Back)
	c.awaitV1(t)
	eventually(t, func() error { return same(2, strings.Count(c.readPolicies(), "config-*"), "v1's read policies") })
	require.Equal(t, before, c.realThings(t))
	require.Equal(t, "Delete Token Token", c.must(t, `kubectl get tokens.iam.upbound.io platform-prod-robot-token -o jsonpath='{.spec.deletionPolicy} {.kind} '
		kubectl -n default get secret platform-prod-robot-token -o jsonpath='{.metadata.ownerReferences[*].kind}'`), "v1 has taken all back")

	t.Log("one XR at a time, with the commands killed part way")
	var lanes sync.WaitGroup
	lanes.Go(func() { t.Run("back from the earlier steps, and on", c.moveProd) })
	lanes.Go(func() { t.Run("to another namespace", c.moveStaging) })
	if lanes.Wait(); t.Failed() {
		return
	}
	require.Equal(t, before, c.realThings(t))

	t.Log("the rest, to the end")
	c.must(t, "kubectl delete objects.kubernetes.crossplane.io someone-elses")
	eventually(t, func() error { return c.run("groundwork migrate status staging | grep 'partly released'").err() })
	follow(v1Release, v1Finish)
	require.Empty(t, c.must(t, "kubectl get objects.kubernetes.crossplane.io,usages.apiextensions.crossplane.io,tokens.iam.upbound.io,providerconfigs.aws.upbound.io -o name"))
	require.Equal(t, "bootstrap-ctp", c.must(t, "kubectl get providerconfigs.kubernetes.crossplane.io -o jsonpath='{.items[*].metadata.name}'"))
	require.NotContains(t, c.must(t, "kubectl get secrets -A -o yaml"), "referred-by-object")
	require.Equal(t, before, c.realThings(t))

	t.Log("adopt can go")
	changes := c.world.Journal()
	c.must(t, `for xr in "-n default environment/prod" "-n moved environment/staging" "-n default upboundreposet/packages"; do
			kubectl patch $xr --type=merge -p '{"spec": {"parameters": {"adopt": null}}}'
		done`)
	eventually(t, func() error {
		return c.run(`test -z "$(kubectl get sharedawssecrets -A -o jsonpath='{.items[*].spec.parameters.adopt}')"
			kubectl wait --for=condition=Ready --timeout=0 environments,sharedawssecrets,upboundreposets --all -A`).err()
	})
	require.Equal(t, changes, c.world.Journal())
	require.Equal(t, before, c.realThings(t))
	require.NoError(t, c.run("groundwork snapshot -A | groundwork diff - -v").err(), "nothing is left to change")
}

func (c *cluster) moveProd(t *testing.T) {
	c.must(t, "groundwork snapshot -A | groundwork migrate plan - prod packages > prod.yaml")
	c.requireRefusal(t, "freeze prod --yes", "apply what")
	c.observe(t, "prod.yaml", "default", "prod")
	c.requireRefusal(t, "release prod --yes", "it is not frozen")
	c.migrateKilled(t, "rollback", "prod")

	c.observe(t, "prod.yaml", "default", "prod")
	c.migrateKilled(t, "freeze", "prod")
	require.Contains(t, c.must(t, "groundwork migrate status prod"), "is frozen")
	c.requireRefusal(t, "release prod --yes", "only observes")
	c.migrateKilled(t, "rollback", "prod")
	require.Contains(t, c.must(t, "groundwork migrate status prod"), "is not started")

	c.observe(t, "prod.yaml", "default", "prod")
	c.must(t, `kubectl -n default wait --for=condition=Ready --timeout=10m upboundreposet/packages
		groundwork migrate freeze prod packages --yes
		sed 's/observeOnly: true/observeOnly: false/' prod.yaml | kubectl apply -f -`)
	c.awaitManaged(t, "prod packages")
}

func (c *cluster) moveStaging(t *testing.T) {
	c.must(t, "groundwork snapshot -A | groundwork migrate plan - staging -n moved > staging.yaml")
	c.observe(t, "staging.yaml", "moved", "staging")
	c.migrateKilled(t, "freeze", "staging")
	c.must(t, `sed '/observeOnly/d' staging.yaml | kubectl apply -f -`)
	c.awaitManaged(t, "staging")
	c.migrateKilled(t, "release", "staging")
	require.Contains(t, c.must(t, "groundwork migrate status staging"), "ProviderConfig platform-staging-group of kubernetes.crossplane.io stays, for Object someone-elses")
	require.Nil(t, fetch(t, c.Client, v1ObjectKind, "", "platform-staging-group-kubeconfig").GetDeletionTimestamp())
	c.requireRefusal(t, "rollback staging --yes", "no way back")
	for _, name := range []string{"platform-staging-robot-token", "platform-staging-secrets-read-access-key"} {
		require.Equal(t, values(fetch(t, c.Client, secretKind, "default", name)), values(fetch(t, c.Client, secretKind, "moved", name)))
	}
}

func (c *cluster) observe(t *testing.T, plan, namespace, name string) {
	t.Helper()
	c.must(t, "kubectl apply -f %s; kubectl -n %s wait --for=condition=Ready --timeout=5m environment/%s", plan, namespace, name)
}

// awaitManaged waits until a release would not be refused.
func (c *cluster) awaitManaged(t *testing.T, xrs string) {
	t.Helper()
	eventually(t, func() error { return c.run("groundwork migrate release " + xrs).err() })
}

func (c *cluster) requireRefusal(t *testing.T, command, why string) {
	t.Helper()
	result := c.run("groundwork migrate " + command)
	require.Equal(t, 2, result.code, result.err())
	require.Contains(t, result.stderr, why)
}

// migrateKilled kills a command after every few changes, and starts it again until it gets to its end.
func (c *cluster) migrateKilled(t *testing.T, command, xr string) {
	t.Helper()
	const changesPerRun = 5
	start := time.Now()
	for kills := 0; ; kills++ {
		var stderr bytes.Buffer
		cmd := exec.CommandContext(t.Context(), "groundwork", "migrate", command, xr, "--yes", "--timeout", patience.String())
		cmd.Env, cmd.Stderr = c.env, &stderr
		stdout, err := cmd.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, cmd.Start())
		changes := 0
		for lines := bufio.NewScanner(stdout); changes < changesPerRun && lines.Scan(); {
			if line := lines.Text(); !strings.HasPrefix(line, "X") && !strings.HasPrefix(line, " ") { // Those are the status at the end.
				changes++
			}
		}
		if changes < changesPerRun {
			require.NoError(t, cmd.Wait(), stderr.String())
			require.Positive(t, kills)
			t.Logf("%s took %s, and was killed %d times", command, time.Since(start).Round(time.Second), kills)
			return
		}
		_, _ = cmd.Process.Kill(), cmd.Wait() // It may just have ended.
	}
}

// awaitV1 has v1's Objects try again at once, as many fail at first and back off.
func (c *cluster) awaitV1(t *testing.T) {
	t.Helper()
	eventually(t, func() error {
		for _, o := range list(t, c.Client, v1ObjectKind) {
			if !isTrue(&o, "Ready") || !isTrue(&o, "Synced") {
				patch := merge(t, fmt.Sprintf(`metadata: {annotations: {e2e.crossplane.io/polled: "%d"}}`, time.Now().Unix()/2))
				require.NoError(t, client.IgnoreNotFound(c.Client.Patch(t.Context(), &o, patch)))
			}
		}
		return c.run(`kubectl wait --for=condition=Ready --timeout=0 xenvironments,xsharedawssecrets,xupboundreposets --all
			kubectl wait --for=condition=Synced --timeout=0 objects.kubernetes.crossplane.io --all`).err()
	})
}

func (c *cluster) readPolicies() (documents string) {
	for _, policy := range c.world.Things(world.Policy) {
		documents += policy.Text("policy")
	}
	return documents
}

// realThings has every creation and deletion so far, and the Secrets that must stay the same objects with the same values.
func (c *cluster) realThings(t *testing.T) (facts []string) {
	t.Helper()
	for _, entry := range c.world.Journal() {
		if entry.Verb != world.Update {
			facts = append(facts, entry.String())
		}
	}
	for _, name := range []string{"prod", "staging"} {
		group := "platform-" + name
		for _, write := range c.space.Log.In(group) {
			if write.Created() || write.Deleted() {
				facts = append(facts, write.Method+" "+write.Target())
			}
		}
		token := fetch(t, c.Client, secretKind, "default", group+"-robot-token")
		key := fetch(t, c.Client, secretKind, "default", group+"-secrets-read-access-key")
		for _, secret := range []*unstructured.Unstructured{
			token, fetch(t, c.space.Client, secretKind, "default", name+"-robot"),
			key, fetch(t, c.space.Client, secretKind, group, group+"-secrets-read-access-key"),
		} {
			require.NotNil(t, secret)
			require.Nil(t, secret.GetDeletionTimestamp())
			require.True(t, c.world.Works(values(secret)["token"]+values(secret)["password"]), secret.GetName())
			facts = append(facts, fmt.Sprint(secret.GetName(), secret.GetUID(), values(secret)))
		}
		argo := fetch(t, c.Client, secretKind, "argocd", group+"-"+name)
		require.NotNil(t, argo)
		require.Contains(t, values(argo)["config"], "made-up-upbound-token")
		facts = append(facts, fmt.Sprint(argo.GetName(), argo.GetUID(), values(argo)["server"]))
	}
	return facts
}
