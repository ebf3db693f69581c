package bot_test

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

// onDisk reports whether a text is anywhere in the database's files.
func (w *world) onDisk(text string) bool {
	w.t.Helper()
	names, err := filepath.Glob(w.cfg.DatabaseURL + "*")
	w.must(err)
	for _, name := range names {
		data, err := os.ReadFile(name)
		if w.must(err); bytes.Contains(data, []byte(text)) {
			return true
		}
	}
	return false
}

func TestForgettingAPlayerInMidGameLeavesOthersGamesWhole(t *testing.T) {
	w := newWorld(t)
	leaver, stayer := w.player("Leaver"), w.player("Stayer")
	track := w.server.NewChannel("track")
	racingLeaver, racingStayer := leaver.In(track), stayer.In(track)

	solveDaily(t, leaver.In(w.server.NewChannel("daily")))
	solveDaily(t, stayer)
	daily := leaver.Run("/sudoku daily level:medium").Message
	leaver.In(leaver.User.DM()).Run("/sudoku new")
	puzzle := gridOf(stayer.Run("/sudoku new").Message)
	solution, cells := solve(t, puzzle), blanks(puzzle)
	stayer.Run("/sudoku move " + movesFor(solution, cells[0]))
	board := gridOf(leaver.Run("/sudoku move " + movesFor(solution, cells[1:4]...)).Message)
	lobby := racingStayer.Run("/sudoku race").Message
	racingLeaver.Press(lobby, "Join")
	leaverPad := w.startRace(racingLeaver, lobby)
	typeCells(t, racingLeaver, leaverPad, blanks(gridOf(leaverPad))[0])
	lobby = w.awaitPublic(track, 1, leaver.User.Name()+" 1/")

	w.clock.Advance(time.Minute)
	leaver.Press(leaver.Run("/sudoku forget-me").Message, "Cancel")
	if !w.onDisk(leaver.User.ID().String()) {
		t.Fatal("the player's ID should be stored until they confirm")
	}
	whispers(t, leaver.Press(leaver.Run("/sudoku forget-me").Message, "Yes, forget me").Message, "Done")
	if w.onDisk(leaver.User.ID().String()) {
		t.Error("the player's ID is still on disk")
	}
	leavesOut(t, w.awaitPublic(w.general, 1, "a former player placed"), leaver.User.Name())
	w.must(w.Until(func() bool { return !strings.Contains(track.Messages()[0].Content, leaver.User.Name()) }))
	w.settled(w.general, board)

	// Looking, and old buttons, bring nothing back.
	says(t, leaver.Run("/sudoku stats").Message, "Games solved: 0", "streak: 0")
	whispers(t, leaver.Press(daily, "Undo").Message, "nothing has changed")
	whispers(t, racingLeaver.Press(leaverPad, "Undo").Message, "nothing has changed")

	says(t, stayer.Run("/sudoku move "+movesFor(solution, cells[4:]...)).Message, "Solved!", "a former player: 3 cells")
	typeTheRest(t, racingStayer, racingStayer.Press(lobby, "Play").Message)
	w.awaitPublic(track, 1, "The race is over.", "**1.** "+stayer.User.Name())
	standings := stayer.Run("/sudoku leaderboard").Message
	says(t, standings, "3 solved")
	leavesOut(t, standings, leaver.User.Name(), "former")
	if w.must(w.stop()); w.onDisk(leaver.User.ID().String()) {
		t.Error("the player's ID came back")
	}
}

func TestAForgottenFinisherKeepsAPlaceButNoName(t *testing.T) {
	w := newWorld(t)
	winner, other := w.player("Winner"), w.player("Other")
	lobby := winner.Run("/sudoku race").Message
	other.Press(lobby, "Join")
	w.finishInAMinute(winner, w.startRace(winner, lobby))
	lobby = w.awaitLobby(1, "**1.** "+winner.User.Name())
	winner.Press(winner.Run("/sudoku forget-me").Message, "Yes, forget me")
	w.awaitLobby(1, "**1.** a former player")
	typeTheRest(t, other, other.Press(lobby, "Play").Message)
	w.awaitLobby(1, "The race is over.", "**1.** a former player", "**2.** "+other.User.Name())
	if w.onDisk(winner.User.ID().String()) {
		t.Error("the player's ID is still on disk")
	}
}

