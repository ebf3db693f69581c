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
		newDemo(),
		newSolve(),
		newCount(),
		newGenerate(),
		newGrids(),
		newRate(),
		newExplain(),
		newBackup(),
		newMigrate(),
		newVersion(),
	)
	return root
}
