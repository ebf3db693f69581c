package bot_test

import (
	"crypto/ed25519"
	"encoding/hex"
	"net/http"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

func TestAMoveMadeWhileTheGatewayIsDownIsAnswered(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]func(*world){
		"a cut connection": (*world).DropGateway,
		"close code 1001":  func(w *world) { w.CloseGateway(1001) },
		"close code 4000":  func(w *world) { w.CloseGateway(4000) },
		"op 7":             (*world).RequestReconnect,
		"a resumable op 9": (*world).SuspendSession,
		"a dead link":      (*world).FreezeGateway,
	} {
		t.Run(name, func(t *testing.T) {
			if testing.Short() {
				t.Skip("a resume takes a second")
			}
			t.Parallel()
			w := newStage(t, sandbox.Options{AnswerWithin: 10 * time.Second, Heartbeat: time.Second})
			w.server.Enlarge()
			w.stop = w.start(w.cfg)
			w.must(w.WaitReady())
			player := w.player("Player 1")
			board := player.Run("/sudoku new").Message
			for range 2 {
				fault(w)
				board = w.fillOne(player, board)
			}
			if logins, resumes := w.Identifies(), w.Resumes(); logins != 1 || resumes < 2 {
				t.Errorf("%d logins, and %d resumes at resume_gateway_url; want 1 and 2", logins, resumes)
			}
		})
	}
}

func TestTheBotStartsThroughAnOutage(t *testing.T) {
	if testing.Short() {
		t.Skip("the retries take seconds")
	}
	t.Parallel()
	w := newStage(t, sandbox.Options{})
	for _, route := range []sandbox.Route{sandbox.GetApplication, sandbox.GetGatewayBot, sandbox.PutCommands} {
		w.Inject(sandbox.Fault{Routes: []sandbox.Route{route}, Times: 6, Status: http.StatusBadGateway}) // More than one call retries.
	}
	w.RefuseDials(1)
	w.stop = w.start(w.cfg)
	w.must(w.WaitReady())
	player := w.player("Player 1")
	w.fillOne(player, player.Run("/sudoku new").Message)
}

func TestTheEndpointSendsIts202ThoughTheAnswerIsHeldUp(t *testing.T) {
	t.Parallel()
	w := newStage(t, unhurried)
	key, err := hex.DecodeString(w.PublicKey())
	w.must(err)
	w.cfg.HTTPAddr, w.cfg.PublicKey = anyPort, ed25519.PublicKey(key)
	w.stop = w.start(w.cfg)
	w.must(w.SetEndpoints(siteOf(t, &w.log, "HTTP_ADDR") + "/interactions"))
	w.must(w.WaitReady())
	player := w.player("Player 1")
	board := player.Run("/sudoku new").Message

	// Discord sits on every request, the answer included, until the test lets go.
	hold := make(chan struct{})
	defer close(hold)
	w.Inject(sandbox.Fault{Hold: hold, Times: sandbox.Always})
	puzzle := gridOf(board)
	sent := time.Now()
	move, err := player.Send(sandbox.Slash("/sudoku move " + movesFor(solve(t, puzzle), blanks(puzzle)[0])))
	w.must(err)
	w.must(w.Until(move.Accepted))
	if took := time.Since(sent); took > 3*time.Second {
		t.Errorf("the 202 came after %v, past Discord's deadline", took)
	}
}
