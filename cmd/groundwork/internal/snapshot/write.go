package snapshot

import (
	"fmt"
	"io"

	"go.yaml.in/yaml/v2"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/parallel"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// Write writes objects as kubectl get -o yaml would, so a snapshot has no format of its own.
func Write(w io.Writer, objects []simulate.Object) error {
	items := make([][]byte, len(objects))
	err := parallel.Each(len(objects), func(i int) (err error) {
		items[i], err = yaml.Marshal(objects[i : i+1])
		return err
	})
	if err != nil {
		return fmt.Errorf("cannot write the snapshot: %w", err)
	}
	fmt.Fprint(w, "# A snapshot for groundwork diff. The values of Secrets are stand-ins: do not apply it.\napiVersion: v1\nkind: List\nitems:")
	if len(items) == 0 {
		fmt.Fprint(w, " []")
	}
	fmt.Fprintln(w)
	for _, item := range items {
		if _, err := w.Write(item); err != nil {
			return err
		}
	}
	return nil
}
