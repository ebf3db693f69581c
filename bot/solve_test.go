package bot_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// readOn turns a message's pages to the last, and returns them all.
func (p regular) readOn(page sandbox.Message, next string) (text string) {
	p.w.t.Helper()
	for text = page.Content; canTap(page, next); text += "\n" + page.Content {
		page = p.tap(page, next)
	}
	return text
}

func TestSolveGivesTheSolutionRatingAndEveryStep(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	puzzle := puzzleOf(t, ".........2.64..9...3.....64.....7.5.52.9......1...3..66..39..4...8......953..61..")
	want, err := logic.Explain(t.Context(), puzzle)
	w.must(err)
	solved := p.paste("solve", puzzle.String())
	whispers(t, solved, "exactly one solution", "Rating 4.2 (Expert)", explain.Name(locale.English, want.Technique))
	showsGrid(t, solved, solve(t, puzzle))
	leavesOut(t, solved, "earn nothing", "earn no more cells")

	first := p.tap(solved, "Walkthrough")
	if first.ID != solved.ID || canTap(first, "Previous") {
		t.Error("the walkthrough should open at its first page, in the same message")
	}
	walk, err := logic.NewPosition(puzzle).Walk(t.Context())
	w.must(err)
	showsGrid(t, first, walk[len(walk.Fold()[0])].Position.Grid) // A page of singles shows the digits that it places.
	page := first
	for i, part := range walk.Fold() {
		if i > 0 {
			page = p.tap(page, "Next")
		}
		says(t, page, explain.Page(locale.English, part).Text)
		if from := part[0]; from.Position.NeedsMarks(from.Step) && len(part) == 1 && len(page.Attachments) != 1 {
			t.Errorf("%v has no picture", from.Step)
		}
	}
	if canTap(page, "Next") {
		t.Errorf("the walkthrough goes on after:\n%s", page.Content)
	}
	hardest := p.tap(first, "Hardest step")
	says(t, hardest, fmt.Sprintf("Step %d of %d: XY-Wing", walk.Hardest()+1, len(walk)))
	showsGrid(t, hardest, walk[walk.Hardest()].Position.Grid)
	says(t, p.tap(first, "Last"), page.Content)
	says(t, p.tap(page, "Previous", "Solution"), solved.Content)

	text := p.readOn(p.tap(first, "Every single"), "Next")
	for i := range walk {
		if !strings.Contains(text, explain.Page(locale.English, walk[i:i+1]).Text) {
			t.Errorf("unfolded, step %d is not explained", i+1)
		}
	}
}

func TestAWalkthroughStartsFromThePlayersWorkWithoutItsMistakes(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	first := p.tap(p.paste("solve", plainPuzzle+" "+plainWith(t, "A3 1", "B2 7").String()), "Walkthrough")
	says(t, first, "The work in A3 is wrong", fmt.Sprintf("of %d**", len(blanks(plainWith(t)))-1))
	finished := p.tap(p.paste("solve", plainPuzzle+" "+solve(t, plainWith(t)).String()), "Walkthrough")
	says(t, finished, fmt.Sprintf("of %d**", len(blanks(plainWith(t)))))
}

func TestInkalasPuzzleIsWalkedToItsEnd(t *testing.T) {
	if testing.Short() {
		t.Skip("each page works out the whole walk")
	}
	w := newWorld(t)
	p := w.regular("Player 1")
	const inkala = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
	solved := p.paste("solve", inkala)
	says(t, solved, "Rating 9.0+")
	first := p.tap(solved, "Walkthrough")
	says(t, first, "Step 1 of", "The techniques run out here", "search")
	leavesOut(t, p.tap(first, "Hardest step"), "run out")
	last := p.tap(first, "Last")
	for _, c := range blanks(gridOf(last)) {
		says(t, last, fmt.Sprintf("%v=%v", c, gridOf(solved)[c]))
	}
}

func TestSolveCountsSolutionsAndAdmitsItsLimits(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	pair := solve(t, plainWith(t))
	pair[32], pair[35], pair[41], pair[44] = 0, 0, 0, 0 // D6, D9, E6 and E9 hold a 1 and a 3 either way round.
	whispers(t, p.paste("solve", pair.String()), "has 2 solutions", "D6 = 1")

	// Eight scattered givens take many times longer to count than a search may run.
	sparse := p.paste("solve", "1...........2...........3...4...........5...........6...7...........8............")
	if !regexp.MustCompile(`has more than \d{1,3}(,\d{3})* solutions`).MatchString(sparse.Content) || !sparse.Private() {
		t.Errorf("want a lower bound, got:\n%s", sparse.Content)
	}
	if g := gridOf(sparse); solve(t, g) != g {
		t.Errorf("%v is not a solution", g)
	}
}

func TestHelpOpensWithThreeLinesAndCoversEveryCommandAndTechnique(t *testing.T) {
	w := newWorld(t, func(w *world) { w.cfg.OperatorContact = "help@example.org" })
	p := w.regular("Player 1")
	if first := p.run("help").Content; strings.Count(first, "\n") != 3 { // And the contact.
		t.Errorf("want three lines, not:\n%s", first)
	}
	whispers(t, p.tap(p.run("help"), "Rules"), "every row, every column and every 3×3 box", "help@example.org")
	for _, l := range locale.Languages() {
		p.User.SetLocale(string(l))
		var topics []string
		for _, topic := range []string{"commands", "compete", "techniques"} {
			topics = append(topics, p.readOn(p.tap(p.run("help"), l.Say("button.help_"+topic)), l.Say("button.next")))
		}
		text := strings.Join(topics, "\n")
		for _, u := range p.Usages() {
			if u.Path != "sudoku help" && !strings.Contains(text, "`/"+u.Path) {
				t.Errorf("%s: help leaves out /%s", l, u.Path)
			}
		}
		for _, technique := range logic.Techniques() {
			if !strings.Contains(text, explain.Describe(l, technique)) {
				t.Errorf("%s: help leaves out %s", l, technique)
			}
		}
	}
}
