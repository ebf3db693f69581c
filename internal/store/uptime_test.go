package store

import (
	"fmt"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

const (
	day  = 24 * time.Hour
	year = 365 * day
)

// tidy runs every deletion by age, with the bot in no server, and returns how many rows are left in some tables.
func (f *fixture) tidy() string {
	f.tb.Helper()
	f.must(f.ExpireShortLived(f.ctx))
	f.must(f.Expire(f.ctx))
	f.must(f.Reconcile(f.ctx, nil))
	return fmt.Sprint(f.rows("games"), f.rows("interactions"), f.rows("dailies"), f.rows("servers"), f.rows("results"))
}

// startAt starts another process on f's database, with its clock at a time.
func (f *fixture) startAt(now time.Time) *fixture {
	other := open(f.tb, f.url)
	other.now = now
	return other
}

func TestAJumpOfTheClockDeletesNothing(t *testing.T) {
	t.Parallel()
	for name, jump := range map[string]func(f *fixture) (clocks []*fixture){
		"a year ahead while running":   func(f *fixture) []*fixture { f.now = noon.Add(year); return []*fixture{f} },
		"a restart, four days ahead":   func(f *fixture) []*fixture { return []*fixture{f.startAt(noon.Add(4 * day))} },
		"a restart, a year ahead":      func(f *fixture) []*fixture { return []*fixture{f.startAt(noon.Add(year))} },
		"another replica is ahead":     func(f *fixture) []*fixture { return []*fixture{f.startAt(noon.Add(year)), f} },
		"another replica is behind":    func(f *fixture) []*fixture { return []*fixture{f.startAt(noon.Add(-year)), f} },
		"a restart, with it set right": func(f *fixture) []*fixture { f.now = noon.Add(-year); return []*fixture{f, f.startAt(noon)} },
	} {
		t.Run(name, func(t *testing.T) {
			onBoth(t, func(t *testing.T, f *fixture) {
				fill(f)
				want := f.tidy()
				clocks := jump(f)
				for i := range 4 {
					c := clocks[i%len(clocks)]
					c.now = c.now.Add(time.Minute)
					if have := c.tidy(); have != want {
						t.Fatalf("at %v the tables have %s rows, want %s", c.now, have, want)
					}
				}
			})
		})
	}
}

func TestANewDatabaseIsNotFooledBeforeItsFirstChore(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		f.beginShared("c", "")
		later := f.startAt(noon.Add(year))
		later.beginShared("d", "")
		if later.tidy(); f.rows("games") != 2 {
			t.Error("a game has expired")
		}
	})
}

func TestAgeCountsOnFromWhereItWasAfterAJump(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		f.beginShared("c", "")
		f.now = f.now.Add(100 * day)
		f.tidy()
		f = f.startAt(f.now.Add(20 * time.Hour)) // A short downtime counts.
		f.tidy()
		f = f.startAt(f.now.Add(year))
		f.tidy()
		f.now = f.now.Add(79 * day)
		if f.tidy(); f.rows("games") != 1 {
			t.Fatal("the game expired early")
		}
		f.now = f.now.Add(5 * time.Hour)
		if f.tidy(); f.rows("games") != 0 {
			t.Error("the game has outlived its 180 days")
		}
	})
}

func TestAServerThatPlaysIsAliveWithoutTheBotsUser(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		plays, _ := f.beginShared("1", "plays")
		f.beginShared("2", "user install")
		if got(f.Visit(f.ctx, "plays", "p", true)).BotMissing {
			t.Error("the bot is missing before any list has said so")
		}
		for range 10 {
			f.tidy()
			f.now = f.now.Add(day)
			got(f.Visit(f.ctx, "user install", "p", false))
			if !got(f.Visit(f.ctx, "plays", "p", true)).BotMissing {
				t.Fatal("the bot should be missing")
			}
		}
		if f.do(plays, "p", game.Show{}); f.rows("games") != 1 {
			t.Error("a user's own install kept a server alive")
		}
		if f.must(f.Reconcile(f.ctx, []string{"plays"})); got(f.Visit(f.ctx, "plays", "p", true)).BotMissing {
			t.Error("the bot has been added")
		}
	})
}
