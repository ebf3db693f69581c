package sudoku

import (
	"context"
	"math/big"

	"github.com/sudokubot/sudokubot/sudoku/internal/band"
	"github.com/sudokubot/sudokubot/sudoku/internal/tally"
)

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
