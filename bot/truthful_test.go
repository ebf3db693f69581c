package bot_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

func TestForgettingEditsTheResultsOfRacesAndGames(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		leaver, other := w.player("Leaver"), w.player("Other")
		w.finishInAMinute(leaver, w.startRace(leaver, leaver.Run("/sudoku race").Message))
		other.Press(w.awaitLobby(1, "The race is over.", "**1.** Leaver"), "Rematch")
		says(t, typeTheGame(t, leaver), "Leaver: ")
		other.Run("/sudoku new")
		w.restart(func() { w.clock.Advance(20 * time.Minute) })

		says(t, leaver.Run("/sudoku forget-me").Message, "It stays in older messages")
		forgetMe(t, leaver)
		w.awaitWithout(w.general, "Leaver")
		w.awaitPublic(w.general, 4, "The race is over.", "**1.** a former player")
		w.awaitPublic(w.general, 4, "Solved!", "a former player: ")
	})
}

func TestAShareThatFailedCanBeTriedAgain(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	done := w.playDaily(p, time.Minute)
	w.Inject(sandbox.Fault{Routes: []sandbox.Route{sandbox.Callback}, Status: http.StatusInternalServerError, Times: sandbox.Always})
	_, err := p.Send(sandbox.Press(done, "Share"))
	w.must(err)
	awaitLog(t, &w.log, `(could not answer)`)
	w.Heal()
	if shared := p.Press(done, "Share").Message; shared.Private() {
		t.Errorf("want the result in the channel, got:\n%s", shared.Content)
	}
	whispers(t, p.Press(done, "Share").Message, "already shared")
}

func TestAStrikeSaysWhatItFound(t *testing.T) {
	w := newWorld(t)
	manager, cheat := w.player("Manager", sandbox.ManageServer), w.player("Cheat")
	struck := func() sandbox.Message {
		return manager.Press(manager.Run("/sudoku-admin strike player:Cheat").Message, "Yes, strike them").Message
	}
	w.finishInAMinute(cheat, w.startRace(cheat, cheat.Run("/sudoku race").Message))
	forgetMe(t, cheat)
	says(t, struck(), "nothing was struck", "keeps their place, without a name")
	w.playDaily(cheat, time.Minute)
	says(t, struck(), "1 result is deleted", "cannot find what a player did before")
}

func TestAFinishedDailySaysWhereItCounts(t *testing.T) {
	w := newWorld(t)
	manager, home, roamer, cheat := w.player("Manager", sandbox.ManageServer), w.player("Home"), w.player("Roamer"), w.player("Cheat")
	says(t, w.playDaily(home, 5*time.Minute), "Place 1 of 1 in this server")

	roamer.Run("/sudoku daily")
	abroad := w.playDaily(roamer.In(w.NewServer("Other").NewChannel("general")), 2*time.Minute)
	says(t, abroad, "counts in the server where you first opened it")
	leavesOut(t, abroad, "Place")
	says(t, home.Run("/sudoku daily").Message, "Place 2 of 2 in this server")
	says(t, w.playDaily(manager.In(manager.User.DM()), time.Minute), "in each server where you open this daily")

	pad := cheat.Run("/sudoku daily").Message
	strike(t, manager, "Cheat")
	done := w.finishInAMinute(cheat, pad)
	if _, offered := done.Component("Share"); offered {
		t.Error("a struck daily offers to be shared")
	}
	says(t, done, "does not count")
}

func TestATimeTooFastToRankEarnsNoPoints(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	says(t, solveDaily(t, p), "earns no points")
	lobby := p.Run("/sudoku race").Message
	says(t, typeTheRest(t, p, w.startRace(p, lobby)), "earns no points")
	says(t, p.Run("/sudoku stats").Message, "Points: 0")
}

func TestTheCardFollowsTheSettings(t *testing.T) {
	w := newWorld(t)
	manager := w.player("Manager", sandbox.ManageServer)
	manager.Run("/sudoku daily")
	w.awaitPublic(w.general, 1, "Playing: Manager")
	manager.Run("/sudoku-admin settings daily-card:false")
	w.awaitWithout(w.general, "Playing")
	w.playDaily(manager, time.Minute)
	manager.Run("/sudoku-admin settings daily-card:true")
	w.awaitPublic(w.general, 1, "**1.** Manager")
	manager.Run("/sudoku-admin settings timezone:UTC+2")
	w.awaitPublic(w.general, 1, "<t:2538943200:f>") // The 15th at 22:00 UTC.
	manager.Run("/sudoku-admin settings language:zh-CN")
	w.awaitPublic(w.general, 1, "每日数独")
}

func TestAContestsCardFollowsTheLanguage(t *testing.T) {
	w := newWorld(t)
	manager := w.player("Manager", sandbox.ManageServer)
	w.openContest(manager, 5)
	manager.Run("/sudoku-admin settings language:zh-CN")
	w.awaitPublic(w.general, 1, "数独")
}
