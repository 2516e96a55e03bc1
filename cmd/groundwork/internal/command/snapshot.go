package command

import (
	"errors"
	"fmt"
	"os"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"golang.org/x/term"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // As kubectl has it.
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"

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
It only reads, and never a Secret. Secrets' values inside Objects become stand-ins.

It exits with 1 if there is anything that it may not read.`,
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
	namespace := ""
	if !o.all {
		if namespace, _, err = loader.Namespace(); err != nil {
			return fmt.Errorf("cannot load the kubeconfig: %w", err)
		}
	}

	meter := startMeter()
	defer meter.Stop()
	s, err := snapshot.Take(cmd.Context(), config, namespace, meter)
	if err != nil {
		return err
	}
	if meter.Begin("Writing", 0); term.IsTerminal(int(os.Stdout.Fd())) {
		meter.Stop()
	}
	faults := []error{s.Write(cmd.OutOrStdout())}
	if meter.Stop(); !o.all && s.XRs == 0 && len(s.Unread) == 0 {
		cmd.PrintErrf("Warning: namespace %s has no XRs: choose one with -n, or all with -A\n", text.Line(namespace))
	}
	for _, what := range s.Unread {
		faults = append(faults, fmt.Errorf("cannot read %s: it is forbidden", what))
	}
	if len(s.Unread) > 0 {
		faults = append(faults, errors.New("the snapshot is incomplete, so diff will give no verdict: bind the ClusterRole groundwork-snapshot with a ClusterRoleBinding"))
	}
	return errors.Join(faults...)
}
