package bot_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

// pastTokens is long enough for an interaction's token to expire.
const pastTokens = 16 * time.Minute

// replaced makes a move, and wants the live board to be a new and silent message.
func (h *padHand) replaced(former sandbox.Message) sandbox.Message {
	h.game.t.Helper()
	h.fill()
	board := h.game.shows()
	if board.ID == former.ID || !board.Silent() {
		h.game.t.Error("want a new board, sent silently")
	}
	return board
}

func TestABoardThatCannotBeEditedIsPostedAnew(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(g *tapGame, board sandbox.Message){
		"deleted": func(g *tapGame, board sandbox.Message) { g.general.DeleteMessage(board.ID) },
		"deleted, and no Send Messages": func(g *tapGame, board sandbox.Message) {
			g.general.SetPermissions(g.Bot(), sandbox.ViewChannel)
			g.general.DeleteMessage(board.ID)
		},
	} {
		t.Run(name, func(t *testing.T) {
			g, h := soloTaps(t)
			first := g.shows()
			lose(g, first)
			second := h.replaced(first)
			h.fill()
			if g.shows().ID != second.ID {
				t.Error("the new board should be edited in place")
			}
			h.Run("/sudoku board")
			g.shows()
		})
	}
}

func TestTheLimitOnEditsOfAnOldBoardIsWaitedOut(t *testing.T) {
	g, h := soloTaps(t)
	first := g.shows()
	g.clock.Advance(2 * time.Hour)
	g.Inject(sandbox.Fault{Routes: boardEdits, Code: sandbox.TooManyOldEdits, Times: 2})
	h.fill()
	if g.shows().ID != first.ID {
		t.Error("the board was replaced")
	}
}

func TestATokenThatDiesEarlyGivesWayToTheChannel(t *testing.T) {
	g, h := soloTaps(t)
	first := g.shows()
	g.Inject(sandbox.Fault{Routes: []sandbox.Route{sandbox.EditOriginal, sandbox.DeleteOriginal}, Code: sandbox.InvalidWebhookToken, Times: sandbox.Always})
	h.fill()
	if g.shows().ID != first.ID {
		t.Error("the board should be edited in place")
	}
	h.Run("/sudoku board")
	g.shows()
}

func TestAChannelThatTheBotCannotSeeStillGetsItsBoard(t *testing.T) {
	g, h := soloTaps(t)
	g.general.SetPermissions(g.Bot(), 0)
	h.fill()
	first := g.shows()

	// Without its token the first board can be neither edited nor deleted.
	g.clock.Advance(pastTokens)
	for range 2 {
		h.fill()
		h.Await(func(m sandbox.Message) bool { return !m.Private() && gridOf(m) == g.want })
	}
	if all := g.general.Messages(); len(all) != 2 || all[0].ID != first.ID {
		t.Errorf("there are %d boards, want the one out of reach and one more", len(all))
	}
}

func TestAPlayerIsToldWhyNoBoardCanBePosted(t *testing.T) {
	g, h := soloTaps(t)
	g.general.DeleteMessage(g.shows().ID)
	g.Inject(sandbox.Fault{Routes: boardPosts, Code: sandbox.MissingPermissions, Times: sandbox.Always})
	g.Inject(sandbox.Fault{Routes: []sandbox.Route{sandbox.FollowUp}, Code: sandbox.MissingPermissions})
	h.fill()
	whispers(t, h.AwaitText("I lack the permission"), "Your move is saved")
	g.Heal()

	g.Inject(sandbox.Fault{Routes: boardPosts, Code: sandbox.BlockedByAutoMod})
	h.fill()
	whispers(t, h.AwaitText("would not let me"), "Your move is saved")

	// With no row left for a sweep to find, a post that fails for a while must still be tried again.
	g.Inject(sandbox.Fault{Routes: boardPosts, Status: http.StatusBadGateway, Times: 5})
	h.fill()
	g.shows()
}

func TestAThreadsBoardSurvivesArchivingAndLocking(t *testing.T) {
	w := newWorld(t)
	thread := w.general.NewThread("game")
	p := w.player("Player 1").In(thread)
	g := startTapGame(w, p)
	h := g.openPad(p)
	first := g.shows()

	thread.Archive()
	second := h.replaced(first)

	h.tap("A1–C3", "A3")
	thread.Lock()
	h.tap("3")
	whispers(t, p.AwaitText("locked or archived"), "Your move is saved")
	g.expect("A3 3")

	thread.Reopen()
	h.fill()
	if g.shows().ID != second.ID {
		t.Error("the board from before the lock should be live again")
	}
}

func TestAChannelThatIsPurgedAtOnceIsNotFlooded(t *testing.T) {
	g, h := soloTaps(t)
	g.Inject(sandbox.Fault{Routes: boardEdits, Code: sandbox.UnknownMessage, Times: sandbox.Always})
	h.fill()
	g.must(g.Until(func() bool { return g.Requests(boardEdits...) >= 2 }))
	g.must(g.stop())                           // This waits for the board to settle.
	if n := g.Requests(boardPosts...); n > 2 { // One by a sweep, perhaps, and one for the tap.
		t.Errorf("one move caused %d posts", n)
	}
}
