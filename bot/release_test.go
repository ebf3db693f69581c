package bot_test

import (
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/config"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/internal/store"
)

// releaseDay is when the play in each sample began.
var releaseDay = time.Date(2050, time.June, 15, 12, 0, 0, 0, time.UTC)

// releaseWorld starts a bot on a copy of the database that a release wrote. Its server, channel and two
// players have the same IDs in every run, and its clock runs on from a while after releaseDay.
func releaseWorld(t *testing.T, release string, after time.Duration) (w *world, one, two sandboxtest.Player) {
	t.Parallel()
	var stopped atomic.Pointer[time.Time]
	stopAt := func(second time.Duration) { stopped.Store(new(releaseDay.Add(second * time.Second))) }
	stopAt(0)
	w = &world{t: t, clock: new(sandboxtest.Clock)}
	w.Sandbox = sandboxtest.New(t, sandbox.Options{Now: func() time.Time {
		if at := stopped.Load(); at != nil {
			return *at
		}
		return w.clock.Now()
	}})
	w.cfg = config.Config{Token: w.Token(), APIURL: w.URL(), DatabaseURL: filepath.Join(t.TempDir(), "sudoku.db")}
	stopAt(1)
	w.server = w.NewServer("Club")
	stopAt(2)
	w.general = w.server.NewChannel("general")
	stopAt(3)
	one = w.player("Player 1", sandbox.ManageServer)
	stopAt(4)
	two = w.player("Player 2")
	w.clock.Set(releaseDay.Add(after))
	stopped.Store(nil)
	stored, err := os.ReadFile("testdata/" + release + ".db")
	w.must(err)
	w.must(os.WriteFile(w.cfg.DatabaseURL, stored, 0o600))
	w.stop = w.start(w.cfg)
	w.must(w.WaitReady())
	return w, one, two
}

// Player 1 had solved the daily, and Player 2 had opened it. In tapPuzzle, Player 1 had placed I1
// and started over; then came Player 1's A2, Player 2's C1 and marks in A5, and a request for a new game.
func TestADatabaseOfSchema2OpensWhole(t *testing.T) {
	_, one, two := releaseWorld(t, "39ca386", 5*time.Minute)
	words := func() sandbox.Message { return one.Run("/sudoku board style:words").Message }
	says(t, words(), "A2 = 8, C1 = 7", "A5 has 3 6")
	says(t, one.Run("/sudoku-admin settings").Message, "level: Medium")
	says(t, one.Run("/sudoku stats").Message, "Games solved: 1", "streak: 1")
	reads(t, one.Run("/sudoku leaderboard").Message, `\*\*1\.\*\* \S+( 1)? · \d+ points · 1 solved\n\*\*Daily`)
	says(t, two.Run("/sudoku daily").Message, "Daily sudoku 2050-06-15", "cells left")
	two.Run("/sudoku undo")
	leavesOut(t, words(), "A5 has")
}

// The sample was played over three days, in the zone "europe/berlin". Player 1 solved each day's daily and a channel's
// game. Player 2 solved two dailies and began a third. On the last day came a race that only Player 1 has
// finished, a practice board, and a game of tapPuzzle with marks, a checkpoint and an undone move.
func TestADatabaseOfSchema8OpensWhole(t *testing.T) {
	w, one, two := releaseWorld(t, "40fab07", 2*wholeDay+30*time.Minute)
	run := func(p sandboxtest.Player, command string) sandbox.Message {
		w.clock.Advance(time.Second)
		return p.Run(command).Message
	}
	holds := func(m sandbox.Message, grid string) {
		t.Helper()
		if got := gridOf(m).String(); got != grid {
			t.Errorf("the board is %s, want %s", got, grid)
		}
	}
	says(t, run(one, "/sudoku-admin settings"), "Time zone: `Europe/Berlin`")
	says(t, run(one, "/sudoku stats"), "Games solved: 5 · Cells found: 224 · Points: 224", "Daily streak: 3 · Longest: 3", "Easy: 5 solved · best 1:10 · median 4:00")
	says(t, run(two, "/sudoku stats"), "Points: 151", "Daily streak: 2 · Longest: 2", "best 2:00", "Medium: 1 solved, all assisted")
	says(t, run(one, "/sudoku leaderboard"), "**1.** Player 1 · 89 points · 2 solved", "**Daily, Easy**\n**1.** Player 1 · 5:00")
	says(t, run(one, "/sudoku leaderboard period:week"), "**1.** Player 1 · 224 points · 5 solved", "**2.** Player 2 · 151 points · 2 solved")

	// The dailies: one is solved and shared, one in play, and the day's puzzle is the same for a newcomer.
	done := run(one, "/sudoku daily")
	says(t, done, "Solved in **5:00**", "3-day streak")
	says(t, one.Press(done, "Share").Message, "already shared")
	pad := run(two, "/sudoku daily")
	holds(pad, "91382...6......917...6...2...92...5..21.9.36..5...12...4...8...635......1...65...")
	says(t, typeTheRest(t, two, pad), "3-day streak")
	holds(run(w.player("Player 3"), "/sudoku daily level:hard"), "...82...6......917...6...2...92...5..21.9.36..5...12...4...8...635......1...65...")

	lobby := run(two, "/sudoku race")
	says(t, lobby, "**1.** Player 1 · 1:10", "Player 2 5/")
	pad = two.Press(lobby, "Play").Message
	holds(pad, "1524793...3.2..51.84..5.92768....7.25..7.8..33.9....56263.1..85.18..5.3...58.....")
	says(t, typeTheRest(t, two, pad), "You finished")

	words := func() sandbox.Message { return run(one, "/sudoku board style:words") }
	says(t, words(), "checkpoint at #4", "A2 = 8, C1 = 7, C2 = 1.", "A5 has 3 6", "B5 is not 7")
	says(t, run(one, "/sudoku history"), "**#1** Player 1 placed A2 = 8", "A5 (+36), B5 (≠7)", "**#7** Player 2 undid a change to I1")
	run(two, "/sudoku redo")
	says(t, words(), "C2 = 1, I1 = 8.")
	run(two, "/sudoku undo")
	one.Press(run(one, "/sudoku history"), "Back to checkpoint")
	says(t, words(), "A2 = 8, C1 = 7.", "A5 has 3 6")

	w.must(w.stop())
	db, err := store.Open(t.Context(), w.cfg.DatabaseURL)
	w.must(err)
	defer db.Close()
	practice, err := db.Game(t.Context(), 5756386509437573441)
	w.must(err)
	const position = "412967853..3215..4.5.438....4..8.2..26..94.38..712..45.2.8.936.93.6.15...7.3524.."
	if got := practice.Board().String(); got != position || practice.Key.Technique() != "x-wing" || practice.Notes()[9] == 0 {
		t.Errorf("the practice board under %q is %s, want %s with its marks", practice.Key, got, position)
	}
}
