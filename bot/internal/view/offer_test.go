package view

import (
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku"
)

func TestTheLargestOfferFitsACustomID(t *testing.T) {
	o := Offer{Intent: Intent{UsePlay, play.AnyCell, game.Instant}, Scanned: true, correcting: true, picker: picker{area: 9, spot: 9}}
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
