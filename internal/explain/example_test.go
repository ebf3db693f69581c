package explain_test

import (
	"fmt"
	"log"

	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func ExampleHint() {
	g, err := sudoku.Parse(".93..571.1.63.74....51..3.2357269841814753.2...98415379.1.382...38512..45.297.183")
	if err != nil {
		log.Fatal(err)
	}
	a5, a9, c5, c8 := sudoku.CellAt(0, 4), sudoku.CellAt(0, 8), sudoku.CellAt(2, 4), sudoku.CellAt(2, 7)
	hint := logic.Hint{Cell: a9, Digit: 8, Steps: []logic.Step{{ // As from logic.NextHint.
		Technique: logic.XYWing, Cells: []sudoku.Cell{c8, a9, c5}, Digits: []sudoku.Digit{6, 9, 8},
		Eliminate: []logic.Candidate{{Cell: a5, Digit: 8}},
	}, {
		Technique: logic.HiddenSingle, Houses: []sudoku.House{sudoku.Row.House(0)},
		Place: []logic.Candidate{{Cell: a9, Digit: 8}},
	}}}
	stages := explain.Hint(locale.English, g, hint)
	fmt.Println(stages.Where.Text)
	for _, why := range stages.Why {
		fmt.Printf("\n%s\nMarked: %v\n", why.Text, why.Cells)
	}
	fmt.Printf("\n%s\n", stages.Result.Text)
	// Output:
	// Look at which digits can still go in A9, C5 and C8.
	// Technique: XY-Wing
	// That is the first of 2 steps that lead to a digit.
	//
	// Step 1 of 2: XY-Wing
	// C8 can only be 6 or 9.
	// A9 can only be 6 or 8.
	// C5 can only be 8 or 9.
	// If C8 is 6, then A9, also in the top-right box, must be 8.
	// If C8 is 9, then C5, also in row C, must be 8.
	// So 8 is in A9 or C5.
	// Either way A5 cannot be 8: it shares row A with A9, and column 5 with C5.
	// This rules out 8 in A5.
	// Marked: [A5 A9 C5 C8]
	//
	// Step 2 of 2: Hidden single
	// Row A still needs its 8.
	// It cannot go in A1, because column 1 has the 8 in E1.
	// It cannot go in A4, because column 4 has the 8 in F4.
	// It cannot go in A5, as an earlier step showed.
	// That leaves just one cell in row A for the 8.
	// Marked: [A5 E1 F4]
	//
	// A9 is 8.
}
