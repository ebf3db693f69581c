package sudoku_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sudokubot/sudokubot/sudoku"
)

func ExampleSolve() {
	puzzle, err := sudoku.Parse("21..94...7....25..3......21..6..5..7..3...6..1..7..8..48......6..53....4...64..15")
	if err != nil {
		log.Fatal(err)
	}
	solution, n, err := sudoku.Solve(context.Background(), puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(n)
	fmt.Println(solution)
	// Output:
	// one solution
	// 218594763764132598359876421896425137573981642142763859481259376625317984937648215
}

func ExampleWatch() {
	puzzle, err := sudoku.Parse("..8594763764132598359876421896425137573981642142763859481259376625317984937648215")
	if err != nil {
		log.Fatal(err)
	}
	_, n, err := sudoku.Watch(context.Background(), sudoku.Backtrack, puzzle, func(e sudoku.Event) {
		if e.Retreat {
			fmt.Println("take back", e.Cell)
		} else {
			fmt.Println("try", e.Digit, "in", e.Cell)
		}
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(n)
	// Output:
	// try 2 in A1
	// try 1 in A2
	// take back A2
	// take back A1
	// one solution
}
