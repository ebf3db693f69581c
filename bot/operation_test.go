package bot_test

import (
	"context"
	"net"
	"net/http"
	"path/filepath"
	"regexp"
	"runtime/pprof"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

func TestAnOperatorCanSeeHowTheBotIs(t *testing.T) {
	t.Parallel()
	w := newStage(t, unhurried)
	connect := make(chan struct{})
	w.Inject(sandbox.Fault{Routes: []sandbox.Route{sandbox.GetGatewayBot}, Times: sandbox.Always, Hold: connect})
	p := startProcess(t, w.Sandbox, "HTTP_ADDR="+anyPort, "METRICS_ADDR="+anyPort)
	p.Await(filepath.Base(p.cmd.Dir) + `[/\\]+sudoku\.db"? new=true`)
	p.Await(`https://discord\.com/oauth2/authorize\?client_id=` + w.Bot().ID().String() + `&scope=bot\+applications\.commands&permissions=\d+`)

	public, metrics := siteOf(t, &p.Log, "HTTP_ADDR"), siteOf(t, &p.Log, "METRICS_ADDR")
	awaitPage(t, public+"/healthz", http.StatusOK)
	awaitPage(t, public+"/readyz", http.StatusServiceUnavailable, "not connected to Discord")
	close(connect)
	w.must(w.WaitReady())
	awaitPage(t, public+"/readyz", http.StatusOK)
	awaitPage(t, public+"/metrics", http.StatusNotFound)
	awaitPage(t, public+"/interactions", http.StatusNotFound)

	player := w.player("Player 1")
	player.Run("/sudoku undo")
	w.must(player.Run("/sudoku new").Interaction.Replay())
	player.Autocomplete("/sudoku move A1")
	awaitPage(t, metrics+"/metrics", http.StatusOK,
		`sudokubot_interactions_total{outcome="ok",route="/sudoku new"} 1`,
		`sudokubot_interactions_total{outcome="repeated",route="/sudoku new"} 1`,
		`sudokubot_interactions_total{outcome="refused",route="/sudoku undo"} 1`,
		`sudokubot_interaction_seconds_count{route="autocomplete"} 1`,
		`sudokubot_store_seconds_count`, `sudokubot_active_games 1`, `go_goroutines`)

	w.RefuseSessions(4000)
	w.DropGateway()
	awaitPage(t, public+"/readyz", http.StatusServiceUnavailable)
	w.must(p.Stop())
}

func TestAnAddressInUseStopsTheBotBeforeItLogsIn(t *testing.T) {
	t.Parallel()
	w := newStage(t, unhurried)
	taken, err := net.Listen("tcp", anyPort)
	w.must(err)
	defer taken.Close()
	for setting, other := range map[string]string{"HTTP_ADDR": "METRICS_ADDR", "METRICS_ADDR": "HTTP_ADDR"} {
		p := startProcess(t, w.Sandbox, setting+"="+taken.Addr().String(), other+"="+anyPort)
		if p.Wait() == nil || w.Identifies() > 0 {
			t.Errorf("%s: the bot logged in, or its exit status is 0", setting)
		}
		p.Await("sudokubot: " + setting + ".*" + taken.Addr().String())
	}
}

func TestOverHTTPOnlyFreshSignedRequestsCount(t *testing.T) {
	t.Parallel()
	w := newStage(t, unhurried)
	p, public := w.spawnOverHTTP() // The sandbox checks, as Discord does, that a bad signature is refused.
	awaitPage(t, public+"/readyz", http.StatusOK)

	player := w.player("Player 1")
	first := player.Run("/sudoku new")
	if err := first.Interaction.Replay(); err == nil || !strings.Contains(err.Error(), "409") {
		t.Errorf("a repeat got %v, want status 409", err)
	}
	unsigned, err := http.Post(public+"/interactions", "application/json", strings.NewReader(`{"type":1}`))
	w.must(err)
	if unsigned.Body.Close(); unsigned.StatusCode != http.StatusUnauthorized {
		t.Errorf("an unsigned ping got %s", unsigned.Status)
	}
	w.fillOne(player, first.Message)
	w.must(p.Stop())
	if n := w.Identifies() + w.Requests(sandbox.GetGatewayBot); n > 0 {
		t.Error("the bot went to the gateway")
	}
}

func TestRunLeavesNoGoroutineBehind(t *testing.T) {
	t.Parallel()
	w := newStage(t, unhurried)
	w.cfg.HTTPAddr, w.cfg.MetricsAddr = anyPort, anyPort
	// A goroutine inherits its parent's labels, which tells this bot's from those of other tests.
	pprof.Do(t.Context(), pprof.Labels("owner", t.Name()), func(context.Context) { w.runTrapped() })
	var left []string
	gone := func() bool {
		var profile strings.Builder
		pprof.Lookup("goroutine").WriteTo(&profile, 1)
		left = regexp.MustCompile(`# labels: \{"owner":"`+t.Name()+`"\}(\n#.*)*`).FindAllString(profile.String(), -1)
		return len(left) == 0
	}
	if gone() {
		t.Fatal("the running bot's goroutines do not show")
	}
	player := w.player("Player 1")
	board := w.fillOne(player, player.Run("/sudoku new").Message)
	w.DropGateway()
	w.must(w.WaitReady())
	player.Press(board, "Undo")
	awaitPage(t, siteOf(t, &w.log, "HTTP_ADDR")+"/readyz", http.StatusOK)
	w.must(w.stop())
	defer func() {
		for _, stack := range left {
			t.Log(stack)
		}
	}()
	pollUntil(t, "the bot's goroutines have ended", gone)
}
