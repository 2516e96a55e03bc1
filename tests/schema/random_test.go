package schema

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"

	"github.com/groundwork-fn/groundwork/common/simulate"
)

const (
	secretARN = "arn:aws:secretsmanager:eu-west-1:123456789012:secret:"
	iamARN    = "arn:aws:iam::123456789012:"
)

var (
	anyText   = []string{"", "a", "web", "Web", "a.b", "a_b", "a b", "a/b", "a|b", "-a", "a-", ".", "..a", "0", "é", "a\nb", "*"}
	durations = []string{"0", "00", "15m", "1h30m", "1.5s", ".5s", "1.s", "+1s", "-1s", "-0s", "500ms", "1µs", "1d", "30", "9999999999h"}
	policies  = []string{iamARN + "policy/a", iamARN + "policy/", iamARN + "role/a", "arn:aws:iam::aws:policy/a/b", "arn:aws:iam:eu-west-1:1:policy/a"}

	// nearMisses are values on both sides of what some field takes, by its name.
	nearMisses = map[string][]string{
		"accountId":              {"123456789012", "12345*", "1?", "${aws:username}"},
		"region":                 {"eu-west-1", "EU-west-1", "us-gov-west-1", "eusc-de-east-1", "eu-wset-1", "eu-west", "eu-west-1a", "euw-west-1", "eu--west-1", "eu-a-b-west-1"},
		"roleArn":                {iamARN + "role/web", iamARN + "role/path/web", "arn:aws:iam::1:role/web", iamARN + "role/", iamARN + "user/a", "arn:aws:iam:eu-west-1:1:role/a"},
		"policyArns":             policies,
		"permissionsBoundary":    policies,
		"kmsKeyId":               {"arn:aws:kms:eu-west-1:1:key/a", "arn:aws:kms::1:key/a", "arn:aws:kms:eu-west-1:1:key/", "arn:aws:kms:eu-west-1:1:alias/a"},
		"arn":                    {secretARN + "db", secretARN + "db-a1B2c3", secretARN + "db-Backup", secretARN + "db-config", secretARN + "db-prod01", secretARN + "db_a1B2c3", secretARN + "-Backup", secretARN + "rds!db-a1B2c3", secretARN + "a:secret:db", secretARN, "arn:secret:db"},
		"name":                   {"db", "db-Backup", "rds!db", "prod/db", "web"},
		"namePrefix":             {"prod/db", "rds!db", strings.Repeat("a", 505), strings.Repeat("a", 506)},
		"groupName":              {"a", strings.Repeat("a", 55), strings.Repeat("a", 56)},
		"initProviderConfigName": {"web-ctp", "web-space", "a-group", "checkout-space", "payments-group"},
		"version":                {"2.1.0", "v2.1.0"},
		"source":                 {"^a(.*)$", "(a"},
		"refreshInterval":        durations,
		"grace":                  durations,
	}
	mapKeys = []string{
		"team", "Team", "aws:a", "AWS:a", "a:b", "a#b", "example.com/a", "Example.com/a", "a/b/c", "/a", "argocd.argoproj.io/secret-type",
		strings.Repeat("a", 63), strings.Repeat("a", 64), strings.Repeat("é", 128), strings.Repeat("a", 129), strings.Repeat("a", 253) + "/a", strings.Repeat("a", 254) + "/a",
	}
	integers = []int64{-1, 0, 1, 6, 7, 30, 31, 3650, 3651, 1<<31 - 1, 1 << 31, -1<<31 - 1}
)

// A generator makes XRs that are nearly valid. It follows the schema, so a new field is tried with no change here.
type generator struct{ *rand.Rand }

func pick[T any](g generator, values []T) T { return values[g.IntN(len(values))] }

func (g generator) oneIn(n int) bool { return g.IntN(n) == 0 }

// xr returns an example after a few random edits.
func (g generator) xr(example simulate.Object, parameters *structural.Structural) simulate.Object {
	if g.oneIn(5) { // Kubernetes and Crossplane see to it that a name is a DNS subdomain of at most 63 characters.
		example = example.With(pick(g, []string{"web", "a.b", "bootstrap", strings.Repeat("a", 47+g.IntN(17)), strings.Repeat("a", 47+g.IntN(17))}), "metadata", "name")
	}
	for range 1 + g.IntN(3) {
		example = example.With(g.edit("", example.Get("spec", "parameters"), parameters), "spec", "parameters")
	}
	return example
}

