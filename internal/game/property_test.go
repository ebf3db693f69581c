package game_test

import (
	"errors"
	"flag"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1") // The command line can still choose another.
	flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// anyAction favours the first three rows and the right digits, so that actions meet each other.
func anyAction(t *rapid.T, s *game.State) game.Action {
	anyCell := func() sudoku.Cell { return sudoku.Cell(rapid.IntRange(0, 26).Draw(t, "cell")) }
	anyMark := func() sudoku.Digits { return sudoku.DigitsOf(sudoku.Digit(rapid.IntRange(0, 4).Draw(t, "mark"))) }
	other, yes := game.Seat(rapid.IntRange(1, 3).Draw(t, "other")), rapid.IntRange(0, 3).Draw(t, "confirmed") > 0
	switch rapid.SampledFrom([]string{"enter", "enter", "enter", "back", "back", "note", "other"}).Draw(t, "kind") {
	case "enter":
		e := game.Enter{Confirmed: yes, Seen: rapid.IntRange(0, s.Revision).Draw(t, "seen")}
		for range rapid.IntRange(1, 3).Draw(t, "moves") {
			c := anyCell()
			e.Moves = append(e.Moves, game.Move{Cell: c, Digit: rapid.SampledFrom([]sudoku.Digit{s.Solution[c], 0, 1, 2, 4}).Draw(t, "digit")})
		}
		return e
	case "back":
		return rapid.SampledFrom([]game.Action{
			game.Undo{Confirmed: yes}, game.Redo{Confirmed: yes}, game.Accept(s.Request(other)), game.BackToCheckpoint{Confirmed: yes},
			game.GoBack{To: game.Point(rapid.IntRange(0, int(s.Latest)).Draw(t, "point")), Confirmed: yes},
		}).Draw(t, "action")
	case "note":
		return game.Note{{Cell: anyCell(), Place: game.Place(rapid.IntRange(0, 2).Draw(t, "place")), Toggle: anyMark(), RuleOut: anyMark()}}
	}
	return rapid.SampledFrom([]game.Action{
		game.FillNotes{}, game.SaveCheckpoint{}, game.Ending{Verb: game.Restarted, Confirmed: yes}, game.ByModerator{Action: game.PutBack{Seat: other}}, game.Show{},
		game.Paint{Cells: []sudoku.Cell{anyCell()}, Colour: game.Colour(other)}, game.ByModerator{Action: game.TakeBack{Seat: other}},
		game.TakeHint{}, game.Check{}, game.SeeSolution{},
	}).Draw(t, "action")
}

func TestRulesHoldWhateverIsPlayed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, now := game.New(game.Shared, puzzle, noon), noon
		s.Checking = rapid.SampledFrom([]game.Checking{game.Clashes, game.Instant}).Draw(t, "checking")
		boards := []game.Sheet{{}} // The board at each point.
		for range 60 {
			now = now.Add(time.Duration(rapid.IntRange(0, 20).Draw(t, "minutes")) * time.Minute)
			seat := game.Seat(rapid.IntRange(1, min(3, len(s.Players)+1)).Draw(t, "seat"))
			action, players := anyAction(t, &s), slices.Clone(s.Players)
			next, err := apply(s, seat, now, action)
			if !reflect.DeepEqual(s.Players, players) {
				t.Fatal("Apply changed the state that it was given")
			}
			switch r, refused := errors.AsType[game.Refusal](err); {
			case err == nil:
				checkBoard(t, &s, &next)
				checkAction(t, &s, &next, seat, action)
			case !refused:
				t.Fatal(err)
			case next.Squares != s.Squares || !game.Counts(err) && !reflect.DeepEqual(next, s):
				t.Fatalf("the refusal %q changed the game", r.Reason)
			}
			if next.Latest > s.Latest {
				boards = append(boards, next.Sheet())
			}
			s = next
		}
		checkEveryBoardComesBack(t, s, now, boards)
	})
}

func checkEveryBoardComesBack(t *rapid.T, s game.State, now time.Time, boards []game.Sheet) {
	for point, want := range boards {
		back, err := apply(s, game.Seat(len(s.Players)+1), now, game.ByModerator{Action: game.GoBack{To: game.Point(point), Confirmed: true}})
		for c, q := range s.Squares {
			if q.Digit == want[c].Digit {
				want[c].By = q.By // Going back changes no digit's owner.
			}
		}
		if back.Sheet() != want {
			t.Fatalf("the board of point %d did not come back (%v)", point, err)
		}
		checkBoard(t, &s, &back)
	}
}

func checkBoard(t *rapid.T, was, s *game.State) {
	if clash, ok := s.Board().Clash(); ok {
		t.Fatalf("the board has %v", clash)
	}
	if s.Checking == game.Instant && len(s.Mistakes().Wrong) > 0 {
		t.Fatalf("%v are wrong under instant checking", s.Mistakes().Wrong)
	}
	if s.Sheet() != was.Sheet() && (s.Revision <= was.Revision || s.Latest != was.Latest+1) {
		t.Fatal("the board changed, and the revision or the history did not")
	}
	for c, q := range s.Squares {
		switch before := was.Squares[c]; {
		case s.Givens[c] != 0 && q.Writing != (game.Writing{Colour: q.Colour}):
			t.Fatalf("the given in %v was written on", sudoku.Cell(c))
		case before.Found && (!q.Found || q.Finder != before.Finder):
			t.Fatalf("%v was earned twice", sudoku.Cell(c))
		case q.Marks()&q.RuledOut != 0:
			t.Fatalf("%v has a mark that is ruled out", sudoku.Cell(c))
		}
	}
}

func checkAction(t *rapid.T, was, s *game.State, seat game.Seat, action game.Action) {
	e, entering := action.(game.Enter)
	for _, m := range e.Moves {
		switch before := was.Squares[m.Cell]; {
		case s.Squares[m.Cell].Digit != m.Digit:
			t.Fatalf("the move in %v was left out", m.Cell)
		case before.Digit == 0 || before.Digit == m.Digit:
		case before.By != seat && !e.Confirmed:
			t.Fatalf("another player's %v changed without a confirmation", m.Cell)
		case e.Seen != 0 && before.Changed > e.Seen:
			t.Fatalf("%v was overwritten unseen", m.Cell)
		}
	}
	if _, noting := action.(game.Note); (entering || noting) && !s.Player(seat).SawSolution {
		undone, _ := apply(*s, seat, s.LastMove, game.Undo{})
		redone, err := apply(undone, seat, s.LastMove, game.ByModerator{Action: game.Redo{Confirmed: true}})
		if undone.Sheet() != was.Sheet() || redone.Sheet() != s.Sheet() {
			t.Fatalf("undo and redo did not restore the board (%v)", err)
		}
	}
}
