// Package command is the command line: flags, help and exit codes.
package command

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
	"github.com/groundwork-fn/groundwork/common/version"
)

// Exit codes.
const (
	exitError   = 1
	exitInvalid = 2
	exitChanges = 3
	exitDeletes = 4
)

// An exit ends the command with a code, after printing its cause if it has one.
type exit struct {
	code  int
	cause error
}

func (e exit) Error() string { return fmt.Sprint(e.cause) }

func invalid(cause error) error {
	if cause == nil {
		return nil
	}
	return exit{exitInvalid, cause}
}

// Run runs the command that the process was started with, and returns its exit code.
func Run() int {
	out := bufio.NewWriter(os.Stdout)
	started := false
	root := &cobra.Command{
		Use:              "groundwork",
		Short:            "See what an XR makes, and what a change would do, with no cluster",
		Version:          version.String(),
		SilenceErrors:    true,
		SilenceUsage:     true,
		PersistentPreRun: func(*cobra.Command, []string) { started = true },
	}
	root.SetOut(out)
	root.AddCommand(renderCommand(), validateCommand(), snapshotCommand(), diffCommand(), &cobra.Command{
		Use: "version", Short: "Print the version", Args: cobra.NoArgs,
		Run: func(cmd *cobra.Command, _ []string) { fmt.Fprintln(cmd.OutOrStdout(), version.String()) },
	})

	cmd, err := root.ExecuteC()
	if flushErr := out.Flush(); flushErr != nil {
		err = flushErr
	}
	end := exit{exitError, err}
	switch {
	case err == nil:
		return 0
	case !started:
		fmt.Fprintf(os.Stderr, "%s\nSee %s --help.\n", strings.TrimSpace(err.Error()), cmd.CommandPath())
		return exitInvalid
	}
	errors.As(err, &end)
	report(end.cause)
	return end.code
}

// report prints each of several errors on a line of its own.
func report(err error) {
	if several, ok := err.(interface{ Unwrap() []error }); ok {
		for _, err := range several.Unwrap() {
			report(err)
		}
	} else if err != nil {
		fmt.Fprintln(os.Stderr, text.Line(err.Error()))
	}
}

// A format is the value of --output: one of several ways to write a T.
type format[T any] struct {
	name    string
	writers map[string]func(T, io.Writer) error
}

func (f *format[T]) register(cmd *cobra.Command) {
	cmd.Flags().VarP(f, "output", "o", "one of "+strings.Join(f.names(), ", "))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(f.names(), cobra.ShellCompDirectiveNoFileComp)))
}

func (f *format[T]) names() []string { return slices.Sorted(maps.Keys(f.writers)) }
func (f *format[T]) String() string  { return f.name }
func (f *format[T]) Type() string    { return "format" }

func (f *format[T]) Set(name string) error {
	if f.writers[name] == nil {
		return errors.New("must be one of " + strings.Join(f.names(), ", "))
	}
	f.name = name
	return nil
}

func (f *format[T]) write(value T, w io.Writer) error { return f.writers[f.name](value, w) }

func completeManifests(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return []string{"yaml", "yml", "json"}, cobra.ShellCompDirectiveFilterFileExt
}

// needs asks for at least one argument, by its name.
func needs(what string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			return errors.New("give " + what + ", or - for standard input")
		}
		return nil
	}
}
