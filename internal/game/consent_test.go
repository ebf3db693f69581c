package game_test

import (
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// twoPlayers returns a game in which seats 1 and 2 have placed ten digits each, and those digits.
func twoPlayers(t *testing.T) (*table, []game.Move) {
	g := newTable(t)
	moves := g.answers(20).Moves
	g.do(1, game.Enter{Moves: moves[:10]})
	g.do(2, game.Enter{Moves: moves[10:]})
	return g, moves
}

func TestThreeOfOthersDigitsInTenMinutes(t *testing.T) {
	g, moves := twoPlayers(t)
	g.do(3, erasing(moves[:2]))
	g.refuses(3, erasing(moves[2:4]), game.NeedsSecond)
	g.now = g.now.Add(5 * time.Minute)
	g.do(3, erasing(moves[2:3]))
	g.do(3, game.Undo{})
	g.refuses(3, game.Redo{}, game.Theirs)
	g.refuses(3, game.Redo{Confirmed: true}, game.NeedsSecond)
	g.now = g.now.Add(5 * time.Minute)
	g.do(3, erasing(moves[2:4]))
	g.refuses(3, erasing(moves[4:5]), game.NeedsSecond)
	g.do(1, erasing(moves[4:10])) // Their own.
}

func TestEveryRouteNeedsASecondAndCanBeTakenBack(t *testing.T) {
	_, moves := twoPlayers(t)
	for _, a := range []game.Action{erasing(moves), game.GoBack{Confirmed: true}, game.Ending{Verb: game.Restarted, Confirmed: true}} {
		g, _ := twoPlayers(t)
		want := g.Sheet()
		g.refuses(3, a, game.NeedsSecond)
		g.refuses(3, game.Accept(g.Request(3)), game.NotASecond)
		g.do(4, game.Note{{Cell: cell("I1"), Toggle: 2}})
		g.refuses(4, game.Accept(g.Request(3)), game.NotASecond)
		g.do(4, game.Undo{})
		g.do(1, game.Accept(g.Request(3)))
		if g.HasProgress() || g.last().Seat != 3 {
			t.Errorf("%T left %v, credited to seat %d", a, g.Entries(), g.last().Seat)
		}
		g.do(2, game.GoBack{To: 2})
		if g.Sheet() != want {
			t.Errorf("%T: going back gave %v", a, g.Entries())
		}
	}
}

func TestARequestShowsWhatItRemovesAndCoversNothingWrittenAfterIt(t *testing.T) {
	_, moves := twoPlayers(t)
	for _, a := range []game.Action{
		erasing(moves), game.GoBack{Confirmed: true}, game.Ending{Verb: game.Restarted, Confirmed: true}, game.Ending{Verb: game.Replaced, Confirmed: true}, game.Ending{Verb: game.GaveUp, Confirmed: true},
	} {
		g, _ := twoPlayers(t)
		g.refuses(3, a, game.NeedsSecond)
		if got := g.Player(3).Proposal.Removes; !slices.Equal(got, moves) {
			t.Errorf("%T says that it removes %v", a, got)
		}
		g.do(1, erasing(moves[:1]))
		g.do(1, game.Undo{})
		g.refuses(2, game.Accept(g.Request(3)), game.Outdated)
	}
}
func TestWhereNoConsentIsNeeded(t *testing.T) {
	g, moves := twoPlayers(t)
	g.do(3, game.ByModerator{Action: erasing(moves)})
	g.do(3, game.Undo{})
	g.do(3, game.ByModerator{Action: game.Ending{Verb: game.Restarted, Confirmed: true}})

	g, moves = twoPlayers(t)
	g.now = g.now.Add(61 * time.Minute)
	g.do(3, erasing(moves))

	g = newTable(t)
	wrong := enter("A31", "A42", "B24", "I12")
	g.do(1, wrong)
	g.do(2, game.Check{Cells: []sudoku.Cell{cell("A1")}})
	g.refuses(2, erasing(wrong.Moves), game.NeedsSecond)
	g.do(2, game.Check{})
	g.do(2, erasing(wrong.Moves))
}

func TestWhoeverHasSeenTheSolutionWaitsForTheOthers(t *testing.T) {
	g, _ := twoPlayers(t)
	g.do(3, game.SeeSolution{})
	g.refuses(3, g.answers(81), game.SawSolution)
	g.now = g.now.Add(61 * time.Minute)
	g.finish(3)
}

func TestAPastedGameIsItsStartersBeforeAnyMove(t *testing.T) {
	g := newTable(t)
	g.do(1, game.Import{})
	g.refuses(2, game.Ending{Verb: game.GaveUp}, game.Unconfirmed)
	g.refuses(2, game.Ending{Verb: game.GaveUp, Confirmed: true}, game.NeedsSecond)
	g.do(2, game.SeeSolution{})
	g.refuses(2, g.answers(81), game.SawSolution)
	g.do(1, game.Accept(g.Request(2)))
	if g.Status != game.Revealed || g.last().Seat != 2 {
		t.Errorf("the game is %q, by seat %d", g.Status, g.last().Seat)
	}
}

func TestEndingNeedsConsent(t *testing.T) {
	g := newTable(t)
	g.do(1, enter("A34"))
	g.refuses(1, game.Ending{Verb: game.GaveUp}, game.Unconfirmed)
	g.do(2, enter("A46"))
	g.refuses(2, game.Accept(g.Request(1)), game.Lapsed)
	g.refuses(1, game.Ending{Verb: game.GaveUp, Confirmed: true}, game.NeedsSecond)
	first := g.Request(1)
	g.refuses(1, game.Accept(first), game.NotASecond)
	g.refuses(3, game.Decline(first), game.NotASecond)
	g.do(2, game.Decline(first))
	g.refuses(2, game.Accept(first), game.Lapsed)

	g.now = g.now.Add(time.Second)
	g.refuses(1, game.Ending{Verb: game.Restarted, Confirmed: true}, game.NeedsSecond)
	g.refuses(2, game.Accept(first), game.Lapsed)
	g.do(3, game.ByModerator{Action: game.Accept(g.Request(1))})
	g.holds("A3", 0)
	g.refuses(3, game.Ending{Verb: game.GaveUp}, game.Unconfirmed)
	g.refuses(3, game.Ending{Verb: game.GaveUp, Confirmed: true}, game.NeedsSecond)
	g.now = g.now.Add(61 * time.Minute)
	g.refuses(1, game.Accept(g.Request(3)), game.Lapsed)
	g.do(3, game.Ending{Verb: game.Replaced})
}

func TestPlayersKeepTheirSayWhateverBecameOfWhatTheyWrote(t *testing.T) {
	g := newTable(t)
	g.do(1, enter("A34"))
	g.do(2, game.GoBack{Confirmed: true})
	g.refuses(1, game.Undo{}, game.Overtaken)
	g.refuses(2, game.Ending{Verb: game.GaveUp, Confirmed: true}, game.NeedsSecond)
	g.do(1, game.Decline(g.Request(2)))
}

func TestErasingEverythingIsNoWayRoundTheOthers(t *testing.T) {
	g := newTable(t)
	g.do(1, enter("A34"))
	g.do(2, confirmed(enter("A30")))
	g.refuses(2, game.Ending{Verb: game.GaveUp, Confirmed: true}, game.NeedsSecond)
	g.refuses(2, game.Ending{Verb: game.Replaced, Confirmed: true}, game.NeedsSecond)
}

func TestADisqualifiedSeatHasNoSayAndKeepsNoCell(t *testing.T) {
	g, moves := twoPlayers(t)
	g.refuses(1, game.Ending{Verb: game.GaveUp, Confirmed: true}, game.NeedsSecond)
	g.State = g.Disqualify(2)
	g.refuses(2, game.Accept(g.Request(1)), game.NotASecond)
	g.do(1, erasing(moves[10:19]))
	g.finish(1)
	if got := g.Results(); len(got) != 1 || got[0].Cells != 50 {
		t.Errorf("results %+v, want only seat 1's, with all but the one cell left standing", got)
	}
}
