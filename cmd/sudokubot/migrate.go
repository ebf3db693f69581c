package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/config"
	"github.com/sudokubot/sudokubot/internal/store"
)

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
