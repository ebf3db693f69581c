package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

func TestChannelsThreadsAndDirectMessagesEachHaveAGame(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	places := []*sandbox.Channel{w.general, w.general.NewThread("side"), p.User.DM()}
	moves := []string{"A3 4", "A4 6", "B2 7"}
	for i, c := range places {
		for _, line := range []string{"move A3 4", "erase A3", "note A3 1", "undo", "board", "board style:words", "hint", "check", "solution", "export"} {
			whispers(t, p.in(c).run(line), "no game in this channel", "/sudoku new")
		}
		p.in(c).paste("new", plainPuzzle)
		p.in(c).run("move " + moves[i])
	}
	for i, c := range places {
		board := w.settled(c, plainWith(t, moves[i]))
		says(t, board, "pasted", "50 cells left", "began <t:", "To place: **1**×6", p.User.Name()+" placed")
		if got, want := board.Labels(), []string{"Play", "Hint", "Undo", "More"}; !slices.Equal(got, want) {
			t.Errorf("the board's buttons are %q, want %q", got, want)
		}
		says(t, p.in(c).finish(gridOf(board)), "Solved!", "51 cells")
		whispers(t, p.in(c).run("move A3 1"), "has ended")
		says(t, p.in(c).run("board"), "Solved!")
	}
}

func TestSimultaneousMovesAllLandAndOneWinsAContestedCell(t *testing.T) {
	w := newWorld(t)
	board := gridOf(w.regular("Host").paste("new", plainPuzzle))
	solution, cells := solve(t, board), blanks(board)
	var own, contested []*sandbox.Interaction
	for i, c := range cells[1:9] {
		p := w.player(fmt.Sprint("Player ", i))
		mine, err := p.Send(sandbox.Slash("/sudoku move " + movesFor(solution, c)))
		w.must(err)
		shared, err := p.Send(sandbox.Slash("/sudoku move A3 4"))
		w.must(err)
		own, contested, board[c] = append(own, mine), append(contested, shared), solution[c]
	}
	placed := 0
	for _, sent := range slices.Concat(own, contested) {
		answer, err := sent.Wait()
		if w.must(err); answer.Private() {
			says(t, answer.Message, "got there first: A3")
		} else {
			placed++
		}
	}
	if placed != len(own)+1 {
		t.Errorf("%d commands placed a digit, want %d", placed, len(own)+1)
	}
	board[cells[0]] = 4
	w.settled(w.general, board)
}

func TestAReplayedCommandChangesNothing(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	var sent []*sandbox.Interaction
	for _, line := range []string{"new puzzle:" + plainPuzzle, "move A3 4", "move A4 6", "move B2 7", "undo", "hint", "hint puzzle:" + plainPuzzle} {
		sent = append(sent, p.Run("/sudoku "+line).Interaction)
	}
	for _, it := range sent {
		w.must(it.Replay())
	}
	p.run("help") // It follows the replays on the gateway, and a restart waits for them all.
	w.restart()
	board := w.settled(w.general, plainWith(t, "A3 4", "A4 6"))
	says(t, p.finish(gridOf(board)), "2 hints")
}

