package game_test

import (
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

func TestRedoGoesForwardUntilSomethingNewIsDone(t *testing.T) {
	g := newTable(t)
	for range 40 {
		g.do(1, g.answers(1))
	}
	want := g.Board()
	for _, a := range []game.Action{game.Undo{}, game.Redo{}} {
		for range 40 {
			g.do(1, a)
		}
	}
	g.refuses(1, game.Redo{}, game.NothingToRedo)
	if g.Board() != want || g.Latest != 120 {
		t.Errorf("the board is %v at point %d, want %v at 120", g.Board(), g.Latest, want)
	}
	g.do(1, game.Undo{})
	g.do(1, g.answers(2))
	g.refuses(1, game.Redo{}, game.NothingToRedo)
}

func TestUndoSkipsADigitThatWouldClash(t *testing.T) {
	g := newTable(t)
	g.do(1, enter("I13"))
	g.do(1, enter("B22", "A46"))
	g.do(1, enter("B20", "A40"))
	g.do(2, enter("B32"))
	g.do(1, game.Undo{})
	g.holds("A4", 6)
	if got := g.last().Skipped; !slices.Equal(got, enter("B22").Moves) {
		t.Errorf("skipped %v, want the 2 of B2", got)
	}

	g.do(1, enter("A40"))
	g.do(2, enter("A66"))
	if r := g.refuses(1, game.Undo{}, game.WouldClash); r.Cell != cell("A4") || r.Other != cell("A6") {
		t.Errorf("the clash is of %v with %v, want A4 with A6", r.Cell, r.Other)
	}
	g.refuses(1, game.Undo{}, game.Overtaken)
	g.do(1, game.Undo{})
	g.holds("I1", 0)
}

func TestACheckpointIsOneStepBackAndForwardAgain(t *testing.T) {
	for _, mode := range []game.Mode{game.Shared, game.Daily, game.Race} {
		g := newTable(t)
		g.Mode = mode
		g.refuses(1, game.BackToCheckpoint{}, game.NoCheckpoint)
		g.do(1, g.answers(2))
		g.do(1, game.SaveCheckpoint{})
		saved := g.Board()
		for range 10 {
			g.now = g.now.Add(time.Minute)
			g.do(1, g.answers(1))
		}
		ahead := g.Board()
		g.do(1, game.BackToCheckpoint{})
		back := g.Board()
		g.do(1, game.Undo{})
		if back != saved || g.Board() != ahead || g.Played != 10*time.Minute {
			t.Errorf("%s: back to %v and forward to %v, after %v", mode, back, g.Board(), g.Played)
		}
	}
}

func TestEveryClearedBoardCanComeBack(t *testing.T) {
	g := newTable(t)
	g.do(1, enter("A34"))
	g.do(1, game.Ending{Verb: game.Restarted, Confirmed: true})
	g.do(1, enter("A46"))
	g.do(1, game.Ending{Verb: game.Restarted, Confirmed: true})
	g.do(1, game.GoBack{To: g.Cleared - 1})
	g.holds("A4", 6)
	g.do(1, game.GoBack{To: 1})
	g.holds("A3", 4)
	g.holds("A4", 0)
	g.refuses(1, game.GoBack{To: 99}, game.NoSuchPoint)
}

func TestLastCorrectIsJustBeforeThingsWentWrong(t *testing.T) {
	g := newTable(t)
	lastCorrect := func() game.Point {
		r := g.Replay(g.Latest)
		r.Add(g.Unsaved)
		return r.Correct
	}
	for _, move := range []string{"A31", "A34", "B27", "A42", "C11", "A40", "I13"} { // A3 = 1 and A4 = 2 are wrong.
		g.do(1, enter(move))
		if move == "C11" && lastCorrect() != 3 {
			t.Errorf("the last correct point is %d, want 3", lastCorrect())
		}
	}
	if lastCorrect() != g.Latest {
		t.Errorf("the last correct point is %d, want the present", lastCorrect())
	}
}

func TestImportedProgressIsCheckedAndIsNotUndone(t *testing.T) {
	var progress sudoku.SavedGame
	progress.Entries[cell("A3")] = 1
	g := newTable(t)
	g.Checking = game.Instant
	g.refuses(1, game.Import{Progress: progress}, game.WrongImport)
	progress.Entries[cell("A3")] = 5
	g.refuses(1, game.Import{Progress: progress}, game.ClashGiven)
	progress.Entries[cell("A3")] = 4
	g.do(1, game.Import{Progress: progress})
	g.refuses(1, game.Undo{}, game.NothingToUndo)
	g.holds("A3", 4)
	if g.Cells(1) != 0 {
		t.Error("an imported digit was earned")
	}
}

func TestAnExportCarriesEveryKindOfMark(t *testing.T) {
	g, copied := newTable(t), newTable(t)
	g.do(1, game.FillNotes{})
	g.do(1, game.Note{{Cell: cell("A3"), RuleOut: sudoku.DigitsOf(1)}, {Cell: cell("B2"), Place: game.Corner, Add: sudoku.DigitsOf(7)}})
	g.do(1, enter("A46"))
	copied.do(1, game.Import{Progress: g.Saved()})
	if copied.Sheet() != g.Sheet() {
		t.Errorf("got %v, want %v", copied.Saved(), g.Saved())
	}
}

func TestAFullHistoryTakesOnlyAnEnding(t *testing.T) {
	g := newTable(t)
	g.Latest = game.MaxHistory - 1
	g.do(1, enter("A34"))
	g.refuses(1, enter("A46"), game.HistoryFull)
	g.do(1, game.Ending{Verb: game.GaveUp, Confirmed: true})
}

func TestAnUndoReadsOneEventAndAMoveNone(t *testing.T) {
	g := newTable(t)
	g.do(1, enter("A34"))
	g.do(2, enter("A46"))
	g.do(2, enter("B27"))
	if move, undo := g.Needs(1, enter("A68")), g.Needs(1, game.Undo{}); move != nil || undo.At != 0 || undo.To != 1 {
		t.Errorf("a move needs %+v, and an undo the events from %d to %d", move, undo.At, undo.To)
	}
}

func TestGoingBackChangesNoDigitsOwner(t *testing.T) {
	g := newTable(t)
	g.do(1, game.Import{})
	g.do(2, enter("A34", "A46"))
	g.do(2, game.Undo{})
	g.do(1, enter("A34"))
	g.do(2, game.GoBack{To: 1})
	if by := g.Squares[cell("A3")].By; by != 1 {
		t.Errorf("A3 has gone to seat %d", by)
	}
}

func TestPuttingTheMarksBackRestoresThem(t *testing.T) {
	g := newTable(t)
	g.do(1, game.Note{{Cell: cell("A3"), Add: sudoku.DigitsOf(1, 4)}})
	want := g.Sheet()
	g.do(1, game.Note{{Cell: cell("A3"), RuleOut: sudoku.DigitsOf(4)}})
	g.do(1, game.Reopen{cell("A3")})
	if g.Sheet() != want {
		t.Errorf("A3 has %+v", g.Squares[cell("A3")].Pencil)
	}
}
