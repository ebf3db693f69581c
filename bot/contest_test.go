package bot_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// openContest has a player open a contest on plainPuzzle in an empty #general, and returns its card.
func (w *world) openContest(setter sandboxtest.Player, hours int) sandbox.Message {
	w.t.Helper()
	answer := setter.Run(fmt.Sprintf("/sudoku race hours:%d puzzle:%s", hours, plainPuzzle)).Message
	whispers(w.t, answer, "are not ranked")
	showsGrid(w.t, answer, plainWith(w.t))
	return w.awaitLobby(1, "Sudoku contest", "Brought by "+setter.User.Name(), "Nobody has finished")
}

func TestAContestRanksEachOnTheirOwnClock(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		setter, early, late := w.player("Setter"), w.player("Early"), w.player("Late")
		helped, idler, absent := w.player("Helped"), w.player("Idler"), w.player("Absent")
		card := w.openContest(setter, 168)
		pad := early.Press(card, "Play").Message
		whispers(t, pad, "Sudoku contest")
		w.clock.Advance(4 * time.Minute)
		says(t, typeTheRest(t, early, pad), "Solved in **4:", "Place 1 of 1")
		unfinished := idler.Press(card, "Play").Message
		says(t, w.finishInAMinute(setter, setter.Press(card, "Play").Message), "not ranked")

		w.restart(func() { w.clock.Advance(6 * wholeDay) })
		says(t, w.finishInAMinute(late, late.Press(card, "Play").Message), "Solved in **1:", "Place 1 of 3")
		pad = helped.Press(card, "Play").Message
		dm := helped.In(helped.User.DM())
		dm.Press(dm.Run("/sudoku new puzzle:"+plainPuzzle).Message, "Hint")
		says(t, w.finishInAMinute(helped, pad), ", assisted")
		w.awaitLobby(1, "**3.** Helped", "Playing: Idler")
		says(t, late.Run("/sudoku stats").Message, "Games solved: 0", "Points: 0", "Daily streak: 0")

		w.clock.Advance(wholeDay)
		closed := w.awaitPublic(w.general, 1, "has closed")
		showsGrid(t, closed, plainWith(t))
		reads(t, closed, `(?m)\n\*\*1\.\*\* Late · 1:\d\d\n\*\*2\.\*\* Early · 4:\d\d\n\*\*3\.\*\* Helped · \S+ \(assisted\)\n– Setter · \S+ \(not ranked\)$`)
		says(t, typeTheRest(t, idler, unfinished), "Time is up")
		whispers(t, absent.Press(card, "Play").Message, "Time is up")
		whispers(t, early.Press(closed, "My result").Message, "Place 2 of 4")

		strike(t, w.player("Manager", sandbox.ManageServer), "Late")
		leavesOut(t, w.awaitPublic(w.general, 1, "has closed", "**1.** Early"), "Late")
		forgetMe(t, setter)
		w.awaitWithout(w.general, "Setter")
	})
}

func TestBlocksAndForgettingWorkInAContestAsInADaily(t *testing.T) {
	w := newWorld(t)
	manager, setter, again, pest := w.player("Manager", sandbox.ManageServer), w.player("Setter"), w.player("Again"), w.player("Pest")
	card := w.openContest(setter, 2)
	again.Press(card, "Play")
	for _, p := range []sandboxtest.Player{again, setter} {
		forgetMe(t, p)
		says(t, w.finishInAMinute(p, p.Press(card, "Play").Message), "this attempt is not ranked")
	}
	w.awaitLobby(1, "Brought by a former player")
	pest.Press(card, "Play")
	w.awaitLobby(1, "Playing: Pest")
	manager.Run("/sudoku-admin block player:Pest")
	w.awaitWithout(w.general, "Pest")
	if _, isPad := pest.Press(card, "Play").Component("More"); isPad {
		t.Error("a blocked player has a board")
	}
}

func TestAContestOnAGeneratedPuzzleEarnsPoints(t *testing.T) {
	w := newWorld(t)
	host := w.player("Host")
	spoilsNothing(t, host.Run("/sudoku race hours:1 level:medium").Message)
	pad := host.Press(w.awaitLobby(1, "Sudoku contest", "Medium"), "Play").Message
	says(t, w.finishInAMinute(host, pad), "Place 1 of 1")
	says(t, host.Run("/sudoku stats").Message, fmt.Sprintf("Points: %d", 2*len(blanks(gridOf(pad)))), "Daily streak: 0")
	whispers(t, host.In(host.User.DM()).Run("/sudoku race hours:1").Message, "needs a server")
	whispers(t, host.Run("/sudoku race hours:1 puzzle:"+plainPuzzle+" "+tapPuzzle).Message, "several puzzles")
	whispers(t, host.Run("/sudoku race hours:1 puzzle:"+strings.Repeat(".", 81)).Message, "solution")
	w.awaitLobby(1, "**1.** Host")
}

