package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func hintFor(t *testing.T, g sudoku.Grid) logic.Hint {
	t.Helper()
	h, err := logic.NextHint(t.Context(), g)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func placeLabel(h logic.Hint) string { return fmt.Sprintf("Place %v in %v", h.Digit, h.Cell) }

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

func TestNextHintMovesOnEvenIfTheDigitWasNotPlaced(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", plainPuzzle)
	p.run("note A3 1, B2 2") // Wrong marks mislead no hint.
	board := plainWith(t)
	first := hintFor(t, board)
	board[first.Cell] = first.Digit
	next := p.tap(p.run("hint"), "Why?", "Show the digit", "Next hint")
	whispers(t, next, "1/3", fmt.Sprintf("not on the board yet: %v = %v", first.Cell, first.Digit))
	second := hintFor(t, board)
	p.tap(next, "Why?", "Show the digit", placeLabel(second))
	board = gridOf(w.settled(w.general, plainWith(t, fmt.Sprint(second.Cell, " ", second.Digit))))
	says(t, p.finish(board), "Hints taken: 2")
}

func TestAHintForACellIsPagedToThatCell(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", plainPuzzle)
	p.run("board style:picture")
	want, err := logic.HintAt(t.Context(), plainWith(t), sudoku.CellAt(0, 2))
	w.must(err)
	pages := []sandbox.Message{p.tap(p.run("hint cell:a3"), "Why?")}
	for canTap(pages[len(pages)-1], "Next") {
		pages = append(pages, p.tap(pages[len(pages)-1], "Next"))
	}
	if len(pages) != len(want.Steps) || len(pages) < 2 {
		t.Fatalf("%d pages for %d steps", len(pages), len(want.Steps))
	}
	for i, page := range pages {
		whispers(t, page, fmt.Sprintf("page %d of %d", i+1, len(pages)))
		if len(page.Attachments) != 1 || gridOf(page).Filled() != plainWith(t).Filled()+i {
			t.Errorf("page %d should have one picture, of the board before its step", i+1)
		}
	}
	says(t, p.tap(pages[1], "Previous"), pages[0].Content)
	p.tap(pages[0], "Show the digit", "Place 4 in A3")
	w.settled(w.general, plainWith(t, "A3 4"))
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
	says(t, p.tap(p.paste("hint cell:B2", plainPuzzle), "Why?", "Show the digit"), "B2")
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

// The sandbox fails the test for any message or button past Discord's limits.
func TestAMasterGameCanBeFinishedByHintsAloneInEachLanguage(t *testing.T) {
	for _, l := range locale.Languages() {
		t.Run(string(l), func(t *testing.T) {
			w := newWorld(t)
			p := w.regular("Player 1")
			p.User.SetLocale(string(l))
			left := len(blanks(gridOf(p.paste("new", masterPuzzle))))
			page := p.run("hint")
			for hints := 0; hints < left; page = p.tap(page, page.Labels()[0]) { // The first button always leads on.
				if len(page.Labels()) == 0 || page.Loading() {
					t.Fatalf("a dead end:\n%s", page.Content)
				}
				if strings.HasPrefix(page.Content, l.Say("hint.result")) {
					hints++
				}
			}
			whispers(t, page, l.Say("pad.solved"))
			says(t, p.AwaitText("Time played"), "Solved!", fmt.Sprint("Hints taken: ", left))
		})
	}
}
