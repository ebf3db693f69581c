package main

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

func TestEveryBoardThatWeDrawCanBePasted(t *testing.T) {
	givens, _ := sudoku.Parse(easyPuzzle)
	want, _ := sudoku.Parse(easySolution[:40] + easyPuzzle[40:])
	var boards []string
	for _, l := range locale.Languages() {
		boards = append(boards, explain.BoardOf(l, sudoku.Rules{}, want))
	}
	for c := range sudoku.NumCells {
		view := viewOf(sudoku.Rules{}, want, givens)
		view.Last, view.Marked, view.Selected = []sudoku.Cell{c}, []sudoku.Cell{80 - c}, []sudoku.Cell{(c + 1) % 81}
		view.Highlight, view.MarkEntries = sudoku.Digit(c%10), c%2 == 0
		boards = append(boards, render.Text(view))
	}
	for _, board := range boards {
		for _, text := range []string{board, strings.ReplaceAll(board, "\n", " ")} {
			if got, err := sudoku.Parse(text); got != want || err != nil {
				t.Errorf("%q read as %v, %v", text, got, err)
			}
		}
	}
}
