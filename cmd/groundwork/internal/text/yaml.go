package text

import (
	"fmt"

	"go.yaml.in/yaml/v2"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/parallel"
)

// YAML returns each value as a document, laid out as kubectl does it.
func YAML[T any](values []T) ([][]byte, error) {
	documents := make([][]byte, len(values))
	err := parallel.Each(len(values), func(i int) (err error) {
		documents[i], err = yaml.Marshal(values[i])
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("cannot write YAML: %w", err)
	}
	return documents, nil
}
