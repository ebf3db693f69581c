package play

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// AnyCell asks for a hint about whichever cell is easiest.
const AnyCell = sudoku.NumCells

// A Stage is how much of a hint is shown. Buttons hold these numbers, so they never change.
type Stage uint8

// The stages of a hint.
const (
	Where Stage = iota
	Why
	Result
)

// A Question is the board that a hint is asked on. Each stage is worked out
// afresh from it, so that a hint stays the same while others move.
type Question struct {
	Givens, Entries sudoku.Grid
	Cell            sudoku.Cell // The one asked about, or AnyCell.
	Stage           Stage
}

// Board returns the givens and the entries together.
func (q Question) Board() sudoku.Grid { return game.Overlay(q.Givens, q.Entries) }

// A Hint leads to one digit. One with no steps only offers it: reasoning ran out.
type Hint struct {
	logic.Hint
	Question Question
	Game     game.Game // The zero Game for a pasted puzzle.
	Solution sudoku.Grid
	// Wrong holds the wrong entries. Where there are any, they are the whole hint.
	Wrong []sudoku.Cell
}

// placed returns the cells whose digits the hint tells.
func (h Hint) placed() []sudoku.Cell {
	cells := []sudoku.Cell{h.Cell}
	for _, step := range h.Steps {
		for _, p := range step.Place {
			cells = append(cells, p.Cell)
		}
	}
	return cells
}

// Hint gives a stage of a hint in the game with an ID or, for zero, the channel's,
// and counts it as help. A first stage starts from the board as it is now, with
// the question's entries added: the digits that earlier hints told and nobody placed.
func (s *Service) Hint(ctx context.Context, who Who, id game.ID, q Question) (Hint, error) {
	g, err := s.InPlay(ctx, who, id)
	if err != nil {
		return Hint{}, err
	}
	if q.Stage == Where {
		q.Givens, q.Entries = g.Givens, game.Overlay(g.Entries(), q.Entries)
		if q.Board() == g.Solution {
			q.Entries = g.Entries()
		}
	}
	h, err := s.findHint(ctx, g, q)
	if err == nil {
		_, err = s.Act(ctx, who, g.ID, h.cost())
	}
	return h, err
}

// PastedHint gives a stage of a hint on a pasted puzzle. It counts as help in those of who's games that it copies.
func (s *Service) PastedHint(ctx context.Context, who Who, q Question) (Hint, error) {
	h, err := s.findHint(ctx, game.Game{}, q)
	if err == nil {
		_, err = s.chargeHelp(ctx, who, h.Solution, h.cost())
	}
	return h, err
}

// SharedHint returns a stage that who has been given already, to show it to the channel.
// A zero ID means a pasted puzzle.
func (s *Service) SharedHint(ctx context.Context, who Who, id game.ID, q Question) (h Hint, err error) {
	if id != 0 {
		h.Game, err = s.InPlay(ctx, who, id)
		if err != nil {
			return h, err
		}
	}
	return s.findHint(ctx, h.Game, q)
}

// cost returns the action that counts a hint's stage as help.
func (h Hint) cost() game.Action {
	if h.Question.Stage == Where {
		return game.TakeHint{}
	}
	return game.GiveAway{Cells: h.placed()} // The reasoning as good as tells the digit.
}

// findHint finds the way to an empty cell. The same question gets the same hint.
func (s *Service) findHint(ctx context.Context, g game.Game, q Question) (h Hint, err error) {
	board, cell := q.Board(), q.Cell
	h.Game, h.Question = g, q
	h.Solution, err = s.Solution(ctx, q.Givens)
	if err != nil {
		return h, err
	}
	for c := range sudoku.NumCells {
		if board[c] != 0 && board[c] != h.Solution[c] {
			h.Wrong = append(h.Wrong, c)
		}
	}
	if len(h.Wrong) > 0 {
		return h, nil
	}
	if h.Solution == board {
		return h, ErrComplete
	}
	if cell != AnyCell && board[cell] != 0 {
		return h, game.Refusal{Reason: game.IsFilled, Cell: cell, Digit: board[cell]}
	}
	pool := s.hints
	if g.ID == 0 || g.Pasted {
		pool = s.searches
	}
	err = pool.do(ctx, func(ctx context.Context) (err error) {
		if cell == AnyCell {
			h.Hint, err = logic.NextHint(ctx, board)
		} else {
			h.Hint, err = logic.HintAt(ctx, board, cell)
		}
		return err
	})
	if !errors.Is(err, logic.ErrStuck) && !errors.Is(err, context.DeadlineExceeded) {
		return h, err
	}
	if cell == AnyCell {
		cell = tightest(board)
	}
	h.Hint = logic.Hint{Cell: cell, Digit: h.Solution[cell]}
	return h, nil
}

// tightest returns the empty cell with the fewest candidates.
func tightest(board sudoku.Grid) (best sudoku.Cell) {
	fewest := 10
	for c := range sudoku.NumCells {
		if n := board.Candidates(c).Len(); board[c] == 0 && n < fewest {
			best, fewest = c, n
		}
	}
	return best
}
