package game_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

var noon = time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC)

// Row A of this puzzle is "5 3 . . 7 . . . .", and solves to 534678912.
var puzzle = func() game.Puzzle {
	givens, err := sudoku.Parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	if err != nil {
		panic(err)
	}
	solution, _, _ := sudoku.Solve(context.Background(), givens)
	return game.Puzzle{Givens: givens, Solution: solution, Level: logic.Easy}
}()

func cell(name string) sudoku.Cell { return sudoku.CellAt(int(name[0]-'A'), int(name[1]-'1')) }

// enter makes moves written as "A34", with 0 to erase.
func enter(moves ...string) (e game.Enter) {
	for _, m := range moves {
		e.Moves = append(e.Moves, game.Move{Cell: cell(m), Digit: sudoku.Digit(m[2] - '0')})
	}
	return e
}

func confirmed(e game.Enter) game.Enter {
	e.Confirmed = true
	return e
}

// A table is a game being played, with its clock.
type table struct {
	game.State
	t   *testing.T
	now time.Time
}

func newTable(t *testing.T) *table { return &table{game.New(game.Shared, puzzle, noon), t, noon} }

func (g *table) do(seat game.Seat, a game.Action) {
	g.t.Helper()
	g.refuses(seat, a, "")
}

func (g *table) refuses(seat game.Seat, a game.Action, want game.Reason) game.Refusal {
	g.t.Helper()
	var err error
	g.State, err = apply(g.State, seat, g.now, a)
	r, _ := errors.AsType[game.Refusal](err)
	if r.Reason != want {
		g.t.Fatalf("seat %d, %#v: refusal %q, want %q", seat, a, r.Reason, want)
	}
	return r
}

// apply does a in a state that has its whole history unsaved, with the replay that it needs.
func apply(s game.State, seat game.Seat, now time.Time, a game.Action) (game.State, error) {
	if past := s.Needs(seat, a); past != nil {
		past.Add(s.Unsaved[past.At:past.To])
		a = game.Replayed{Action: a, Past: past}
	}
	return s.Apply(seat, now, a)
}

// last returns the latest event.
func (g *table) last() game.Event { return g.Unsaved[len(g.Unsaved)-1] }

// answers returns moves that place the right digits in n empty cells.
func (g *table) answers(n int) (e game.Enter) {
	for _, m := range game.MovesOf(g.Solution) {
		if g.Board()[m.Cell] == 0 && len(e.Moves) < n {
			e.Moves = append(e.Moves, m)
		}
	}
	return e
}

func erasing(moves []game.Move) game.Enter {
	e := game.Enter{Confirmed: true}
	for _, m := range moves {
		e.Moves = append(e.Moves, game.Move{Cell: m.Cell})
	}
	return e
}

func (g *table) holds(name string, want sudoku.Digit) {
	g.t.Helper()
	if got := g.Board()[cell(name)]; got != want {
		g.t.Errorf("%s holds %v, want %v", name, got, want)
	}
}

// finish has a seat fill every empty cell.
func (g *table) finish(seat game.Seat) {
	g.t.Helper()
	g.do(seat, g.answers(81))
}

func TestRefusalsNameTheirCause(t *testing.T) {
	g := newTable(t)
	g.do(1, enter("A34"))
	for _, tc := range []struct {
		seat   game.Seat
		action game.Action
		want   game.Refusal
	}{
		{1, enter("A11"), game.Refusal{Reason: game.IsGiven, Cell: cell("A1"), Digit: 5}},
		{1, enter("A46", "A42"), game.Refusal{Reason: game.NamedTwice, Cell: cell("A4")}},
		{1, enter("A47"), game.Refusal{Reason: game.ClashGiven, Cell: cell("A4"), Digit: 7, Other: cell("A5")}},
		{1, enter("A64"), game.Refusal{Reason: game.ClashEntry, Cell: cell("A6"), Digit: 4, Other: cell("A3")}},
		{1, enter("A42", "A62"), game.Refusal{Reason: game.ClashMoves, Cell: cell("A4"), Digit: 2, Other: cell("A6")}},
		{1, enter("A34"), game.Refusal{Reason: game.AlreadyYours, Cell: cell("A3"), Digit: 4, Seat: 1}},
		{2, enter("A34"), game.Refusal{Reason: game.GotThereFirst, Cell: cell("A3"), Digit: 4, Seat: 1}},
		{2, enter("A31"), game.Refusal{Reason: game.Theirs, Cell: cell("A3"), Digit: 4, Seat: 1}},
		{2, enter("A30"), game.Refusal{Reason: game.Theirs, Cell: cell("A3"), Digit: 4, Seat: 1}},
		{1, enter("A40"), game.Refusal{Reason: game.AlreadyEmpty, Cell: cell("A4")}},
		{1, game.Enter{Moves: enter("A31").Moves, Seen: 1, Confirmed: true}, game.Refusal{Reason: game.Unseen, Cell: cell("A3"), Digit: 4, Seat: 1}},
		{1, game.Note{{Cell: cell("A3"), Toggle: 2}}, game.Refusal{Reason: game.IsFilled, Cell: cell("A3"), Digit: 4}},
		{2, game.Undo{}, game.Refusal{Reason: game.NothingToUndo}},
	} {
		if got := g.refuses(tc.seat, tc.action, tc.want.Reason); got != tc.want {
			t.Errorf("%#v: got %#v, want %#v", tc.action, got, tc.want)
		}
	}
}

func TestOnlyTheResultingBoardMustBeFreeOfClashes(t *testing.T) {
	g := newTable(t)
	g.do(1, enter("A42", "A66"))
	g.do(1, enter("A46", "A62"))
	g.holds("A4", 6)
	g.holds("A6", 2)
}

