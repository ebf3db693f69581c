package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/config"
	"github.com/sudokubot/sudokubot/internal/store"
)

// This file has the commands that copy the bot's database.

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

func newMigrate() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "migrate --to URL",
		Short: "Copy the SQLite database into an empty PostgreSQL one, and check the copy",
		Long: `Migrate copies the SQLite database that DATABASE_URL names into an empty
PostgreSQL database, and reads the copy back before it commits. Stop the bot
first: a database that is in use is refused.`,
		Args: cobra.NoArgs,
	}
	to := cmd.Flags().String("to", "", "the postgres:// `URL` to copy to")
	cobra.CheckErr(cmd.MarkFlagRequired("to"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if !store.IsPostgres(*to) {
			return misuse("--to must be a postgres:// URL")
		}
		from, err := config.LoadDatabaseURL(settingsFile)
		if err != nil {
			return err
		}
		rows, err := store.Migrate(cmd.Context(), from, *to)
		if err == nil {
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Copied and checked %d rows. Now set DATABASE_URL to the new database.\n", rows)
		}
		return err
	}
	return cmd
}
