package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

var skyPuzzle, skyProgress, _ = strings.Cut(stuckPuzzle, " ")

// answerRightly answers the practice position on a pad of text.
func (p regular) answerRightly(pad sandbox.Message) sandbox.Message {
	p.w.t.Helper()
	step, err := positionIn(p.w.t, pad).Next(p.w.t.Context())
	p.w.must(err)
	return p.answer(pad, append(step.Place, step.Eliminate...)[0])
}

func TestThreeRightAnswersInARowLearnATechnique(t *testing.T) {
	w := newWorld(t, withoutFiles)
	p := w.regular("One")
	path := p.run("practice")
	whispers(t, path, "Next to learn: Full house", "0 of 3")
	pad := p.tap(path, "Practise Full house")
	says(t, p.answerRightly(pad), "1 of 3")
	done := p.answerRightly(pad)
	says(t, done, "1 of 3") // The same position counts once.

	done = p.answerRightly(p.tap(done, "Another", "Hint"))
	says(t, done, "Right", "0 of 3")
	pad = p.tap(p.answerRightly(p.tap(done, "Another")), "Another")
	board := gridOf(pad)
	c := blanks(board)[0]
	done = p.answerRightly(p.answer(pad, logic.Candidate{Cell: c, Digit: solve(t, board)[c]%9 + 1}))
	says(t, done, "Right", "0 of 3")

	for range 3 {
		done = p.answerRightly(p.tap(done, "Another"))
	}
	says(t, done, "You have learned Full house")
	says(t, p.tap(done, "Next: Hidden single"), "Practice: Hidden single")
	p.tap(p.run("practice full-house"), "Hint") // What is learned stays so.
	w.restart()
	says(t, p.run("stats"), "Techniques learned: 1 of 25", "Next: Hidden single")
	says(t, p.tap(p.run("practice"), "Singles 1/3", "Full house ✓"), "Practice: Full house")

	p.tap(p.run("forget-me"), "Yes, forget me")
	says(t, p.run("practice"), "Next to learn: Full house")
}

func TestAReviewNamesWhatWasNeededTaughtAndSlow(t *testing.T) {
	w := newWorld(t)
	p, other := w.regular("One"), w.regular("Two")
	p.paste("new", stuckPuzzle)
	board := puzzleOf(t, skyProgress)
	solution, empty := solve(t, board), blanks(board)
	taught := strings.TrimSuffix(strings.Split(p.run("hint").Content, "Technique: ")[1], ".")
	taught, _, _ = strings.Cut(taught, ".")
	w.clock.Advance(4 * time.Minute)
	p.run("note " + empty[0].String() + " 123456789") // Marks do not end a pause.
	w.clock.Advance(3 * time.Minute)
	p.run("move " + movesFor(solution, empty[0]))
	w.clock.Advance(time.Hour) // Nobody was looking.
	p.run("move " + movesFor(solution, empty[1]))
	w.clock.Advance(time.Minute)
	recap := other.run("move " + movesFor(solution, empty[2:]...))
	other.run("new") // The recap's button outlasts its game.

	review := p.tap(recap, "Review")
	whispers(t, review, "This puzzle takes: ", "Skyscraper", "You took hints on: "+taught, "for 7:0", "There to find: "+taught)
	pictured(t, review, "Candidates: ")
	says(t, p.tap(review, "Practise "+taught), "Practice: "+taught)
	theirs := other.tap(recap, "Review")
	says(t, theirs, "for 1:0")
	leavesOut(t, theirs, "took hints")
	leavesOut(t, w.regular("Three").tap(recap, "Review"), "paused")
}

func TestAHintBuildsOnMarksWrittenByHand(t *testing.T) {
	w := newWorld(t)
	p := w.regular("One")
	givens, board := puzzleOf(t, skyPuzzle), puzzleOf(t, skyProgress)
	position := logic.Position{Givens: givens, Grid: board}
	step, err := position.Next(t.Context())
	w.must(err)
	position = position.Apply(step)
	next, err := position.Next(t.Context())
	w.must(err)
	var notes []string
	for _, c := range blanks(board) {
		notes = append(notes, fmt.Sprintf("%v %v", c, position.Candidates(c)))
	}
	p.paste("new", stuckPuzzle)
	result := func(hint sandbox.Message) string { return p.tap(hint, "Why?", "Show the result").Content }
	first := result(p.run("hint"))
	p.run("note " + strings.Join(notes, ", "))
	second := result(p.run("hint"))
	if second == first || !strings.Contains(second, next.Eliminate[0].Cell.String()) {
		t.Errorf("want %v after:\n%s\ngot:\n%s", next, first, second)
	}

	saved, err := sudoku.ParseSavedGame(p.run("export").Content)
	w.must(err)
	pasted := p.tap(p.paste("hint", saved.String()), "Why?", "Show the result")
	if third := result(p.tap(pasted, "Remove the marks")); pasted.Content != second || third == first || third == second {
		t.Errorf("a paste with the same marks is taught:\n%s\nand then:\n%s", pasted.Content, third)
	}
}
