package bot_test

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

// pencilled checks one row of a message's table of pencil marks, and that no fenced line is too wide for a phone.
func pencilled(t *testing.T, m sandbox.Message, want string) {
	t.Helper()
	found := false
	for i, block := range strings.Split(m.Content, "```") {
		for line := range strings.SplitSeq(block, "\n") {
			if i%2 == 1 && len(line) > 26 {
				t.Errorf("%q is over 26 columns", line)
			}
			found = found || i == 3 && strings.Join(strings.Fields(line), " ") == want
		}
	}
	if !found {
		t.Errorf("want the marks %q in:\n%s", want, m.Content)
	}
}

func TestPencilMarksAreSharedHiddenAndUndone(t *testing.T) {
	w := newWorld(t)
	one, two := w.player("Player 1"), w.player("Player 2")
	g := startTapGame(w, one)
	pencilled(t, one.Run("/sudoku note A2 18, A3 37").Message, "A =2 | 18 | 37")
	pencilled(t, one.Run("/sudoku note A3 3").Message, "A =2 | 18 | 7")
	one.Run("/sudoku undo")
	whispers(t, one.Run("/sudoku note A1 3").Message, "is a given")

	h := g.openPad(two)
	pencilled(t, h.tap("A1–C3"), "A =2 | 18 | 37")
	hasKeys(t, h.tap("Pencil", "A3"), "1, 2, 3 ✓", "4, 5, 6", "7 ✓, 8, 9")

	one.Run("/sudoku move C1 7")
	pencilled(t, h.tap("3 ✓"), "A =2 | 18 | .")
	hasKeys(t, h.pad, "1, 2, 3", "4, 5, 6", "7, 8, 9") // The 7 cannot go there now.
	says(t, h.pad, "rules it out: 7")
	one.Run("/sudoku erase C1")
	pencilled(t, h.tap("3"), "A =2 | 18 | 37")
	pencilled(t, h.tap("Erase"), "A =2 | 18 | .")
	pencilled(t, h.tap("Undo"), "A =2 | 18 | 37")

	// A cell's own marks wait under its digit.
	one.Run("/sudoku move A3 3")
	says(t, h.tap("Back", "A3=3"), "A3 already holds 3")
	hasKeys(t, h.pad, "(1), (2), (3)")
	one.Run("/sudoku undo")
	pencilled(t, h.tap("Back"), "A =2 | 18 | 37")

	pencilled(t, h.typeIn("C2 1, A2 1"), "A =2 | 8 | 37")
	pencilled(t, one.AwaitText("marks in C2, A2"), "C . | 1 | =6")

	pencilled(t, h.tap("Back", "More", "Fill all candidates", "A4–C6"), "A =4 | 3679 | 1379")
	pencilled(t, h.tap("Undo"), "A =4 | . | .")
	says(t, one.Run("/sudoku note all").Message, "all candidates")
	pencilled(t, h.tap("A5"), "A =4 | 3679 | 1379")
}

func TestAStalePadTakesAwayNoUnseenMark(t *testing.T) {
	w := newWorld(t)
	one, two := w.player("Player 1"), w.player("Player 2")
	h := startTapGame(w, one).openPad(two)
	h.tap("Pencil", "A1–C3", "A2")
	one.Run("/sudoku note A2 1")
	pencilled(t, h.tap("1"), "A =2 | 1 | .")
	one.Run("/sudoku note A2 8")
	says(t, h.tap("Erase"), "A2 has changed")
	h.tap("More")
	one.Run("/sudoku note A3 3")
	says(t, h.typeIn("A3 3"), "A3 has changed")
	pencilled(t, h.pad, "A =2 | 18 | 3")
}
