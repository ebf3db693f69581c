package main

import (
	"fmt"
	"testing"

	"github.com/sudokubot/sudokubot/internal/demo/demotest"
)

// openTouchBoard follows a player's link from the demo's channel, in a browser of their own.
func openTouchBoard(t *testing.T, chat *demotest.Page, player string) *demotest.Page {
	t.Helper()
	const link = demotest.PrivateMessages + " a.button"
	chat.As(player)
	chat.WaitCount(link, 0)
	chat.Press("Open board")
	chat.WaitCount(link, 1)
	page := demotest.Open(t, chat.Eval(`(link) => document.querySelector(link).href`, link), demotest.Phone)
	chat.Press("Dismiss message")
	page.WaitCount("[role=gridcell]", 81)
	return page
}

func touchEach(page *demotest.Page, selectors ...string) {
	for _, selector := range selectors {
		page.Touch(selector)
	}
}

// The README's picture is this test's two screenshots, side by side.
func TestTheDemosTouchBoardSharesTheChannelsGame(t *testing.T) {
	cell := func(name string) string { return fmt.Sprintf(`[role=gridcell][aria-label^="%s,"]`, name) }
	key := func(digit string) string { return fmt.Sprintf(`#keys [aria-label^="%s,"]`, digit) }
	t.Parallel()
	chat := demoInBrowser(t, demotest.Phone)
	chat.Send("/sudoku new puzzle:" + easyPuzzle)
	one, two := openTouchBoard(t, chat, "Player 1"), openTouchBoard(t, chat, "Player 2")

	chat.Send("/sudoku move A2 8, A3 3, C1 7")
	one.WaitCount(cell("A3, 3"), 1)
	touchEach(one, "[data-mode=centre]:not(#keys)", cell("B7"), key("1"), key("2"), cell("B8"), key("2"), key("3"))
	touchEach(one, "[data-mode=digit]:not(#keys)", cell("E5"), key("4"))
	two.WaitCount(cell("E5, 4"), 1)
	touchEach(two, cell("G2"), key("2"))
	one.WaitCount(cell("G2, 2"), 1)
	wantShown(t, chat, demotest.PublicMessages, "Player 2 placed G2 = 2")
	one.Prefer("dark")
	one.Screenshot("readme-touch")
	chat.Screenshot("readme-channel")
}

func TestAGuessIsTakenBackAndAWreckerIsStoppedOnAPhone(t *testing.T) {
	t.Parallel()
	page := demoInBrowser(t, demotest.Phone)
	step := onPhone(t, page)
	page.Send("/sudoku new puzzle:" + easyPuzzle)
	page.Send("/sudoku move A2 8, A3 3, C1 7, C2 1")
	page.Send("/sudoku history")
	step("history-saved", "Save checkpoint")
	wantShown(t, page, demotest.PublicMessages, "checkpoint at")
	page.Send("/sudoku move B7 1")
	page.Send("/sudoku note B8 +3")
	page.Send("/sudoku history")
	wantShown(t, page, demotest.PrivateMessages, "B7 = 1")
	step("history-list")
	step("history-preview", "#1")
	step("history-back", "History", "Back to checkpoint")
	wantShown(t, page, demotest.PublicMessages, "went back")

	page.As("Player 2")
	page.Send("/sudoku erase A1 to C3")
	step("history-erase")
	page.Press("Yes, erase")
	wantShown(t, page, demotest.PublicMessages, "Player 2 asks to erase")
	page.As("Player 1")
	step("history-request")
}
