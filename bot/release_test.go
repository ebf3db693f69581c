package bot_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/config"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

// releaseDay is when the sample was played.
var releaseDay = time.Date(2050, time.June, 15, 12, 0, 0, 0, time.UTC)

// releaseWorld returns a world whose server, channel and two players have the same IDs in every run,
// and whose clock then runs on from a while after releaseDay. It has no bot yet.
func releaseWorld(t *testing.T, after time.Duration) (w *world, one, two sandboxtest.Player) {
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
	return w, one, two
}

// The bot of release 39ca386 wrote the database in testdata, and sent the buttons listed beside it.
// Player 1 had solved the daily, and Player 2 had opened it. In tapPuzzle, Player 1 had placed I1
// and started over; then came Player 1's A2, Player 2's C1 and marks in A5, and a request for a new game.
func TestAReleasesDatabaseOpensAndItsButtonsWork(t *testing.T) {
	t.Parallel()
	w, one, two := releaseWorld(t, 5*time.Minute)
	stored, err := os.ReadFile("testdata/39ca386.db")
	w.must(err)
	w.must(os.WriteFile(w.cfg.DatabaseURL, stored, 0o600))
	listed, err := os.ReadFile("testdata/39ca386-buttons.json")
	w.must(err)
	var buttons map[string]string
	w.must(json.Unmarshal(listed, &buttons))
	w.stop = w.start(w.cfg)
	w.must(w.WaitReady())

	// The sandbox never saw the old messages, so their buttons are sent from new ones.
	press := func(p sandboxtest.Player, button string) sandbox.Answer {
		t.Helper()
		w.clock.Advance(time.Second)
		carrier := "/sudoku help"
		if strings.HasPrefix(button, "board") || strings.HasPrefix(button, "request") {
			carrier = "/sudoku board"
		}
		return p.Must(sandbox.Press(p.Run(carrier).Message, buttons[button]).Unchecked())
	}
	words := func() sandbox.Message { return one.Run("/sudoku board style:words").Message }
	says(t, words(), "A2 = 8, C1 = 7", "A5 has 3 6")
	says(t, one.Run("/sudoku-admin settings").Message, "level: Medium")
	says(t, one.Run("/sudoku stats").Message, "Games solved: 1", "streak: 1")
	reads(t, one.Run("/sudoku leaderboard").Message, `\*\*1\.\*\* \S+( 1)? · \d+ points · 1 solved\n\*\*Daily`)
	for button, want := range map[string]string{
		"leaderboard: All time": "1 solved", "help: Commands": "/sudoku move", "board: Play": "Tap a box",
		"hint: Why?": "Hint 2", "hint: Show the digit": "C2", "hint: Share": "Shared by Player 1",
		"pasted hint: Why?": "Hint", "solve: Walkthrough": "Step",
	} {
		says(t, press(one, button).Message, want)
	}
	says(t, press(two, "daily pad: A1–C3").Message, "Daily sudoku 2050-06-15", "Tap a cell")
	says(t, press(two, "lobby: Join").Message, "You are in")

	press(two, "board: Undo")
	leavesOut(t, words(), "A5 has")
	press(one, "pad: 3 in A3")
	press(one, "hint: Place 1 in C2")
	says(t, one.Submit(press(one, "pad: Type").Modal, "A5 6").Message, "Tap a box")
	says(t, words(), "A2 = 8, A3 = 3, A5 = 6, C1 = 7, C2 = 1")

	question := press(one, "more: Bring back the cleared board").Message
	one.Press(question, question.Labels()[0])
	says(t, words(), "players: I1 = 8.")
	one.Run("/sudoku undo")
	press(two, "request: Accept")
	says(t, words(), "Hard")
}
