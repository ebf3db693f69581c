package bot_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// hintFor returns the digit that the next step places in a puzzle with some entries.
func hintFor(t *testing.T, g sudoku.Grid) logic.Candidate {
	t.Helper()
	step, err := logic.NewPosition(g).Next(t.Context())
	if err != nil || len(step.Place) != 1 {
		t.Fatalf("the next step is %v (%v)", step, err)
	}
	return step.Place[0]
}

func placeLabel(c logic.Candidate) string { return fmt.Sprintf("Place %v in %v", c.Digit, c.Cell) }

func TestAHintUnfoldsInOneMessageAndHoldsStillWhileOthersMove(t *testing.T) {
	w := newWorld(t)
	p, other := w.regular("Player 1"), w.regular("Player 2")
	board := plainWith(t)
	want := hintFor(t, board)
	where := p.tap(p.paste("new", plainPuzzle), "Hint")
	whispers(t, where, "1/3", "Technique")
	showsGrid(t, where, board)

	other.run("move A3 4, A4 2")
	why := p.tap(where, "Why?")
	whispers(t, why, "2/3")
	showsGrid(t, why, board)
	result := p.tap(why, "Show the digit")
	whispers(t, result, "3/3", want.Cell.String())
	board[want.Cell] = want.Digit
	showsGrid(t, result, board)
	if back := p.tap(result, "Previous"); back.Content != why.Content || back.ID != where.ID {
		t.Errorf("going back should show the same reasoning in the same message, not:\n%s", back.Content)
	}

	for _, page := range []sandbox.Message{where, why, result} {
		shared := p.tap(page, "Share")
		if says(t, shared, page.Content, "Shared by "+p.User.Name()); shared.Private() || len(shared.Labels()) > 0 {
			t.Error("a shared hint should be public, with no buttons")
		}
	}

	placed := p.tap(result, placeLabel(want))
	w.settled(w.general, plainWith(t, "A3 4", "A4 2", fmt.Sprint(want.Cell, " ", want.Digit)))
	whispers(t, p.tap(result, placeLabel(want)), "already placed")
	wrong := p.tap(placed, "Next hint")
	whispers(t, wrong, "the entry in A4 is wrong")
	whispers(t, p.run("hint cell:B2"), "the entry in A4 is wrong")
	whispers(t, p.tap(wrong, "Remove it", "Yes, erase", "Hint"), "1/3")
}

func TestAHintNeverBuildsOnADigitThatIsNotOnTheBoard(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", plainPuzzle)
	p.run("note A3 1, B2 2") // Marks claim nothing, so wrong ones mislead no hint.
	board := plainWith(t)
	first := p.run("hint")
	result := p.tap(first, "Why?", "Show the digit")
	again := p.tap(result, "Next hint")
	whispers(t, again, "1/3", "bottom-right box", "The board has not changed")
	showsGrid(t, again, board)

	second := p.tap(result, placeLabel(hintFor(t, board)), "Next hint")
	if gridOf(second).Filled() != board.Filled()+1 {
		t.Errorf("the second hint should start from the first one's digit:\n%s", second.Content)
	}
	p.run("undo")
	whispers(t, p.tap(second, "Share"), "was not shared")
	afresh := p.tap(second, "Why?")
	whispers(t, afresh, "1/3", "bottom-right box", "has left the board")
	showsGrid(t, afresh, board)
	says(t, p.finish(board), "4 hints")
}

func TestHintsForACellLeadToItOneStepAtATime(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", plainPuzzle)
	page, board := p.run("hint cell:a3"), plainWith(t)
	whispers(t, page, "on the way to A3")
	for board[2] == 0 {
		why := p.tap(page, "Why?")
		showsGrid(t, why, board)
		result := p.tap(why, "Show the digit")
		board = gridOf(result)
		page = p.tap(result, result.Labels()[0], "Next hint")
		w.settled(w.general, board)
	}
	if steps := board.Filled() - plainWith(t).Filled(); steps < 2 || steps > 5 {
		t.Errorf("the way to A3 took %d steps", steps)
	}
	leavesOut(t, page, "on the way")
}

func TestAHintForAPastedPuzzleNeedsNoGame(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	board := plainWith(t)
	page := p.paste("hint", plainPuzzle)
	for range 2 {
		want := hintFor(t, board)
		board[want.Cell] = want.Digit
		result := p.tap(page, "Why?", "Show the digit")
		if showsGrid(t, result, board); !slices.Equal(result.Labels(), []string{"Next hint", "Previous", "Share"}) {
			t.Errorf("the buttons are %q", result.Labels())
		}
		page = p.tap(result, "Next hint")
	}
	says(t, p.tap(page, "Share"), "1/3", "Shared by")
	says(t, p.paste("hint cell:A3", plainPuzzle), "on the way to A3")
	whispers(t, p.paste("hint", plainPuzzle+" "+plainWith(t, "A3 1", "B2 7").String()), "the entry in A3 is wrong")

	nearly := solve(t, board)
	nearly[0] = 0
	if canTap(p.tap(p.paste("hint", nearly.String()), "Why?", "Show the digit"), "Next hint") {
		t.Error("a hint is offered after the last cell")
	}
	whispers(t, p.run("board"), "no game")
}

func TestWhereTheLadderRunsOutAHintOffersACell(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	board := gridOf(p.paste("new", beyondPuzzle))
	offer := p.run("hint")
	whispers(t, offer, "no way to reason further", "I can still tell you")
	showsGrid(t, offer, board)
	told := p.tap(offer, "Show the digit")
	p.tap(told, told.Labels()[0])
	after := gridOf(w.settled(w.general, gridOf(told)))
	if after.Filled() != board.Filled()+1 || solve(t, after) != solve(t, board) {
		t.Errorf("%v became %v", board, after)
	}
}
