package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

// awaitPublic waits until a channel has n public messages, and one of them holds all the texts.
func (w *world) awaitPublic(c *sandbox.Channel, n int, texts ...string) (found sandbox.Message) {
	w.t.Helper()
	err := w.Until(func() bool {
		messages := c.Messages()
	next:
		for _, m := range messages {
			for _, text := range texts {
				if !strings.Contains(m.Content, text) {
					continue next
				}
			}
			found = m
			return len(messages) == n
		}
		return false
	})
	if err != nil {
		w.t.Fatalf("want %d messages, one with %q, but there is:\n%s", n, texts, sandboxtest.Transcript(c.Messages()))
	}
	return found
}

// awaitLobby is awaitPublic for a race's message in #general, which must never spoil the puzzle.
func (w *world) awaitLobby(n int, texts ...string) sandbox.Message {
	w.t.Helper()
	m := w.awaitPublic(w.general, n, texts...)
	spoilsNothing(w.t, m)
	return m
}

// startRace taps Start, lets the countdown and the call to the racers pass, and returns the starter's pad.
func (w *world) startRace(p sandboxtest.Player, lobby sandbox.Message) sandbox.Message {
	w.t.Helper()
	waiting := p.Press(lobby, "Start").Message
	w.clock.Advance(2 * game.Countdown)
	return p.Await(func(m sandbox.Message) bool { _, isPad := m.Component("More"); return m.ID == waiting.ID && isPad })
}

func TestARaceCopesWithLateJoinersLeaversAndARestart(t *testing.T) {
	w := newWorld(t)
	host, helped, late, quitter := w.player("Host"), w.player("Helped"), w.player("Late"), w.player("Quitter")
	lobby := host.Run("/sudoku race level:medium").Message
	says(t, lobby, "Sudoku race", "Medium", host.User.Name())
	whispers(t, late.Press(lobby, "Start").Message, "not in this race")
	joined := helped.Press(lobby, "Join").Message
	whispers(t, helped.Press(joined, "Play").Message, "has not started")
	quitter.Press(lobby, "Join")
	w.awaitLobby(1, helped.User.Name(), quitter.User.Name())

	hostPad := w.startRace(host, lobby)
	whispers(t, hostPad, "Sudoku race")
	puzzle := gridOf(hostPad)
	cells := blanks(puzzle)
	typeCells(t, host, hostPad, cells[:5]...)
	lobby = w.awaitLobby(1, fmt.Sprintf("%s 5/%d", host.User.Name(), len(cells)))
	whispers(t, late.Press(lobby, "Play").Message, "not in this race")

	// One who leaves cannot play on, and comes back to where they were.
	left := typeCells(t, quitter, quitter.Press(lobby, "Play").Message, cells[0])
	whispers(t, quitter.Press(lobby, "Leave").Message, "You have left")
	says(t, typeCells(t, quitter, left, cells[1]), "not in this race")
	if back := quitter.Press(lobby, "Join").Message; gridOf(back) != gridOf(left) {
		t.Errorf("the racer came back to %v, want %v", gridOf(back), gridOf(left))
	}

	helpedPad := helped.Press(joined, "Play").Message
	helped.Press(helpedPad, "Check")
	w.clock.Advance(time.Minute)
	says(t, typeTheRest(t, helped, helpedPad), "You finished")
	whispers(t, helped.Press(lobby, "Leave").Message, "your place stands")

	w.restart(func() { w.clock.Advance(20 * time.Minute) })
	latePad := late.Press(lobby, "Join").Message
	if gridOf(latePad) != puzzle {
		t.Errorf("a late joiner got %v, want %v", gridOf(latePad), puzzle)
	}
	reads(t, typeTheRest(t, late, latePad), `You finished in \*\*2\d:\d\d`)
	w.clock.Advance(time.Minute)
	if again := host.Run("/sudoku race").Message; !strings.Contains(again.Content, "Started") {
		t.Errorf("a race that is on should be shown again, but got:\n%s", again.Content)
	}
	lobby = w.awaitLobby(1, "Started", late.User.Name()+" · 2")
	typeTheRest(t, host, host.Press(lobby, "Play").Message)
	quitter.Press(lobby, "Leave")

	result := w.awaitLobby(1, "The race is over.")
	reads(t, result, `\*\*1\.\*\* %s · \S+\n\*\*2\.\*\* %s · \S+\n\*\*3\.\*\* %s · \S+ \(assisted\)$`,
		late.User.Name(), host.User.Name(), helped.User.Name())
	whispers(t, quitter.Press(lobby, "Join").Message, "That race is over")
	says(t, host.Run("/sudoku stats").Message, fmt.Sprintf("Games solved: 1 · Cells found: %d", len(cells)))
	if !slices.Equal(result.Labels(), []string{"Rematch"}) {
		t.Error("a finished race should offer only a rematch")
	}
}

