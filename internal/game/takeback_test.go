package game_test

import (
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

func TestTakingBackLeavesTheOthersWorkAndCanBePutBack(t *testing.T) {
	g, want := newTable(t), newTable(t)
	both := func(a game.Action) {
		g.do(1, a)
		want.do(1, a)
	}
	mark := func(d sudoku.Digit) game.Note { return game.Note{{Cell: cell("I1"), Add: sudoku.DigitsOf(d)}} }
	both(enter("A34", "B27"))
	both(mark(1))
	both(game.SaveCheckpoint{})
	g.do(2, confirmed(enter("A31", "B20", "I22")))
	g.do(2, game.Note{{Cell: cell("I1"), Clear: true}})
	g.do(2, game.SaveCheckpoint{})
	g.do(1, confirmed(enter("A30"))) // Clearing up after them loses nothing.
	both(enter("A46"))
	both(mark(3))
	wrecked := g.Sheet()

	g.do(1, game.TakeBack{Seat: 2})
	if g.Sheet() != want.Sheet() || g.Checkpoint != want.Checkpoint {
		t.Errorf("the board is %v with marks %v, and the checkpoint is #%d", g.Board(), g.Notes(), g.Checkpoint)
	}
	for _, a := range []game.Action{game.Undo{}, mark(2), game.TakeHint{}, game.Ending{Verb: game.Replaced, Confirmed: true}, game.TakeBack{Seat: 1}} {
		g.refuses(2, a, game.IsLockedOut)
	}
	g.refuses(1, game.PutBack{Seat: 2}, game.NotAModerator)
	g.do(3, game.ByModerator{Action: game.PutBack{Seat: 2}})
	if g.Sheet() != wrecked {
		t.Errorf("putting back gave %v", g.Board())
	}
	g.do(2, mark(2))
}

func TestWhoseConsentTakingBackNeeds(t *testing.T) {
	g, _ := twoPlayers(t)
	g.refuses(3, game.TakeBack{Seat: 2}, game.NotPlayed)
	g.refuses(2, game.TakeBack{Seat: 1}, game.NeedsSecond) // They came later.
	for _, answer := range []game.Action{game.Accept(g.Request(2)), game.Decline(g.Request(2))} {
		g.refuses(1, answer, game.NotAThird)
		g.refuses(3, answer, game.NotAThird)
	}
	g.do(3, game.FillNotes{})
	g.refuses(1, game.TakeBack{Seat: 2}, game.NeedsSecond)
	g.do(2, g.answers(1)) // The target cannot outdate it.
	g.do(3, game.Accept(g.Request(1)))
	if g.HasDigit(2) || len(g.Requests(g.now)) > 0 {
		t.Errorf("the board is %v, and %v stand", g.Board(), g.Requests(g.now))
	}
}

func TestTwoVandalsStayTakenBack(t *testing.T) {
	g := newTable(t)
	g.do(1, enter("A34"))
	g.do(2, confirmed(enter("A31")))
	g.do(3, confirmed(enter("A32")))
	g.now = g.now.Add(2 * time.Hour)
	g.do(1, game.TakeBack{Seat: 2})
	g.do(1, game.TakeBack{Seat: 3})
	g.holds("A3", 4)
}

func TestTakingBackReopensForADayAndMakesRoomInAFullHistory(t *testing.T) {
	g := newTable(t)
	g.do(1, enter("A34"))
	for i := 0; g.Latest < game.MaxHistory; i++ {
		history := g.Unsaved // Each action copies it, so it is kept aside.
		g.Unsaved = nil
		g.do(2, game.Paint{Cells: []sudoku.Cell{0}, Colour: game.Colour(1 + i%2)})
		g.Unsaved = append(history, g.Unsaved...)
	}
	g.refuses(1, enter("A46"), game.HistoryFull)
	g.now = g.now.Add(2 * time.Hour)
	g.do(2, game.Ending{Verb: game.GaveUp, Confirmed: true})
	late := *g
	late.now = g.now.Add(25 * time.Hour)
	late.refuses(1, game.TakeBack{Seat: 2}, game.NoActions)

	g.do(1, game.TakeBack{Seat: 2})
	g.finish(1)
	if got := g.Results(); len(got) != 1 || got[0].Cells != 1 || !got[0].Assisted {
		t.Errorf("results %+v, want the one cell found before the solution was shown", got)
	}
}
