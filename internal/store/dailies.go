package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// Daily returns a daily's puzzle, without its solution. If there is none yet it stores
// the one that create returns, unless another process gets there first.
func (s *Store) Daily(ctx context.Context, r game.Round, create func() (game.Puzzle, error)) (game.Puzzle, error) {
	stored, err := collect(s.db.reader(ctx), func(rows *sql.Rows, p *game.Puzzle) (err error) {
		var givens, design string
		if err := rows.Scan(&p.Kind.Size, &p.Kind.Variant, &p.Level, &givens, &design); err != nil {
			return err
		}
		p.Givens, err = sudoku.Parse(givens)
		return cmp.Or(err, json.Unmarshal([]byte(design), &p.Design))
	}, `SELECT size, variant, level, givens, design FROM dailies WHERE day = $1 AND round = $2`, int(r.Day), r.Name)
	if err != nil {
		return game.Puzzle{}, err
	}
	if len(stored) > 0 {
		return stored[0], nil
	}
	p, err := create()
	if err != nil {
		return p, err
	}
	design, err := json.Marshal(p.Design)
	if err == nil {
		_, err = s.write(ctx, `INSERT INTO dailies VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING`,
			int(r.Day), r.Name, p.Kind.Size, string(p.Kind.Variant), int(p.Level), p.Givens.String(), string(design))
	}
	if err != nil {
		return p, err
	}
	return s.Daily(ctx, r, create)
}

// DailiesOf returns a user's boards of a day's dailies, the one that was opened or played last first.
func (s *Store) DailiesOf(ctx context.Context, user string, day game.Day) ([]game.Game, error) {
	return loadGames(s.db.reader(ctx), `id IN (SELECT game FROM seats WHERE player = $1) AND key LIKE $2 ORDER BY touched DESC`,
		user, "daily/"+day.String()+"/%")
}

// Enter makes the round's board that key holds count in a server, where its player goes by user's name.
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

// Playing returns those who have a round open and unfinished in a server, the latest first.
// A round without a name stands for all of its day's dailies.
func (s *Store) Playing(ctx context.Context, server string, r game.Round) ([]game.User, error) {
	r.Name = cmp.Or(r.Name, "%")
	return collect(s.db.reader(ctx), func(rows *sql.Rows, u *game.User) error { return rows.Scan(&u.ID, &u.Name) },
		`SELECT player, `+nameIn("entries")+` FROM entries JOIN games ON id = game
		WHERE entries.server = $1 AND day = $2 AND key LIKE $3 AND struck = 0 AND ended = 0
		AND player NOT IN (SELECT player FROM blocks WHERE server = $1)
		GROUP BY player, entries.server ORDER BY MAX(entered) DESC, player`, server, int(r.Day), r.Key("%"))
}

// ClaimShare records that a board is being shared in a server. It reports false if it has been before.
func (s *Store) ClaimShare(ctx context.Context, board game.ID, server string) (bool, error) {
	n, err := s.write(ctx, `INSERT INTO shares VALUES ($1, $2) ON CONFLICT DO NOTHING`, board, server)
	return n > 0, err
}

// DropShare takes back a [Store.ClaimShare].
func (s *Store) DropShare(ctx context.Context, board game.ID, server string) error {
	_, err := s.write(ctx, `DELETE FROM shares WHERE game = $1 AND server = $2`, board, server)
	return err
}

// CardsNaming returns the cards that may name a user, in one server or, for "", in all.
func (s *Store) CardsNaming(ctx context.Context, user, server string) ([]game.Game, error) {
	return loadGames(s.db.reader(ctx), `mode IN ('card', 'contest-card') AND $2 IN ('', server) AND server IN (
		SELECT server FROM standings WHERE player = $1
		UNION SELECT server FROM entries WHERE game IN (SELECT game FROM seats WHERE player = $1))`, user, server)
}

// Shown reports whether the slot's game has a public message, or one on its way.
func (s *Slot) Shown() (bool, error) {
	if s.Game == nil {
		return false, nil
	}
	list, err := cachedMessages(s.conn, s.Game.Key)
	return len(list.messages) > 0, err
}
