package generate_test

import (
	"fmt"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/sudoku/generate"
)

func ExampleRandomGrid() {
	g := generate.RandomGrid(rand.New(rand.NewPCG(1, 2)))
	_, clashes := g.Clash()
	fmt.Println(g.Filled(), clashes)
	// Output: 81 false
}

func ExampleTransforms() {
	grids := generate.NewTransforms(1, 9)
	a, b := grids.At(0), grids.At(1)
	fmt.Println(grids.Len(), "grids")
	fmt.Println(a[0], b[0], a == b)
	// Output:
	// 209018880 grids
	// 9 9 false
}
