package main

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/bot"
	"github.com/sudokubot/sudokubot/config"
)

// This file has the commands that reach Discord with the operator's settings.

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

// channelID matches an ID, and the two other things that Discord copies for a channel: its mention and its link.
var channelID = regexp.MustCompile(`^(?:<#|https://[a-z.]+/channels/\d+/)?(\d{1,20})>?$`)

func newDoctor() *cobra.Command {
	var channel string
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check the bot's set-up, and say how to mend what is wrong",
		Long: `Doctor checks the settings, the token, the database, the registered commands,
the portal and the clock, a line for each, and exits with 1 if any fails.
It changes nothing, prints no secret, and can run beside the bot.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("channel") {
				match := channelID.FindStringSubmatch(strings.TrimSpace(channel))
				if match == nil {
					return misuse("--channel takes a channel's ID: turn on Developer Mode in Discord, then use Copy Channel ID")
				}
				channel = match[1]
			}
			return runDoctor(cmd, channel)
		},
	}
	cmd.Flags().StringVar(&channel, "channel", "", "also post, edit and delete a text board and a picture in the channel with this `ID`")
	return cmd
}

func runDoctor(cmd *cobra.Command, channel string) error {
	cfg, err := config.Load(settingsFile)
	if err != nil {
		for fault := range strings.SplitSeq(err.Error(), "\n") {
			fmt.Fprintf(cmd.OutOrStdout(), "%-8s%-14s%s\n", "FAIL", "settings", fault)
		}
		return errReported
	}
	err = bot.Doctor(cmd.Context(), cfg, channel, cmd.OutOrStdout())
	if errors.Is(err, bot.ErrUnhealthy) {
		return errReported
	}
	return err
}
