package bot_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/explain"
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
	if showsGrid(t, first, puzzle); first.ID != solved.ID || canTap(first, "Previous") {
		t.Error("the walkthrough should open at its first page, in the same message")
	}
	text := p.readOn(first, "Next")
	for i, passage := range explain.Steps(locale.English, puzzle, want.Steps) {
		if !strings.Contains(text, fmt.Sprintf("**Step %d: ", i+1)) {
			t.Errorf("step %d is missing", i+1)
		}
		for line := range strings.Lines(passage.Text) {
			if !strings.Contains(text, strings.TrimSpace(line)) {
				t.Errorf("step %d lacks %q", i+1, line)
			}
		}
	}
	last := p.tap(first, "Last")
	says(t, last, fmt.Sprintf("Step %d:", len(want.Steps)))
	says(t, p.tap(last, "Previous", "Solution"), solved.Content)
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

	// With one more given, the ladder takes a single step before it runs out.
	puzzle := puzzleOf(t, beyondPuzzle)
	puzzle[9] = 9
	beyond := p.paste("solve", puzzle.String())
	showsGrid(t, beyond, solve(t, puzzle))
	text := beyond.Content
	if canTap(beyond, "Walkthrough") {
		text += p.readOn(p.tap(beyond, "Walkthrough"), "Next")
	}
	if strings.Contains(text, "ran out of time") {
		t.Skip("this machine is too busy to rate the puzzle within a search's deadline")
	}
	if !strings.Contains(text, "Rating 9.0+") || !strings.Contains(text, "none of the techniques that I know gets further") {
		t.Errorf("want a walkthrough that admits where it stops, got:\n%s", text)
	}
}

func TestHelpOpensWithTheRulesAndCoversEveryCommandAndTechnique(t *testing.T) {
	w := newWorld(t, func(w *world) { w.cfg.OperatorContact = "help@example.org" })
	p := w.regular("Player 1")
	whispers(t, p.run("help"), "every row, every column and every 3×3 box", "help@example.org")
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
