package view

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku"
)

func TestTheLargestOfferFitsACustomID(t *testing.T) {
	o := Offer{Intent: Intent{UsePlay, play.AnyCell, game.Instant}, Scanned: true, correcting: true, picker: picker{area: 9, spot: 9}, fix: asEntry + 9}
	for c := range sudoku.NumCells {
		o.Paste.Entries[c], o.Doubtful[c] = 9, true
	}
	id := o.button("").CustomID
	_, _, fields := SplitID(id)
	var got Offer
	if err := Decode(fields, &got); err != nil || got != o || len(id) > 100 {
		t.Errorf("%s (%d characters) holds %+v, %v", id, len(id), got, err)
	}
}

func TestAPictureWithMarksShowsThemAndCanBeCorrected(t *testing.T) {
	saved := sudoku.SavedGame{Givens: sudoku.Grid{5}}
	saved.Marks[1] = sudoku.DigitsOf(1, 2)
	o := Offer{Scanned: true, Paste: play.Paste{Position: 7}, Doubtful: [sudoku.NumCells]bool{true}}
	m := Painter{}.Offer(o, saved, nil)
	if !strings.Contains(m.Content, "A2 12") || (Painter{Files: true}).Offer(o, saved, nil).File == nil {
		t.Errorf("the marks do not show in:\n%s", m.Content)
	}
	tap := func(b discord.Button) {
		_, _, fields := SplitID(b.CustomID)
		if err := Decode(fields, &o); err != nil {
			t.Fatal(err)
		}
	}
	tap(m.Rows[0].Buttons[1])                              // A1=5?
	tap(Painter{}.Correction(o, saved).Rows[1].Buttons[2]) // 6
	if !o.Fix(&saved) || saved.Givens[0] != 6 || saved.Marks[1] == 0 || o.Doubtful[0] || o.Correcting() {
		t.Errorf("the correction left %v", saved)
	}
}
