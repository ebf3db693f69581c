package bot_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

func allowUserInstall(w *world) { w.AllowUserInstall() }

// guest adds a user who has installed the app, with a channel open.
func (w *world) guest(c *sandbox.Channel) sandboxtest.Player {
	p := w.player("Guest").In(c)
	p.User.InstallApp()
	return p
}

func TestUserInstallIsOfferedOnlyOnceThePortalAllowsIt(t *testing.T) {
	w := newWorld(t, onRealTime)
	p := w.guest(w.NewGroup("friends"))
	if len(p.Usages())+len(p.MessageCommands()) > 0 {
		t.Error("commands are offered in a group")
	}
	w.doctor("ok +user install +it is off")
	w.AllowUserInstall()
	w.doctor("FAIL +commands +out of date")
	w.restart()
	w.must(w.Until(func() bool { return len(p.MessageCommands()) == 1 }))
	w.doctor("ok +user install .*integration_type=1")
	admin := w.guest(w.NewServerWithoutApp("Elsewhere").NewChannel("general"))
	admin.Channel.SetPermissions(admin.User, sandbox.Administrator)
	if slices.ContainsFunc(admin.Usages(), func(u sandbox.Usage) bool { return strings.Contains(u.Path, "admin") }) {
		t.Error("a server without the app is offered its settings")
	}
}

func TestAGuestPlaysByInteractionsAlone(t *testing.T) {
	w := newWorld(t, allowUserInstall)
	server := w.NewServerWithoutApp("Elsewhere")
	for _, place := range []*sandbox.Channel{w.NewGroup("friends"), server.NewChannel("general")} {
		p, friend := w.guest(place), w.player("Friend").In(place)
		whispers(t, p.Run("/sudoku daily").Message, "Daily")
		asked, err := friend.Say(plainPuzzle)
		w.must(err)
		offer := p.Must(sandbox.OnMessage(asked, solveThis)).Message
		whispers(t, pressEach(p, offer, "Hint"), "Hint")
		pressEach(p, offer, "Play here")
		board := w.settled(place, plainWith(t))

		w.clock.Advance(20 * time.Minute) // The board's token is dead, so a tap must bring a new board.
		pressEach(friend, board, "Play", "A1–C3", "A3", "4")
		p.Await(func(m sandbox.Message) bool { return !m.Private() && gridOf(m) == plainWith(t, "A3 4") })
	}
	w.must(w.stop())
	if n := w.Requests(sandbox.PostInChannel, sandbox.EditInChannel, sandbox.DeleteInChannel); n > 0 {
		t.Errorf("%d requests took the bot's token", n)
	}
	if w.onDisk(server.ID().String()) {
		t.Error("the server that never added the app is stored")
	}
}

func TestAGuestWhoMayNotShowTheAppIsHelpedInPrivate(t *testing.T) {
	w := newWorldAlone(t, allowUserInstall)
	channel := w.NewServerWithoutApp("Strict").NewChannel("general")
	p := w.guest(channel)
	channel.SetPermissions(p.User, sandbox.Usual&^sandbox.UseExternalApps)
	whispers(t, p.Run("/sudoku daily").Message, "Daily")
	reading := sendFile(p, "/sudoku hint", screenshot(t, plainWith(t), plainWith(t)))
	whispers(t, pressEach(p, reading, "Hint"), "Hint")

	const refusal = "answer only you"
	whispers(t, pressEach(p, reading, "Play here"), refusal)
	whispers(t, p.Run("/sudoku new").Message, refusal)
	board := w.guest(channel).Run("/sudoku new puzzle:" + plainPuzzle).Message
	whispers(t, p.Run("/sudoku move A3 4").Message, refusal)
	pressEach(p, board, "Play", "A1–C3", "A3", "4")
	w.settled(channel, plainWith(t, "A3 4"))
}
