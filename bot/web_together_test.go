package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"github.com/sudokubot/sudokubot/sudoku"
)

func TestARequestWaitsOnThePageUntilItIsOpened(t *testing.T) {
	tb := newTable(t)
	cy := tb.regular("Cy")
	page := openPage(t, tb.link(tb.ada))
	page.fill(tb.solution, tb.blanks[:4]...)
	page.shows(tb.with(4))

	cy.askToEnd(cy.run("new"))
	page.WaitText("Cy is asking for consent")
	page.look("request")
	page.tool("request")
	page.WaitText("Cy asks to end this game")
	page.press("Keep playing")
	page.WaitCount("#request[hidden]", 1)

	asker := openPage(t, tb.link(cy.Player))
	eraseAll := func() {
		asker.Touch(cellOnPage(tb.blanks[0]))
		asker.Chord(input.ControlLeft, input.KeyA)
		asker.Key(input.Delete)
		asker.press("Yes, change it")
		page.WaitCount("#request:not([hidden])", 1)
	}
	asker.shows(tb.with(4))
	eraseAll()
	page.fill(tb.solution, tb.blanks[4]) // Playing on neither answers it nor loses it.
	page.tool("request")
	page.press("Keep playing")
	asker.WaitText("Your request was turned down")

	eraseAll()
	page.tool("request")
	page.press("Accept")
	page.shows(tb.givens)
}

func TestEveryNameAtTheBoardCanBeSeenOnAPhone(t *testing.T) {
	tb := newTable(t)
	page := openPage(t, tb.link(tb.ada))
	for i := range 11 {
		enter(t, tb.link(tb.player(fmt.Sprint("Guest number ", i+1))))
	}
	page.WaitText("+8")
	page.look("crowd")
	page.Touch("#people")
	page.WaitCount("#menu[open] #everyone li", 12)
	page.Screenshot("touch-everyone")
}

func TestDigitFirstByKeyboardWritesInTheFocusedCell(t *testing.T) {
	tb := newTable(t)
	page, c := openPage(t, tb.link(tb.ada)), tb.blanks[0]
	page.Touch(cellOnPage(c))
	page.Key(input.KeyD, input.Key('0'+tb.solution[c]), input.Enter)
	page.shows(tb.with(1))
}

func TestPracticeOnThePageSetsATaskAndJudgesTheAnswer(t *testing.T) {
	w := newWorld(t, withTouchBoard, withoutFiles)
	p := w.player("Ada")
	pad := p.Run("/sudoku practice x-wing").Message
	position := positionIn(t, pad)
	step, err := position.Next(t.Context())
	w.must(err)
	right := step.Eliminate[0]

	page := openPage(t, boardLink(t, p, pad))
	page.WaitText("X-Wing: rule out a mark")
	page.look("practice")
	page.Touch(cellOnPage(right.Cell))
	page.key(solve(t, position.Grid)[right.Cell])
	page.WaitText("No: " + right.Cell.String() + " turns out to be")
	page.Screenshot("touch-practice-wrong")
	page.press("Undo")
	page.key(right.Digit)
	page.WaitText("Right")
	page.Screenshot("touch-practice-right")
	page.press("Another position")
	page.Wait(`(first) => `+gridScript+` !== first`, position.Grid.String())
	page.WaitText("X-Wing: rule out a mark")
}

func TestPracticeOnThePageJudgesSeveralMarksAtOnce(t *testing.T) {
	w := newWorld(t, withTouchBoard, withoutFiles)
	p := w.player("Ada")
	pad := p.Run("/sudoku practice x-wing").Message
	position := positionIn(t, pad)
	step, err := position.Next(t.Context())
	w.must(err)
	right, solution := step.Eliminate[0], solve(t, position.Grid)
	empty := blanks(position.Grid)
	wrong := empty[slices.IndexFunc(empty, func(c sudoku.Cell) bool { return solution[c] == right.Digit })]

	page := enter(t, boardLink(t, p, pad))
	wantVerdict := func(action object, want string) {
		t.Helper()
		w.breathe()
		if r := page.act(action); r.Panel == nil || !strings.Contains(r.Panel.Text, want) {
			t.Fatalf("%v got %+v, want %q", action, r.Panel, want)
		}
	}
	wantVerdict(writing("out", right.Digit, right.Cell, wrong), "No: "+wrong.String())
	page.act(object{"do": "undo"})
	stage := object{"do": "hint"}
	for range 3 {
		w.breathe()
		stage = page.act(stage).Panel.Buttons[0].Action
	}
	wantVerdict(stage, "0 of 3") // Taking a hint's step ends the exercise too, and earns nothing.
}
