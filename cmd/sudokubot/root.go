package main

import "github.com/spf13/cobra"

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
