package store

import (
	"slices"
	"time"
)

// A retention says when the rows of one table are deleted. Each table that has
// a player or a server column needs one, in the file that uses the table:
//
//	var _ = retain(retention{table: "notes", forget: `DELETE FROM notes WHERE player = $1`})
//
// Rows that refer to a game with ON DELETE CASCADE also go with that game.
type retention struct {
	table  string
	forget string // The statement that [Store.Forget] runs. $1 is the player.
	purge  string // The statement that [Store.Purge] runs. $1 is the server.
	// [Store.Expire] deletes a row once the time in its column stamp is older than
	// keep. The column holds Unix milliseconds, and should have an index.
	stamp string
	keep  time.Duration
}

// retentions has games and seats last, so that the statements before them can still look there.
var retentions = []retention{
	{table: "results", forget: `DELETE FROM results WHERE player = $1`, purge: `DELETE FROM results WHERE server = $1`},
	{table: "standings", forget: `DELETE FROM standings WHERE player = $1`, purge: `DELETE FROM standings WHERE server = $1`},
	{table: "blocks", forget: `UPDATE blocks SET player = '' WHERE player = $1`, purge: `DELETE FROM blocks WHERE server = $1`},
	{table: "servers", purge: `DELETE FROM servers WHERE id = $1`},
	{
		table:  "games",
		forget: `DELETE FROM games WHERE mode IN ('daily', 'race', 'practice') AND id IN (SELECT game FROM seats WHERE player = $1)`,
		purge:  `DELETE FROM games WHERE server = $1`,
	},
	{table: "seats", forget: `DELETE FROM seats WHERE player = $1`},
}

// retain adds a table's retention. It is for declarations at package level.
func retain(r retention) retention { //nolint:unparam // A declaration needs a value.
	retentions = slices.Insert(retentions, 0, r)
	return r
}

// forgetRows runs every table's statement for a player.
func forgetRows(c conn, player string) error {
	return execRetentions(c, func(r retention) string { return r.forget }, player)
}

// purgeRows runs every table's statement for a server.
func purgeRows(c conn, server string) error {
	return execRetentions(c, func(r retention) string { return r.purge }, server)
}

func execRetentions(c conn, statement func(retention) string, id string) error {
	for _, r := range retentions {
		if statement(r) == "" {
			continue
		}
		if _, err := c.exec(statement(r), id); err != nil {
			return err
		}
	}
	return nil
}
