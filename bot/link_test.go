package bot_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

func TestPlayOutlastsTheGatewaysFaults(t *testing.T) {
	t.Parallel()
	w := newStage(t, unhurried)
	w.runTrapped()
	player := w.player("Player 1")
	board := player.Run("/sudoku new").Message
	for _, fault := range []struct {
		name   string
		cause  func()
		logins int
	}{
		{"op 7", w.RequestReconnect, 0},
		{"a dropped connection", w.DropGateway, 0},
		{"op 9", w.InvalidateSession, 1},
	} {
		before := w.Identifies()
		fault.cause()
		w.must(w.WaitReady())
		board = w.fillOne(player, board)
		if logins, links := w.Identifies()-before, w.Connected(); logins > fault.logins || links != 1 {
			t.Errorf("%s: %d logins and %d connections, want at most %d and 1", fault.name, logins, links, fault.logins)
		}
	}
}

func TestFatalFaultsEndTheProcessWithTheirCause(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		fault func(*world)
		cause string
	}{
		"a revoked token":     {(*world).RevokeToken, "Reset Token"},
		"a fatal close code":  {func(w *world) { w.CloseGateway(4014) }, "code 4014"},
		"a demand for shards": {func(w *world) { w.RefuseSessions(4011); w.DropGateway() }, "DISCORD_PUBLIC_KEY"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newStage(t, unhurried)
			p := w.spawn()
			tc.fault(w)
			if p.Wait() == nil {
				t.Error("the exit status is 0")
			}
			p.Await("sudokubot: .*" + tc.cause)
			if n := w.Identifies(); n > 2 {
				t.Errorf("the bot logged in %d times", n)
			}
		})
	}
}

func TestPlayOutlastsDiscordsErrors(t *testing.T) {
	t.Parallel()
	w := newStage(t, unhurried)
	w.cfg.MetricsAddr = anyPort
	// More failures than one call retries, and without its commands the bot is of no use.
	w.Inject(sandbox.Fault{Routes: []sandbox.Route{sandbox.PutCommands}, Times: 6, Status: http.StatusServiceUnavailable})
	w.runTrapped()
	player := w.player("Player 1")
	board := player.Run("/sudoku new").Message
	for _, route := range []sandbox.Route{sandbox.Callback, sandbox.DeleteOriginal} {
		for _, fault := range []sandbox.Fault{
			{Status: http.StatusTooManyRequests},
			{Status: http.StatusTooManyRequests, Global: true},
			{Status: http.StatusBadGateway},
			{LoseResponse: true},
		} {
			fault.Routes = []sandbox.Route{route}
			w.Inject(fault)
			board = w.fillOne(player, board)
		}
	}

	// The move is saved though its answer never arrives, so the board must come to show it.
	w.Inject(sandbox.Fault{Routes: []sandbox.Route{sandbox.Callback}, Times: sandbox.Always, Status: http.StatusInternalServerError})
	want := gridOf(board)
	solution, cell := solve(t, want), blanks(want)[0]
	want[cell] = solution[cell]
	lost, err := player.Send(sandbox.Slash("/sudoku move " + movesFor(solution, cell)))
	w.must(err)
	w.settled(w.general, want)

	awaitPage(t, siteOf(t, &w.log, "METRICS_ADDR")+"/metrics", http.StatusOK,
		`sudokubot_discord_errors_total{code="0",status="429"} 4`,
		`sudokubot_discord_errors_total{code="0",status="502"} 2`,
		`sudokubot_interactions_total{outcome="unanswered",route="/sudoku move"} 1`)
	awaitLog(t, &w.log, "could not answer.*HTTP 500")
	const start = 16 // Every interaction's token begins alike.
	if log := w.log.String(); strings.Contains(log, w.Token()) || strings.Contains(log, lost.Token()[:start]) {
		t.Error("the log holds a token")
	}
}
