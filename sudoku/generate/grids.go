package generate

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/internal/band"
)

// RandomGrid returns a random full grid, which depends on the state of r alone.
// Grids are not all equally likely, but a repeat among millions is very rare.
func RandomGrid(r *rand.Rand) sudoku.Grid {
	// Las Vegas: fill some cells at random, solve, and start again on failure.
	// Scattered cells now and then hide a contradiction that takes a solver very
	// long to find. The boxes of the diagonal share no house, and leave little to search.
	var full sudoku.Grid
	for found := 0; found == 0; {
		var start sudoku.Grid
		for box := 0; box < 9; box += 4 {
			digits := shuffledDigits(r)
			for i, c := range sudoku.Box.House(box).Cells() {
				start[c] = digits[i]
			}
		}
		found, _ = band.Search(context.Background(), band.Cells(&start), 1, band.Cells(&full)) // Only a context can fail it.
	}

	// The solver favours some digits and cells. A random disguise evens that out.
	rows, columns, top := shuffledLines(r), shuffledLines(r), shuffledDigits(r)
	return rearrange(&full, &rows, &columns, top)
}

// diagonalGrid returns a random full grid that repeats no digit on either diagonal. Once those
// are filled, the classic solver can do the rest, and it is many times quicker than the general one.
func diagonalGrid(r *rand.Rand) (full sudoku.Grid) {
	for found := 0; found == 0; {
		var start sudoku.Grid
		falling, rising := shuffledDigits(r), shuffledDigits(r)
		rising[slices.Index(rising[:], falling[4])] = rising[4] // They share the centre.
		for i := range 9 {
			start[sudoku.CellAt(8-i, i)], start[sudoku.CellAt(i, i)] = rising[i], falling[i]
		}
		found, _ = band.Search(context.Background(), band.Cells(&start), 1, band.Cells(&full))
	}
	return full
}

func shuffledDigits(r *rand.Rand) [9]sudoku.Digit {
	digits := [9]sudoku.Digit{1, 2, 3, 4, 5, 6, 7, 8, 9}
	r.Shuffle(len(digits), func(i, j int) { digits[i], digits[j] = digits[j], digits[i] })
	return digits
}

func shuffledLines(r *rand.Rand) lineOrder {
	return orderLines(ordersOfThree[r.IntN(6)], [3]int{r.IntN(6), r.IntN(6), r.IntN(6)})
}
