package store

import (
	"context"
	crand "crypto/rand"
	"math"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Preferences returns a user's preferences, which are zero until they choose any.
func (s *Store) Preferences(ctx context.Context, user string) (p game.Preferences, err error) {
	c := s.db.reader(ctx)
	c.row(fields{&p.Style, &p.Dark}, `SELECT style, dark FROM preferences WHERE player = $1`, user)
	return p, c.err
}

// SetPreferences replaces a user's preferences.
func (s *Store) SetPreferences(ctx context.Context, user string, p game.Preferences) error {
	return s.write(ctx, `INSERT INTO preferences VALUES ($1, $2, $3) ON CONFLICT (player) DO UPDATE SET style = $2, dark = $3`,
		user, string(p.Style), bit(p.Dark))
}

// Draft returns the text that was last kept for a user, or "".
func (s *Store) Draft(ctx context.Context, user string) (typed string, err error) {
	c := s.db.reader(ctx)
	c.row(fields{&typed}, `SELECT typed FROM drafts WHERE player = $1`, user)
	return typed, c.err
}

// SetDraft keeps text that a user typed and that was refused, so that they need not type it again. It lasts an hour, in place of any other.
func (s *Store) SetDraft(ctx context.Context, user, typed string) error {
	return s.write(ctx, `INSERT INTO drafts VALUES ($1, $2, $3) ON CONFLICT (player) DO UPDATE SET typed = $2, created = $3`,
		user, []byte(typed), s.Now().UnixMilli())
}

// Runs returns how many right answers in a row a user has given for each technique that they have practised.
func (s *Store) Runs(ctx context.Context, user string) (map[logic.Technique]int, error) {
	return readMap[logic.Technique, int](ctx, s, `SELECT technique, run FROM practice WHERE player = $1`, user)
}

// CountAnswer lengthens a user's run for a technique, or ends it. Only the first call
// for a puzzle counts, and a run that has reached its goal stays as it is.
func (s *Store) CountAnswer(ctx context.Context, user string, t logic.Technique, puzzle sudoku.Grid, right bool, goal int) error {
	return s.write(ctx, `INSERT INTO practice VALUES ($1, $2, $3, $4) ON CONFLICT (player, technique)
		DO UPDATE SET run = (practice.run + 1) * $3, puzzle = $4 WHERE practice.puzzle <> $4 AND practice.run < $5`,
		user, string(t), bit(right), puzzle.String(), goal)
}

// SavePosition keeps a position for a day, under a new random ID.
func (s *Store) SavePosition(ctx context.Context, saved *sudoku.SavedGame) (game.ID, error) {
	id := game.NewID()
	return id, s.write(ctx, `INSERT INTO positions VALUES ($1, $2, $3)`, id, saved.String(), s.Now().UnixMilli())
}

// Position returns what [Store.SavePosition] kept, or [ErrNotFound].
func (s *Store) Position(ctx context.Context, id game.ID) (sudoku.SavedGame, error) {
	saved, err := first(readColumn[string](ctx, s, `SELECT saved FROM positions WHERE id = $1`, id))
	if err != nil {
		return sudoku.SavedGame{}, err
	}
	return sudoku.ParseSavedGame(saved)
}

// A pass is a number that all of a player's links in one server name. Deleting it
// ends them, and leaves no record of the player. It need not be secret: links are signed.

// IssuePass returns a player's pass in a server, and makes one if they have none.
func (s *Store) IssuePass(ctx context.Context, server, player string) (id int64, err error) {
	err = s.transact(ctx, func(c *conn) {
		c.row(fields{&id}, `INSERT INTO passes VALUES ($1, $2, $3, $4) ON CONFLICT (player, server) DO UPDATE SET issued = $4 RETURNING id`,
			rand.Int64N(math.MaxInt64), player, server, s.now().UnixMilli())
	})
	return id, err
}

// HasPass reports whether a pass still stands.
func (s *Store) HasPass(ctx context.Context, id int64) (bool, error) {
	return read(ctx, s, func(c *conn) bool { return c.has(`passes WHERE id = $1`, id) })
}

// StandingPasses returns those of some passes that still stand.
func (s *Store) StandingPasses(ctx context.Context, ids []int64) (map[int64]bool, error) {
	return readMapOf[int64, bool](ctx, s, `SELECT id, 1 FROM passes WHERE id IN`, ids)
}

// Secret returns 32 random bytes that are made once and kept in the database,
// so that every replica signs and checks with the same key.
func (s *Store) Secret(ctx context.Context) ([]byte, error) {
	fresh := make([]byte, 32)
	crand.Read(fresh)
	if err := s.write(ctx, `INSERT INTO secret VALUES (1, $1) ON CONFLICT DO NOTHING`, fresh); err != nil {
		return nil, err
	}
	return first(readColumn[[]byte](ctx, s, `SELECT value FROM secret`))
}
