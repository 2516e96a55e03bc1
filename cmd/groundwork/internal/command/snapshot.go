package command

import (
	"fmt"
	"os"
	"slices"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"golang.org/x/term"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // As kubectl has it.
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/offline"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/snapshot"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
)

type snapshotOptions struct {
	rules     *clientcmd.ClientConfigLoadingRules
	overrides clientcmd.ConfigOverrides
	all       bool
}

func snapshotCommand() *cobra.Command {
	o := &snapshotOptions{rules: clientcmd.NewDefaultClientConfigLoadingRules()}
	cmd := &cobra.Command{
		Use:   "snapshot",
		Short: "Read XRs and their resources from a cluster, for diff",
		Long: `Snapshot writes our XRs, all that they compose and all that they require to standard output.
It only reads. The values of Secrets become stand-ins, so the file can be shared.`,
		Example: `  groundwork snapshot -n apps > snapshot.yaml
  groundwork snapshot -A --context bootstrap > snapshot.yaml`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              o.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&o.rules.ExplicitPath, "kubeconfig", "", "the kubeconfig `file` to use")
	flags.BoolVarP(&o.all, "all-namespaces", "A", false, "read every namespace, whatever --namespace says")
	names := clientcmd.RecommendedConfigOverrideFlags("")
	names.ClusterOverrideFlags.APIServer.ShortName = "s"
	clientcmd.BindOverrideFlags(&o.overrides, flags, names)
	return cmd
}

func (o *snapshotOptions) run(cmd *cobra.Command, _ []string) error {
	klog.SetLogger(logr.Discard()) // client-go logs the errors that it also returns.
	loader := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(o.rules, &o.overrides)
	config, err := loader.ClientConfig()
	if err != nil {
		return fmt.Errorf("cannot load the kubeconfig: %w", err)
	}
	options := snapshot.Options{
		Progress: func(int) {},
		Warn:     func(err error) { cmd.PrintErrln("Warning: diff will take this as missing:", text.Line(err.Error())) },
	}
	if !o.all {
		if options.Namespace, _, err = loader.Namespace(); err != nil {
			return fmt.Errorf("cannot load the kubeconfig: %w", err)
		}
	}
	if term.IsTerminal(int(os.Stderr.Fd())) {
		options.Progress = func(count int) { cmd.PrintErrf("Read %s\r", text.Count(count, "object")) }
		defer cmd.PrintErrln()
	}

	objects, err := snapshot.Take(cmd.Context(), config, options)
	if err != nil {
		return err
	}
	if !o.all && !slices.ContainsFunc(objects, offline.IsXR) {
		cmd.PrintErrf("Warning: namespace %s has no XRs: choose one with -n, or all with -A\n", text.Line(options.Namespace))
	}
	return snapshot.Write(cmd.OutOrStdout(), objects)
}
