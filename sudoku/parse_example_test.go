package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku"
)

func ExampleParse() {
	g, err := sudoku.Parse(`Monday's puzzle
		xx4|xxx|xx7
		x9x|xx2|8xx
		6xx|x7x|x1x
		---+---+---
		x2x|5xx|x3x
		xxx|8x1|xxx
		x7x|xx3|x9x
		---+---+---
		x1x|x4x|xx2
		xx9|6xx|x5x
		3xx|xxx|4xx`)
	fmt.Println(g, err)
	// Output: ..4.....7.9...28..6...7..1..2.5...3....8.1....7...3.9..1..4...2..96...5.3.....4.. <nil>
}

func ExampleReader() {
	r := sudoku.NewReader(strings.NewReader(`# Two puzzles, the first a cell short.
.4.....7.9...28..6...7..1..2.5...3....8.1....7...3.9..1..4...2..96...5.3.....4..
..4.....7.9...28..6...7..1..2.5...3....8.1....7...3.9..1..4...2..96...5.3.....4..
`))
	for {
		g, err := r.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			fmt.Printf("line %d: %v\n", r.Line(), err)
			continue
		}
		fmt.Printf("line %d: %d givens\n", r.Line(), g.Filled())
	}
	// Output:
	// line 2: 80 cells, want 81
	// line 3: 24 givens
}

func ExampleSavedGame_Decide() {
	// A 4 by 4 killer, as Solo writes it. An f-puzzles or SudokuPad link is read the same way.
	saved, err := sudoku.ParseSavedGame("2x2k:p,_aa_bab_____aaa,6_7a6b10d8_3c")
	if err != nil {
		fmt.Println(err)
		return
	}
	d, err := saved.Decide(context.Background())
	fmt.Println(saved.Rules.Clues()[0], "|", d.Rules.Format(d.Solution), d.Solutions, err)
	// Output: killercage 6 at A1 | 1432321443212143 one solution <nil>
}
