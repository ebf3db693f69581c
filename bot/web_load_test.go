package bot_test

import (
	"bytes"
	"crypto/tls"
	"flag"
	"fmt"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"runtime/debug"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/gorilla/websocket"

	"github.com/sudokubot/sudokubot/internal/demo/demotest"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
	"github.com/sudokubot/sudokubot/sudoku"
)

var loadPages = flag.Int("load.pages", 2000, "open pages in BenchmarkTouchBoard")

const pagesPerGame = 2

// BenchmarkTouchBoard has pages, two in each channel, play against the real bot in a process of its own on
// SQLite. Each move comes with a change of selection. Its latency runs from when it was due, however
// late it was sent, until the other page has a board that holds it. Run it with -benchtime 1x.
func BenchmarkTouchBoard(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // The sandbox shares the cores, and its memory is not at issue.
	sb, err := sandbox.New(sandbox.Options{History: 4, AnswerWithin: time.Minute, Patience: time.Minute})
	sandboxtest.Must(b, err)
	b.Cleanup(sb.Close)
	env := append(touchBoardAt(freeAddress(b)), "DATABASE_URL="+storetest.SQLite(b), "METRICS_ADDR="+anyPort)
	bot := startProcess(b, sb, env...)
	sandboxtest.Must(b, sb.WaitReady())
	l := &load{b: b, sb: sb, bot: bot, metrics: siteOfMetrics(bot)}

	moves := int(loadTime.Seconds() * float64(*loadRate))
	var (
		games     = make([]*touchGame, *loadPages/pagesPerGame)
		latencies = make(chan time.Duration, moves)
		failed    atomic.Int64
	)
	for i := range games {
		games[i] = newTouchGame(b, sb, moves/len(games)+1)
		for seat := range pagesPerGame {
			go games[i].listen(seat, latencies, &failed)
		}
	}

	botRoutes := []sandbox.Route{sandbox.PostInChannel, sandbox.EditInChannel, sandbox.DeleteInChannel}
	requests, edits, cpu := sb.Requests(botRoutes...), sb.Requests(sandbox.EditOriginal), l.gauge("process_cpu_seconds_total")
	onSchedule(*loadRate, moves, func(i int, late time.Duration) { games[i%len(games)].move(time.Now().Add(-late)) })
	var all []time.Duration
	for deadline := time.After(30 * time.Second); len(all) < moves; {
		select {
		case latency := <-latencies:
			all = append(all, latency)
		case <-deadline:
			b.Fatalf("%d of %d moves reached the other page, and %d failed", len(all), moves, failed.Load())
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(all, 50), "p50-ms")
	b.ReportMetric(percentile(all, 99), "p99-ms")
	b.ReportMetric(float64(failed.Load()), "failed")
	l.reportPeakMemory()
	b.ReportMetric((l.gauge("process_cpu_seconds_total")-cpu)/loadTime.Seconds(), "cores")
	b.ReportMetric(float64(sb.Requests(botRoutes...)-requests)/loadTime.Seconds(), "bot-requests/s")
	b.ReportMetric(float64(sb.Requests(sandbox.EditOriginal)-edits)/loadTime.Seconds(), "token-edits/s")
}

// BenchmarkThePageOnASlowPhone reports the least time from the link to the grid, with nothing cached and through a
// proxy, and the median time in which the script and layout of a tap are done, on a board full of notes. Run it with -benchtime 4x.
func BenchmarkThePageOnASlowPhone(b *testing.B) {
	b.Run("HTTP2", func(b *testing.B) { benchmarkASlowPhone(b, "h2", "http/1.1") })
	b.Run("HTTP1", func(b *testing.B) { benchmarkASlowPhone(b, "http/1.1") })
}

func benchmarkASlowPhone(b *testing.B, protocols ...string) {
	sb, addr := sandboxtest.New(b, sandbox.Options{}), freeAddress(b)
	proxy := httptest.NewUnstartedServer(httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: addr}))
	proxy.EnableHTTP2, proxy.TLS = true, &tls.Config{NextProtos: protocols}
	proxy.StartTLS()
	b.Cleanup(proxy.Close)
	startProcess(b, sb, "HTTP_ADDR="+addr, "PUBLIC_URL="+proxy.URL, "DATABASE_URL="+storetest.SQLite(b))
	sandboxtest.Must(b, sb.WaitReady())
	p := sandboxtest.Join(b, sb.NewUser("Player"), sb.NewServer("Club").NewChannel("general"))
	board := p.Run("/sudoku new level:hard").Message
	link, givens := boardLink(b, p, board), gridOf(board)
	solution, _, _ := sudoku.Solve(b.Context(), givens)
	page := demotest.Open(b, "http://"+addr+"/board/", smallPhone)
	page.Throttle()
	page.AwaitLoad(func() { page.Eval(`(link) => setTimeout(() => location.assign(link))`, link) })
	page.WaitCount("[role=gridcell]", int(sudoku.NumCells))
	page.Key(input.KeyF)
	page.WaitText("pencilled in all candidates")
	milliseconds := func(script string) float64 {
		ms, err := strconv.ParseFloat(page.Eval(script), 64)
		sandboxtest.Must(b, err)
		return ms
	}
	tap := func(selector string) float64 {
		defer page.WaitCount(".pending", 0)
		return milliseconds(`() => {
			const [control, began] = [document.querySelector('` + selector + `'), performance.now()];
			control.click();
			return document.body.offsetHeight && performance.now() - began;
		}`)
	}
	var loads, cells, keys []float64
	for b.Loop() {
		page.AwaitLoad(func() { page.Eval(`() => setTimeout(() => location.reload())`) })
		loads = append(loads, milliseconds(`async () => {
			while (!document.querySelector("#game:not([hidden]) [role=gridcell]")) await new Promise(requestAnimationFrame);
			return performance.now();
		}`))
		for _, c := range blanks(givens)[len(keys):][:8] {
			cells, keys = append(cells, tap(cellOnPage(c))), append(keys, tap(fmt.Sprintf("#keys :nth-child(%v of button)", solution[c])))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(slices.Min(loads), "ms-to-grid")
	b.ReportMetric(slices.Sorted(slices.Values(cells))[len(cells)/2], "ms/cell")
	b.ReportMetric(slices.Sorted(slices.Values(keys))[len(keys)/2], "ms/key")
}

func siteOfMetrics(bot *process) string {
	return "http://" + bot.Await(`addr=(\S+) setting=METRICS_ADDR`) + "/metrics"
}

// A touchGame is a channel whose players take turns, each filling their own cells and then erasing them again.
type touchGame struct {
	pages    [pagesPerGame]*socket
	solution sudoku.Grid
	cells    []sudoku.Cell
	first    int // The revision before any move.

	mu  sync.Mutex
	due []time.Time // Of each move so far.
}

func newTouchGame(b testing.TB, sb *sandbox.Sandbox, moves int) *touchGame {
	g, channel := &touchGame{due: make([]time.Time, 0, moves)}, sb.NewServer("Club").NewChannel("general")
	var board sandbox.Message
	for seat := range g.pages {
		p := sandboxtest.Join(b, sb.NewUser("Player"), channel)
		if seat == 0 {
			board = p.Run("/sudoku new").Message
		}
		g.pages[seat] = enter(b, boardLink(b, p, board))
	}
	givens := gridOf(board)
	g.solution, _, _ = sudoku.Solve(b.Context(), givens)
	g.cells, g.first = blanks(givens)[:10*pagesPerGame], g.pages[0].game.Revision
	return g
}

func (g *touchGame) move(due time.Time) {
	g.mu.Lock()
	turn := len(g.due)
	g.due = append(g.due, due)
	g.mu.Unlock()
	page, c := g.pages[turn%pagesPerGame], g.cells[turn%len(g.cells)]
	digit := g.solution[c]
	if turn/len(g.cells)%2 == 1 {
		digit = 0
	}
	page.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, `{"type":"select","cells":[%d]}`, c))
	page.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, `{"type":"act","id":"%d","game":%q,"action":{"do":"digit","cells":[%d],"digit":%d}}`,
		turn, page.game.ID, c, digit))
}

// listen times the other pages' moves as they reach one page. It reads only a board's revision, to spare the cores.
func (g *touchGame) listen(seat int, latencies chan<- time.Duration, failed *atomic.Int64) {
	page, turn := g.pages[seat], 0
	page.SetReadDeadline(time.Time{})
	for {
		_, message, err := page.ReadMessage()
		if err != nil {
			return
		}
		if slices.ContainsFunc([]string{`"refused"`, `"retry"`, `"closed"`}, func(s string) bool { return bytes.Contains(message, []byte(s)) }) {
			failed.Add(1)
		}
		_, rest, _ := bytes.Cut(message, []byte(`"revision":`))
		digits, _, _ := bytes.Cut(rest, []byte(","))
		revision, _ := strconv.Atoi(string(digits))
		g.mu.Lock()
		for ; turn < revision-g.first; turn++ {
			if (turn+1)%pagesPerGame == seat {
				latencies <- time.Since(g.due[turn])
			}
		}
		g.mu.Unlock()
	}
}
