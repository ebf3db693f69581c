package bot_test

import (
	"io"
	"net/http"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/config"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

// anyPort is an address on loopback whose port the log will give.
const anyPort = "127.0.0.1:0"

// unhurried suits a test that holds an answer back, or does not care how soon it comes.
var unhurried = sandbox.Options{AnswerWithin: time.Minute, Patience: time.Minute}

// newStage returns a world on the real clock with no bot in it yet, for a test that starts its own.
func newStage(t *testing.T, opts sandbox.Options) *world {
	w := &world{Sandbox: sandboxtest.New(t, opts), t: t, clock: new(sandboxtest.Clock)}
	w.cfg = config.Config{Token: w.Token(), APIURL: w.URL(), DatabaseURL: filepath.Join(t.TempDir(), "sudoku.db")}
	w.server = w.NewServer("Club")
	w.general = w.server.NewChannel("general")
	t.Cleanup(func() {
		if log := w.log.String(); t.Failed() && log != "" {
			t.Logf("log:\n%.8000s", log)
		}
	})
	return w
}

// spawn starts a process on the world's database, and waits for it on the gateway.
func (w *world) spawn(env ...string) (p *process) {
	w.t.Helper()
	w.must(w.WaitRestart(func() { p = startProcess(w.t, w.Sandbox, append(env, "DATABASE_URL="+w.cfg.DatabaseURL)...) }))
	return p
}

// spawnOverHTTP is [world.spawn] for a bot that takes interactions over HTTP, at the site returned.
func (w *world) spawnOverHTTP() (p *process, site string) {
	w.t.Helper()
	p = startProcess(w.t, w.Sandbox, "HTTP_ADDR="+anyPort, "DISCORD_PUBLIC_KEY="+w.PublicKey(), "DATABASE_URL="+w.cfg.DatabaseURL)
	site = siteOf(w.t, &p.Log, "HTTP_ADDR")
	w.must(w.SetEndpoints(site + "/interactions"))
	w.must(w.WaitReady())
	return p, site
}

// A trap is a clock that runs a test's code inside the bot, wherever a chosen function asks the time.
type trap struct{ armed atomic.Pointer[func()] }

func (tr *trap) set(function string, spring func()) {
	tr.armed.Store(new(func() {
		if strings.Contains(string(debug.Stack()), function+"(") {
			spring()
		}
	}))
}

func (tr *trap) clear() { tr.armed.Store(nil) }

func (tr *trap) now() time.Time {
	if f := tr.armed.Load(); f != nil {
		(*f)()
	}
	return time.Now()
}

// runTrapped runs the world's bot in this process, by a trap's clock.
func (w *world) runTrapped() *trap {
	w.t.Helper()
	tr := new(trap)
	w.stop = w.startBy(w.cfg, tr.now)
	w.must(w.WaitReady())
	return tr
}

// siteOf returns the URL at which a log says that a setting is served.
func siteOf(t *testing.T, log *logBuffer, setting string) string {
	t.Helper()
	return "http://" + awaitLog(t, log, `addr=(\S+) setting=`+setting)
}

// awaitPage waits until a page has the given status and holds each of the texts.
func awaitPage(t *testing.T, url string, status int, texts ...string) {
	t.Helper()
	for _, text := range append(texts, "") {
		pollUntil(t, url+" is "+http.StatusText(status)+" with "+text, func() bool {
			resp, err := http.Get(url)
			sandboxtest.Must(t, err)
			defer resp.Body.Close()
			body, _ := io.ReadAll(resp.Body)
			return resp.StatusCode == status && strings.Contains(string(body), text)
		})
	}
}

// fillOne has a player fill a cell of the board in m, waits for the channel to settle, and returns its board.
func (w *world) fillOne(p sandboxtest.Player, m sandbox.Message) sandbox.Message {
	w.t.Helper()
	board := gridOf(m)
	solution, cell := solve(w.t, board), blanks(board)[0]
	p.Run("/sudoku move " + movesFor(solution, cell))
	board[cell] = solution[cell]
	return w.settled(p.Channel, board)
}
