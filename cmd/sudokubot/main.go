// Sudokubot is a Discord bot with which a channel solves one sudoku together,
// and a command line that solves, counts, makes, rates and explains puzzles.
//
// Run "sudokubot help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"
)

// The exit statuses.
const (
	exitOK      = 0
	exitFailure = 1
	exitMisuse  = 2
)

// errReported fails a run whose causes are already on standard error.
var errReported = errors.New("already reported")

// A misuseError is a fault in the arguments that only the command itself can see.
type misuseError struct{ error }

func misuse(format string, args ...any) error { return misuseError{fmt.Errorf(format, args...)} }

func main() {
	signal.Ignore(syscall.SIGPIPE) // A closed pipe then shows as an error from Write.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	os.Exit(execute(ctx, newRoot()))
}

// execute runs root, reports its error and returns the exit status.
func execute(ctx context.Context, root *cobra.Command) int {
	// Whatever fails before a command starts is a fault in its arguments.
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		started = err == nil
		return err
	}
	cmd, err := root.ExecuteContextC(ctx)
	_, misused := errors.AsType[misuseError](err)
	switch {
	case err == nil:
		return exitOK
	case misused || !started:
		root.PrintErrf("sudokubot: %v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
		return exitMisuse
	case errors.Is(err, errReported):
	case ctx.Err() != nil && errors.Is(err, context.Canceled):
		root.PrintErrln("sudokubot: interrupted")
	default:
		root.PrintErrln("sudokubot:", err)
	}
	return exitFailure
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "sudokubot",
		Short: "A co-op sudoku bot for Discord, and a fast sudoku command line",
		Long: `Sudokubot is a Discord bot with which a channel solves one sudoku together.
With no arguments it runs the bot. Its other commands work on files of puzzles.`,
		// With Args unset, cobra refuses an unknown subcommand and suggests the nearest.
		RunE:          runBot,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		newRun(),
		newDoctor(),
		newDemo(),
		newSolve(),
		newCount(),
		newGenerate(),
		newGrids(),
		newRate(),
		newExplain(),
		newConvert(),
		newScan(),
		newBackup(),
		newMigrate(),
		newVersion(),
	)
	root.InitDefaultHelpCmd()
	if help, _, err := root.Find([]string{"help"}); err == nil {
		help.Args = knownCommand
	}
	return root
}

// knownCommand refuses help on a command that does not exist, which cobra lets pass.
func knownCommand(help *cobra.Command, args []string) error {
	_, _, err := help.Root().Find(args)
	return err
}

func newVersion() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the build",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			version := "(devel)"
			if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" { // The go command stamps a tag or a commit there.
				version = info.Main.Version
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "sudokubot %s %s %s/%s\n", version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
			return err
		},
	}
}
