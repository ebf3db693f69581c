package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// A Board is a public message that shows a game. Package live says what its fields mean.
type Board struct {
	ID, Key          string
	Game             int64
	Channel, Message string
	Token            string
	Original         bool
	Locale           string
	Files            bool
	Shown, Latest    int
	Final            bool
	Created          time.Time
}

// Boards returns the boards of a key.
func (s *Store) Boards(ctx context.Context, key string) (all []Board, err error) {
	err = s.db.glance(ctx, func(c conn) (err error) {
		all, err = boards(c, key)
		return err
	})
	return all, err
}

func boards(c conn, key string) ([]Board, error) {
	return collect(c, func(rows *sql.Rows, b *Board) error {
		var created int64
		err := rows.Scan(&b.ID, &b.Game, &b.Channel, &b.Message, &b.Token, &b.Original, &b.Locale, &b.Files, &b.Shown, &b.Latest, &b.Final, &created)
		b.Key, b.Created = key, time.UnixMilli(created)
		return err
	}, `SELECT id, game, channel, message, token, original, locale, files, shown, latest, final, created FROM boards WHERE key = $1`, key)
}

// Unsettled returns the keys that have a board that is behind, awaits its
// message ID, or is a recap. Adding a board leaves any other behind, so a key with several is among them.
func (s *Store) Unsettled(ctx context.Context) ([]string, error) {
	return column[string](s.db.reader(ctx), `SELECT DISTINCT key FROM boards WHERE shown < latest OR message = '' OR final = 1`)
}

// AddBoard records a board that has been posted. The game may have moved on since it was drawn.
func (s *Store) AddBoard(ctx context.Context, b Board) error {
	return s.transact(ctx, func(c conn) error {
		g, err := present(c, game.Key(b.Key))
		if g == nil {
			return err
		}
		if _, err := c.exec(`UPDATE boards SET shown = 0 WHERE key = $1 AND final = 0 AND id <> $2`, b.Key, b.ID); err != nil {
			return err
		}
		if err := insertBoard(c, b); err != nil {
			return err
		}
		return follow(c, g)
	}, b.Key)
}

// NameBoard records a board's message ID.
func (s *Store) NameBoard(ctx context.Context, id, message string) error {
	_, err := s.write(ctx, `UPDATE boards SET message = $2 WHERE id = $1`, id, message)
	return err
}

// ClaimEdit reports whether the caller may edit a board now: no process has claimed it within gap.
func (s *Store) ClaimEdit(ctx context.Context, id string, gap time.Duration) (bool, error) {
	now := s.now()
	n, err := s.write(ctx, `UPDATE boards SET edited = $2 WHERE id = $1 AND edited NOT BETWEEN $3 AND $4`,
		id, now.UnixMilli(), now.Add(-gap).UnixMilli()+1, now.Add(gap).UnixMilli())
	return n > 0, err
}

// SetShown records the revision that a board now shows.
func (s *Store) SetShown(ctx context.Context, id string, revision int) error {
	_, err := s.write(ctx, `UPDATE boards SET shown = $2 WHERE id = $1`, id, revision)
	return err
}

// DropBoard forgets a board.
func (s *Store) DropBoard(ctx context.Context, id string) error {
	_, err := s.write(ctx, `DELETE FROM boards WHERE id = $1`, id)
	return err
}

func insertBoard(c conn, b Board) error {
	_, err := c.exec(`INSERT INTO boards VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, 0) ON CONFLICT DO NOTHING`,
		b.ID, b.Key, b.Game, b.Channel, b.Message, b.Token, bit(b.Original), b.Locale, bit(b.Files), b.Shown, b.Latest, bit(b.Final), b.Created.UnixMilli())
	return err
}

// follow hands the boards of g's key to g. A recap stays with its own game.
func follow(c conn, g *game.Game) error {
	if _, err := c.exec(`UPDATE boards SET game = $2 WHERE key = $1 AND final = 0`, g.Key, g.ID); err != nil {
		return err
	}
	return advance(c, g)
}

// advance tells g's own boards what they should show.
func advance(c conn, g *game.Game) error {
	_, err := c.exec(`UPDATE boards SET latest = $2, final = $3 WHERE game = $1`, g.ID, g.Revision, bit(g.Over()))
	return err
}