// lodger adds a server in which a manager has a setting, a result and a game.
func (w *world) lodger(name string) (*sandbox.Server, sandboxtest.Player) {
	w.t.Helper()
	s := w.NewServer(name)
	m := w.managerOf(s, "general")
	w.playDaily(m, time.Minute)
	m.Run("/sudoku-admin settings checking:instant")
	m.Run("/sudoku new")
	return s, m
}

func lodgerIsWhole(t *testing.T, m sandboxtest.Player) {
	t.Helper()
	says(t, m.Run("/sudoku-admin settings").Message, "instant")
	says(t, m.Run("/sudoku leaderboard period:all").Message, m.User.Name())
	says(t, m.Run("/sudoku export").Message, "The puzzle")
}

func TestRemovalDeletesAServersDataButAnOutageDoesNot(t *testing.T) {
	w := newWorld(t)
	down, patient := w.lodger("Down")
	removed, gone := w.lodger("Removed")
	down.StartOutage()
	removed.RemoveBot()
	down.Restore()
	removed.Restore()

	w.keepAsking(gone, "/sudoku export", "no game")
	says(t, gone.Run("/sudoku-admin settings").Message, "Checking: clashes")
	says(t, gone.Run("/sudoku leaderboard period:all").Message, "No results")
	lodgerIsWhole(t, patient)
	if w.must(w.stop()); w.onDisk(gone.User.ID().String()) || w.onDisk(gone.Channel.ID().String()) {
		t.Error("the server's player or channel is still on disk")
	}
}

func TestAServerIsPurgedAfterSevenDaysAbsence(t *testing.T) {
	w := newWorld(t)
	left, gone := w.lodger("Left")
	returned, back := w.lodger("Returned")
	down, patient := w.lodger("Down")
	w.restart(left.RemoveBot, returned.RemoveBot, down.StartOutage) // So no event tells the bot.
	// check lets days pass, and waits until the bot has checked its servers.
	check := func(days time.Duration, outcome string) {
		t.Helper()
		before := strings.Count(w.log.String(), outcome)
		w.clock.Advance(days * wholeDay)
		pollUntil(t, "the log says "+outcome, func() bool { return strings.Count(w.log.String(), outcome) != before })
	}
	const checked = "checked the list of servers"
	check(1, checked)
	returned.Restore()
	check(6, checked)
	if !w.onDisk(left.ID().String()) {
		t.Error("a server was purged after six days")
	}

	w.Inject(sandbox.Fault{Routes: []sandbox.Route{sandbox.GetServers}, Status: http.StatusForbidden})
	check(1, "could not check the list of servers")
	if !w.onDisk(left.ID().String()) {
		t.Error("a server was purged with no list to go by")
	}
	check(1, checked)
	if w.onDisk(left.ID().String()) || w.onDisk(gone.User.ID().String()) {
		t.Error("the absent server, or its player, is still on disk")
	}
	down.Restore()
	lodgerIsWhole(t, back)
	lodgerIsWhole(t, patient)
}

func TestIdleGamesExpire(t *testing.T) {
	w := newWorld(t)
	idle, recent := w.player("Player 1"), w.player("Player 2").In(w.server.NewChannel("games"))
	solveDaily(t, idle)
	recent.Run("/sudoku new")
	board := idle.Run("/sudoku new").Message
	w.clock.Advance(2 * wholeDay)
	puzzle := gridOf(recent.Run("/sudoku board").Message)
	recent.Run("/sudoku move " + movesFor(solve(t, puzzle), blanks(puzzle)[0]))

	w.clock.Advance(179 * wholeDay)
	w.keepAsking(idle, "/sudoku board style:words", "no game")
	whispers(t, idle.Press(board, "Play").Message, "older game")
	says(t, idle.Run("/sudoku stats").Message, "Games solved: 1")
	says(t, recent.Run("/sudoku export").Message, puzzle.String())
}

func TestAForgottenPlayerNeedsNoConsentFromTheirFormerSelf(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", plainPuzzle)
	p.run("move A3 4")
	p.tap(p.run("forget-me"), "Yes, forget me")
	whispers(t, p.tap(p.run("new"), "Yes, start a new game"), "A new game has begun")
}
