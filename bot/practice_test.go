package bot_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// positionIn reads a practice position from a message of text, as a player would: the board, then the marks.
func positionIn(t *testing.T, m sandbox.Message) logic.Position {
	t.Helper()
	p := logic.NewPosition(gridOf(m))
	listed := regexp.MustCompile(`([A-I][1-9]) ([1-9]+)`).FindAllStringSubmatch(m.Content[strings.LastIndex(m.Content, "```"):], -1)
	if len(listed) != len(blanks(p.Grid)) {
		t.Fatalf("want the marks of every empty cell in:\n%s", m.Content)
	}
	for _, marks := range listed {
		c, _ := sudoku.ParseCell(marks[1])
		p.RuledOut[c] = sudoku.AllDigits
		for _, d := range marks[2] {
			p.RuledOut[c] &^= sudoku.DigitsOf(sudoku.Digit(d - '0'))
		}
	}
	return p
}

func withoutFiles(w *world) { w.general.SetPermissions(w.Bot(), sandbox.Usual&^sandbox.AttachFiles) }

// answer taps a box, a cell and a digit.
func (p regular) answer(pad sandbox.Message, c logic.Candidate) sandbox.Message {
	p.w.t.Helper()
	return p.tap(pad, pad.Labels()[c.Cell.Box()/3*4+c.Cell.Box()%3], c.Cell.String(), c.Digit.String())
}

func TestPracticeSaysWhyAnAnswerIsWrongAndGoesOn(t *testing.T) {
	w := newWorld(t, withoutFiles)
	p := w.regular("Player 1")
	p.paste("new", plainPuzzle)
	pad := p.run("practice X-Wing")
	whispers(t, pad, "Practice: X-Wing", "rules out")
	position := positionIn(t, pad)
	step, err := position.Next(t.Context())
	if w.must(err); step.Technique != logic.XWing {
		t.Fatalf("the next step is %v", step)
	}
	right, solution := step.Eliminate[0], solve(t, position.Grid)
	says(t, p.answer(pad, logic.Candidate{Cell: right.Cell, Digit: solution[right.Cell]}), "No: "+right.Cell.String()+" turns out to be")
	absent := slices.Collect((sudoku.AllDigits &^ position.Candidates(right.Cell)).All())[0]
	again := p.answer(pad, logic.Candidate{Cell: right.Cell, Digit: absent})
	says(t, again, "not among the marks")
	says(t, p.tap(again, "Hint"), explain.Describe(locale.English, logic.XWing), "Look at")
	says(t, p.tap(again, "Hint", "Answer"), "This rules out "+right.Digit.String())

	done := p.answer(again, right)
	whispers(t, done, "Right: "+right.Cell.String()+" cannot be")
	if next := p.tap(done, "Another"); next.ID != pad.ID || positionIn(t, next) == position {
		t.Errorf("want another position in the same message, not:\n%s", next.Content)
	}
	w.settled(w.general, plainWith(t))
	says(t, p.finish(plainWith(t)), "0 hints")
}

func TestASharedPositionIsTriedInPrivateEvenAfterARestart(t *testing.T) {
	w := newWorld(t, withoutFiles)
	p, other := w.regular("Player 1"), w.regular("Player 2")
	pad := p.run("practice hidden-single")
	position := positionIn(t, pad)
	shared := p.tap(pad, "Hint", "Share")
	says(t, shared, "Shared by Player 1")
	leavesOut(t, shared, "Look at")
	w.restart()
	theirs := other.tap(shared, "Try it")
	if shared.Private() || !theirs.Private() || positionIn(t, shared) != position || positionIn(t, theirs) != position {
		t.Fatalf("want the same position in public and then in private:\n%s\n%s", shared.Content, theirs.Content)
	}
	step, err := position.Next(t.Context())
	w.must(err)
	whispers(t, other.answer(theirs, step.Place[0]), "Right:")
	whispers(t, p.run("board"), "no game")
}

func TestPracticeListsItsTechniquesAndKnowsTheirNames(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	path := p.run("practice")
	var all []string
	for _, technique := range generate.PracticeTechniques() {
		all = append(all, explain.Name(locale.English, technique))
	}
	whispers(t, p.tap(path, "All techniques"), all...)
	for _, chapter := range path.Labels()[1:6] {
		for _, name := range p.tap(path, chapter).Labels() {
			if name != "Back" && (!slices.Contains(all, name) || strings.HasPrefix(name, "Direct")) {
				t.Errorf("%s has %s", chapter, name)
			}
		}
	}
	pictured(t, p.tap(path, "Wings 0/5", "W-Wing"), "Candidates: ")

	if got := p.Autocomplete("/sudoku practice xy"); len(got) < 3 || string(got[0].Value) != `"xy-wing"` {
		t.Errorf("xy suggests %v", got)
	}
	for typed, answer := range map[string]string{
		"xy wing": "Practice: XY-Wing", "SKY": "Practice: Skyscraper", explain.Name(locale.Languages()[1], logic.NakedPair): "Practice: Naked pair",
		"wing": "several techniques: `x-wing`", "search": "not a technique", "@everyone": "not a technique",
	} {
		whispers(t, p.run("practice", sandbox.Arg{Name: "technique", Value: typed}), answer)
	}
}

// The sandbox fails the test for any message or button past Discord's limits.
func TestEveryTechniqueCanBePractised(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws a position for each technique")
	}
	w := newWorld(t)
	p := w.regular("Player 1")
	for i, technique := range generate.PracticeTechniques() {
		l := locale.Languages()[i%3]
		p.User.SetLocale(string(l))
		answer := p.tap(p.run("practice "+string(technique)), l.Say("button.hint"), l.Say("button.answer"))
		if says(t, answer, explain.Name(l, technique)); !technique.Places() {
			pictured(t, answer)
		}
	}
}

func TestAPracticePositionOpensOnTheTouchBoard(t *testing.T) {
	w := newWorld(t, withTouchBoard, withoutFiles)
	p := w.regular("Player 1")
	pad := p.run("practice skyscraper")
	page := enter(t, boardLink(t, p.Player, pad))
	board := gridOf(pad)
	c := blanks(board)[0]
	board[c] = solve(t, board)[c]
	page.act(writing("digit", board[c], c))
	enter(t, boardLink(t, p.Player, pad)).awaitGrid(board) // A second link finds the work kept.
	if whispers(t, p.run("board"), "no game"); len(w.general.Messages()) > 0 {
		t.Error("practice showed in the channel")
	}
}

func TestThePadAfterAWrongAnswerCarriesTheLink(t *testing.T) {
	w := newWorld(t, withTouchBoard, withoutFiles)
	p := w.regular("Player 1")
	pad := p.run("practice skyscraper")
	board := gridOf(pad)
	c := blanks(board)[0]
	again := p.answer(pad, logic.Candidate{Cell: c, Digit: solve(t, board)[c]}) // A true digit is never ruled out.
	if link, _ := again.Component("Open board"); link.URL == "" || !slices.Equal(again.Labels(), pad.Labels()) {
		t.Errorf("got %q with the link %q, want %q", again.Labels(), link.URL, pad.Labels())
	}
}

func TestATextBoardShowsTheEntriesThatAnAvoidableRectangleRestsOn(t *testing.T) {
	w := newWorld(t, withoutFiles)
	position := w.regular("One").run("practice avoidable-rectangle")
	if says(t, position, "is an entry"); !strings.Contains(strings.Split(position.Content, "```")[1], "'") {
		t.Errorf("no entry is marked in:\n%s", position.Content)
	}
}
