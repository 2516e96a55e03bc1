package command

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/input"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/render"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/schema"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
)

type validateOptions struct {
	inputs
	schemas []string
}

func validateCommand() *cobra.Command {
	o := &validateOptions{}
	cmd := &cobra.Command{
		Use:   "validate FILE...",
		Short: "Check XRs against the XRDs and the functions' own rules",
		Long: `Validate lists every problem of the XRs in files, folders or standard input (-).
With --schemas it also checks all that they compose, and the manifests inside Objects.

It exits with 2 if there is a problem.`,
		Example: `  groundwork validate examples/environment
  kubectl get crds -o yaml > crds.yaml
  groundwork validate examples/environment --schemas crds.yaml`,
		Args: needs("a file or a folder of XRs"),
		RunE: o.run,
	}
	o.register(cmd)
	cmd.Flags().StringArrayVar(&o.schemas, "schemas", nil, "a `folder` or file of the CRDs of what is composed")
	return cmd
}

func (o *validateOptions) run(cmd *cobra.Command, files []string) error {
	c, count, err := o.apply(files)
	c.RefreshObservers()
	if _, err := c.Settle(); err != nil {
		return err
	}
	problems := c.Problems()
	if len(o.schemas) > 0 {
		crds, err := readCRDs(o.schemas)
		if err != nil {
			return invalid(err)
		}
		composed, err := c.CheckComposed(crds)
		if err != nil {
			return invalid(err)
		}
		problems = append(problems, composed...)
	}
	if err := errors.Join(err, asErrors(problems)); err != nil {
		return invalid(err)
	}

	r := render.New(c, c.Applied(), false)
	r.Warnings(cmd.OutOrStdout())
	r.WriteNotes(cmd.OutOrStdout())
	fmt.Fprintf(cmd.OutOrStdout(), "%s checked: no problems.\n", text.Count(count, "XR"))
	return nil
}

func readCRDs(paths []string) (schema.Set, error) {
	documents, err := input.Read(paths...)
	crds := schema.Set{}
	for _, d := range documents {
		if d.Object.Text("kind") == "CustomResourceDefinition" {
			crds.Add(d.Object)
		}
	}
	if err == nil && len(crds) == 0 {
		err = &input.Error{File: paths[0], Cause: errors.New("holds no CustomResourceDefinition")}
	}
	return crds, err
}
