package sudoku_test

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

func TestBoardMessageIsReadWithAnyLineBreaks(t *testing.T) {
	view := render.View{Givens: entered.Givens, Entries: entered.Entries, Notes: solverMarks.Marks, Last: []sudoku.Cell{0, 2, 80}, MarkEntries: true}
	want := entered.Progress().String()
	for _, message := range []string{
		"**Sudoku** · Hard · 50 cells left · began <t:1766640000:R>\n```\n" + render.Text(view) + "\n```\n" +
			"-# To place: **1**×6 **2**×7 **3**×6 **4**×6 **5**×6 **6**×4 **7**×6 **8**×4 **9**×5\n" +
			"-# <@80351110224678912> placed A3 4\n-# <@80351110224678912> changed the pencil marks in A4\n```\n" + render.Notes(view, 1) + "\n```\n-# Checkpoint 2 saved",
		"Sudoku · Hard · 50 cells left · began 5 minutes ago\n" + render.Text(view) + "\n" +
			"To place: 1×6 2×7 3×6 4×6 5×6 6×4 7×6 8×4 9×5\n123456789 placed A3 4, C5 7, D1 8 and E2 9\n007.007.007 erased I9\n" + render.Notes(view, 4),
		"数独 · 困难 · 还剩 50 格\n" + render.Text(view) + "\n待填：1×6 2×7 3×6 4×6 5×6 6×4 7×6 8×4 9×5\n小明 填入了 A3 4",
	} {
		for _, lineBreak := range []string{"\n", "\r\n", " ", ""} {
			text := strings.ReplaceAll(message, "\n", lineBreak)
			wantParsed(t, text, want)
			wantPuzzles(t, text+"\n\n"+pasted[1:]+"\n\n"+text, want, broken, want)
		}
	}
}
