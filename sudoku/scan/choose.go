package scan

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/digit"
)

// A reading's cost is the natural logarithm of how much less likely it is than
// the likeliest. What the solver says of it adds to that.
var verdictCost = [...]float64{sudoku.OneSolution: 0, sudoku.ManySolutions: 4, sudoku.NoSolution: 7}

// maxGuesses bounds the readings that the solver is asked about.
const maxGuesses = 300

type guess struct {
	digits sudoku.Grid
	cost   float64
}

// choose returns the digits that cost least. Only doubtful cells can differ
// from what the network read.
func choose(ctx context.Context, odds *[sudoku.NumCells]digit.Odds) (r Reading) {
	for c, o := range odds {
		o[digit.Other] = -1
		r.Digits[c], r.Doubtful[c] = sudoku.Digit(o.Best()), isUnclear(o)
	}
	guesses := []guess{{digits: r.Digits}}
	for _, c := range r.DoubtfulCells() {
		guesses = vary(guesses, c, odds[c])
	}
	least := math.Inf(1)
	for _, g := range guesses {
		if g.cost >= least {
			break
		}
		if cost := g.cost + verdictCost[verdict(ctx, g.digits)]; cost < least {
			r.Digits, least = g.digits, cost
		}
	}
	return r
}

// vary adds to guesses their variants with another digit in c, and returns the cheapest, in order.
func vary(guesses []guess, c sudoku.Cell, odds digit.Odds) []guess {
	for _, g := range slices.Clone(guesses) {
		for d, p := range odds[:digit.Other] {
			other := guess{g.digits, g.cost + math.Log(float64(odds[g.digits[c]]/p))}
			other.digits[c] = sudoku.Digit(d)
			if other.digits != g.digits && other.cost < verdictCost[sudoku.NoSolution] {
				guesses = append(guesses, other)
			}
		}
	}
	slices.SortStableFunc(guesses, func(a, b guess) int { return cmp.Compare(a.cost, b.cost) })
	return guesses[:min(len(guesses), maxGuesses)]
}

// verdict says how many solutions g has. It means nothing once ctx has ended,
// which [ReadImage] checks last.
func verdict(ctx context.Context, g sudoku.Grid) sudoku.Solutions {
	_, solutions, _ := sudoku.Solve(ctx, g)
	return solutions
}
