package play

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Flaw says why a pasted grid is no puzzle, and how a typo in it might be mended.
type Flaw struct {
	Grid      sudoku.Grid
	Solutions sudoku.Solutions
	// Fixes each leave exactly one solution. They remove a given from a grid with
	// no solution, or add one to a grid with several.
	Fixes []game.Move
	// Leads are such changes that leave several solutions.
	Leads []game.Move
}

func (*Flaw) Error() string { return "the puzzle does not have exactly one solution" }

// Solution returns a pasted grid's only solution, or a [*Flaw].
func (s *Service) Solution(ctx context.Context, g sudoku.Grid) (sudoku.Grid, error) {
	solution, n, err := sudoku.Solve(ctx, g)
	if err != nil || n == sudoku.OneSolution {
		return solution, err
	}
	flaw := &Flaw{Grid: g, Solutions: n}
	if err := s.typos.do(ctx, flaw.findFixes); err != nil {
		return solution, err
	}
	return solution, flaw
}

// findFixes tries every change of one cell.
func (f *Flaw) findFixes(ctx context.Context) error {
	var tries []game.Move
	for c := range sudoku.NumCells {
		if f.Solutions == sudoku.ManySolutions {
			for d := range f.Grid.Candidates(c).All() {
				tries = append(tries, game.Move{Cell: c, Digit: d})
			}
		} else if f.Grid[c] != 0 {
			tries = append(tries, game.Move{Cell: c})
		}
	}
	for _, m := range tries {
		g := f.Grid
		g[m.Cell] = m.Digit
		switch _, n, err := sudoku.Solve(ctx, g); {
		case err != nil:
			return err
		case n == sudoku.OneSolution:
			f.Fixes = append(f.Fixes, m)
		case n == sudoku.ManySolutions:
			f.Leads = append(f.Leads, m)
		}
	}
	if f.Solutions == sudoku.ManySolutions {
		f.rankAdditions()
	}
	return nil
}

// rankAdditions puts first the cells that face a given across the centre, since
// most puzzles are symmetric, and keeps one lead where there is no fix.
func (f *Flaw) rankAdditions() {
	facing := func(m game.Move) sudoku.Digit { return min(1, f.Grid[sudoku.NumCells-1-m.Cell]) }
	for _, moves := range [][]game.Move{f.Fixes, f.Leads} {
		slices.SortStableFunc(moves, func(a, b game.Move) int { return cmp.Compare(facing(b), facing(a)) })
	}
	leads := f.Leads
	f.Leads = nil
	for i := 1; i < len(leads) && len(f.Fixes)+len(f.Leads) == 0; i++ {
		if leads[i].Cell == leads[i-1].Cell { // A cell that can hold two digits needs a given.
			f.Leads = leads[i-1 : i]
		}
	}
}

// A Study is what can be said of a pasted grid within a search's deadline.
type Study struct {
	Solution sudoku.Grid
	Flaw     *Flaw // Nil if the solution is the only one.
	// Count is the number of solutions or, if not Exact, a number that there are more than.
	Count       *big.Int
	Exact       bool
	Walkthrough *logic.Walkthrough // Nil with a flaw, or if time ran out.
}

// Study solves, counts and explains a pasted grid.
func (s *Service) Study(ctx context.Context, g sudoku.Grid) (st Study, err error) {
	st.Count, st.Exact = big.NewInt(1), true
	if st.Solution, err = s.Solution(ctx, g); err != nil && !errors.As(err, &st.Flaw) {
		return st, err
	}
	if st.Flaw != nil && st.Flaw.Solutions == sudoku.NoSolution {
		return st, st.Flaw
	}
	err = s.searches.do(ctx, func(ctx context.Context) (err error) {
		if st.Flaw == nil {
			w, err := logic.Explain(ctx, g)
			if err == nil {
				st.Walkthrough = &w
			}
			return err
		}
		if st.Count, err = sudoku.Count(ctx, g); err != nil {
			// The count so far might be all that there are; two are known.
			st.Exact = false
			if st.Count.Sub(st.Count, big.NewInt(1)).Sign() <= 0 {
				st.Count.SetInt64(1)
			}
		}
		return err
	})
	if errors.Is(err, context.DeadlineExceeded) {
		err = nil
	}
	return st, err
}

// AnyCell asks for a hint about whichever cell is easiest.
const AnyCell = sudoku.NumCells

// A Hint leads to one digit. One with no steps only offers it: reasoning ran out.
type Hint struct {
	logic.Hint
	Solution sudoku.Grid
	// Wrong holds the wrong entries. Where there are any, they are the whole hint.
	Wrong []sudoku.Cell
}

// Placed returns the cells whose digits the hint tells.
func (h Hint) Placed() []sudoku.Cell {
	cells := []sudoku.Cell{h.Cell}
	for _, step := range h.Steps {
		for _, p := range step.Place {
			cells = append(cells, p.Cell)
		}
	}
	return cells
}

// Hint finds the way to an empty cell of a board, which is givens with some entries.
// The same board gets the same hint.
func (s *Service) Hint(ctx context.Context, givens, board sudoku.Grid, cell sudoku.Cell, pasted bool) (h Hint, err error) {
	if h.Solution, err = s.Solution(ctx, givens); err != nil {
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
	if pasted {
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
