package offline

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/input"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/schema"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/platform/settings"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

var settingsID = simulate.ID{Group: settings.Type.Group(), Kind: settings.Type.Kind, Name: settings.Name}

// Require adds objects that functions may fetch or observe, as a user writes
// them. An XR among them is not reconciled. It returns how many are of use.
func (c *Cluster) Require(documents ...input.Document) (used int) {
	for _, d := range documents {
		switch o := d.Object; {
		case o.Type() == kinds.SecretType:
			d.Object = withData(c.inNamespace(o))
			c.supplied[d.Object.ID()] = true
		case o.Type() == kinds.TeamType:
			d.Object = c.inNamespace(o)
		case o.With(nil, "metadata", "namespace").ID() == settingsID: // kubectl ignores a namespace here too.
			d.Object = o.With(nil, "metadata", "namespace")
			c.reject(d.File, settingsID, unknownSettings(o.Child("data"), "", field.NewPath("data")))
		case IsXR(o):
			c.bystanders[o.ID()] = c.Get(o.ID()) == nil
		case o.Key() == "":
			c.Note("%s holds a %s of %s, which the functions do not read.", d.File, o.Text("kind"), o.Text("apiVersion"))
			continue
		}
		c.Load(d)
		used++
	}
	return used
}

// settingsFields are the fields of each block of the settings. An EnvironmentConfig has no schema to catch a typo.
var settingsFields = map[string][]string{"": {"aws", "controlPlane", "secretNamespaces"}, "aws": {"tags"}, "controlPlane": {"channel", "class", "version"}}

func unknownSettings(block simulate.Object, name string, path *field.Path) (problems field.ErrorList) {
	for _, key := range slices.Sorted(maps.Keys(block)) {
		if !slices.Contains(settingsFields[name], key) {
			problems = append(problems, schema.UnknownField(path.Child(key).String(), schema.Nearest(key, settingsFields[name])))
		} else if settingsFields[key] != nil {
			problems = append(problems, unknownSettings(block.Child(key), key, path.Child(key))...)
		}
	}
	return problems
}

// withData folds a Secret's stringData into its data, as the API server does.
func withData(secret simulate.Object) simulate.Object {
	for key, value := range secret.Child("stringData") {
		secret = secret.With(base64.StdEncoding.EncodeToString(fmt.Append(nil, value)), "data", key)
	}
	return secret.With(nil, "stringData")
}
