package sudoku

import (
	"context"
	"fmt"
	"slices"
)

// An Event is one move of a plain solver: a guess, or the retreat from one.
type Event struct {
	Grid    Grid // The grid after the move.
	Cell    Cell
	Digit   Digit // The digit written in Cell, or taken out of it.
	Retreat bool
}

// Watch is like [Algorithm.Solve], and calls see, unless it is nil, after each move.
// The moves go on past the first solution, since the search then looks for a second.
// Only [Backtrack] and [Fewest] move a cell at a time; any other algorithm is an error.
func Watch(ctx context.Context, a Algorithm, g Grid, see func(Event)) (Grid, Solutions, error) {
	s := plainSearch{grid: g, see: see}
	switch a {
	case Backtrack:
		s.choose = firstBlank
	case Fewest:
		s.choose = fewestCandidates
	default:
		return Grid{}, NoSolution, fmt.Errorf("algorithm %v has no moves to watch: want %v or %v", a, Backtrack, Fewest)
	}
	if err := g.checkDigits(); err != nil {
		return Grid{}, NoSolution, err
	}
	if _, clash := g.Clash(); clash {
		return Grid{}, NoSolution, ctx.Err()
	}
	if err := s.run(ctx); err != nil {
		return Grid{}, NoSolution, err
	}
	return s.first, s.found, nil
}

// A plainSearch tries each candidate of one blank cell after another.
type plainSearch struct {
	grid   Grid
	choose func(*Grid) (c Cell, ok bool) // Picks the next blank, if there is one.
	see    func(Event)
	first  Grid
	found  Solutions
}

// run fills the rest of the grid in every way, until it has found two solutions.
func (s *plainSearch) run(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	c, ok := s.choose(&s.grid)
	if !ok {
		if s.found++; s.found == OneSolution {
			s.first = s.grid
		}
		return nil
	}
	for d := range s.grid.Candidates(c).All() {
		s.grid[c] = d
		s.report(c, d)
		if err := s.run(ctx); err != nil || s.found == ManySolutions {
			return err
		}
		s.grid[c] = 0
		s.report(c, d)
	}
	return nil
}

func (s *plainSearch) report(c Cell, d Digit) {
	if s.see != nil {
		s.see(Event{Grid: s.grid, Cell: c, Digit: d, Retreat: s.grid[c] == 0})
	}
}

func firstBlank(g *Grid) (Cell, bool) {
	at := slices.Index(g[:], 0)
	return Cell(at), at >= 0
}

func fewestCandidates(g *Grid) (best Cell, ok bool) {
	fewest := 10
	for c := Cell(0); c < NumCells && fewest > 1; c++ {
		if g[c] != 0 {
			continue
		}
		if n := g.Candidates(c).Len(); n < fewest {
			best, fewest, ok = c, n, true
		}
	}
	return best, ok
}
