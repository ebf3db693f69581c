package render_test

import (
	"bytes"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/render"
)

func cardPicture(t *testing.T, card render.Card) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := render.CardPNG(&file, card); err != nil || file.Len() > 20_000 {
		t.Errorf("%+v: %d bytes, %v", card, file.Len(), err)
	}
	return file.Bytes()
}

func TestACardShowsEachFactWithoutColour(t *testing.T) {
	files := make(map[string][]byte)
	for name, card := range map[string]render.Card{
		"empty":         {},
		"an order":      {Boxes: []int{0, 1, 2, 3, 4, 5, 6, 7, 8}},
		"another order": {Boxes: []int{1, 0, 2, 3, 4, 5, 6, 7, 8}},
		"a minute":      {Time: time.Minute},
		"an hour":       {Time: time.Hour},
		"streak":        {Streak: 1},
		"assisted":      {Assisted: true},
		"date":          {Date: time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC)},
		"dark":          {Theme: render.Dark},
	} {
		files[name] = cardPicture(t, card)
	}
	checkDistinctWithoutColour(t, files)
}

func TestACardIgnoresWhatIsOutOfRange(t *testing.T) {
	odd := render.Card{Boxes: []int{-1, 9}, Time: -time.Hour, Streak: -1}
	if !bytes.Equal(cardPicture(t, odd), cardPicture(t, render.Card{})) {
		t.Error("got something other than the empty card")
	}
	if !bytes.Equal(cardPicture(t, render.Card{Time: 1000 * time.Hour}), cardPicture(t, render.Card{Time: 100*time.Hour - time.Second})) {
		t.Error("a very long time does not show as 99:59:59")
	}
}
