package bot_test

import (
	"bytes"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

func TestWithTheDigitFirstAMoveIsABoxAndACell(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	g := startTapGame(w, p)
	h := g.openPad(p)
	says(t, h.tap("More", "Digit first"), "Tap the digit")
	says(t, h.tap("7"), "Tap a box** for the 7", "7*")
	h.tap("A1–C3", "C1")
	h.tap("A7–C9", "A7")
	h.holds(g.expect("C1 7", "A7 7"))
	says(t, h.tap("A1–C3", "A3"), "7 cannot go in A3", "Tap a cell** for the 7")

	h.tap("Back", "Back", "3", "Pencil", "A1–C3", "A3")
	hasKeys(t, h.pad, "(A1=2), A2, A3 ✓", "(B1=4), (B2=9), (B3=5)", "(C1=7), C2, (C3=6)")
	hasKeys(t, h.tap("A3 ✓"), "(A1=2), A2, A3")
	says(t, h.tap("Pencil ✓", "More", "Digit first ✓", "A1–C3", "A2"), "Tap a digit** for A2")
	g.shows()
}

func TestAllTheMarksAreOneTapAway(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	g := startTapGame(w, p)
	p.Run("/sudoku note A2 18, I8 9")
	more := g.openPad(p).tap("More")
	if len(more.Attachments) != 1 || !strings.Contains(more.Attachments[0].Description, "A2 18\nI8 9") {
		t.Fatalf("want a picture of the marks, got %+v", more.Attachments)
	}

	w.general.SetPermissions(w.Bot(), sandbox.ViewChannel|sandbox.SendMessages)
	more = g.openPad(p).tap("More")
	says(t, more, "A2 18\nI8 9")
	hasKeys(t, more, "Back, Type, Fill all candidates", "Digit first, Stay in box, Highlight", "(Picture), (Dark)")
}

func TestAPlayersOwnLookIsRememberedUntilTheyAreForgotten(t *testing.T) {
	w := newWorld(t)
	p, other := w.player("Player 1"), w.player("Player 2")
	g := startTapGame(w, p)
	g.openPad(p).tap("More", "Picture", "Dark")
	w.restart()
	dark := func(m sandbox.Message) bool {
		t.Helper()
		if len(m.Attachments) != 1 {
			t.Fatalf("want a picture in:\n%s", m.Content)
		}
		picture, err := png.Decode(bytes.NewReader(m.Attachments[0].Data))
		w.must(err)
		return color.GrayModel.Convert(picture.At(1, 1)).(color.Gray).Y < 128
	}
	h := g.openPad(p)
	if !dark(h.pad) || !dark(p.Run("/sudoku hint").Message) {
		t.Error("the player's own pictures should be dark")
	}
	says(t, h.tap("A1–C3", "A2", "2"), "```", "cannot go in A2") // A picture would push the refusal off a phone's screen.
	says(t, g.openPad(other).pad, "```")
	says(t, p.Run("/sudoku board").Message, "```")

	if dark(other.Run("/sudoku board style:picture").Message) {
		t.Error("the channel's picture should be light")
	}
	says(t, h.tap("More", "Picture ✓", "Back"), "```")
	p.Press(p.Run("/sudoku forget-me").Message, "Yes, forget me")
	if dark(g.openPad(p).pad) {
		t.Error("the preferences were not forgotten")
	}
}

func TestTheFormKeepsItsTextUntilItIsAccepted(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	g := startTapGame(w, p)
	h := g.openPad(p)
	for _, typed := range []struct{ text, kept string }{
		{"A2 8, A3 oops", "A2 8, A3 oops"},
		{"A2 8, A3 2", "A2 8, A3 2"}, // A clash.
		{"A2 8, A3 3", ""},
	} {
		h.typeIn(typed.text)
		if got := p.Press(h.tap("More"), "Type").Modal.Inputs()[0].Value; got != typed.kept {
			t.Errorf("after %q the form holds %q, want %q", typed.text, got, typed.kept)
		}
		h.tap("Back")
	}
	g.shows("A2 8", "A3 3")
}
