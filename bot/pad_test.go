package bot_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/sudoku"
)

// In tapPuzzle A2 is 8 and could be 1, A3 is 3 and could be 7, C1 is 7 and C2 is 1.
const tapPuzzle = "2..4...5.4958....6..6..58.4...31..82.78...31.13..58...6.17..5..3....6271.5...4..3"

// A tapGame is tapPuzzle in one channel, and what its board should hold.
type tapGame struct {
	*world
	channel        *sandbox.Channel
	want, solution sudoku.Grid
}

// startTapGame has p start the game where they are.
func startTapGame(w *world, p sandboxtest.Player) *tapGame {
	w.t.Helper()
	givens := gridOf(p.Run("/sudoku new puzzle:" + tapPuzzle).Message)
	return &tapGame{w, p.Channel, givens, solve(w.t, givens)}
}

// expect changes what the board should hold, with moves such as "A2 8", or "A2 0" for a blank.
func (g *tapGame) expect(moves ...string) sudoku.Grid {
	for _, m := range moves {
		g.want[sudoku.CellAt(int(m[0]-'A'), int(m[1]-'1'))] = sudoku.Digit(m[3] - '0')
	}
	return g.want
}

// shows waits for the one live board to hold what it should, after any further moves.
func (g *tapGame) shows(moves ...string) sandbox.Message {
	g.t.Helper()
	return g.settled(g.channel, g.expect(moves...))
}

// A padHand is a player with a pad as they last saw it.
type padHand struct {
	sandboxtest.Player
	game *tapGame
	pad  sandbox.Message
}

func (g *tapGame) openPad(p sandboxtest.Player) *padHand {
	g.t.Helper()
	return &padHand{p, g, p.Run("/sudoku play").Message}
}

// tap presses buttons in turn, each of which must redraw the pad in place.
func (h *padHand) tap(buttons ...string) sandbox.Message {
	h.game.t.Helper()
	for _, b := range buttons {
		h.game.breathe()
		h.follow(h.Press(h.pad, b))
	}
	return h.pad
}

func (h *padHand) typeIn(text string) sandbox.Message {
	h.game.t.Helper()
	if _, offered := h.pad.Component("Type"); !offered {
		h.tap("More")
	}
	h.follow(h.Submit(h.Press(h.pad, "Type").Modal, text))
	return h.pad
}

func (h *padHand) follow(a sandbox.Answer) {
	h.game.t.Helper()
	if a.Kind != sandbox.Updated || a.ID != h.pad.ID || !a.Private() {
		h.game.t.Fatalf("want the pad redrawn, but the bot %s:\n%s", a.Kind, a.Content)
	}
	h.pad = a.Message
}

// aim selects a cell by the buttons' places alone.
func (h *padHand) aim(c sudoku.Cell) {
	h.game.t.Helper()
	h.tap(h.pad.Rows[c.Box()/3].Components[c.Box()%3].CustomID)
	h.tap(h.pad.Rows[int(c)/9%3].Components[int(c)%3].CustomID)
}

// fill places the right digit in the board's first blank, in three taps.
func (h *padHand) fill() {
	h.game.t.Helper()
	c := blanks(h.game.want)[0]
	h.game.want[c] = h.game.solution[c]
	h.aim(c)
	h.tap(h.game.want[c].String())
}

func (h *padHand) holds(want sudoku.Grid) {
	h.game.t.Helper()
	showsGrid(h.game.t, h.pad, want)
}

// hasKeys checks a message's first rows of buttons. A disabled one is in brackets.
func hasKeys(t *testing.T, m sandbox.Message, want ...string) {
	t.Helper()
	var got []string
	for _, row := range m.Rows[:min(len(want), len(m.Rows))] {
		var labels []string
		for _, b := range row.Components {
			if b.Disabled {
				b.Label = "(" + b.Label + ")"
			}
			labels = append(labels, b.Label)
		}
		got = append(got, strings.Join(labels, ", "))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the buttons are %q, want %q", got, want)
	}
}

