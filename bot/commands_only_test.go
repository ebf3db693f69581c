package bot_test

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

// The portal's default link adds the commands without the bot's user.
func TestAServerWithoutTheBotsUserPlaysOnAndIsToldWhatItLacks(t *testing.T) {
	w := newWorld(t)
	server := w.NewServerWithoutBot("Commands only")
	p := w.player("Player 1").In(server.NewChannel("general"))
	server.SetPermissions(p.User, sandbox.Usual|sandbox.ManageServer)
	says(t, p.Run("/sudoku-admin settings level:medium").Message, "not my bot user", "daily post", "15 minutes")
	leavesOut(t, w.player("Manager", sandbox.ManageServer).Run("/sudoku-admin settings").Message, "bot user")

	g := startTapGame(w, p)
	h := g.openPad(p)
	for range 9 {
		const checked = "checked the list of servers"
		before := strings.Count(w.log.String(), checked)
		w.clock.Advance(wholeDay)
		pollUntil(t, "the servers are checked", func() bool { return strings.Count(w.log.String(), checked) > before })
		h.fill() // The old board is out of reach, so each day's tap brings a new one.
		p.Await(func(m sandbox.Message) bool { return !m.Private() && gridOf(m) == g.want })
	}
	says(t, p.Run("/sudoku-admin settings").Message, "level: Medium")

	server.Restore()
	leavesOut(t, p.Run("/sudoku-admin settings").Message, "bot user")
}
