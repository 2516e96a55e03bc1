package command

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/groundwork-fn/groundwork/apis"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/input"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/offline"
	"github.com/groundwork-fn/groundwork/common/platform/kubeconfig"
	"github.com/groundwork-fn/groundwork/common/platform/settings"
)

// inputs are the flags of every command that runs the functions.
type inputs struct {
	namespace, kubeconfig, context string
	required                       []string
}

func (in *inputs) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVarP(&in.namespace, "namespace", "n", "", `the namespace of XRs that name none (default "default")`)
	flags.StringVar(&in.kubeconfig, "bootstrap-kubeconfig", "", "a `file` from \"up ctx . -f -\", for real coordinates in place of placeholders")
	flags.StringArrayVar(&in.required, "required", nil, "a `file` or folder of what functions fetch: the EnvironmentConfig \"groundwork\", Teams")
	flags.StringVar(&in.context, "context", "", "a `file` with the pipeline's context, as a map of keys to values")
	cmd.ValidArgsFunction = completeManifests
}

// setUp gives a cluster all that the flags name.
func (in *inputs) setUp(c *offline.Cluster) error {
	c.Namespace = in.namespace
	required, err := input.Read(in.required...)
	c.Require(required...)
	faults := []error{err}
	if in.context != "" {
		c.Context, err = input.ReadMap(in.context)
		if faults = append(faults, err); err == nil && c.Context[settings.ContextKey] == nil {
			c.Note("%s has no key %s, which is the only one that the functions read.", in.context, settings.ContextKey)
		}
	}
	if in.kubeconfig != "" {
		c.Kubeconfig, err = readKubeconfig(in.kubeconfig)
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}

// apply returns a cluster with the XRs in files. With an error, it has those that could be read.
func (in *inputs) apply(files []string) (c *offline.Cluster, count int, err error) {
	c = offline.New()
	if err := in.setUp(c); err != nil {
		return c, 0, err
	}
	documents, err := input.Read(files...)
	if count, _ = c.Apply(documents); count == 0 && err == nil {
		err = noXRs(files...)
	}
	return c, count, err
}

func noXRs(files ...string) error {
	return &input.Error{File: strings.Join(files, ", "), Cause: fmt.Errorf("holds no %s of %s", strings.Join(apis.Kinds, " or "), apis.APIVersion)}
}

func readKubeconfig(file string) ([]byte, error) {
	data, err := input.Bytes(file)
	if err != nil {
		return nil, err
	}
	context, err := kubeconfig.Read(data)
	if err == nil {
		err = context.Validate()
	}
	if err != nil {
		return nil, &input.Error{File: file, Cause: fmt.Errorf("is no bootstrap kubeconfig: %w", err)}
	}
	return data, nil
}

func asErrors(problems []offline.Problem) error {
	faults := make([]error, len(problems))
	for i, problem := range problems {
		faults[i] = errors.New(problem.String())
	}
	return errors.Join(faults...)
}
