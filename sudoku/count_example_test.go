package sudoku_test

import (
	"context"
	"fmt"
	"log"
	"math/big"

	"github.com/sudokubot/sudokubot/sudoku"
)

func ExampleCount() {
	var empty sudoku.Grid
	n, err := sudoku.Count(context.Background(), empty)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(n)
	// Output: 6670903752021072936960
}

func ExampleCountUpTo() {
	g := sudoku.Grid{1, 2, 3}
	limit := big.NewInt(1_000_000)
	n, err := sudoku.CountUpTo(context.Background(), g, limit)
	if err != nil {
		log.Fatal(err)
	}
	if n.Cmp(limit) == 0 {
		fmt.Println("at least", n)
	}
	// Output: at least 1000000
}
