package store

import (
	"database/sql"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
)

func TestReleasedResultsGainPointsAndLoseImpossibleTimes(t *testing.T) {
	t.Parallel()
	for dialect, database := range map[goose.Dialect]func(testing.TB) string{goose.DialectSQLite3: storetest.SQLite, goose.DialectPostgres: storetest.Postgres} {
		t.Run(string(dialect), func(t *testing.T) {
			url, day := database(t), game.DayOf(noon)
			db := got(sql.Open(map[bool]string{false: "sqlite", true: "pgx"}[IsPostgres(url)], url))
			got(got(migrator(dialect, db)).UpTo(t.Context(), 2))
			got(db.Exec(`INSERT INTO results VALUES ('paster', 1, 's', 'daily', 1, $1, 45, 1, 0, 900), ('steady', 2, 's', 'daily', 1, $1, 45, 1, 1, 600000),
				('steady', 3, 's', 'channel', 5, $2, 20, 0, 0, 1000)`, int(day), int(day-7)))
			db.Close()
			f := open(t, url)
			want := []game.Standing{{User: game.User{ID: "steady"}, Points: 145, Games: 1, Place: 1}, {User: game.User{ID: "paster"}, Points: 45, Games: 1, Place: 2}}
			if have := got(f.Standings(f.ctx, "s", game.Period{}, 10)); !slices.Equal(have, want) {
				t.Errorf("the standings are %v, want %v", have, want)
			}
			if week := got(f.Standing(f.ctx, "s", game.WeekPeriod(day-7), "steady")); week.Points != 100 {
				t.Errorf("the week before has %+v, want 100 points", week)
			}
			daily := got(f.RoundResults(f.ctx, "s", game.Round{Day: day, Name: "easy"}, 4))
			if len(daily) != 2 || daily[0].User.ID != "steady" || daily[0].Place != 1 || !daily[1].Unranked {
				t.Errorf("the daily's results are %+v, want the paster's last and unranked", daily)
			}
		})
	}
}

func TestAnAttemptIsKeptOnlyUntilItsPuzzleCloses(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		key, id := f.beginShared("10", "s")
		seat := Attempt{User: "user", Game: id, Seat: 1}
		daily := Attempt{User: "user", Board: game.Round{Day: game.DayOf(noon), Name: "easy"}.Key("user"), Closes: noon.Add(time.Hour)}
		f.must(f.KeepAttempts(f.ctx, []Attempt{seat, daily}))
		wantKept := func(a Attempt, want bool) {
			t.Helper()
			f.must(f.ExpireShortLived(f.ctx))
			var kept bool
			f.must(f.Update(f.ctx, key, "", func(s *Slot) error {
				kept = s.Attempted(a)
				return nil
			}))
			if kept != want {
				t.Errorf("%+v is kept: %v, want %v", a, kept, want)
			}
		}
		wantKept(daily, true)
		wantKept(Attempt{User: "other", Game: id, Seat: 1}, false)
		f.now = daily.Closes
		wantKept(daily, false)
		wantKept(seat, true)
		f.do(key, "other", game.Enter{Moves: answers})
		wantKept(seat, false)
	})
}

func TestEqualTimesAndEqualPointsShareAPlace(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		round := game.Round{Day: game.DayOf(noon), Name: "easy"}
		f.must(f.write(f.ctx, `INSERT INTO standings VALUES ('s', 0, 0, 'a', 9, 1), ('s', 0, 0, 'b', 9, 2), ('s', 0, 0, 'c', 8, 1), ('other', 0, 0, 'd', 10, 1)`))
		for i, r := range []struct{ assisted, millis, unranked int }{{0, 7, 0}, {0, 7, 0}, {0, 8, 0}, {1, 7, 0}, {0, 1, 1}} {
			f.must(f.write(f.ctx, `INSERT INTO results VALUES ($1, 1, 's', 'daily', 1, $2, 0, 1, $3, $4, $5, 0, 'easy', 9, 'classic')`,
				fmt.Sprint(i), int(round.Day), r.assisted, r.millis, r.unranked))
		}
		var places []int
		for _, r := range got(f.RoundResults(f.ctx, "s", round, 10)) {
			if places = append(places, r.Place); got(f.ResultsOn(f.ctx, r.User.ID, "s", round.Day))[0] != r {
				t.Errorf("%s has another result of their own than %+v", r.User.ID, r)
			}
		}
		for _, st := range got(f.Standings(f.ctx, "s", game.Period{}, 10)) {
			if places = append(places, st.Place); got(f.Standing(f.ctx, "s", game.Period{}, st.User.ID)) != st {
				t.Errorf("%s has another standing of their own than %+v", st.User.ID, st)
			}
		}
		if want := []int{1, 1, 3, 4, 0, 1, 1, 3}; !slices.Equal(places, want) {
			t.Errorf("the places are %v, want %v", places, want)
		}
	})
}