func TestARefusedCommandSaysWhyAndChangesNothing(t *testing.T) {
	w := newWorld(t)
	p, other := w.regular("Player 1"), w.regular("Player 2")
	p.paste("new", plainPuzzle)
	whispers(t, p.run("undo"), "nothing to undo")
	p.run("move A3 4")
	other.run("move B2 7")
	for line, want := range map[string]string{
		"move A1 2":       "A1 is a given (5)",
		"erase A1":        "A1 is a given (5)",
		"note A1 2":       "A1 is a given (5)",
		"move A4 6, A1 2": "givens cannot change. A command applies whole or not at all",
		"move A4 6, A4 2": "named A4 twice",
		"move A4 5":       "clashes with the given 5 in A1",
		"move A6 4":       "clashes with the 4 in A3, which is a player's entry",
		"move A4 6, A6 6": "cannot go in both A4 and A6",
		"move A3 4":       "You have already placed 4 in A3",
		"move B2 7":       other.User.Name() + " got there first",
		"erase A4":        "A4 is already empty",
		"note A3 12":      "A3 already holds 4",
		"move A4 6, J1 2": "could not read `J1 2` as a move",
		"move A4 0":       "could not read `A4 0` as a move",
		"erase A3 4":      "could not read `4` as a cell",
		"note A4":         "could not read `A4` as pencil marks",
		"check A3 A4":     "could not read `A3 A4` as one cell",
		"hint cell:A1":    "A1 already holds 5",
		"hint cell:K9":    "could not read `K9` as one cell",
	} {
		whispers(t, p.run(line), want)
	}
	whispers(t, p.act(sandbox.Slash("/sudoku new level:evil").Unchecked()), "`evil` is not one of the choices")
	showsGrid(t, p.run("board"), plainWith(t, "A3 4", "B2 7"))
}

func TestEveryNotationPlacesItsDigit(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", plainPuzzle)
	all := plainWith(t, "A3 4", "A4 6", "A6 8", "A7 9", "A8 1", "A9 2")
	showsGrid(t, p.run("move A3 4 a46 r1c6=8; 1 7 9, 181 Ａ９　２"), all)
	says(t, p.run("erase a3 r1c4 1 6"), "erased A3, A4, A6")
	showsGrid(t, p.run("undo"), all)
	// Two digits may swap, since only the board that results counts.
	p.run("move A3 1, A8 4")
	w.settled(w.general, plainWith(t, "A3 1", "A4 6", "A6 8", "A7 9", "A8 4", "A9 2"))
}

func TestChangingAnothersDigitTakesAConfirmingTap(t *testing.T) {
	w := newWorld(t)
	p, other := w.regular("Player 1"), w.regular("Player 2")
	p.paste("new", plainPuzzle)
	other.run("move A3 1, A4 2, B2 7")

	question := p.run("move A3 4")
	whispers(t, question, other.User.Name()+" placed the 1 in A3")
	whispers(t, p.tap(question, "Cancel"), "Nothing has changed")
	showsGrid(t, p.run("board"), plainWith(t, "A3 1", "A4 2", "B2 7"))
	whispers(t, p.tap(p.run("move A3 4"), "Yes, replace"), "placed A3 = 4")
	w.settled(w.general, plainWith(t, "A3 4", "A4 2", "B2 7"))

	question = p.run("erase A4 B2")
	whispers(t, question, "the digits in A4, B2")
	other.run("move A4 6")
	whispers(t, p.tap(question, "Yes, erase"), "A4 has changed since you last saw it")
	p.tap(p.run("erase A4 B2"), "Yes, erase")
	w.settled(w.general, plainWith(t, "A3 4"))
}

func TestUndoTakesBackOnlyWhatIsStillYours(t *testing.T) {
	w := newWorld(t)
	p, other := w.regular("Player 1"), w.regular("Player 2")
	p.paste("new", plainPuzzle)
	p.run("move B2 7")
	p.run("move A3 1, A4 6")
	other.tap(other.run("move A3 4"), "Yes, replace")
	undone := p.run("undo")
	says(t, undone, "undid a change to A4")
	showsGrid(t, undone, plainWith(t, "A3 4", "B2 7"))

	p.run("move A4 2")
	other.tap(other.run("move A4 6"), "Yes, replace")
	whispers(t, p.run("undo"), "Others have since changed every cell")
	p.tap(w.settled(w.general, plainWith(t, "A3 4", "A4 6", "B2 7")), "Undo")
	w.settled(w.general, plainWith(t, "A3 4", "A4 6"))

	p.run("move B3 2")
	p.run("erase B3")
	other.run("move B2 2")
	whispers(t, p.run("undo"), "would put 2 back in B3", "clashes with the 2 in B2")
}

