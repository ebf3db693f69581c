package play

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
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
