package sudoku

import (
	"context"
	"fmt"

	"github.com/sudokubot/sudokubot/sudoku/internal/band"
)

// Solutions says how many solutions a grid has: none, one or more.
type Solutions uint8

// The three verdicts of a solver.
const (
	NoSolution Solutions = iota
	OneSolution
	ManySolutions
)

// String returns "no solution", "one solution" or "many solutions".
func (s Solutions) String() string {
	switch s {
	case NoSolution:
		return "no solution"
	case OneSolution:
		return "one solution"
	default:
		return "many solutions"
	}
}

// Solve returns a solution of g and says whether it is the only one. Where
// there is none, as when givens clash, it returns the empty grid and [NoSolution].
// It fails only if ctx ends first or a cell holds a digit over 9.
//
// Solve uses the [Fast] algorithm. It allocates nothing and is safe for concurrent use.
func Solve(ctx context.Context, g Grid) (Grid, Solutions, error) {
	var solution Grid
	found, err := band.Search(ctx, band.Cells(&g), int(ManySolutions), band.Cells(&solution))
	switch {
	case err != nil:
		return Grid{}, NoSolution, err
	case found == 0:
		return Grid{}, NoSolution, g.checkDigits() // Only now, so that good grids do not pay for the check.
	default:
		return solution, Solutions(found), nil
	}
}

// An Algorithm is a way to search for solutions. All give the same verdict.
type Algorithm uint8

// The algorithms. The two plain ones are there to be read, watched and compared with.
const (
	Fast      Algorithm = iota // The tuned search, and the zero value.
	Backtrack                  // Tries the cells in reading order.
	Fewest                     // Tries the cell with the fewest candidates first.
)

var algorithmNames = []string{Fast: "fast", Backtrack: "backtrack", Fewest: "fewest"}

// String returns "fast", "backtrack" or "fewest".
func (a Algorithm) String() string {
	if int(a) >= len(algorithmNames) {
		return fmt.Sprintf("Algorithm(%d)", uint8(a))
	}
	return algorithmNames[a]
}

// Solve is like the function [Solve], but searches with a.
func (a Algorithm) Solve(ctx context.Context, g Grid) (Grid, Solutions, error) {
	switch a {
	case Fast:
		return Solve(ctx, g)
	case Backtrack, Fewest:
		return Watch(ctx, a, g, nil)
	default:
		return Grid{}, NoSolution, fmt.Errorf("unknown algorithm %d", uint8(a))
	}
}

// checkDigits returns an error that names the first cell with a digit over 9.
func (g *Grid) checkDigits() error {
	for c, d := range g {
		if d > 9 {
			return fmt.Errorf("cell %v holds %d, want 1 to 9 or 0 for a blank", Cell(c), uint8(d))
		}
	}
	return nil
}
