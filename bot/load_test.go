package bot_test

import (
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
	"github.com/sudokubot/sudokubot/sudoku"
)

var (
	loadTime = flag.Duration("load.time", 30*time.Second, "how long BenchmarkLoad sends moves")
	loadRate = flag.Int("load.rate", 1000, "moves a second in BenchmarkLoad")
)

const loadChannels = 2000

// BenchmarkLoad sends moves by slash command to the real bot, in a process of its
// own on SQLite. The schedule is open-loop: a move's latency counts from when it
// was due, however late it was sent. Run it with -benchtime 1x.
func BenchmarkLoad(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // The sandbox shares the cores, and its memory is not at issue.
	b.Run("moves", func(b *testing.B) { newLoad(b, loadChannels).run() })
	b.Run("ten_times_the_games", func(b *testing.B) { newLoad(b, 10*loadChannels).run() })
	b.Run("flood", func(b *testing.B) {
		l := newLoad(b, loadChannels)
		var flood sync.WaitGroup
		flood.Go(l.flood)
		l.run()
		flood.Wait()
	})
}

type load struct {
	b       *testing.B
	sb      *sandbox.Sandbox
	bot     *process
	metrics string // The bot's URL for them.
	games   []loadGame
}

// A loadGame is one player, in a server of their own, who fills all but one cell and then erases them again.
type loadGame struct {
	sandbox.Client
	solution sudoku.Grid
	cells    []sudoku.Cell
	turn     int
}

func (g *loadGame) next() sandbox.Action {
	c, erasing := g.cells[g.turn%len(g.cells)], g.turn/len(g.cells)%2 == 1
	if g.turn++; erasing {
		return sandbox.Slash("/sudoku erase " + c.String())
	}
	return sandbox.Slash("/sudoku move " + movesFor(g.solution, c))
}

func newLoad(b *testing.B, stored int) *load {
	sb, err := sandbox.New(sandbox.Options{History: 4})
	sandboxtest.Must(b, err)
	b.Cleanup(sb.Close)
	bot := startProcess(b, sb, "DATABASE_URL="+storetest.SQLite(b), "METRICS_ADDR=127.0.0.1:0", "GOGC=300") // As the run command sets it.
	sandboxtest.Must(b, sb.WaitReady())
	l := &load{b: b, sb: sb, bot: bot, metrics: "http://" + bot.Await(`addr=(\S+)`) + "/metrics", games: make([]loadGame, stored)}

	var setup sync.WaitGroup
	for part := range slices.Chunk(l.games, stored/20) {
		setup.Go(func() {
			for i := range part {
				g := &part[i]
				g.Client = l.newcomer()
				answer, err := g.Do(sandbox.Slash("/sudoku new"))
				if err != nil || answer.Private() {
					b.Errorf("no game: %v %s", err, answer.Content)
					return
				}
				board := gridOf(answer.Message)
				g.solution, _, _ = sudoku.Solve(b.Context(), board)
				g.cells = blanks(board)[1:]
			}
		})
	}
	if setup.Wait(); b.Failed() {
		b.FailNow()
	}
	return l
}

func (l *load) newcomer() sandbox.Client {
	return l.sb.NewUser("Player").In(l.sb.NewServer("Club").NewChannel("general"))
}

// onSchedule calls send at a steady rate for the time of the run, and tells it how late the call is.
func onSchedule(rate int, send func(i int, late time.Duration)) {
	start := time.Now()
	for i := range int(loadTime.Seconds() * float64(rate)) {
		due := start.Add(time.Duration(i) * time.Second / time.Duration(rate))
		time.Sleep(time.Until(due))
		send(i, time.Since(due))
	}
}

// flood asks, a hundred times a second, for the costliest things there are: a
// master game, and the count of a grid so sparse that it takes a search's whole deadline.
func (l *load) flood() {
	const sparse = "1...........2...........3...4...........5...........6...7........................"
	clients := make([]sandbox.Client, 100)
	for i := range clients {
		clients[i] = l.newcomer()
	}
	lines := []string{"/sudoku new level:master", "/sudoku solve " + sparse}
	onSchedule(100, func(i int, _ time.Duration) { clients[i%len(clients)].Send(sandbox.Slash(lines[i%2])) })
}

func (l *load) run() {
	type sent struct {
		*sandbox.Interaction
		late time.Duration
	}
	pending := make(chan sent, 10**loadRate)
	botRoutes := []sandbox.Route{sandbox.PostInChannel, sandbox.EditInChannel, sandbox.DeleteInChannel, sandbox.GetServers}
	before, cpu := l.sb.Requests(botRoutes...), l.gauge("process_cpu_seconds_total")
	go func() {
		defer close(pending)
		onSchedule(*loadRate, func(i int, late time.Duration) {
			g := &l.games[i%loadChannels*(len(l.games)/loadChannels)]
			if it, err := g.Send(g.next()); err != nil {
				l.b.Error(err)
			} else {
				pending <- sent{it, late}
			}
		})
	}()

	var (
		all    []time.Duration
		failed float64
		period = int(loadTime.Seconds()) * *loadRate / 5
	)
	for s := range pending {
		answer, err := s.Wait()
		if err != nil || answer.Private() {
			failed++
		}
		if all = append(all, s.late+answer.Took); len(all)%period == 0 {
			memory := l.gauge("process_resident_memory_bytes") / (1 << 20)
			l.b.Logf("fifth %d: p99 %.0f ms, %.0f MiB, %.0f goroutines", len(all)/period, percentile(all[len(all)-period:], 99), memory, l.gauge("go_goroutines"))
		}
	}
	l.b.ReportMetric(0, "ns/op")
	l.b.ReportMetric(percentile(all, 50), "p50-ms")
	l.b.ReportMetric(percentile(all, 99), "p99-ms")
	l.b.ReportMetric(failed, "failed")
	l.reportPeakMemory()
	l.b.ReportMetric((l.gauge("process_cpu_seconds_total")-cpu)/loadTime.Seconds(), "cores")
	l.b.ReportMetric(float64(l.sb.Requests(botRoutes...)-before)/loadTime.Seconds(), "bot-requests/s")
	for _, v := range l.sb.Violations()[:min(3, len(l.sb.Violations()))] {
		l.b.Error(v)
	}
}

// reportPeakMemory reports the most that the bot has ever held, where Linux tells that.
func (l *load) reportPeakMemory() {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", l.bot.PID))
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	var kib float64
	if _, err := fmt.Sscan(line, &kib); err == nil {
		l.b.ReportMetric(kib/1024, "peak-MiB")
	}
}

func percentile(times []time.Duration, p int) (milliseconds float64) {
	return slices.Sorted(slices.Values(times))[len(times)*p/100].Seconds() * 1000
}

// gauge reads one of the bot's own metrics.
func (l *load) gauge(name string) float64 {
	response, err := http.Get(l.metrics)
	sandboxtest.Must(l.b, err)
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	line := regexp.MustCompile(fmt.Sprintf(`(?m)^%s .*`, name)).Find(text)
	value, err := strconv.ParseFloat(strings.TrimPrefix(string(line), name+" "), 64)
	sandboxtest.Must(l.b, err)
	return value
}
