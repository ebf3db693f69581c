package scan_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/scan"
)

func TestTheBotsOwnBoardsReadBack(t *testing.T) {
	t.Parallel()
	seeds := uint64(60)
	if testing.Short() {
		seeds = 2
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			r := seeded(seed)
			g := randomGame(r)
			anyCell := func() []sudoku.Cell { return []sudoku.Cell{sudoku.Cell(r.IntN(81))} }
			var file bytes.Buffer
			err := render.PNG(&file, render.View{
				Givens: g.givens, Entries: g.digits, Notes: g.marks, Theme: render.Theme(seed % 2),
				Last: anyCell(), Marked: anyCell(), Selected: anyCell(), Highlight: sudoku.Digit(r.IntN(10)),
			})
			if err != nil {
				t.Fatal(err)
			}
			got, err := scan.Read(t.Context(), &file)
			if err != nil || got.Digits != g.digits || got.Givens != g.givens {
				t.Errorf("got %v with givens %v, %v\nwant %v with givens %v", got.Digits, got.Givens, err, g.digits, g.givens)
			}
			wantMarks(t, got, g)
		})
	}
}
