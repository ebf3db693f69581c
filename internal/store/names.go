package store

import (
	"context"
	"database/sql"

	"github.com/sudokubot/sudokubot/internal/game"
)

// nameIn is an SQL expression for the name, or "", of the player in a row of table, which also has a server column.
func nameIn(table string) string {
	return `COALESCE((SELECT name FROM names WHERE names.player = ` + table + `.player AND names.server = ` + table + `.server), '')`
}

// saveName keeps a user's name in a server, if it is known.
func saveName(c conn, server string, user game.User) error {
	if user.Name == "" {
		return nil
	}
	n, err := changed(c.exec(`INSERT INTO names VALUES ($1, $2, $3)
		ON CONFLICT (player, server) DO UPDATE SET name = $3 WHERE names.name <> $3`, user.ID, server, user.Name))
	if n == 0 || cacheOf(c) == nil {
		return err
	}
	// Their other games are cached with the former name.
	keys, err := column[game.Key](c, `SELECT key FROM seats JOIN games ON id = game WHERE player = $1`, user.ID)
	for _, key := range keys {
		cacheOf(c).drop(gameOf(key))
	}
	return err
}

// expireNames deletes the names of players who no longer have a seat, a standing, a daily or a block in that server.
func (s *Store) expireNames(ctx context.Context) error {
	const unused = `NOT EXISTS (SELECT 1 FROM standings WHERE player = names.player AND server = names.server)
		AND NOT EXISTS (SELECT 1 FROM seats JOIN games ON id = game WHERE player = names.player AND server = names.server)
		AND NOT EXISTS (SELECT 1 FROM entries WHERE player = names.player AND server = names.server)
		AND NOT EXISTS (SELECT 1 FROM blocks WHERE player = names.player AND server = names.server)`
	type owner struct{ player, server string }
	// The scan is left to a reader, so that it holds up no move.
	owners, err := collect(s.db.reader(ctx), func(rows *sql.Rows, o *owner) error { return rows.Scan(&o.player, &o.server) },
		`SELECT player, server FROM names WHERE `+unused)
	if err != nil {
		return err
	}
	for _, o := range owners {
		if _, err := s.write(ctx, `DELETE FROM names WHERE player = $1 AND server = $2 AND `+unused, o.player, o.server); err != nil {
			return err
		}
	}
	return nil
}
