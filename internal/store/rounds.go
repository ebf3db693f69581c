package store

import (
	"cmp"
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// Daily returns a daily's puzzle, without its solution. If there is none yet it stores
// the one that create returns, unless another process gets there first.
func (s *Store) Daily(ctx context.Context, r game.Round, create func() (game.Puzzle, error)) (p game.Puzzle, err error) {
	var givens, design string
	c := s.db.reader(ctx)
	if c.row(fields{&p.Kind.Size, &p.Kind.Variant, &p.Level, &givens, &design},
		`SELECT size, variant, level, givens, design FROM dailies WHERE day = $1 AND round = $2`, int(r.Day), r.Name) || c.err != nil {
		c.fromJSON(design, &p.Design)
		p.Givens, err = sudoku.Parse(givens)
		return p, cmp.Or(c.err, err)
	}
	if p, err = create(); err != nil {
		return p, err
	}
	err = s.transact(ctx, func(c *conn) {
		c.exec(`INSERT INTO dailies VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING`,
			int(r.Day), r.Name, p.Kind.Size, string(p.Kind.Variant), int(p.Level), p.Givens.String(), c.toJSON(p.Design))
	})
	if err != nil {
		return p, err
	}
	return s.Daily(ctx, r, create)
}

// DailiesOf returns a user's boards of a day's dailies, the one that was opened or played last first.
func (s *Store) DailiesOf(ctx context.Context, user string, day game.Day) ([]game.Game, error) {
	return s.games(ctx, seated+` AND key LIKE $2 ORDER BY touched DESC`, user, game.Round{Day: day, Name: "%"}.Key(user))
}

// Enter makes the round's board that key holds count in a server, where its player goes by user's name.
// If a board from a direct message is solved already, its result counts at once. Enter reports whether the entry is new.
func (s *Store) Enter(ctx context.Context, key game.Key, server string, user game.User) (entered bool, err error) {
	err = s.transact(ctx, func(c *conn) {
		c.cache.keepRight()
		g := present(c, key)
		entered = g != nil && c.exec(`INSERT INTO entries VALUES ($1, $2, $3, $4, $5, 0) ON CONFLICT DO NOTHING`,
			g.ID, server, user.ID, int(g.Day), s.now().UnixMilli()) > 0
		if entered && g.Server != server {
			addServer(c, server)
			saveName(c, server, user)
			saveResultsIn(c, g, server)
		}
	}, string(key))
	return entered && err == nil, err
}

// Entries returns the servers that [Store.Enter] was called with for a board.
func (s *Store) Entries(ctx context.Context, board game.ID) ([]string, error) {
	return readColumn[string](ctx, s, `SELECT server FROM entries WHERE game = $1`, board)
}

// Playing returns those who have a round open and unfinished in a server, the latest first.
// A round without a name stands for all of its day's dailies.
func (s *Store) Playing(ctx context.Context, server string, r game.Round) ([]game.User, error) {
	r.Name = cmp.Or(r.Name, "%")
	return readAll(ctx, s, userFields, `SELECT player, `+nameIn("entries")+` FROM entries JOIN games ON id = game
		WHERE entries.server = $1 AND day = $2 AND key LIKE $3 AND struck = 0 AND ended = 0
		AND player NOT IN (SELECT player FROM blocks WHERE server = $1)
		GROUP BY player, entries.server ORDER BY MAX(entered) DESC, player`, server, int(r.Day), r.Key("%"))
}

// ClaimShare records that a board is being shared in a server. It reports false if it has been before.
func (s *Store) ClaimShare(ctx context.Context, board game.ID, server string) (bool, error) {
	return s.changes(ctx, `INSERT INTO shares VALUES ($1, $2) ON CONFLICT DO NOTHING`, board, server)
}

// DropShare takes back a [Store.ClaimShare].
func (s *Store) DropShare(ctx context.Context, board game.ID, server string) error {
	return s.write(ctx, `DELETE FROM shares WHERE game = $1 AND server = $2`, board, server)
}

// CardsNaming returns the cards that may name a user, in one server or, for "", in all.
func (s *Store) CardsNaming(ctx context.Context, user, server string) ([]game.Game, error) {
	return s.games(ctx, modeIs(game.Mode.IsCard)+` AND $2 IN ('', server) AND server IN (
		SELECT server FROM standings WHERE player = $1
		UNION SELECT server FROM entries WHERE game IN (SELECT game FROM seats WHERE player = $1))`, user, server)
}