func TestARaceTakesAPuzzleAndDoesNotRankItsBringer(t *testing.T) {
	w := newWorld(t)
	setter, racer := w.player("Setter"), w.player("Racer")
	whispers(t, setter.Run("/sudoku race", sandbox.Upload("file", sandbox.File("puzzle.txt", []byte(plainPuzzle)))).Message, "are not ranked")
	lobby := w.awaitLobby(1, "Sudoku race", "Setter")
	racer.Press(lobby, "Join")
	whispers(t, racer.Run("/sudoku race puzzle:"+tapPuzzle).Message, "already has a race")
	pad := w.startRace(setter, lobby)
	showsGrid(t, pad, plainWith(t))
	says(t, w.finishInAMinute(setter, pad), "not ranked")
	w.finishInAMinute(racer, racer.Press(w.awaitLobby(1, "Started"), "Play").Message)
	w.awaitLobby(1, "The race is over.", "**1.** Racer", "– Setter")
}

// The sandbox fails the test for any message past Discord's limits.
func TestAContestOfTwoHundredGoesThroughARestartAndItsClose(t *testing.T) {
	t.Parallel()
	t.Run("SQLite", func(t *testing.T) { contestOfTwoHundred(newWorld(t)) })
	t.Run("PostgreSQL", func(t *testing.T) {
		contestOfTwoHundred(newWorld(t, func(w *world) { w.cfg.DatabaseURL = storetest.Postgres(t) }))
	})
}

func contestOfTwoHundred(w *world) {
	const players = 200
	t := w.t
	card := w.openContest(w.player("Setter"), 24)
	var last sandboxtest.Player
	for i := range players {
		last = w.player(fmt.Sprintf("%03d %s", i, strings.Repeat("_", 28)))
		pad := last.Press(card, "Play").Message
		if i == players/2 {
			w.restart()
		}
		w.clock.Advance(time.Minute + time.Duration(i)*time.Second)
		typeTheRest(t, last, pad)
	}
	w.clock.Advance(wholeDay)
	closed := w.awaitPublic(w.general, 1, "has closed", "**1.** 000")
	showsGrid(t, closed, plainWith(t))
	listed := strings.Count(closed.Content, "\n**")
	if says(t, closed, fmt.Sprintf("And %d more finished", players-listed)); listed < 20 {
		t.Errorf("only %d finishers are listed", listed)
	}
	reads(t, last.Press(closed, "My result").Message, `Place (19\d|200) of 200`)
}

func TestAVariantsContestShowsItsRulesOnlyAtTheClose(t *testing.T) {
	for name, setup := range map[string]func(*world){"picture": func(*world) {}, "text": withoutFiles} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, setup)
			rules, givens, err := generate.Kind{Variant: "killer"}.Puzzle(t.Context(), rand.New(rand.NewPCG(1, 0)), logic.Easy, generate.Rotate)
			w.must(err)
			saved := sudoku.SavedGame{Rules: rules, Givens: givens, Title: "Cages", Setter: "Kim"}
			whispers(t, w.player("Host").Run("/sudoku race hours:12 puzzle:"+saved.Link()).Message, "are not ranked")
			card := w.awaitLobby(1, "Sudoku contest", "Cages", "Kim")
			const players = 40
			for i := range players {
				p := w.player(fmt.Sprintf("%02d %s", i, strings.Repeat("_", 28)))
				w.solveAnyKind(p, p.Press(card, "Play").Message, time.Minute+time.Duration(i)*time.Minute/2)
			}
			onlooker := w.player("Onlooker")
			if _, offered := w.awaitLobby(1, "**20.**").Component("Rules"); offered {
				t.Error("the rules, which list the cages, are offered before the close")
			}
			w.clock.Advance(wholeDay)
			closed := w.awaitPublic(w.general, 1, "has closed", "**20.**")
			showsGrid(t, closed, givens)
			whispers(t, onlooker.Press(closed, "Rules").Message, "cage")
		})
	}
}
