package scan

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/digit"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/raster"
)

// minGivens is the fewest givens that a puzzle with one solution can have.
const minGivens = 17

type looks [sudoku.NumCells]digit.Look

func (b *board) looks(picture raster.Pyramid) *looks {
	var all looks
	for c, f := range b.grid {
		all[c] = digit.Measure(picture, f)
	}
	return &all
}

// A trait is one way in which entries can look unlike givens.
type trait struct {
	of  func(digit.Look) float64 // Lower for givens.
	gap float64                  // The least difference that is no accident.
}

// traits lists the likeliest first: givens are plainer in color, bolder,
// stronger or larger than entries.
var traits = []trait{
	{func(l digit.Look) float64 { return math.Hypot(float64(l.Ink[1]-128), float64(l.Ink[2]-128)) }, 7},
	{func(l digit.Look) float64 { return -math.Log(l.Stroke) }, 0.1},
	{func(l digit.Look) float64 { return float64(l.Ink[0]) * math.Copysign(1, float64(l.Paper[0]-l.Ink[0])) }, 18},
	{func(l digit.Look) float64 { return -math.Log(l.Height) }, 0.08},
}

// findGivens returns the digits that look like givens and make a puzzle with one
// solution, or all of them if their looks set no such puzzle apart.
func findGivens(ctx context.Context, digits sudoku.Grid, all *looks) sudoku.Grid {
	for _, t := range traits {
		for givens := range t.splits(digits, all) {
			if verdict(ctx, givens) == sudoku.OneSolution {
				return givens
			}
		}
	}
	return digits
}

// splits yields the digits below each gap in the trait's values, fewest first.
func (t trait) splits(digits sudoku.Grid, all *looks) iter.Seq[sudoku.Grid] {
	var cells []sudoku.Cell
	for c := range sudoku.NumCells {
		if digits[c] != 0 {
			cells = append(cells, c)
		}
	}
	slices.SortFunc(cells, func(a, b sudoku.Cell) int { return cmp.Compare(t.of(all[a]), t.of(all[b])) })
	return func(yield func(sudoku.Grid) bool) {
		var below sudoku.Grid
		for i, c := range cells {
			if i >= minGivens && t.of(all[c])-t.of(all[cells[i-1]]) >= t.gap && !yield(below) {
				return
			}
			below[c] = digits[c]
		}
	}
}
