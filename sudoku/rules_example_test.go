package sudoku_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sudokubot/sudokubot/sudoku"
)

func ExampleNewRules() {
	at := sudoku.CellAt
	rules, err := sudoku.NewRules(sudoku.Setup{Size: 4, Clues: []sudoku.Clue{
		{Kind: "thermometer", Cells: []sudoku.Cell{at(0, 0), at(0, 1), at(0, 2), at(0, 3)}},
		{Kind: "killercage", Cells: []sudoku.Cell{at(1, 0), at(2, 0)}, Value: 5},
		{Kind: "xv", Cells: []sudoku.Cell{at(1, 1), at(1, 2)}, Value: 5},
	}})
	if err != nil {
		log.Fatal(err)
	}
	var givens sudoku.Grid
	givens[at(3, 3)] = 1

	solution, solutions, err := rules.Solve(context.Background(), givens)
	fmt.Println(rules.Format(solution), solutions, err)

	givens[at(1, 0)] = 4
	givens[at(2, 0)] = 3
	breach, _ := rules.Breach(givens)
	fmt.Println(breach)
	// Output:
	// 1234341221434321 one solution <nil>
	// the killercage 5 at B1 is broken
}
