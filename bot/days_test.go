package bot_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/store"
)

func TestAStreakAndTheStandingsTurnAtTheServersMidnight(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		at := func(day, hour int) { // The 20th is a Monday.
			w.clock.Set(time.Date(2050, time.June, day, hour, 0, 0, 0, time.FixedZone("", -8*60*60)))
		}
		p := w.player("Player 1", sandbox.ManageServer)
		whispers(t, p.Run("/sudoku-admin settings timezone:Mars/Olympus").Message, "do not know that time zone")
		says(t, p.Run("/sudoku-admin settings timezone:UTC-8").Message, "Time zone: `UTC-8`")
		at(20, 9)
		says(t, w.playDaily(p, time.Minute), "2050-06-20", "1-day streak")
		at(21, 20)
		says(t, w.playDaily(p, time.Minute), "2050-06-21", "2-day streak")
		says(t, p.Run("/sudoku leaderboard").Message, "`UTC-8`", "1 solved")

		inUTC := p.In(p.User.DM()).Run("/sudoku daily").Message
		says(t, inUTC, "2050-06-22")
		at(22, 0)
		says(t, p.Run("/sudoku leaderboard").Message, "No results yet")
		showsGrid(t, w.player("Player 2").Run("/sudoku daily").Message, gridOf(inUTC))

		at(26, 23) // It is Monday in UTC.
		typeTheGame(t, p)
		says(t, p.Run("/sudoku leaderboard period:week").Message, "3 solved")
		at(27, 0)
		says(t, p.Run("/sudoku leaderboard period:week").Message, "No results yet")
	})
}

func TestTheCardsDaysFollowSummerTime(t *testing.T) {
	utc := func(month time.Month, day, hour, minute int) time.Time {
		return time.Date(2050, month, day, hour, minute, 0, 0, time.UTC)
	}
	for name, day := range map[string]struct {
		date        string
		begins, end time.Time
	}{
		"23 hours": {"2050-03-27", utc(time.March, 26, 23, 0), utc(time.March, 27, 22, 0)},
		"25 hours": {"2050-10-30", utc(time.October, 29, 22, 0), utc(time.October, 30, 23, 0)},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, startingAt(day.begins))
			first, last := w.player("First", sandbox.ManageServer), w.player("Last")
			first.Run("/sudoku-admin settings timezone:Europe/Berlin")
			w.playDaily(first, 5*time.Minute)
			w.clock.Set(day.end.Add(-5 * time.Minute))
			w.playDaily(last, time.Minute)
			w.awaitPublic(w.general, 1, day.date, "**1.** Last", "**2.** First", fmt.Sprintf("<t:%d:f>", day.end.Unix()))
			w.clock.Set(day.end)
			says(t, w.playDaily(first, time.Minute), "2-day streak")
			w.awaitPublic(w.general, 2, "🏆 Easy: Last", "Server streak: 2 days")
		})
	}
}

func TestThePostsZoneMovesNoDayUntilAManagerSetsItAgain(t *testing.T) {
	w := newWorld(t, startingAt(wednesdayNoon.Add(6*time.Hour)), func(w *world) { // It is Thursday in Taipei.
		db, err := store.Open(t.Context(), w.cfg.DatabaseURL)
		w.must(err)
		_, err = db.UpdateSettings(t.Context(), w.server.ID().String(), func(set *game.Settings) {
			set.Post = game.Post{Channel: w.general.ID().String(), Hour: 9, Zone: "Asia/Taipei", Due: wednesdayNoon.Add(13 * time.Hour)}
		})
		w.must(err)
		w.must(db.Close())
	})
	manager := w.player("Manager", sandbox.ManageServer)
	says(t, manager.Run("/sudoku-admin settings level:easy").Message, "Time zone: `UTC`", "9:00 `Asia/Taipei`")
	says(t, manager.Run("/sudoku daily").Message, "2050-06-15")
	says(t, postHere(manager, "hour:9 timezone:Asia/Taipei"), "Time zone: `Asia/Taipei`")
	says(t, manager.Run("/sudoku daily").Message, "2050-06-16")
	says(t, manager.Run("/sudoku-admin settings timezone:UTC+3").Message, "9:00 `UTC+3`", nextPostAt(wednesdayNoon.Add(18*time.Hour)))
}

func TestTheDailySaysWhenYesterdaysWouldSaveAStreak(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	solveDaily(t, p)
	w.clock.Advance(wholeDay)
	leavesOut(t, p.Run("/sudoku daily").Message, "streak")
	w.clock.Advance(wholeDay)
	says(t, p.Run("/sudoku daily").Message, "keep your 1-day streak")
	done := solveDaily(t, p)
	says(t, done, "keep your 1-day streak")
	says(t, typeTheRest(t, p, p.Press(done, "Yesterday's").Message), "3-day streak")
	leavesOut(t, p.Run("/sudoku daily").Message, "keep your")
}