// fields lists an object's fields, each as often as it has fields below it, so that deep ones get their share of edits.
func fields(s *structural.Structural) (names []string) {
	if s.Items != nil {
		return fields(s.Items)
	}
	if s.AdditionalProperties != nil {
		return make([]string, 4) // A map counts as several fields.
	}
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		names = append(names, slices.Repeat([]string{name}, 1+len(fields(new(s.Properties[name]))))...)
	}
	return names
}

// edit returns value with one thing in it set, changed or removed.
func (g generator) edit(name string, value any, s *structural.Structural) any {
	switch {
	case s.Type == "string":
		return g.text(name, s)
	case s.Type == "integer":
		return pick(g, integers)
	case s.Type == "boolean":
		return g.oneIn(2)
	case s.Items != nil:
		items, _ := value.([]any)
		if len(items) > 0 && g.oneIn(8) {
			return append(slices.Clone(items), pick(g, items))
		}
		return append(slices.Clone(items), g.edit(name, nil, s.Items))
	}
	object, _ := value.(map[string]any)
	if object = maps.Clone(object); object == nil {
		object = minimal(s).(map[string]any)
	}
	if s.AdditionalProperties != nil {
		g.editEntry(object, s)
		return object
	}
	// Rules often compare neighbours, so edits come in runs.
	for more := true; more; more = g.oneIn(8) || name != "" && len(fields(s)) < 8 && g.oneIn(3) {
		child := pick(g, fields(s))
		switch schema := s.Properties[child]; {
		case g.oneIn(25):
			delete(object, child)
		case schema.Nullable && g.oneIn(10):
			object[child] = nil
		case schema.Type == "object" && g.oneIn(40):
			object[child] = map[string]any{}
		default:
			object[child] = g.edit(child, object[child], &schema)
		}
	}
	return object
}

func (g generator) editEntry(object map[string]any, s *structural.Structural) {
	values := s.AdditionalProperties.Structural
	if v := s.ValueValidation; v != nil && v.MaxProperties != nil && *v.MaxProperties < 100 && g.oneIn(10) {
		for size := int(*v.MaxProperties) - g.IntN(5); len(object) < size; {
			object[fmt.Sprint("key", len(object))] = minimal(values)
		}
	}
	for more := true; more; more = g.oneIn(4) {
		key := pick(g, pick(g, [][]string{anyText, mapKeys, {"team", "Team"}}))
		if object[key] = minimal(values); g.oneIn(2) {
			object[key] = g.edit(key, nil, values)
		}
	}
}

// minimal returns a value with only what is required.
func minimal(s *structural.Structural) any {
	v := s.ValueValidation
	if v == nil {
		v = new(structural.ValueValidation)
	}
	switch {
	case len(v.Enum) > 0:
		return v.Enum[0].Object
	case s.Type != "object":
		return "a"
	}
	object := map[string]any{}
	for _, name := range v.Required {
		object[name] = minimal(new(s.Properties[name]))
	}
	return object
}

func (g generator) text(name string, s *structural.Structural) string {
	v := s.ValueValidation
	if v != nil && len(v.Enum) > 0 && !g.oneIn(5) {
		return pick(g, v.Enum).Object.(string)
	}
	text := pick(g, anyText)
	if nearMisses[name] != nil && !g.oneIn(4) {
		text = pick(g, nearMisses[name])
	}
	characters := []rune(text)
	if g.oneIn(8) {
		length := pick(g, []int{63, 253, 256, 512})
		if v != nil && v.MaxLength != nil && !g.oneIn(4) {
			length = int(*v.MaxLength)
		}
		return text + strings.Repeat("a", max(0, length+g.IntN(2)-len(characters)))
	}
	if g.oneIn(8) {
		return string(slices.Insert(characters, g.IntN(len(characters)+1), pick(g, []rune("aZ0-._/:*?$!|@ \n\u00e9"))))
	}
	return text
}
