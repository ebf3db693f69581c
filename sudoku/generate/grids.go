package generate

import (
	"context"
	"math/rand/v2"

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

func shuffledDigits(r *rand.Rand) [9]sudoku.Digit {
	digits := [9]sudoku.Digit{1, 2, 3, 4, 5, 6, 7, 8, 9}
	r.Shuffle(len(digits), func(i, j int) { digits[i], digits[j] = digits[j], digits[i] })
	return digits
}

func shuffledLines(r *rand.Rand) lineOrder {
	return orderLines(ordersOfThree[r.IntN(6)], [3]int{r.IntN(6), r.IntN(6), r.IntN(6)})
}
