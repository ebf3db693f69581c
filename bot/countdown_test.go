package bot_test

import (
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

func TestARaceCountsDownAndEndsWithARematch(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		ada, ben := w.player("Ada"), w.player("Ben")
		lobby := ada.Run("/sudoku race level:medium").Message
		ben.Press(lobby, "Join")
		adasWait := ada.Press(lobby, "Start").Message
		call := w.awaitLobby(2, "Ada, Ben: the race starts <t:")
		bensWait := ben.Press(call, "Play").Message
		whispers(t, bensWait, "Get ready")
		if call.Silent() || gridOf(adasWait) != (sudoku.Grid{}) || gridOf(bensWait) != (sudoku.Grid{}) {
			t.Error("the racers should be notified, and see no puzzle yet")
		}

		w.clock.Advance(game.Countdown)
		adasPad, bensPad := ada.AwaitText("cells left"), ben.AwaitText("cells left")
		showsGrid(t, bensPad, gridOf(adasPad))
		w.finishInAMinute(ada, adasPad)
		w.finishInAMinute(ben, bensPad)
		result := w.awaitLobby(1, "The race is over.", "**1.** Ada · 1:", "**2.** Ben · 2:")

		says(t, ben.Press(result, "Rematch").Message, "Medium", "Tap **Join**")
		ada.Press(result, "Rematch")
		if again := gridOf(w.startRace(ada, w.awaitLobby(2, "- Ben\n- Ada"))); again == gridOf(adasPad) {
			t.Error("the rematch has the same puzzle")
		}
	})
}

func TestACountdownOutlastsARestart(t *testing.T) {
	w := newWorld(t)
	ada, ben := w.player("Ada"), w.player("Ben")
	lobby := ada.Run("/sudoku race").Message
	ben.Press(lobby, "Join")
	waiting := ada.Press(lobby, "Start").Message
	w.awaitLobby(2, "Ada, Ben: the race starts")
	w.restart(func() { w.clock.Advance(time.Minute) })
	w.awaitLobby(1, "Started")
	says(t, ada.Press(waiting, "Play").Message, "cells left")
}

func TestALobbysLevelChangesOnlyWhileItsHostIsAlone(t *testing.T) {
	w := newWorld(t)
	host, other := w.player("Host"), w.player("Other")
	host.Run("/sudoku race level:easy")
	lobby := host.Run("/sudoku race level:hard").Message
	says(t, lobby, "Hard")
	whispers(t, other.Run("/sudoku race level:easy").Message, "already has a race")
	other.Press(lobby, "Join")
	whispers(t, host.Run("/sudoku race level:easy").Message, "already has a race")
	says(t, w.startRace(host, lobby), "Hard")
}
