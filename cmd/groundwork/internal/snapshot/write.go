package snapshot

import (
	"fmt"
	"io"
	"runtime"

	"go.yaml.in/yaml/v2"
	"golang.org/x/sync/errgroup"

	"github.com/groundwork-fn/groundwork/common/simulate"
)

// Write writes objects as kubectl get -o yaml would, so a snapshot has no format of its own.
func Write(w io.Writer, objects []simulate.Object) error {
	items := make([][]byte, len(objects))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, o := range objects {
		group.Go(func() (err error) {
			items[i], err = yaml.Marshal([]simulate.Object{o})
			return err
		})
	}
	if err := group.Wait(); err != nil {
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
