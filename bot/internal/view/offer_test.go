package view

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

func TestAPictureWithMarksShowsThemAndCanBeCorrected(t *testing.T) {
	saved := sudoku.SavedGame{Givens: sudoku.Grid{5}}
	saved.Marks[1] = sudoku.DigitsOf(1, 2)
	o := Offer{Scanned: true, Paste: game.Paste{Position: 7}, Doubtful: [sudoku.NumCells]bool{true}}
	m := Painter{}.Offer(o, saved, nil)
	if !strings.Contains(m.Content, "A2 12") || (Painter{Files: true}).Offer(o, saved, nil).File == nil {
		t.Errorf("the marks do not show in:\n%s", m.Content)
	}
	tap := func(b discord.Button) {
		var err error
		if o, err = unpack[Offer](b.CustomID); err != nil {
			t.Fatal(err)
		}
	}
	tap(m.Rows[0].Buttons[1])                              // A1=5?
	tap(Painter{}.Correction(o, saved).Rows[1].Buttons[2]) // 6
	if !o.Correct(&saved) || saved.Givens[0] != 6 || saved.Marks[1] == 0 || o.Doubtful[0] || o.Correcting {
		t.Errorf("the correction left %v", saved)
	}
}
