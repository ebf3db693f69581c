package game_test

import (
	"errors"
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
	g.do(1, game.Restart{Confirmed: true})
	g.do(1, enter("A46"))
	g.do(1, game.Restart{Confirmed: true})
	g.do(1, game.Rewind{})
	g.holds("A4", 6)
	g.refuses(1, game.Rewind{}, game.CannotRestore)
	g.do(1, game.GoBack{To: 1})
	g.holds("A3", 4)
	g.holds("A4", 0)
	g.refuses(1, game.GoBack{To: 99}, game.NoSuchPoint)
}

func TestLastCorrectIsJustBeforeThingsWentWrong(t *testing.T) {
	g := newTable(t)
	for _, move := range []string{"A31", "A34", "B27", "A42", "C11", "A40", "I13"} { // A3 = 1 and A4 = 2 are wrong.
		g.do(1, enter(move))
		if move == "C11" && g.LastCorrect() != 3 {
			t.Errorf("the last correct point is %d, want 3", g.LastCorrect())
		}
	}
	if g.LastCorrect() != g.Latest {
		t.Errorf("the last correct point is %d, want the present", g.LastCorrect())
	}
}

func TestAModeratorTakesBackAllOfOnePlayer(t *testing.T) {
	g := newTable(t)
	g.do(1, enter("A34", "B27"))
	g.do(2, confirmed(enter("A31", "B20")))
	g.do(2, game.FillNotes{})
	g.do(1, enter("A46"))
	g.do(2, enter("I12"))
	g.refuses(1, game.TakeBack{Seat: 2}, game.NotAModerator)
	g.do(3, game.ByModerator{Action: game.TakeBack{Seat: 2}})

	want := newTable(t)
	want.do(1, enter("A34", "B27", "A46"))
	if g.Sheet() != want.Sheet() {
		t.Errorf("the board is %v with marks %v", g.Board(), g.Notes())
	}
	g.refuses(2, game.Undo{}, game.NothingToUndo)
	g.do(3, game.Undo{Confirmed: true})
	g.holds("I1", 2)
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
	g.do(1, game.Reveal{Confirmed: true})
}

func TestAnActionSaysHowMuchHistoryItNeeds(t *testing.T) {
	g := newTable(t)
	g.do(1, enter("A34"))
	g.do(1, enter("A46"))
	g.do(2, enter("B27"))
	if got := g.Needs(1, enter("A68")); got != g.Latest {
		t.Errorf("a move needs the events after %d, want none", got)
	}
	g.Tail = g.Tail[g.Needs(1, game.Undo{}):]
	g.do(1, game.Undo{})
	if _, err := g.Apply(1, noon, game.Undo{}); !errors.Is(err, game.ErrShortTail) {
		t.Errorf("got %v, want ErrShortTail", err)
	}
}
