package game_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"reflect"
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
	consent := game.Consent{Confirmed: true, Answers: s.Request(game.Seat(rapid.IntRange(0, 2).Draw(t, "asker")))}
	switch rapid.SampledFrom([]string{"enter", "enter", "enter", "enter", "undo", "undo", "note", "other"}).Draw(t, "kind") {
	case "enter":
		e := game.Enter{Confirmed: rapid.Bool().Draw(t, "confirmed"), Seen: rapid.IntRange(0, s.Revision).Draw(t, "seen")}
		for range rapid.IntRange(1, 3).Draw(t, "moves") {
			c := anyCell()
			e.Moves = append(e.Moves, game.Move{Cell: c, Digit: rapid.SampledFrom([]sudoku.Digit{s.Solution[c], 0, 1, 2, 4}).Draw(t, "digit")})
		}
		return e
	case "undo":
		return game.Undo{}
	case "note":
		return game.Note{{Cell: anyCell(), Toggle: sudoku.DigitsOf(sudoku.Digit(rapid.IntRange(1, 9).Draw(t, "mark")))}}
	}
	return rapid.SampledFrom([]game.Action{
		game.FillNotes{}, game.Restart(consent), game.Rewind(consent), game.TakeHint{}, game.SeeSolution{}, game.Show{},
	}).Draw(t, "action")
}

func TestRulesHoldWhateverIsPlayed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, now := game.New(game.Shared, puzzle, noon), noon
		s.Checking = rapid.SampledFrom([]game.Checking{game.Clashes, game.Instant}).Draw(t, "checking")
		for range 60 {
			now = now.Add(time.Duration(rapid.IntRange(0, 20).Draw(t, "minutes")) * time.Minute)
			seat := game.Seat(rapid.IntRange(1, min(3, len(s.Players)+1)).Draw(t, "seat"))
			action, players := anyAction(t, &s), fmt.Sprint(s.Players, s.Log)
			next, err := s.Apply(seat, now, action)
			if fmt.Sprint(s.Players, s.Log) != players {
				t.Fatal("Apply changed the state that it was given")
			}
			if r, refused := errors.AsType[game.Refusal](err); !refused {
				checkStep(t, &s, &next, seat, action)
			} else if next.Squares != s.Squares || !r.Counts() && !reflect.DeepEqual(next, s) {
				t.Fatalf("the refusal %q changed the game", r.Reason)
			}
			s = next
		}
	})
}

func checkStep(t *rapid.T, was, s *game.State, seat game.Seat, action game.Action) {
	if clash, ok := s.Board().Clash(); ok {
		t.Fatalf("the board has %v", clash)
	}
	if s.Checking == game.Instant && len(s.Wrong()) > 0 {
		t.Fatalf("%v are wrong under instant checking", s.Wrong())
	}
	if s.Board() != was.Board() && s.Revision <= was.Revision {
		t.Fatal("the board changed and the revision did not")
	}
	e, entering := action.(game.Enter)
	for c, q := range s.Squares {
		before := was.Squares[c]
		switch overwritten := entering && before.Digit != 0 && before.Digit != q.Digit; {
		case s.Givens[c] != 0 && q != (game.Square{}):
			t.Fatalf("the given in %v was written on", sudoku.Cell(c))
		case before.Found && q.Finder != before.Finder:
			t.Fatalf("%v was earned twice", sudoku.Cell(c))
		case overwritten && before.By != seat && !e.Confirmed:
			t.Fatalf("another player's %v changed without a confirmation", sudoku.Cell(c))
		case overwritten && e.Seen != 0 && before.Changed > e.Seen:
			t.Fatalf("%v was overwritten unseen", sudoku.Cell(c))
		}
	}
	for _, m := range e.Moves {
		if s.Squares[m.Cell].Digit != m.Digit {
			t.Fatalf("the move in %v was left out", m.Cell)
		}
	}
	switch action.(type) {
	case game.Enter, game.Note, game.FillNotes:
		undone, err := s.Apply(seat, s.LastMove, game.Undo{})
		for c, q := range undone.Squares {
			if err != nil || q.Writing != was.Squares[c].Writing {
				t.Fatalf("undo did not restore %v (%v)", sudoku.Cell(c), err)
			}
		}
	}
}