func TestTwoPlayersFinishAGameByTapsAlone(t *testing.T) {
	w := newWorld(t)
	one, two := w.player("Player 1"), w.player("Player 2")
	g := startTapGame(w, one)
	board := g.shows()
	hasKeys(t, board, "Play, Hint, Undo, More")
	hands := []*padHand{{one, g, one.Press(board, "Play").Message}, {two, g, two.Press(board, "Play").Message}}
	for i := range blanks(g.want) {
		hands[i%2].fill()
		hands[i%2].holds(g.want)
	}
	says(t, hands[0].pad, "Solved!")
	recap := two.AwaitText("Time played")
	says(t, recap, one.User.Name()+": 23 cells", two.User.Name()+": 22 cells")
	if recap.ID != board.ID || gridOf(recap) != g.solution {
		t.Errorf("the board should have become the recap:\n%s", recap.Content)
	}

	says(t, hands[1].tap("Pencil"), "Solved!")
	hands[1].tap("Next game")
	w.settled(w.general, gridOf(one.Run("/sudoku play").Message))
	if all := w.general.Messages(); len(all) != 2 || all[0].ID != recap.ID {
		t.Errorf("want the recap and a new board:\n%s", sandboxtest.Transcript(all))
	}
}

func TestThePadIsLaidOutLikeTheGrid(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	whispers(t, p.Run("/sudoku play").Message, "no game in this channel")
	h := startTapGame(w, p).openPad(p)
	whispers(t, h.pad, "45 cells left", "Tap a box")
	hasKeys(t, h.pad, "A1–C3, A4–C6, A7–C9", "D1–F3, D4–F6, D7–F9", "G1–I3, G4–I6, G7–I9",
		"(Back), (Erase), Undo, Pencil", "(Redo), Hint, Check, More")

	says(t, h.tap("A1–C3"), "top-left box", "A#2 . . # 4")
	hasKeys(t, h.pad, "(A1=2), A2, A3", "(B1=4), (B2=9), (B3=5)", "C1, C2, (C3=6)",
		"Back, (Erase), Undo, Pencil", "(Redo), Hint, Check, More")

	says(t, h.tap("C1"), "for C1", "C<.>. 6")
	hasKeys(t, h.pad, "1, 2, 3", "4, 5, 6", "7, 8, 9")
	for _, b := range h.pad.Components()[:9] { // Only 7 fits, and nothing may give that away.
		if b.Style != h.pad.Components()[0].Style {
			t.Errorf("digit %s stands out", b.Label)
		}
	}
	says(t, h.tap("Back"), "Tap a cell")
	says(t, h.tap("Back"), "Tap a box")
}

func TestEveryToolOfThePad(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	g := startTapGame(w, p)
	h := g.openPad(p)

	says(t, h.tap("A1–C3", "A2", "2"), "clashes with the given 2 in A1", "for A2")
	says(t, h.tap("More", "Stay in box", "8"), "Tap a cell", "2[8].")
	says(t, h.tap("A3", "3"), "2 8[3]")
	hasKeys(t, h.pad, "(A1=2), A2=8, A3=3")
	h.tap("A2=8", "Erase")
	h.holds(g.expect("A3 3"))
	says(t, h.tap("Undo"), "undid", "A2")
	h.holds(g.expect("A2 8"))
	says(t, h.tap("Redo"), "redid", "A2")
	h.holds(g.expect("A2 0"))
	h.tap("Undo")
	g.expect("A2 8")
	says(t, h.tap("More", "Stay in box ✓", "C1", "7"), "Tap a box")
	g.shows("C1 7")

	says(t, h.tap("More", "Highlight", "5"), "B 4 9 5*|", "`5*` highlighted", "Tap a box")
	says(t, h.tap("D4–F6"), "5*8")
	hasKeys(t, h.tap("More", "Highlight ✓"), "1, 2, 3", "4, 5 ✓, 6")
	leavesOut(t, h.tap("5 ✓", "Back"), "5*")

	for button, want := range map[string]string{"Hint": "Hint 1/3", "Check": "No entry is wrong"} {
		a := p.Press(h.pad, button)
		if whispers(t, a.Message, want); a.ID == h.pad.ID {
			t.Errorf("%s took the pad's place", button)
		}
	}

	says(t, h.typeIn("C2 1, nonsense"), "could not read", "nonsense")
	says(t, h.typeIn("C2 1, A5 2"), "clashes")
	h.holds(g.want)
	h.typeIn("c21\nr1c5=6")
	h.holds(g.expect("C2 1", "A5 6"))

	p.Press(g.shows(), "Undo")
	g.shows("C2 0", "A5 0")
}

