//go:build e2e

package e2e

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// The headings of docs/install.md that have commands.
const (
	installGuide = "install.md"

	installPackages    = "Install the packages"
	installAccess      = "Give it access to the Space"
	installEnvironment = "Create an Environment"
	installOptions     = "Optional settings"
	installUpgrade     = "Upgrade or roll back"
	installFunctions   = "Without those flags"
)

func TestInstallGuide(t *testing.T) {
	c := on(t, shared)

	scripts, err := readGuide(installGuide)
	require.NoError(t, err)
	require.ElementsMatch(t, slices.Collect(maps.Keys(scripts)),
		[]string{installPackages, installAccess, installEnvironment, installOptions, installUpgrade, installFunctions},
		"every block of the guide must be run by a test")

	require.Subset(t, strings.Fields(c.must(t, "kubectl get providers -o jsonpath='{.items[*].metadata.name}'")), []string{
		"upbound-provider-aws-iam", "upbound-provider-aws-secretsmanager", "upbound-provider-kubernetes", "upbound-provider-upbound",
	})

	require.NoError(t, c.follow(installGuide, installEnvironment).err())
	require.Equal(t, "acme", c.must(t, "kubectl -n apps get environment web -o jsonpath='{.status.upbound.org}'"))

	const canI = "kubectl -n apps --as=someone --as-group=apps-team auth can-i "
	require.Equal(t, "yes\n", c.run(canI+"create environments").stdout)
	require.Equal(t, "no\n", c.run(canI+"get objects.kubernetes.m.crossplane.io").stdout)
}

func TestTheXRDsAcceptEveryExample(t *testing.T) {
	c := on(t, shared)
	for _, example := range examples(t) {
		for _, xr := range c.emptyNamespace(t, "examples").parse(readFile(t, example)) {
			require.NoError(t, c.Client.Create(t.Context(), xr, client.DryRunAll, client.FieldValidation("Strict")), example)
		}
	}
}

func TestTheXRDsRejectBadXRs(t *testing.T) {
	n := on(t, shared).emptyNamespace(t, "rejected")
	for reason, tc := range map[string]struct{ xr, old, replacement, want string }{
		"a missing field":       {bareEnvironment, "tokenSecretRef: {name: space-token}", "", "tokenSecretRef"},
		"a value of no enum":    {bareEnvironment, "Delete", "Keep", "deletionPolicy"},
		"an unknown field":      {fullEnvironment, "teamWithRobot", "teamWithRobots", "teamWithRobots"},
		"an unquoted account":   {fullEnvironment, `"123456789012"`, "123456789012", "accountId"},
		"no AWS credentials":    {fullEnvironment, "credsSecretRef: {name: aws-keys}", "", "roleArn"},
		"no name for a secret":  {sharedSecret, "secretsManagerSecret: {name: NAMESPACE-settings}", "", "namePrefix"},
		"a bad recovery window": {sharedSecret, "Secret: {name: NAMESPACE-settings}", "Secret: {name: a, recoveryWindowInDays: 3}", "recoveryWindowInDays"},
		"an unknown permission": {repoSet, "write", "owner", "permission"},
		"a slash in a name":     {repoSet, "network", "net/work", "repositories"},
	} {
		create := func(xr string) error {
			return n.Client.Create(t.Context(), n.parse(xr)[0], client.DryRunAll, client.FieldValidation("Strict"))
		}
		require.NoError(t, create(tc.xr), reason)
		require.ErrorContains(t, create(strings.Replace(tc.xr, tc.old, tc.replacement, 1)), tc.want, reason)
	}
}