func TestInstantCheckingRefusesAndCountsAWrongDigit(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	says(t, p.paste("new checking:instant", plainPuzzle), "instant checking")
	whispers(t, p.run("move B2 7, A3 1"), "1 is wrong for A3", "counts as a mistake")
	whispers(t, p.run("move A3 5"), "clashes")
	showsGrid(t, p.run("board"), plainWith(t))
	recap := p.finish(plainWith(t))
	says(t, recap, "1 mistake")
	says(t, p.tap(recap, "Next game"), "instant checking")
}

func TestAutocompleteShowsHowTheTextIsReadAndNothingOfTheGame(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	suggest := func(typed string) []sandbox.Choice {
		return p.Autocomplete("/sudoku move", sandbox.Arg{Name: "moves", Value: typed})
	}
	cases := map[string]string{
		"a34":                      "A3 = 4",
		"131 r1c1=9":               "A3 = 1, A1 = 9",
		"ａ３":                       "Now the digit for A3",
		"a34 b2":                   "A3 = 4 · Now the digit for B2",
		"a34 K":                    "A3 = 4 · Not a move yet: K (write it like C5 7)",
		strings.Repeat("a34 ", 20): strings.Repeat("A3 = 4, ", 9) + "A3 = 4 and 10 more",
	}
	for range 2 { // Without a game and with one.
		for typed, want := range cases {
			if got := suggest(typed); len(got) != 1 || got[0].Name != want || got[0].Text() != strings.TrimSpace(typed) {
				t.Errorf("%q is offered as %v, want %q", typed, got, want)
			}
		}
		p.paste("new", plainPuzzle)
	}
	if got := suggest(strings.Repeat("a34 ", 30)); len(got) != 0 {
		t.Errorf("a choice cannot hold so much, yet %v is offered", got)
	}
	// Discord may submit a choice's name.
	whispers(t, p.run("move "+suggest("")[0].Name), "could not read")
	whispers(t, p.run("move "+suggest("a34 b2")[0].Name), "could not read")
	showsGrid(t, p.run("move "+suggest("a34 b27")[0].Name), plainWith(t, "A3 4", "B2 7"))
}

func TestAHastyPlayerAloneIsToldToSlowDown(t *testing.T) {
	w := newWorld(t)
	p, other := w.player("Player 1"), w.player("Player 2")
	began := time.Now()
	flood := make([]*sandbox.Interaction, 50)
	for i := range flood {
		var err error
		flood[i], err = p.Send(sandbox.Slash("/sudoku export"))
		w.must(err)
	}
	allowed := 0
	for _, sent := range flood {
		answer, err := sent.Wait()
		if w.must(err); strings.Contains(answer.Content, "no game") {
			allowed++
		} else {
			whispers(t, answer.Message, "Slow down")
		}
	}
	if most := 20 + int(4*time.Since(began).Seconds()); allowed < 20 || allowed > most {
		t.Errorf("%d actions were allowed, want from 20 to %d", allowed, most)
	}
	says(t, other.Run("/sudoku export").Message, "no game")
	w.clock.Advance(time.Second)
	for range 4 {
		says(t, p.Run("/sudoku export").Message, "no game")
	}
}

func TestTheBoardInWordsIsPrivateAndWhole(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", plainPuzzle)
	p.run("move A3 4")
	p.run("note A4 26")
	words := p.run("board style:words")
	whispers(t, words, "Row A: 5, 3, 4, blank, 7,", "Row I: blank,", "Filled in by players: A3 = 4.", "A4 has 2 6", "placed A3 = 4")
	leavesOut(t, words, "```")
	says(t, p.run("board"), "```")
	p.run("note all")
	p.run("note A4 -2")
	whispers(t, p.run("board style:words"), "A4 has 6, ", "I7 has 1 3 4 6", "Ruled out: A4 is not 2")
}
