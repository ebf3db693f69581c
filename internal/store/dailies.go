package store

import (
	"context"
	"database/sql"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Daily returns a day's puzzle. If there is none yet it stores the one that
// create returns, unless another process gets there first.
func (s *Store) Daily(ctx context.Context, day game.Day, level logic.Level, create func() (sudoku.Grid, error)) (sudoku.Grid, error) {
	stored, err := column[string](s.db.reader(ctx), `SELECT givens FROM dailies WHERE day = $1 AND level = $2`, int(day), int(level))
	if err != nil {
		return sudoku.Grid{}, err
	}
	if len(stored) > 0 {
		return sudoku.Parse(stored[0])
	}
	givens, err := create()
	if err != nil {
		return givens, err
	}
	if _, err := s.write(ctx, `INSERT INTO dailies VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, int(day), int(level), givens.String()); err != nil {
		return givens, err
	}
	return s.Daily(ctx, day, level, create)
}

// Enter makes the daily's board that key holds count in a server, where its player goes by user's name.
// If a board from a direct message is solved already, its result counts at once. Enter reports whether the entry is new.
func (s *Store) Enter(ctx context.Context, key game.Key, server string, user game.User) (entered bool, err error) {
	err = s.transact(ctx, func(c conn) error {
		c, entered = keepCache(c), false
		g, err := present(c, key)
		if g == nil || err != nil {
			return err
		}
		n, err := changed(c.exec(`INSERT INTO entries VALUES ($1, $2, $3, $4, $5, 0) ON CONFLICT DO NOTHING`,
			g.ID, server, user.ID, int(g.Day), s.now().UnixMilli()))
		entered = n > 0
		if !entered || g.Server == server {
			return err
		}
		if err := addServer(c, server); err != nil {
			return err
		}
		if err := saveName(c, server, user); err != nil {
			return err
		}
		return saveResultsIn(c, g, server)
	}, string(key))
	return entered, err
}

// Entries returns the servers that [Store.Enter] was called with for a board.
func (s *Store) Entries(ctx context.Context, board game.ID) ([]string, error) {
	return column[string](s.db.reader(ctx), `SELECT server FROM entries WHERE game = $1`, board)
}

// Playing returns those who have a day's daily open and unfinished in a server, the latest first.
func (s *Store) Playing(ctx context.Context, server string, day game.Day) ([]game.User, error) {
	return collect(s.db.reader(ctx), func(rows *sql.Rows, u *game.User) error { return rows.Scan(&u.ID, &u.Name) },
		`SELECT player, `+nameIn("entries")+` FROM entries JOIN games ON id = game
		WHERE entries.server = $1 AND day = $2 AND struck = 0 AND ended = 0 AND player NOT IN (SELECT player FROM blocks WHERE server = $1)
		GROUP BY player, entries.server ORDER BY MAX(entered) DESC, player`, server, int(day))
}

// ClaimShare records that a board is being shared in a server. It reports false if it has been before.
func (s *Store) ClaimShare(ctx context.Context, board game.ID, server string) (bool, error) {
	n, err := s.write(ctx, `INSERT INTO shares VALUES ($1, $2) ON CONFLICT DO NOTHING`, board, server)
	return n > 0, err
}

// CardsNaming returns the keys of the daily cards that may name a user, in one server or, for "", in all.
func (s *Store) CardsNaming(ctx context.Context, user, server string) ([]game.Key, error) {
	return column[game.Key](s.db.reader(ctx), `SELECT key FROM games WHERE mode = 'card' AND $2 IN ('', server) AND server IN (
		SELECT server FROM standings WHERE player = $1
		UNION SELECT server FROM entries WHERE game IN (SELECT game FROM seats WHERE player = $1))`, user, server)
}

// Shown reports whether the slot's game has a note, and so a public message or one on its way.
func (s *Slot) Shown() (bool, error) {
	if s.Game == nil {
		return false, nil
	}
	list, err := cachedNotes(s.conn, s.Game.Key)
	return len(list.notes) > 0, err
}
