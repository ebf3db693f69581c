package generate_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func ExampleKind_Puzzle() {
	ctx, r := context.Background(), rand.New(rand.NewPCG(1, 2))
	rules, givens, err := generate.Kind{Size: 6, Variant: "killer"}.Puzzle(ctx, r, logic.Medium, generate.Rotate)
	if err != nil {
		log.Fatal(err)
	}

	// The link opens in SudokuPad, and reads back as the same puzzle.
	read, err := sudoku.ParseSavedGame(sudoku.SavedGame{Rules: rules, Givens: givens}.Link())
	if err != nil {
		log.Fatal(err)
	}
	_, solutions, err := read.Rules.Solve(ctx, read.Givens)
	fmt.Println(read.Rules == rules, solutions, err)
	// Output: true one solution <nil>
}
