package store

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// SavePosition keeps a position for a day, under a new random ID.
func (s *Store) SavePosition(ctx context.Context, saved *sudoku.SavedGame) (game.ID, error) {
	id := game.NewID()
	_, err := s.write(ctx, `INSERT INTO positions VALUES ($1, $2, $3)`, id, saved.String(), s.Now().UnixMilli())
	return id, err
}

// Position returns what [Store.SavePosition] kept, or [ErrNotFound].
func (s *Store) Position(ctx context.Context, id game.ID) (sudoku.SavedGame, error) {
	found, err := column[string](s.db.reader(ctx), `SELECT saved FROM positions WHERE id = $1`, id)
	if err != nil {
		return sudoku.SavedGame{}, err
	}
	if len(found) == 0 {
		return sudoku.SavedGame{}, ErrNotFound
	}
	return sudoku.ParseSavedGame(found[0])
}
