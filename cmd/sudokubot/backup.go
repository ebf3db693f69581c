package main

import (
	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/config"
	"github.com/sudokubot/sudokubot/internal/store"
)

func newBackup() *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the SQLite database to a new file, even while the bot runs",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			database, err := config.LoadDatabaseURL(settingsFile)
			if err != nil {
				return err
			}
			return store.Backup(cmd.Context(), database, args[0])
		},
	}
}
