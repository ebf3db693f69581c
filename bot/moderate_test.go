package bot_test

import (
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

func strike(t *testing.T, manager sandboxtest.Player, name string) {
	t.Helper()
	says(t, manager.Press(manager.Run("/sudoku-admin strike player:"+name).Message, "Yes, strike them").Message, "struck")
}

func forgetMe(t *testing.T, p sandboxtest.Player) {
	t.Helper()
	says(t, p.Press(p.Run("/sudoku forget-me").Message, "Yes, forget me").Message, "Done")
}

func TestAStrikeClosesUpTheRacesPlacesEvenAfterTheNextHasOpened(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		manager, cheat, honest := w.player("Manager", sandbox.ManageServer), w.player("Cheat"), w.player("Honest")
		lobby := honest.Run("/sudoku race").Message
		cheat.Press(lobby, "Join")
		w.finishInAMinute(cheat, w.startRace(cheat, lobby))
		w.finishInAMinute(honest, honest.Press(w.awaitLobby(1, "Started"), "Play").Message)
		result := w.awaitLobby(1, "The race is over.", "**1.** Cheat", "**2.** Honest")
		honest.Press(result, "Rematch")
		w.restart(func() { w.clock.Advance(20 * time.Minute) })

		manager.Run("/sudoku-admin block player:Cheat")
		strike(t, manager, "Cheat")
		if mended := w.awaitLobby(2, "The race is over.", "**1.** Honest"); mended.ID != result.ID {
			t.Error("the race's own message should have been edited")
		}
		w.awaitWithout(w.general, "Cheat")
		leavesOut(t, honest.Run("/sudoku leaderboard").Message, "Cheat")
	})
}

func TestAStrikeTakesACheatsTimeOffTheOthersBest(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		manager, cheat, honest := w.player("Manager", sandbox.ManageServer), w.player("Cheat"), w.player("Honest")
		puzzle := gridOf(honest.Run("/sudoku new").Message)
		solution, cells := solve(t, puzzle), blanks(puzzle)
		honest.Run("/sudoku move " + movesFor(solution, cells[:2]...))
		w.clock.Advance(time.Minute)
		cheat.Run("/sudoku move " + movesFor(solution, cells[2:]...))
		says(t, honest.Run("/sudoku stats").Message, "best 1:")

		strike(t, manager, "Cheat")
		stats := honest.Run("/sudoku stats").Message
		says(t, stats, "Games solved: 1 · Cells found: 2")
		leavesOut(t, stats, "best")
		leavesOut(t, w.awaitPublic(w.general, 1, "Solved!", "it counts for nobody", "Honest: 2 cells"), "Cheat")
		says(t, honest.Run("/sudoku leaderboard").Message, "**1.** Honest · 2 points")
	})
}

func TestABlockedPlayersCellsCanBeEarnedAgain(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		manager, cheat, honest := w.player("Manager", sandbox.ManageServer), w.player("Cheat"), w.player("Honest")
		puzzle := gridOf(honest.Run("/sudoku new").Message)
		solution, cells := solve(t, puzzle), blanks(puzzle)
		cheat.Run("/sudoku move " + movesFor(solution, cells[1:]...))
		manager.Run("/sudoku-admin block player:Cheat")
		strike(t, manager, "Cheat")

		// The cheat is not "another player", whose consent starting over would need.
		question := honest.Press(honest.Press(w.awaitPublic(w.general, 1), "More").Message, "Start over").Message
		honest.Press(question, question.Labels()[0])
		w.settled(w.general, puzzle)
		w.clock.Advance(5 * time.Minute)
		leavesOut(t, honest.Run("/sudoku move "+movesFor(solution, cells...)).Message, "Cheat", "nobody")
		reads(t, honest.Run("/sudoku stats").Message, `Cells found: %d (?s:.*) best 5:`, len(cells))
	})
}

func TestABlockedRacerIsOut(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		manager, pest, honest := w.player("Manager", sandbox.ManageServer), w.player("Pest"), w.player("Honest")
		lobby := honest.Run("/sudoku race").Message
		pest.Press(lobby, "Join")
		pestsPad := w.startRace(pest, lobby)
		manager.Run("/sudoku-admin block player:Pest")
		w.awaitWithout(w.general, "Pest")
		manager.Run("/sudoku-admin unblock player:Pest")
		lobby = w.awaitLobby(1, "Started")
		whispers(t, pest.Press(lobby, "Join").Message, "taken you out")
		says(t, typeTheRest(t, pest, pestsPad), "taken you out")
		w.finishInAMinute(honest, honest.Press(lobby, "Play").Message)
		w.awaitLobby(1, "The race is over.", "**1.** Honest")
	})
}

func TestAStruckDailyLeavesTheCardAndCannotBeShared(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		manager, cheat, honest := w.player("Manager", sandbox.ManageServer), w.player("Cheat"), w.player("Honest")
		done := w.playDaily(cheat, time.Minute)
		unfinished := cheat.In(cheat.User.DM()).Run("/sudoku daily level:hard").Message
		cheat.Run("/sudoku daily level:hard")
		w.playDaily(honest, 5*time.Minute)
		w.awaitPublic(w.general, 1, "**1.** Cheat", "**2.** Honest", "Playing: Cheat")

		strike(t, manager, "Cheat")
		leavesOut(t, w.awaitPublic(w.general, 1, "**1.** Honest", "1 finished"), "Cheat")
		whispers(t, cheat.Press(done, "Share").Message, "has been struck")
		w.finishInAMinute(cheat.In(cheat.User.DM()), unfinished)
		whispers(t, cheat.Run("/sudoku daily level:hard").Message, "does not count")
		leavesOut(t, honest.Run("/sudoku leaderboard").Message, "Cheat")
	})
}

