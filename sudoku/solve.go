package sudoku

import (
	"context"
	"fmt"
	"math/big"

	"github.com/sudokubot/sudokubot/sudoku/internal/band"
	"github.com/sudokubot/sudokubot/sudoku/internal/pause"
	"github.com/sudokubot/sudokubot/sudoku/internal/tally"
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
	return [...]string{"no solution", "one solution", "many solutions"}[min(s, ManySolutions)]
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
	if a == Fast {
		return Solve(ctx, g)
	}
	return Watch(ctx, a, g, nil)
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

// Count returns the exact number of solutions of g, which is 0 where givens
// clash. It does not visit each solution, so millions take milliseconds; the
// slowest grids have about eight givens, and take many seconds.
//
// It fails only if ctx ends first or a cell holds a digit over 9. The result is
// never nil: with the context's error it is the number counted so far, so g has
// at least that many solutions. Count is safe for concurrent use.
func Count(ctx context.Context, g Grid) (*big.Int, error) {
	return CountUpTo(ctx, g, nil)
}

// CountUpTo is like [Count], but stops on reaching limit and then returns that
// number. A nil limit is no limit, and a negative one is taken as 0.
func CountUpTo(ctx context.Context, g Grid, limit *big.Int) (*big.Int, error) {
	if err := g.checkDigits(); err != nil || limit != nil && limit.Sign() <= 0 {
		return new(big.Int), err
	}
	visits := fewSolutions
	small := limit != nil && limit.Cmp(big.NewInt(fewSolutions)) <= 0
	if small {
		visits = int(limit.Int64())
	}
	found, err := band.Search(ctx, band.Cells(&g), visits, nil)
	visited := big.NewInt(int64(found))
	if err != nil || found < visits || small {
		return visited, err
	}

	n, err := tally.Count(ctx, band.Cells(&g), limit)
	switch {
	case limit != nil && n.Cmp(limit) >= 0:
		return n.Set(limit), nil
	case n.Cmp(visited) < 0: // The context ended early on.
		return visited, err
	}
	return n, err
}

// fewSolutions is about how many solutions a search visits in the time that a tally takes to set up.
const fewSolutions = 1000

// WithPause returns a copy of ctx under which [Solve], [Count] and the searches of
// the packages logic and generate call f every few milliseconds or sooner, and go
// on when it returns. Go has no priorities, so a server can sleep in f to make a
// long search give way to urgent work.
//
// A search may call f many thousand times a second, so f should be quick when it
// has no reason to wait. It runs on the search's goroutine: searches that share a
// context call it concurrently.
func WithPause(ctx context.Context, f func()) context.Context { return pause.With(ctx, f) }
