package bot_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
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
	page.WaitText("pencilled in all candidates")
	page.shows(tb.givens)
	page.look("mini")
	for i, c := range tb.blanks {
		if i == len(tb.blanks)-2 { // The last two digits set off a ripple, and the wave.
			page.AllowMotion()
		}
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

func TestAKillerIsPlayedOnThePage(t *testing.T) {
	const title, setter = "<img src=x> & co", "**{{.Setter}}**"
	w := newWorld(t, withTouchBoard)
	rules, givens, err := generate.Kind{Variant: "killer"}.Puzzle(t.Context(), rand.New(rand.NewPCG(1, 0)), logic.Medium, generate.None)
	w.must(err)
	saved := sudoku.SavedGame{Givens: givens, Rules: rules, Title: title, Setter: setter, Ruleset: "Mind the <b>cages</b>."}
	tb := w.tableWith("/sudoku new puzzle:"+saved.Link(), rules)
	page := openPage(t, tb.link(tb.ada))
	page.WaitText(title)
	page.WaitText(setter)
	page.press("Rules")
	page.WaitText("Mind the <b>cages</b>.")
	page.Screenshot("touch-killer-rules")
	page.press("Close")

	cage := rules.Clues()[slices.IndexFunc(rules.Clues(), func(c sudoku.Clue) bool {
		return len(c.Cells) == 2 && c.Value < 9 && givens[c.Cells[0]]+givens[c.Cells[1]] == 0
	})]
	page.labels(cage.Cells[1], "must sum to")
	page.Touch(cellOnPage(cage.Cells[0]))
	page.Key(input.KeyF)
	page.WaitText("Its digits are")
	page.labels(cage.Cells[0], "centre marks")
	page.fits()
	page.Screenshot("touch-killer")
	page.key(slices.Max(slices.Collect(rules.Candidates(givens, cage.Cells[0]).All())))
	page.WaitCount("#refused:not([hidden])", 1)
	if why := page.Text("#refused"); !strings.Contains(why, "must sum to") {
		t.Errorf("the refusal does not name the cage: %s", why)
	}
	page.Screenshot("touch-killer-refused")

	page.tool("hint")
	page.press("Why?")
	page.WaitText("Show the result")
	page.Screenshot("touch-killer-hint")
	page.press("Close")
	tb.solveOnPage(enter(t, tb.link(tb.ada)), 1)
	page.fill(tb.solution, tb.blanks[0])
	page.WaitText("Solved!")
}

func TestOutsideCluesFitAPhone(t *testing.T) {
	w := newWorld(t, withTouchBoard)
	givens, err := sudoku.Parse(expertPuzzle)
	w.must(err)
	solution := solve(t, givens)
	setup := sudoku.Setup{Size: 9}
	for _, corner := range [][4]int{{-1, 0, 0, 1}, {7, 9, 8, 8}, {9, 1, 8, 0}, {1, -1, 0, 0}} { // A place, and the first cell of its diagonal.
		clue := sudoku.Clue{Kind: "littlekillersum", Place: [2]int(corner[:2])}
		for row, column := corner[2], corner[3]; min(row, column) >= 0 && max(row, column) < 9; row, column = row+corner[2]-corner[0], column+corner[3]-corner[1] {
			c := sudoku.CellAt(row, column)
			clue.Cells, clue.Value = append(clue.Cells, c), clue.Value+int(solution[c])
		}
		setup.Clues = append(setup.Clues, clue)
	}
	rules, err := sudoku.NewRules(setup)
	w.must(err)
	tb := w.tableWith("/sudoku new puzzle:"+(&sudoku.SavedGame{Givens: givens, Rules: rules}).Link(), rules)
	page := openPage(t, tb.link(tb.ada))
	page.WaitCount("#over text", 4)
	page.fill(tb.solution, tb.blanks[0])
	page.Screenshot("touch-outside")
	if cut := page.Eval(`() => [...document.querySelectorAll("#over text")].filter((text) => {
		const [box, paper] = [text, document.querySelector("#paper")].map((node) => node.getBoundingClientRect());
		return box.left < paper.left || box.top < paper.top || box.right > Math.min(paper.right, innerWidth) || box.bottom > paper.bottom;
	}).map((text) => text.textContent).join()`); cut != "" {
		t.Errorf("these clues are off the paper: %s", cut)
	}
}
