package bot_test

import (
	"slices"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"github.com/sudokubot/sudokubot/sudoku"
)

// tableWith is [world.table] for a command that starts a game with certain rules.
func (w *world) tableWith(command string, rules sudoku.Rules) *table {
	tb := &table{world: w, ada: w.player("Ada")}
	tb.board = tb.ada.Run(command).Message
	s := enter(w.t, tb.link(tb.ada))
	defer s.Close()
	tb.givens = s.game.grid()
	tb.blanks = slices.DeleteFunc(blanks(tb.givens), func(c sudoku.Cell) bool { return !rules.Has(c) })
	var err error
	tb.solution, _, err = rules.Solve(w.t.Context(), tb.givens)
	w.must(err)
	return tb
}

func TestAMiniIsPlayedOnThePage(t *testing.T) {
	w := newWorld(t, withTouchBoard)
	rules, err := sudoku.NewRules(sudoku.Setup{Size: 6})
	w.must(err)
	tb := w.tableWith("/sudoku new size:6", rules)
	page := openPage(t, tb.link(tb.ada))
	page.WaitCount("[role=gridcell]", 36)
	page.WaitCount("#keys button", 6)
	page.Touch(cellOnPage(tb.blanks[0]))
	page.Key(input.Digit7, input.KeyF)
	page.WaitText("filled all candidates")
	page.shows(tb.givens)
	page.look("mini")
	for _, c := range tb.blanks {
		w.breathe()
		page.fill(tb.solution, c)
	}
	page.WaitText("Solved!")

	page.press("Next game")
	page.WaitText("A new game has begun")
	page.WaitCount("[role=gridcell]", 36)
	page.tool("more")
	page.press("Another kind of game")
	page.choose("size", "4")
	page.choose("variant", "thermo")
	page.choose("level", "master")
	page.press("Start the game")
	page.WaitText("4×4 Thermo · Easy")
	page.WaitCount("[role=gridcell]", 16)
	page.look("thermo-4")
}
