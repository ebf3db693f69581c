package main

import (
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

func runBot(cmd *cobra.Command, _ []string) error {
	cfg, err := config.Load(settingsFile)
	if err != nil {
		return err
	}
	return bot.Run(cmd.Context(), cfg, cfg.Logger(cmd.ErrOrStderr()))
}