func TestBeingForgottenGivesNoSecondRankedDaily(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		p, other := w.player("Player 1"), w.player("Player 2")
		w.playDaily(p, 10*time.Minute)
		forgetMe(t, p)
		w.restart()
		says(t, p.Run("/sudoku daily").Message, "this attempt is not ranked")
		says(t, w.playDaily(p, time.Minute), "this attempt is not ranked")
		w.playDaily(other, 5*time.Minute)
		reads(t, p.Run("/sudoku leaderboard").Message, `Easy\*\*\n\*\*1\.\*\* Player 2 · 5:\d\d\n– Player 1 · 1:\d\d \(not ranked\)`)
		says(t, p.Run("/sudoku stats").Message, "Points: 0")
		leavesOut(t, p.Run("/sudoku daily level:medium").Message, "not ranked")
	})
}

func TestBeingForgottenGivesNoSecondRankedRace(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		p, other := w.player("Player 1"), w.player("Player 2")
		lobby := p.Run("/sudoku race").Message
		other.Press(lobby, "Join")
		w.finishInAMinute(p, w.startRace(p, lobby))
		forgetMe(t, p)
		says(t, w.finishInAMinute(p, p.Press(lobby, "Join").Message), "this attempt is not ranked")
		w.finishInAMinute(other, other.Press(w.awaitLobby(1, "Started"), "Play").Message)
		w.awaitLobby(1, "The race is over.", "**1.** a former player", "**2.** Player 2", "– Player 1")
		says(t, p.Run("/sudoku stats").Message, "Points: 0")
	})
}

func TestBeingForgottenDoesNotUnseeASolution(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		peeker := w.player("Peeker")
		puzzle := gridOf(peeker.Run("/sudoku new").Message)
		solution, cells := solve(t, puzzle), blanks(puzzle)
		peeker.Press(peeker.Run("/sudoku solution").Message, "Show only me")
		forgetMe(t, peeker)
		peeker.Run("/sudoku move " + movesFor(solution, cells[0]))
		forgetMe(t, peeker)
		w.clock.Advance(5 * time.Minute)
		says(t, peeker.Run("/sudoku move "+movesFor(solution, cells[1:]...)).Message, "Solved!")
		says(t, peeker.Run("/sudoku stats").Message, "Games solved: 0 · Cells found: 0")
	})
}

func TestANewDefaultLevelAppliesFromTheNextGame(t *testing.T) {
	w := newWorld(t)
	manager := w.player("Manager", sandbox.ManageServer)
	says(t, manager.Run("/sudoku new level:hard").Message, "Hard")
	says(t, manager.Run("/sudoku new").Message, "Hard")
	manager.Run("/sudoku-admin settings level:medium")
	recap := typeTheGame(t, manager)
	says(t, recap, "Medium")
	manager.Run("/sudoku-admin settings level:easy")
	says(t, manager.Press(recap, "Next game").Message, "Easy")
	manager.Run("/sudoku new level:hard")
	says(t, manager.Run("/sudoku new").Message, "Hard")
}

func TestDisallowingAThreadSaysWhyNot(t *testing.T) {
	w := newWorld(t)
	manager, thread := w.player("Manager", sandbox.ManageServer), w.general.NewThread("talk")
	disallow := "/sudoku-admin disallow-channel channel:" + thread.ID().String()
	whispers(t, manager.Run(disallow).Message, "First add the ones that you want")
	manager.Run("/sudoku-admin allow-channel channel:general")
	whispers(t, manager.Run(disallow).Message, "A thread is allowed with its channel")
}

func TestABlockedCheatCannotEscapeAStrikeByBeingForgotten(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		manager, cheat, honest := w.player("Manager", sandbox.ManageServer), w.player("Cheat"), w.player("Honest")
		puzzle := gridOf(honest.Run("/sudoku new").Message)
		solution, cells := solve(t, puzzle), blanks(puzzle)
		honest.Run("/sudoku move " + movesFor(solution, cells[0]))
		w.clock.Advance(time.Minute)
		cheat.Run("/sudoku move " + movesFor(solution, cells[1:]...))
		manager.Run("/sudoku-admin block player:Cheat")
		forgetMe(t, cheat)
		leavesOut(t, honest.Run("/sudoku stats").Message, "best")
		w.awaitWithout(w.general, "Cheat")
	})
}

func TestAStrikeMendsACardThatWasSwitchedOff(t *testing.T) {
	w := newWorld(t)
	manager, cheat := w.player("Manager", sandbox.ManageServer), w.player("Cheat")
	w.finishInAMinute(cheat, cheat.Run("/sudoku daily").Message)
	w.awaitPublic(w.general, 1, "**1.** Cheat")
	manager.Run("/sudoku-admin settings daily-card:false")
	strike(t, manager, "Cheat")
	w.awaitWithout(w.general, "Cheat")
}

func TestSettingTheSameDefaultLevelAgainResetsAChannel(t *testing.T) {
	w := newWorld(t)
	manager := w.player("Manager", sandbox.ManageServer)
	manager.Run("/sudoku-admin settings level:medium")
	says(t, manager.Run("/sudoku new level:hard").Message, "Hard")
	manager.Run("/sudoku-admin settings level:medium")
	says(t, manager.Run("/sudoku new").Message, "Medium")
}