func TestAStalePadOverwritesNothingUnseen(t *testing.T) {
	w := newWorld(t)
	one, two := w.player("Player 1"), w.player("Player 2")
	g := startTapGame(w, one)
	h := g.openPad(one)

	h.tap("A1–C3", "A2")
	stale := h.pad
	two.Run("/sudoku move A2 8, C1 7")
	says(t, h.tap("1"), "A2 has changed since you last saw it")
	h.holds(g.expect("A2 8", "C1 7"))
	h.pad = stale
	says(t, h.tap("8"), two.User.Name()+" got there first")

	// Now it has been seen, and takes a confirming tap, which covers only what was asked.
	says(t, h.tap("1"), two.User.Name()+" placed the 8 in A2")
	hasKeys(t, h.pad, "Yes, replace, Cancel")
	leavesOut(t, h.pad, "Tap a digit")
	h.tap("Cancel", "Erase")
	two.Run("/sudoku move A2 1")
	says(t, h.tap("Yes, erase"), "A2 has changed")
	h.tap("8", "Yes, replace")
	h.holds(g.want)

	h.tap("More")
	two.Run("/sudoku move A3 3")
	says(t, h.typeIn("C2 1, A3 7"), "A3 has changed")
	h.holds(g.expect("A3 3"))

	// A move elsewhere is no obstacle, and neither is the player's own second device.
	h.tap("A4–C6", "A5")
	one.Run("/sudoku move C2 1")
	h.tap("6")
	h.holds(g.expect("C2 1", "A5 6"))
	h.tap("A4–C6", "A6")
	one.Run("/sudoku move A6 1")
	says(t, h.tap("9"), "A6 has changed")
	g.shows("A6 1")
}

func TestAPadOutlivesARestartAndADayButNotItsGame(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	g := startTapGame(w, p)
	h := g.openPad(p)
	first := g.shows()

	h.tap("A1–C3", "More", "Stay in box", "A2")
	w.restart()
	says(t, h.tap("8"), "Tap a cell")
	g.shows("A2 8")

	h.tap("A3")
	w.clock.Advance(24 * time.Hour)
	byToken := w.Requests(sandbox.EditOriginal)
	h.tap("3", "C1")
	if g.shows("A3 3").ID != first.ID || w.Requests(sandbox.EditOriginal) != byToken {
		t.Error("the same board should have been edited, and not with its dead token")
	}

	p.Press(p.Run("/sudoku new puzzle:"+tapPuzzle).Message, "Yes, start a new game")
	for _, button := range []string{"7", "Back", "Undo"} {
		whispers(t, p.Press(h.pad, button).Message, "older game")
	}
	g.shows("A2 0", "A3 0")

	h = g.openPad(p)
	h.tap("A1–C3", "A2")
	asked := p.Press(p.Run("/sudoku solution").Message, "Reveal to all and end the game")
	if _, unsure := asked.Component("Yes, reveal it"); unsure {
		p.Press(asked.Message, "Yes, reveal it")
	}
	says(t, h.tap("8"), "revealed the solution")
	hasKeys(t, h.pad, "Next game, Review")
}

func TestThePadSaysWhatElseARefusalLeftUndone(t *testing.T) {
	w := newWorld(t)
	p, q := w.player("Player 1"), w.player("Player 2")
	h := startTapGame(w, p).openPad(p)
	says(t, h.typeIn("A2 8, A3 2"), "2 cannot go in A3", "nothing has changed")
	h.typeIn("A2 1")
	h.typeIn("A2 8")
	q.Run("/sudoku move C2 1")
	says(t, h.tap("Undo"), "I skipped that step")
}

func TestAStalePadFillsAroundMarksThatItHasNotSeen(t *testing.T) {
	w := newWorld(t)
	p, q := w.player("Player 1"), w.player("Player 2")
	h := startTapGame(w, p).openPad(p)
	h.tap("More")
	q.Run("/sudoku note A2 8")
	h.tap("Fill all candidates")
	says(t, q.Run("/sudoku board style:words").Message, "A2 has 8, A3 has 3 7")
	h.tap("More", "Fill all candidates")
	says(t, q.Run("/sudoku board style:words").Message, "A2 has 1 8")
}
