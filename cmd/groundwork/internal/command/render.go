package command

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/input"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/render"
)

type renderOptions struct {
	inputs
	observed          []string
	once, showSecrets bool
	output            format[render.Render]
}

func renderCommand() *cobra.Command {
	o := &renderOptions{output: format[render.Render]{"tree", map[string]func(render.Render, io.Writer) error{
		"tree": render.Render.Tree, "yaml": render.Render.YAML, "json": render.Render.JSON, "mermaid": render.Render.Mermaid,
	}}}
	cmd := &cobra.Command{
		Use:   "render FILE...",
		Short: "Show what XRs compose",
		Long: `Render runs the real functions on the XRs in files, folders or standard input (-),
until nothing changes. It stands in for the API server and the providers.

It exits with 2 if a file or an XR is invalid.`,
		Example: `  groundwork render examples/environment/full.yaml
  groundwork render examples/environment/full.yaml -o yaml
  groundwork render examples/upboundreposet -o mermaid`,
		Args: needs("a file or a folder of XRs"),
		RunE: o.run,
	}
	o.register(cmd)
	o.output.register(cmd)
	cmd.Flags().StringArrayVar(&o.observed, "observed", nil, "a `file` or folder of resources that are already composed")
	cmd.Flags().BoolVar(&o.once, "once", false, "stop after one reconcile, with no providers and no nested XRs")
	cmd.Flags().BoolVar(&o.showSecrets, "show-secrets", false, "print the values of Secrets")
	return cmd
}

func (o *renderOptions) run(cmd *cobra.Command, files []string) error {
	c, _, err := o.apply(files)
	xrs := c.Applied()
	observed, observedErr := input.Read(o.observed...)
	if len(observed) > 0 {
		c.Observe(observed)
	}
	c.RefreshObservers()
	if o.once {
		if o.kubeconfig != "" && len(observed) == 0 {
			c.Note("A first reconcile only starts to observe the kubeconfig: drop --once, or add --observed.")
		}
		for _, id := range xrs {
			c.Reconcile(id)
		}
	} else {
		c.Note("This stands in for the providers: it takes every resource to become ready, and makes up their IDs.")
		c.ProvideUnseen()
		if _, err := c.Settle(); err != nil {
			return err
		}
	}
	if err := errors.Join(err, observedErr, asErrors(c.Problems())); err != nil {
		return invalid(err)
	}

	r := render.New(c, xrs, o.showSecrets)
	if o.output.name != "tree" {
		r.Warnings(cmd.ErrOrStderr())
	}
	if o.output.name == "json" { // It has no comments to say them in.
		r.WriteNotes(cmd.ErrOrStderr())
	}
	return o.output.write(r, cmd.OutOrStdout())
}
