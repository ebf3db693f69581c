package store

import (
	"context"
	"database/sql"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Runs returns how many right answers in a row a user has given for each technique that they have practised.
func (s *Store) Runs(ctx context.Context, user string) (map[logic.Technique]int, error) {
	runs := make(map[logic.Technique]int)
	_, err := collect(s.db.reader(ctx), func(rows *sql.Rows, t *logic.Technique) error {
		var run int
		err := rows.Scan(t, &run)
		runs[*t] = run
		return err
	}, `SELECT technique, run FROM practice WHERE player = $1`, user)
	return runs, err
}

// CountAnswer lengthens a user's run for a technique, or ends it. Only the first call
// for a puzzle counts, and a run that has reached its goal stays as it is.
func (s *Store) CountAnswer(ctx context.Context, user string, t logic.Technique, puzzle sudoku.Grid, right bool, goal int) error {
	_, err := s.write(ctx, `INSERT INTO practice VALUES ($1, $2, $3, $4) ON CONFLICT (player, technique)
		DO UPDATE SET run = (practice.run + 1) * $3, puzzle = $4 WHERE practice.puzzle <> $4 AND practice.run < $5`,
		user, string(t), bit(right), puzzle.String(), goal)
	return err
}
