package store

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
)

func TestSimultaneousMovesThroughTwoStoresAllLand(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		key, _ := f.beginShared("c", "s")
		stores := []*fixture{f, open(t, f.url)}
		var movers sync.WaitGroup
		for i, m := range answers {
			movers.Go(func() {
				if err := stores[i%2].try(key, fmt.Sprint(i), fmt.Sprint("user", i%3), game.Enter{Moves: []game.Move{m}}); err != nil {
					t.Error(err)
				}
			})
		}
		movers.Wait()
		g := got(f.Present(f.ctx, key))
		if g.Status != game.Solved || g.Revision != 1+len(answers) {
			t.Errorf("status %q at revision %d, want solved at %d", g.Status, g.Revision, 1+len(answers))
		}
		f.do(key, "user0", game.Show{}) // Must not count the results again.
		want := []game.Standing{{User: game.User{ID: "user0"}, Points: 17, Games: 1, Place: 1}, {User: game.User{ID: "user1"}, Points: 17, Games: 1, Place: 1}, {User: game.User{ID: "user2"}, Points: 17, Games: 1, Place: 1}}
		for _, p := range []game.Period{{}, game.DayPeriod(game.DayOf(noon)), game.WeekPeriod(game.DayOf(noon) + 1)} {
			if have := got(f.Standings(f.ctx, "s", p, 10)); !slices.Equal(have, want) {
				t.Errorf("standings for %v: %v, want %v", p, have, want)
			}
		}
		if other := got(f.Standings(f.ctx, "other", game.Period{}, 10)); len(other) > 0 {
			t.Errorf("another server sees %v", other)
		}
	})
}

func TestARepeatedInteractionChangesNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		key, _ := f.beginShared("c", "s")
		f.must(f.try(key, "1", "user", game.Enter{Moves: answers[:1]}))
		f.do(key, "user", game.Undo{})
		if err := f.try(key, "1", "user", game.Enter{Moves: answers[:1]}); !errors.Is(err, ErrRepeated) {
			t.Errorf("got %v, want ErrRepeated", err)
		}
		if g := got(f.Present(f.ctx, key)); g.HasProgress() {
			t.Error("the repeat was applied")
		}
		f.now = f.now.Add(time.Hour + time.Second)
		if f.must(f.ExpireShortLived(f.ctx)); f.rows("interactions") != 0 {
			t.Error("old interaction IDs should expire")
		}
	})
}

func TestNotesFollowTheirKeyButAFinalOneStays(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		const text = "any \"text\"\n数独"
		key, first := f.beginShared("c", "s")
		due := func(want bool) {
			t.Helper()
			if keys := got(f.Due(f.ctx)); (len(keys) > 0) != want {
				t.Errorf("the keys due are %v, want some: %v", keys, want)
			}
		}
		setDue := func(at time.Time) {
			f.must(f.UpdateMessages(f.ctx, key, func(messages []Message) []Message { messages[0].Due = at.UnixMilli(); return messages }))
		}
		f.must(f.try(key, "1", "user", game.Show{}, text))
		due(true)
		setDue(noon.Add(year))
		due(true)
		setDue(noon.Add(time.Minute))
		f.do(key, "user", game.TakeHint{})
		due(false)
		f.now = noon.Add(time.Minute)
		due(true)
		setDue(time.UnixMilli(0))
		due(false)
		f.do(key, "user", game.Enter{Moves: answers})
		due(true)

		f.beginShared("c", "s")
		f.must(f.UpdateMessages(f.ctx, key, func(messages []Message) []Message { return append(messages, Message{Shown: 1, Text: "second"}) }))
		_, third := f.beginShared("c", "s")
		f.do(key, "user", game.Enter{Moves: answers[:1]})
		want := []Message{{Game: int64(first), Shown: 2, Latest: 3, Final: true, Text: text}, {Game: int64(third), Shown: 1, Latest: 2, Text: "second"}}
		for _, s := range []*fixture{f, open(t, f.url)} {
			if have := got(s.Messages(f.ctx, key)); !slices.Equal(have, want) {
				t.Errorf("the messages are %+v, want %+v", have, want)
			}
		}
	})
}

func TestForgettingLeavesOthersGamesWhole(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		fill(f)
		before := got(f.Present(f.ctx, game.ChannelKey("10")))
		f.must(f.Forget(f.ctx, "user-a"))
		for _, table := range f.tables() {
			c := f.db.reader(f.ctx)
			scanTable(c, table, func(row []any) {
				if text := fmt.Sprint(row); strings.Contains(text, "user-a") {
					t.Errorf("%s still has %s", table, text)
				}
			})
			f.must(c.err)
		}
		after := got(f.Present(f.ctx, game.ChannelKey("10")))
		before.Revision++                        // So that its board is redrawn.
		before.Players[0].LastMove = time.Time{} // So that the seat has no say.
		if !reflect.DeepEqual(after.State, before.State) || after.User(1).ID != "" || after.User(2).ID != "user-b" {
			t.Errorf("the shared game changed, or its seats are %q", after.Users)
		}
		if _, blocked, _ := f.Settings(f.ctx, "2", "user-a"); !blocked {
			t.Error("being forgotten should not lift a block")
		}
		f.do(after.Key, "user-a", game.Show{})
		if again := got(f.Present(f.ctx, after.Key)); again.Seat("user-a") == 1 {
			t.Error("a forgotten player should come back to a new seat")
		}
	})
}