func TestInstantCheckingRefusesAndCounts(t *testing.T) {
	g := newTable(t)
	g.Checking = game.Instant
	g.refuses(1, enter("A46", "A31"), game.Mistake)
	g.holds("A4", 0)
	if got := g.Player(1).Mistakes; got != 1 {
		t.Errorf("%d mistakes, want 1", got)
	}
	if !g.Assisted() {
		t.Error("being told of a mistake is help")
	}
}

func TestUndoLeavesWhatOthersHaveChanged(t *testing.T) {
	g := newTable(t)
	g.do(1, enter("B27"))
	g.do(1, enter("A34", "A46"))
	g.do(2, confirmed(enter("A31")))
	g.do(1, game.Undo{})
	g.holds("A3", 1)
	g.holds("A4", 0)

	g.do(2, confirmed(enter("B24")))
	g.refuses(1, game.Undo{}, game.Overtaken)
	g.refuses(1, game.Undo{}, game.NothingToUndo)

	g.do(1, enter("B37"))
	g.do(1, game.Undo{})
	g.do(2, game.Undo{})
	g.holds("B2", 7)
	if by := g.Squares[cell("B2")].By; by != 1 {
		t.Errorf("the restored digit belongs to seat %d, want 1", by)
	}
}

func TestTimePlayedLeavesOutLongGaps(t *testing.T) {
	for mode, want := range map[game.Mode]time.Duration{game.Shared: 12 * time.Minute, game.Daily: 23 * time.Minute} {
		g := newTable(t)
		g.Mode = mode
		for i, gap := range []time.Duration{2, 11, 10} {
			g.now = g.now.Add(gap * time.Minute)
			g.do(1, enter([]string{"A34", "A46", "A68"}[i]))
		}
		if g.Played != want {
			t.Errorf("%s: played %v, want %v", mode, g.Played, want)
		}
	}
}

func TestARaceEndsWhenNobodyIsLeftOnTheCourse(t *testing.T) {
	lobby := &table{game.NewLobby(puzzle, noon), t, noon}
	for seat := range game.Seat(3) {
		lobby.do(seat+1, game.Join{})
	}
	lobby.refuses(4, game.Start{}, game.NotRacing)
	lobby.do(2, game.Start{})
	for i, help := range []game.Action{game.TakeHint{}, game.Show{}} {
		board := &table{lobby.RaceBoard(game.Seat(i + 1)), t, noon.Add(time.Duration(i+1) * time.Minute)}
		board.do(1, help)
		board.finish(1)
		lobby.do(game.Seat(i+1), game.Report{Board: &board.State})
	}
	if got := lobby.Racers(); lobby.Over() || got[0] != 2 || got[1] != 1 || got[2] != 3 {
		t.Errorf("over %v with order %v, want the slower unassisted finisher first and the race still on", lobby.Over(), got)
	}
	lobby.refuses(1, game.Leave{}, game.RaceDone)
	if lobby.do(3, game.Leave{}); !lobby.Over() {
		t.Error("the race should be over")
	}
}

func TestADailyStaysOpenThroughTheNextDay(t *testing.T) {
	day := game.DayOf(noon)
	g := &table{game.Round{Day: day}.Board(puzzle, game.Zone("").Closes(day), noon), t, day.Date().Add(48*time.Hour - time.Second)}
	g.do(1, enter("A34"))
	late := *g
	late.now = late.now.Add(time.Second)
	late.refuses(1, enter("A46"), game.TooLate)
	if g.finish(1); g.Results()[0].Day != day {
		t.Errorf("the result is of %v, want %v", g.Results()[0].Day, day)
	}
	if got := day.Monday().String(); got != "2026-03-02" {
		t.Errorf("the week begins on %s, want 2026-03-02", got)
	}
}

func TestStreaks(t *testing.T) {
	for _, tc := range []struct {
		days             []game.Day
		present, longest int
	}{
		{nil, 0, 0},
		{[]game.Day{8, 9, 10}, 3, 3},
		{[]game.Day{7, 8}, 2, 2}, // Yesterday's can still be played.
		{[]game.Day{6, 7}, 0, 2},
		{[]game.Day{5, 6, 7, 10}, 1, 3},
	} {
		if present, longest := game.Streaks(tc.days, 10); present != tc.present || longest != tc.longest {
			t.Errorf("%v: streaks %d and %d, want %d and %d", tc.days, present, longest, tc.present, tc.longest)
		}
	}
}

func TestAnActionBringsItsPlayersNameUpToDate(t *testing.T) {
	first, _ := game.Game{State: game.New(game.Shared, puzzle, noon)}.Apply(game.User{ID: "a", Name: "Old"}, noon, game.Sit{})
	renamed, _ := first.Apply(game.User{ID: "a", Name: "New"}, noon, game.Sit{})
	unnamed, _ := renamed.Apply(game.User{ID: "a"}, noon, game.Sit{})
	if first.User(1).Name != "Old" || unnamed.User(1).Name != "New" {
		t.Errorf("the names are %v and then %v, want Old and then New", first.Users, unnamed.Users)
	}
}

func TestAChannelsLevelGivesWayToANewDefault(t *testing.T) {
	c := game.Choices{Level: logic.Hard, Overrode: 1}
	before, after := c.LevelUnder(game.Settings{LevelChanges: 1}), c.LevelUnder(game.Settings{LevelChanges: 2})
	if before != logic.Hard || after != 0 {
		t.Errorf("got %v under the old default and %v under a new one", before, after)
	}
}
