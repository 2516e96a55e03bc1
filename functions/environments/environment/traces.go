package environment

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/kubeconfig"
)

// What is composed bears traces of where it was composed for. They outrank both status and the kubeconfig.

func (e *environment) observedGroup() string {
	if name := kinds.ManifestOf(e.req.Observed(keyGroupKubeconfig)).Name(); name != "" {
		return strings.TrimSuffix(name, groupSuffix+kubeconfigSuffix)
	}
	return cmp.Or(
		kinds.ManifestOf(e.req.Observed(keyGroup)).Name(),
		kinds.ManifestOf(e.req.Observed(keyControlPlane)).Namespace(),
		e.req.Observed(keySharedSecret).Text("spec", "parameters", "upbound", "group"),
	)
}

// renamesGroup reports whether groupName has been set, changed or removed so as to name another group.
func (e *environment) renamesGroup(composed string) bool {
	if e.Upbound.GroupName != "" {
		return e.Upbound.GroupName != composed
	}
	bootstrapGroup := e.req.Observed(keyGroupKubeconfig).Annotation(bootstrapGroupAnnotation)
	return bootstrapGroup != "" && groupOf("", bootstrapGroup, e.req.Namespace, e.req.Name) != composed
}

func (e *environment) differsFromComposed(c kubeconfig.Coordinates, group string) error {
	if group != "" && group != e.groupIn(c) {
		return fmt.Errorf("with it the group would not be %q, where the Environment is: restore the kubeconfig, or %s if that changed", group, groupNamePath)
	}
	for _, key := range []string{keyGroupKubeconfig, keySpaceKubeconfig, keyControlPlaneKubeconfig} {
		object, was := e.req.Observed(key), c
		if !object.Exists() {
			continue
		}
		// The claim's label vouches for the host and the organization, which spares parsing.
		if !claimOn(c, group).Marks(object) {
			read, err := kubeconfig.Read(kinds.SecretData(kinds.ManifestOf(object), kubeconfigKey))
			if err != nil {
				continue
			}
			was.Host, was.Org = read.Host, read.Org
		}
		was.Group = cmp.Or(object.Annotation(bootstrapGroupAnnotation), c.Group)
		was.ControlPlane = strings.TrimSuffix(object.Text("spec", "providerConfigRef", "name"), controlPlaneSuffix)
		// A Space that the role has from the host alone was a guess.
		if space := e.trustedSpace(); space != kubeconfig.SpaceOfHost(was.Host) {
			was.Space = space
		}
		return differs(c, was)
	}
	return nil
}

// differs says how a kubeconfig is not for the known place. It quotes nothing of the kubeconfig.
func differs(read, known kubeconfig.Coordinates) error {
	var what string
	switch {
	case strings.TrimSuffix(read.Host, ":443") != strings.TrimSuffix(known.Host, ":443"):
		what = "Space than " + known.Host
	case read.Space != "" && known.Space != "" && read.Space != known.Space:
		what = "Space than " + known.Space
	case read.Org != known.Org:
		what = "organization than " + known.Org
	case read.Group != known.Group:
		what = "group than " + known.Group
	case read.ControlPlane != known.ControlPlane:
		what = "control plane than " + known.ControlPlane
	default:
		return nil
	}
	return errors.New("it names another " + what + "; an Environment never moves, so restore it or make a new Environment")
}
