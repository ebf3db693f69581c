package main

import (
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/bot"
	"github.com/sudokubot/sudokubot/config"
)

// settingsFile is read from the working directory, if it is there.
const settingsFile = ".env"

func newRun() *cobra.Command {
	return &cobra.Command{
		Use:   "run",
		Short: "Run the bot, with settings from the environment and .env",
		Args:  cobra.NoArgs,
		RunE:  runBot,
	}
}

func runBot(cmd *cobra.Command, args []string) error {
	if len(args) > 0 { // Cobra lets pass what follows "--", and words that cannot name a command.
		return misuse("unknown command %q", args[0])
	}
	cfg, err := config.Load(settingsFile)
	if err != nil {
		return err
	}
	if os.Getenv("GOGC") == "" { // The live heap is small, so collecting less often saves CPU time for little memory.
		debug.SetGCPercent(225)
	}
	if os.Getenv("GOMEMLIMIT") == "" { // Or garbage would pile up in proportion to a large picture that is being read.
		debug.SetMemoryLimit(300 << 20)
	}
	return bot.Run(cmd.Context(), cfg, cfg.Logger(cmd.ErrOrStderr()))
}
