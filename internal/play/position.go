package play

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Paste names a position that a player has brought, and is small enough for a button.
// One with marks is the stored Position. Any other is Givens, with Entries filled in.
type Paste struct {
	Position        game.ID
	Givens, Entries sudoku.Grid
}

// Keep returns a name for saved. If that takes storing it, the name lasts for a day.
func (s *Service) Keep(ctx context.Context, saved sudoku.SavedGame) (Paste, error) {
	if saved == (sudoku.SavedGame{Givens: saved.Givens, Entries: saved.Entries}) {
		return Paste{Givens: saved.Givens, Entries: saved.Entries}, nil
	}
	id, err := s.store.SavePosition(ctx, &saved)
	return Paste{Position: id}, err
}

// Kept returns what [Service.Keep] named p, or [ErrPasteGone].
func (s *Service) Kept(ctx context.Context, p Paste) (sudoku.SavedGame, error) {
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

// Mistakes are where a position disagrees with its solution.
type Mistakes struct {
	Wrong           []sudoku.Cell // The cells with a wrong entry.
	WronglyRuledOut []sudoku.Cell // The empty cells whose true digit is ruled out.
}

// Mistaken reports whether there is a mistake of either kind.
func (m Mistakes) Mistaken() bool { return len(m.Wrong)+len(m.WronglyRuledOut) > 0 }

func mistakesIn(p logic.Position, solution sudoku.Grid) (m Mistakes) {
	for _, c := range p.Rules.Cells() {
		switch d := p.Grid[c]; {
		case d != 0 && d != solution[c]:
			m.Wrong = append(m.Wrong, c)
		case d == 0 && p.RuledOut[c].Has(solution[c]):
			m.WronglyRuledOut = append(m.WronglyRuledOut, c)
		}
	}
	return m
}

// withoutMistakes returns p with its wrong entries erased, and with no true digit ruled out.
func withoutMistakes(p logic.Position, solution sudoku.Grid) logic.Position {
	m := mistakesIn(p, solution)
	for _, c := range slices.Concat(m.Wrong, m.WronglyRuledOut) {
		p.Grid[c], p.RuledOut[c] = 0, 0
	}
	return p
}
