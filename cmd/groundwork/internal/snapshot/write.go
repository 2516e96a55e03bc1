package snapshot

import (
	"fmt"
	"io"
	"slices"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// Write writes objects as kubectl get -o yaml would, so a snapshot has no format of its own.
func Write(w io.Writer, objects []simulate.Object) error {
	// Lists of one item each, which join into one list.
	items, err := text.YAML(slices.Collect(slices.Chunk(objects, 1)))
	if err != nil {
		return err
	}
	fmt.Fprint(w, "# A snapshot for groundwork diff. The values of Secrets are stand-ins: do not apply it.\napiVersion: v1\nkind: List\nitems:\n")
	for _, item := range items {
		fmt.Fprintf(w, "%s", item)
	}
	return nil
}