func TestARaceThatNobodyFinishesClosesByItself(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	unstarted := p.Run("/sudoku race").Message
	second := w.player("Player 2")
	second.Press(unstarted, "Join")
	w.awaitLobby(1, second.User.Name())
	w.clock.Advance(game.RaceLength)
	w.awaitLobby(1, "called off")

	pad := w.startRace(p, p.Run("/sudoku race").Message)
	whispers(t, p.Press(unstarted, "Start").Message, "That race is over")
	pad = typeCells(t, p, pad, blanks(gridOf(pad))[0])
	w.restart(func() { w.clock.Advance(game.RaceLength) })
	w.awaitLobby(2, "nobody finished", p.User.Name()+" 1/")
	whispers(t, typeTheRest(t, p, pad), "Time is up")
	says(t, p.Run("/sudoku stats").Message, "Games solved: 0")
}

func TestARacerWhoWalksAwayDoesNotHoldTheChannel(t *testing.T) {
	w := newWorld(t)
	winner, idler, passer := w.player("Winner"), w.player("Idler", sandbox.ManageMessages), w.player("Passer-by")
	lobby := winner.Run("/sudoku race").Message
	idler.Press(lobby, "Join")
	w.finishInAMinute(winner, w.startRace(winner, lobby))
	lobby = w.awaitLobby(1, "ends this race and opens another")

	w.clock.Advance(6 * time.Minute)
	pad := idler.Press(lobby, "Play").Message
	typeCells(t, idler, pad, blanks(gridOf(pad))[0])
	w.clock.Advance(6 * time.Minute)
	says(t, winner.Run("/sudoku race").Message, "Started")
	w.clock.Advance(6 * time.Minute)
	says(t, passer.Run("/sudoku race").Message, "Started")
	says(t, idler.Run("/sudoku race").Message, "Started")
	says(t, winner.Run("/sudoku race").Message, "Tap **Join**")
	w.awaitLobby(2, "The race is over.", "**1.** "+winner.User.Name())
	whispers(t, idler.Press(pad, "Pencil").Message, "That race is over")
	whispers(t, idler.Press(pad, "Check").Message, "That race is over")
}

func TestAFullRaceFitsInOneMessage(t *testing.T) {
	w := newWorld(t)
	host := w.player("Host")
	lobby := host.Run("/sudoku race").Message
	hostPad := w.startRace(host, lobby)
	w.clock.Advance(30 * time.Minute)
	for i := range game.MaxRacers - 1 {
		p := w.player(fmt.Sprint("Player ", i))
		pad := p.Press(lobby, "Join").Message
		p.Press(pad, "Check")
		typeTheRest(t, p, pad)
	}
	whispers(t, w.player("One too many").Press(lobby, "Join").Message, "full")
	w.awaitLobby(1, "Started", fmt.Sprintf("**%d.**", game.MaxRacers-1))
	typeTheRest(t, host, hostPad)
	if got := strings.Count(w.awaitLobby(1, "The race is over.").Content, "\n**"); got != game.MaxRacers {
		t.Errorf("the result names %d racers, want %d", got, game.MaxRacers)
	}
}
