package command

import (
	"errors"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/diff"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/input"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/offline"
)

type diffOptions struct {
	inputs
	output format[*diff.Plan]
}

func diffCommand() *cobra.Command {
	o := &diffOptions{output: format[*diff.Plan]{"text", map[string]func(*diff.Plan, io.Writer) error{
		"text": (*diff.Plan).Text, "markdown": (*diff.Plan).Markdown, "json": (*diff.Plan).JSON,
	}}}
	cmd := &cobra.Command{
		Use:   "diff SNAPSHOT [FILE...]",
		Short: "Show what the functions would do to a snapshot",
		Long: `Diff shows what these functions would create, change and remove, on every reconcile up to
the end state. SNAPSHOT is from "groundwork snapshot" or "kubectl get -o yaml". FILEs are new or edited XRs.

It exits with 0 for no change, 1 for an error, 2 for something invalid or refused,
3 for changes, and 4 whenever something real is deleted.`,
		Example: `  groundwork snapshot -A > snapshot.yaml
  groundwork diff snapshot.yaml
  groundwork diff snapshot.yaml edited.yaml -o markdown`,
		Args: needs("a snapshot"),
		RunE: o.run,
	}
	o.register(cmd)
	o.output.register(cmd)
	return cmd
}

func (o *diffOptions) run(cmd *cobra.Command, files []string) error {
	c, err := o.load(files[0], files[1:])
	if bad := new(input.Error); errors.As(err, &bad) {
		return invalid(err)
	} else if err != nil {
		return err
	}
	plan, err := diff.New(c)
	if err != nil {
		return err
	}
	if err := o.output.write(plan, cmd.OutOrStdout()); err != nil {
		return err
	}
	switch s := plan.Summary; {
	case s.Delete > 0:
		return exit{code: exitDeletes}
	case s.Refused > 0:
		return exit{code: exitInvalid}
	case s != diff.Summary{}:
		return exit{code: exitChanges}
	}
	return nil
}

func (o *diffOptions) load(snapshotFile string, files []string) (*offline.Cluster, error) {
	snapshot, snapshotErr := input.Read(snapshotFile)
	edits, err := input.Read(files...)
	if err := errors.Join(snapshotErr, err); err != nil {
		return nil, err
	}
	c := offline.New()
	if err := errors.Join(diff.Load(c, snapshot), o.setUp(c)); err != nil {
		return nil, err
	}
	// After any of these mistakes, "No changes" would be a false comfort.
	if i := slices.IndexFunc(edits, func(d input.Document) bool { return d.Object.Key() != "" && !offline.IsXR(d.Object) }); i >= 0 {
		return nil, &input.Error{File: edits[i].File, Cause: errors.New("holds composed resources: the snapshot is the first argument, and the rest are XRs")}
	}
	switch xrs, others := c.Apply(edits); {
	case len(files) > 0 && xrs+others == 0:
		return nil, noXRs(files...)
	case xrs == 0 && len(c.XRs()) == 0:
		return nil, noXRs(snapshotFile)
	}
	c.RefreshObservers()
	return c, nil
}