func TestAServerIsPurgedAfterAWeeksAbsence(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		fill(f)
		dm, _ := f.beginShared("dm", "")
		games := f.rows("games")
		for _, joined := range [][]string{nil, {"1", "2"}, nil} { // Coming back starts the week again.
			f.must(f.Reconcile(f.ctx, joined))
			f.now = f.now.Add(keepAbsent - time.Hour)
		}
		if f.must(f.Reconcile(f.ctx, nil)); f.rows("games") != games {
			t.Fatal("games went before a week had passed")
		}
		f.now = f.now.Add(time.Hour)
		f.must(f.Reconcile(f.ctx, nil))
		for _, table := range []string{"seats", "results", "standings", "servers", "blocks"} {
			if n := f.rows(table); n > 0 {
				t.Errorf("%s still has %d rows", table, n)
			}
		}
		if _, err := f.Present(f.ctx, dm); err != nil || f.rows("games") != 1 {
			t.Errorf("only the direct message's game should be left (%v)", err)
		}
	})
}

func TestIdleGamesExpireAndResultsStay(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		fill(f)
		results := f.rows("results")
		for _, step := range []struct {
			idle  time.Duration
			games int
		}{{time.Hour, f.rows("games")}, {keepIdleGames, 2}, {keepIdleGames + time.Hour, 0}} {
			f.now = noon.Add(step.idle)
			if f.must(f.Expire(f.ctx)); f.rows("games") != step.games {
				t.Errorf("after %v there are %d games, want %d", step.idle, f.rows("games"), step.games)
			}
		}
		if f.rows("results") != results {
			t.Error("results should outlive their games")
		}
	})
}

func TestEmptyGamesDoNotPushOutAPlayedOne(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		key, played := f.beginShared("c", "s")
		f.do(key, "user", game.Enter{Moves: answers[:1]})
		for range 55 {
			f.now = f.now.Add(time.Second)
			f.beginShared("c", "s")
		}
		if !slices.ContainsFunc(got(f.Earlier(f.ctx, key, "", noon)), func(g game.Game) bool { return g.ID == played }) {
			t.Error("the game with progress cannot be brought back")
		}
	})
}

func TestABlockedPlayerEarnsNothingFromAfar(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		key := game.Round{Day: 1, Name: "easy"}.Key("user")
		f.begin(key, "s", game.Round{Day: game.DayOf(noon)}.Board(puzzle, game.Zone("").Closes(game.DayOf(noon)), noon))
		f.must(f.Block(f.ctx, "s", game.User{ID: "user"}, true))
		if f.do(key, "user", game.Enter{Moves: answers}); f.rows("results")+f.rows("standings") > 0 {
			t.Error("the blocked player has a result")
		}
	})
}

func TestTheFirstDailyStoredStands(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		daily := got(f.Daily(f.ctx, game.Round{Day: 1, Name: "easy"}, func() (game.Puzzle, error) {
			// Another process gets there while this one is making its puzzle.
			_, err := f.Daily(f.ctx, game.Round{Day: 1, Name: "easy"}, func() (game.Puzzle, error) { return puzzle, nil })
			return game.Puzzle{Givens: puzzle.Solution}, err
		}))
		if daily.Givens != puzzle.Givens {
			t.Errorf("got %v, want %v", daily, puzzle.Givens)
		}
	})
}

func TestReplicasMayStartAtTheSameMoment(t *testing.T) {
	t.Parallel()
	url := storetest.Postgres(t)
	created := make([]bool, 4)
	var replicas sync.WaitGroup
	for i := range created {
		replicas.Go(func() {
			s, err := Open(t.Context(), url)
			if err != nil {
				t.Error(err)
				return
			}
			created[i] = s.Created
			s.Close()
		})
	}
	replicas.Wait()
	if n := len(slices.DeleteFunc(created, func(c bool) bool { return !c })); n != 1 {
		t.Errorf("%d replicas made the schema, want 1", n)
	}
}

func TestANewerReleasesDataIsLeftAlone(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		key, _ := f.beginShared("c", "s")
		f.must(f.write(f.ctx, `UPDATE games SET snapshot = $1`, []byte{99}))
		wantError(t, f.try(key, "1", "user", game.Show{}), "newer release")
		f.must(f.write(f.ctx, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (99, true)`))
		_, err := Open(f.ctx, f.url)
		wantError(t, err, "newer release")
	})
}
