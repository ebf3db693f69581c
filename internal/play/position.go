package play

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Keep returns a name for saved. If that takes storing it, the name lasts for a day.
func (s *Service) Keep(ctx context.Context, saved sudoku.SavedGame) (game.Paste, error) {
	if saved == (sudoku.SavedGame{Givens: saved.Givens, Entries: saved.Entries}) {
		return game.Paste{Givens: saved.Givens, Entries: saved.Entries}, nil
	}
	id, err := s.store.SavePosition(ctx, &saved)
	return game.Paste{Position: id}, err
}

// Kept returns what [Service.Keep] named p, or [ErrPasteGone].
func (s *Service) Kept(ctx context.Context, p game.Paste) (sudoku.SavedGame, error) {
	if p.Position == 0 {
		return sudoku.SavedGame{Givens: p.Givens, Entries: p.Entries}, nil
	}
	saved, err := s.store.Position(ctx, p.Position)
	return saved, ifMissing(err, ErrPasteGone)
}

// positionOf returns the digits placed and the digits ruled out. Marks claim nothing, and are left behind.
func positionOf(saved sudoku.SavedGame) logic.Position {
	return logic.Position{Rules: saved.Rules, Givens: saved.Givens, Grid: saved.Progress(), RuledOut: saved.RuledOut}
}

// startOf returns the position in which a puzzle begins.
func startOf(p *game.Puzzle) logic.Position {
	return logic.Position{Rules: p.Rules, Givens: p.Givens, Grid: p.Givens}
}

// MarksOf returns the pencil marks of both kinds.
func MarksOf(saved sudoku.SavedGame) [sudoku.NumCells]sudoku.Digits {
	for c, corner := range saved.CornerMarks {
		saved.Marks[c] |= corner
	}
	return saved.Marks
}

// withoutMistakes returns a position with its wrong entries erased, and with no true digit ruled out.
func withoutMistakes(saved sudoku.SavedGame, solution sudoku.Grid) logic.Position {
	p, m := positionOf(saved), game.MistakesIn(saved, solution)
	for _, c := range slices.Concat(m.Wrong, m.WronglyRuledOut) {
		p.Grid[c], p.RuledOut[c] = 0, 0
	}
	return p
}
