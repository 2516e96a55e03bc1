// Package pipeline tests common with two steps, a cluster and then its apps,
// whose resources share names across kinds and API groups.
package pipeline

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
)

const xr = `
apiVersion: example.org/v1
kind: Platform
metadata: {name: prod, namespace: apps}
spec:
  parameters:
    zones: [a, b, c]
    apps: [{name: prod}, {name: ingress}, {name: dns}, {name: certs}, {name: metrics}, {name: logs}]`

type parameters struct {
	Zones []string    `json:"zones"`
	Apps  []kinds.Ref `json:"apps"`
}

func typeOf(group, kind string) compose.Type {
	return compose.Type{APIVersion: group + ".example.org/v1", Kind: kind}
}

func cluster(req *compose.Request, rsp *compose.Response) field.ErrorList {
	var p parameters
	problems := req.Parameters(&p)
	for _, name := range strings.Fields("eks/Cluster ecs/Cluster rds/Cluster eks/ClusterAuth ec2/VPC iam/Role rbac/Role helm/ProviderConfig kubernetes/ProviderConfig") {
		group, kind, _ := strings.Cut(name, "/")
		rsp.Resources.Add(name, compose.Named(typeOf(group, kind), req.Name, nil))
	}
	for _, zone := range p.Zones {
		subnet := rsp.Resources.Add("subnet/"+zone, compose.Named(typeOf("ec2", "Subnet"), req.Name+"-"+zone, nil))
		nodes := rsp.Resources.Add("nodes/"+zone, compose.Named(typeOf("eks", "NodeGroup"), subnet.Name, nil))
		rsp.Resources.Add("subnet-usage/"+zone, kinds.Usage(subnet.Name, subnet, nodes))
	}
	return problems
}

func apps(req *compose.Request, rsp *compose.Response) field.ErrorList {
	var p parameters
	problems := req.Parameters(&p)
	for i, app := range p.Apps {
		add := func(what string, r compose.Resource) compose.Added {
			r.From = compose.ParametersPath.Child("apps").Index(i)
			return rsp.Resources.Add(what+"/"+app.Name, r)
		}
		release := add("release", compose.Named(typeOf("helm", "Release"), app.Name, nil))
		add("namespace", compose.Named(kinds.ObjectType, app.Name, nil))
		add("policy", compose.Named(typeOf("iam", "Policy"), app.Name, nil))
		add("cluster-usage", kinds.Usage(app.Name, compose.Added{Type: typeOf("eks", "Cluster"), Name: req.Name}, release))
	}
	return problems
}

func TestSharedNamesAreNoDuplicatesButOneEntryTwiceIs(t *testing.T) {
	s := simtest.New(t, []compose.Function{cluster, apps}, simtest.Parse(t, xr))
	require.Len(t, s.Settle(), 42)
	require.True(t, s.Result(s.XR).Ready)
	named := 0
	for _, r := range s.Composed(s.XR) {
		if r.ID().Name == "prod" {
			named++
		}
	}
	require.Equal(t, 13, named)

	require.Empty(t, s.Edit("apps: [{name: prod}, {name: dns}, {name: ingress}, {name: dns}]"))
	require.EqualError(t, s.Result(s.XR).Problems[0], fmt.Sprintf(`%[1]s[3]: Forbidden: key "release/dns" is wanted for both `+
		`Release "dns" (from %[1]s[1]) and Release "dns" (from %[1]s[3]): give each a key of its own`, "spec.parameters.apps"))
}
