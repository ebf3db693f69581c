package bot_test

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

// solveOnPage fills the blanks from an index on, and so finishes the game.
func (tb *table) solveOnPage(page *socket, from int) {
	for i := from; i < len(tb.blanks); i++ {
		tb.breathe()
		page.act(tb.right(i))
	}
}

func TestTheChannelSeesAGameThatAPageStarts(t *testing.T) {
	tb := newTable(t)
	page := enter(t, tb.link(tb.ada))
	tb.solveOnPage(page, 0)
	tb.ada.AwaitText("Solved!")

	page.act(object{"do": "next"})
	tb.givens = page.game.grid()
	tb.solution, tb.blanks = solve(t, tb.givens), blanks(tb.givens)
	board := tb.settled(tb.general, tb.givens)
	tb.solveOnPage(page, 0)
	tb.ada.Await(func(m sandbox.Message) bool { return m.ID == board.ID && strings.Contains(m.Content, "Solved!") })
}

func TestARefusedActionSentAgainIsStillRefused(t *testing.T) {
	w := newWorld(t, withTouchBoard)
	tb := w.table("/sudoku new puzzle:" + expertPuzzle)
	page := enter(t, tb.link(tb.ada))
	clash := page.actMessage(writing("digit", 4, 0))
	for try := range 2 {
		if r := page.ask(clash); !r.Refused || r.Text == "" {
			t.Errorf("try %d got %+v", try+1, r)
		}
	}
}

func TestALinkCarriesNoModeratorsPower(t *testing.T) {
	tb := newTable(t)
	ada := enter(t, tb.link(tb.ada))
	for i := range 5 {
		ada.act(tb.right(i))
	}
	page := enter(t, tb.link(tb.player("Mo", sandbox.ManageMessages)))
	if r := page.act(writing("digit", 0, tb.blanks[:5]...)); r.Panel != nil {
		page.act(r.Panel.Buttons[0].Action)
	}
	if page.game.grid() != tb.with(5) {
		t.Errorf("a moderator's link erased another's digits without consent: %v", page.game.grid())
	}
}
