package bot_test

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

// passDay moves the clock on by a day, and waits until the bot has checked its servers.
func (w *world) passDay() {
	w.t.Helper()
	const checked = "checked the list of servers"
	before := strings.Count(w.log.String(), checked)
	w.clock.Advance(wholeDay)
	pollUntil(w.t, "the servers are checked", func() bool { return strings.Count(w.log.String(), checked) > before })
}

// The portal's default link adds the commands without the bot's user.
func TestAServerWithoutTheBotsUserPlaysOnAndIsToldWhatItLacks(t *testing.T) {
	skipIfShort(t)
	w := newWorld(t)
	server := w.NewServerWithoutBot("Commands only")
	p := w.player("Player 1").In(server.NewChannel("general"))
	server.SetPermissions(p.User, sandbox.Usual|sandbox.ManageServer)
	says(t, p.Run("/sudoku-admin settings level:medium").Message, "not my bot user", "daily post", "15 minutes")
	leavesOut(t, w.player("Manager", sandbox.ManageServer).Run("/sudoku-admin settings").Message, "bot user")

	g := startTapGame(w, p)
	h := g.openPad(p)
	for range 9 {
		w.passDay()
		h.fill() // The old board is out of reach, so each day's tap brings a new one.
		p.Await(func(m sandbox.Message) bool { return !m.Private() && gridOf(m) == g.want })
	}
	says(t, p.Run("/sudoku-admin settings").Message, "level: Medium")

	server.Restore()
	leavesOut(t, p.Run("/sudoku-admin settings").Message, "bot user")
}

func TestAUsersOwnInstallDoesNotKeepAServersData(t *testing.T) {
	skipIfShort(t)
	w := newWorld(t, func(w *world) { w.AllowUserInstall() })
	server, manager := w.lodger("Left")
	channel := manager.Channel.ID().String()
	w.restart(server.RemoveBot) // So no event tells the bot.
	guest := w.player("Guest").In(server.NewChannel("lounge"))
	guest.User.InstallApp()
	for range 9 {
		w.passDay()
		guest.Must(sandbox.Slash("/sudoku help").Unchecked())
	}
	if w.must(w.stop()); w.onDisk(channel) {
		t.Error("the server's game is still on disk")
	}
}
