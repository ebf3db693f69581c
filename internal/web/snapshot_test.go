package web

import (
	"bytes"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

func TestAPageLearnsNothingOfTheSolution(t *testing.T) {
	now := time.Now()
	shown := func(solution sudoku.Grid) []byte {
		g := game.Game{ID: 1, State: game.New(game.Shared, game.Puzzle{Solution: solution}, now)}
		g, err := g.Apply(game.User{ID: "1"}, now, game.Enter{Moves: []game.Move{{Cell: 0, Digit: 1}}})
		if err != nil {
			t.Fatal(err)
		}
		return wordsIn("en").encodeGame(&g, now)
	}
	if right, wrong := shown(sudoku.Grid{1, 2}), shown(sudoku.Grid{2, 1}); !bytes.Equal(right, wrong) {
		t.Errorf("a right entry is sent as\n%s\nand a wrong one as\n%s", right, wrong)
	}
}

func TestTheClockStopsWhereTheGamesDoes(t *testing.T) {
	began := time.Now()
	shared := game.Game{State: game.New(game.Shared, game.Puzzle{}, began)}
	race := game.Game{State: game.New(game.Race, game.Puzzle{}, began)}
	race.Deadline = began.Add(time.Hour)
	for _, c := range []struct {
		g                   *game.Game
		after, played, runs time.Duration
	}{
		{&shared, time.Minute, time.Minute, game.LongGap - time.Minute},
		{&shared, time.Hour, 0, 0},
		{&race, 20 * time.Minute, 20 * time.Minute, 40 * time.Minute},
		{&race, 2 * time.Hour, time.Hour, 0},
	} {
		if played, runs := c.g.Clock(began.Add(c.after)); played != c.played || runs != c.runs {
			t.Errorf("%s after %v: got %v and %v more, want %v and %v more", c.g.Mode, c.after, played, runs, c.played, c.runs)
		}
	}
}
