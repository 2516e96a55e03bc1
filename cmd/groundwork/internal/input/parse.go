package input

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"

	"go.yaml.in/yaml/v3"
	kjson "sigs.k8s.io/json"
)

// parse returns the documents in data that are not empty.
func parse(data []byte) ([]any, error) {
	// As for kubectl, what starts with a whole JSON value is JSON.
	if trimmed := bytes.TrimSpace(data); bytes.HasPrefix(trimmed, []byte("{")) || bytes.HasPrefix(trimmed, []byte("[")) {
		if values, err := parseJSON(data); len(values) > 0 {
			return values, err
		}
	}
	var values []any
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	// Anchors may add as many values as the file has bytes, and a fixed allowance.
	reader := yamlReader{budget: len(data) + 1_000_000}
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return values, nil
		} else if err != nil {
			return nil, explain(err, data)
		}
		value, err := reader.value(document.Content[0], 0)
		if err != nil {
			return nil, err
		}
		if value != nil {
			values = append(values, value)
		}
	}
}

// slips are causes of syntax errors that are hard to see, and that the parser does not name.
var slips = []struct {
	pattern *regexp.Regexp
	cause   string
}{
	{regexp.MustCompile("(?m)^```"), "is a Markdown fence: remove it"},
	{regexp.MustCompile(`(?m)^ *\t`), "is indented with a tab: use spaces"},
	{regexp.MustCompile(`\x{a0}`), "has a no-break space: use a plain one"},
}

func explain(err error, data []byte) error {
	for _, slip := range slips {
		if at := slip.pattern.FindIndex(data); at != nil {
			return fmt.Errorf("%w; line %d %s", err, 1+bytes.Count(data[:at[0]], []byte("\n")), slip.cause)
		}
	}
	return err
}

func parseJSON(data []byte) (values []any, err error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	for decoder.More() {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			if rest := bytes.TrimSpace(data[decoder.InputOffset():]); bytes.HasPrefix(rest, []byte("---")) || bytes.HasPrefix(rest, []byte("#")) {
				return nil, nil // YAML, whose first document is written as JSON.
			}
			return values, fmt.Errorf("document %d: %w", len(values)+1, err)
		}
		var value any
		duplicates, err := kjson.UnmarshalStrict(raw, &value)
		if values = append(values, value); err != nil || len(duplicates) > 0 {
			return values, errors.Join(append(duplicates, err)...)
		}
		if tooDeep(value, 0) {
			return values, errTooDeep
		}
	}
	return values, nil
}

var errTooDeep = fmt.Errorf("is nested more than %d levels deep", maxDepth)

func tooDeep(value any, depth int) (deep bool) {
	switch value := value.(type) {
	case map[string]any:
		for _, v := range value {
			deep = deep || tooDeep(v, depth+1)
		}
	case []any:
		for _, v := range value {
			deep = deep || tooDeep(v, depth+1)
		}
	}
	return deep || depth > maxDepth
}

// A yamlReader gives the values that kubectl would send. kubectl's own library
// either lets a repeated key pass, or also rejects one that overrides an anchor's.
type yamlReader struct{ budget int }

func (r *yamlReader) value(n *yaml.Node, depth int) (any, error) {
	if r.budget--; r.budget < 0 {
		return nil, fmt.Errorf("line %d: its anchors expand to too many values", n.Line)
	}
	if depth > maxDepth {
		return nil, fmt.Errorf("line %d: %w", n.Line, errTooDeep)
	}
	switch n.Kind {
	case yaml.AliasNode:
		return r.value(n.Alias, depth+1)
	case yaml.MappingNode:
		return r.mapping(n, depth)
	case yaml.SequenceNode:
		list := make([]any, len(n.Content))
		for i, item := range n.Content {
			var err error
			if list[i], err = r.value(item, depth+1); err != nil {
				return nil, err
			}
		}
		return list, nil
	default:
		return scalar(n)
	}
}

func (r *yamlReader) mapping(n *yaml.Node, depth int) (any, error) {
	object := make(map[string]any, len(n.Content)/2)
	var merged []any
	for i := 0; i < len(n.Content); i += 2 {
		key := n.Content[i]
		value, err := r.value(n.Content[i+1], depth+1)
		if err != nil {
			return nil, err
		}
		if list, ok := value.([]any); key.Tag == "!!merge" && ok {
			merged = append(merged, list...)
			continue
		} else if key.Tag == "!!merge" {
			merged = append(merged, value)
			continue
		}
		name, err := r.key(key, depth)
		if err != nil {
			return nil, err
		}
		if _, repeated := object[name]; repeated {
			return nil, fmt.Errorf("line %d: the key %q is given twice: remove one", key.Line, name)
		}
		object[name] = value
	}
	for _, anchored := range merged {
		fields, ok := anchored.(map[string]any)
		if !ok {
			return nil, fmt.Errorf("line %d: only a map can be merged with <<", n.Line)
		}
		for name, value := range fields {
			if _, given := object[name]; !given {
				object[name] = value
			}
		}
	}
	return object, nil
}

func (r *yamlReader) key(n *yaml.Node, depth int) (string, error) {
	key, err := r.value(n, depth+1)
	if name, ok := key.(string); ok || err != nil {
		return name, err
	}
	if n.Kind != yaml.ScalarNode {
		return "", fmt.Errorf("line %d: a key must be text: a value that starts with { or [ needs quotes", n.Line)
	}
	if name := fmt.Sprint(key); name != n.Value {
		return "", fmt.Errorf("line %d: the key %s would be read as %s: put it in quotes", n.Line, n.Value, name)
	}
	return n.Value, nil
}

// oldBooleans are those of YAML 1.1, which kubectl reads.
var oldBooleans = map[string]bool{
	"y": true, "Y": true, "yes": true, "Yes": true, "YES": true, "on": true, "On": true, "ON": true,
	"n": false, "N": false, "no": false, "No": false, "NO": false, "off": false, "Off": false, "OFF": false,
}

func scalar(n *yaml.Node) (any, error) {
	switch n.Tag {
	case "!!null":
		return nil, nil
	case "!!bool", "!!int", "!!float":
		var value any
		if n.Decode(&value) != nil { // Its error would quote what may be a Secret's.
			return nil, fmt.Errorf("line %d: the value is not a %s", n.Line, n.Tag)
		}
		return jsonScalar(value, n.Line)
	}
	if value, ok := oldBooleans[n.Value]; ok && n.Style == 0 {
		return value, nil
	}
	return n.Value, nil
}

// jsonScalar gives numbers the types that Kubernetes' JSON decoder does.
func jsonScalar(value any, line int) (any, error) {
	switch value := value.(type) {
	case int:
		return int64(value), nil
	case uint64:
		return float64(value), nil
	case float64:
		if math.IsInf(value, 0) || math.IsNaN(value) {
			return nil, fmt.Errorf("line %d: JSON has no such number: put it in quotes", line)
		}
		if value == math.Trunc(value) && math.Abs(value) < 1<<53 {
			return int64(value), nil
		}
	}
	return value, nil
}
