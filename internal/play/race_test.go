package play_test

import (
	"sync"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// finishTogether solves each player's board at once.
func (c *club) finishTogether(boards map[string]game.Game) {
	var players sync.WaitGroup
	for user, g := range boards {
		var moves []game.Move
		for _, m := range game.MovesOf(g.Solution) {
			if g.Givens[m.Cell] == 0 {
				moves = append(moves, m)
			}
		}
		players.Go(func() {
			if _, err := c.Act(c.t.Context(), c.caller(user), g.ID, game.Enter{Moves: moves}); err != nil {
				c.t.Error(err)
			}
		})
	}
	players.Wait()
}

func TestTwoRacersFinishInTheSameInstant(t *testing.T) {
	c, ctx := newClub(t, "2027-01-10 08:00:00"), t.Context()
	lobby, err := c.OpenRace(ctx, c.caller("a"), game.Order{Level: logic.Easy})
	c.must(err)
	boards := make(map[string]game.Game)
	for _, user := range []string{"a", "b"} {
		_, err := c.Act(ctx, c.caller(user), lobby.ID, game.Join{})
		c.must(err)
		_, err = c.Act(ctx, c.caller(user), lobby.ID, game.Start{})
		c.must(err)
	}
	c.now = c.now.Add(game.Countdown)
	for _, user := range []string{"a", "b"} {
		var err error
		boards[user], err = c.RaceBoard(ctx, c.caller(user), lobby.ID)
		c.must(err)
	}
	c.now = c.now.Add(5 * time.Minute)
	c.finishTogether(boards)

	lobby, err = c.Game(ctx, c.caller("a"), lobby.ID)
	if c.must(err); !lobby.Over() {
		t.Error("the race should be over")
	}
	for user := range boards {
		if lane := lobby.Player(lobby.Seat(user)).Lane; !lane.Finished || lane.Time != 5*time.Minute {
			t.Errorf("%s has %+v, want a finish in five minutes", user, lane)
		}
		stats, err := c.Stats(ctx, c.caller(user))
		if c.must(err); stats.Games != 1 || stats.Cells != lobby.Left() {
			t.Errorf("%s has %+v, want one game of %d cells", user, stats, lobby.Left())
		}
	}
}

func TestTwoPlayersFinishTheDailyInTheSameInstant(t *testing.T) {
	c, ctx := newClub(t, "2027-01-10 23:55:00"), t.Context()
	day, boards := game.DayOf(c.now), make(map[string]game.Game)
	for _, user := range []string{"a", "b"} {
		g, err := c.OpenRound(ctx, c.caller(user), game.Round{Day: day, Name: "easy"})
		c.must(err)
		boards[user] = g
	}
	c.now = c.now.Add(5 * time.Minute) // The stroke of midnight.
	c.finishTogether(boards)

	card, err := c.Card(ctx, "club", day)
	c.must(err)
	levels := card.Lists
	if len(levels) != 1 || len(levels[0].First) != 2 {
		t.Fatalf("the day's results are %+v, want two at one level", levels)
	}
	for _, r := range levels[0].First {
		if r.Time != 5*time.Minute {
			t.Errorf("%s took %v, want five minutes", r.User, r.Time)
		}
	}
}
