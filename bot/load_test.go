package bot_test

import (
	"database/sql"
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
	loadTime = flag.Duration("load.time", 30*time.Second, "how long BenchmarkLoad and BenchmarkMoveCPU send moves to a bot")
	loadRate = flag.Int("load.rate", 1000, "moves a second in BenchmarkLoad and BenchmarkMoveCPU")
)

const loadChannels = 2000

// BenchmarkLoad sends moves by slash command to the real bot, in a process of its
// own on SQLite. The schedule is open-loop: a move's latency counts from when it
// was due, however late it was sent. Run it with -benchtime 1x.
func BenchmarkLoad(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // The sandbox shares the cores, and its memory is not at issue.
	self, err := os.Executable()
	sandboxtest.Must(b, err)
	b.Run("moves", func(b *testing.B) { newLoad(b, self, loadChannels).run(*loadRate) })
	b.Run("twice_the_rate", func(b *testing.B) { newLoad(b, self, loadChannels).run(2 * *loadRate) })
	b.Run("ten_times_the_games", func(b *testing.B) { newLoad(b, self, 10*loadChannels).run(*loadRate) })
	b.Run("stalls", func(b *testing.B) {
		l := newLoad(b, self, loadChannels)
		var stalls sync.WaitGroup
		stalls.Go(l.stall)
		l.run(*loadRate)
		stalls.Wait()
	})
	b.Run("flood", func(b *testing.B) {
		l := newLoad(b, self, loadChannels)
		var flood sync.WaitGroup
		flood.Go(l.flood)
		l.run(*loadRate)
		flood.Wait()
	})
}

// BenchmarkMoveCPU compares the CPU time of a move with that in the sudokubot binary that
// SUDOKU_TEST_BASELINE names. The two bots take the same load by turns, so that both meet
// the same noise. A turn ends when its boards are tidy. Run it with -benchtime 1x.
func BenchmarkMoveCPU(b *testing.B) {
	baseline := os.Getenv("SUDOKU_TEST_BASELINE")
	if baseline == "" {
		b.Skip("set SUDOKU_TEST_BASELINE to the absolute path of another build of sudokubot")
	}
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	self, err := os.Executable()
	sandboxtest.Must(b, err)
	const turns = 5
	var (
		loads               = [2]*load{newLoad(b, baseline, loadChannels), newLoad(b, self, loadChannels)}
		cpu, served, failed [2]float64
	)
	for _, l := range loads { // Every player takes a seat, which an ordinary move does not.
		l.send(*loadRate, loadChannels, func(time.Duration, bool) {})
		l.cpuWhenIdle()
	}
	for range turns {
		for i, l := range loads {
			before := l.cpuWhenIdle()
			l.send(*loadRate, int(loadTime.Seconds())**loadRate/turns, func(_ time.Duration, ok bool) {
				if ok {
					served[i]++
				} else {
					failed[i]++
				}
			})
			cpu[i] += l.cpuWhenIdle() - before
		}
	}
	b.ReportMetric(0, "ns/op")
	for i, name := range []string{"baseline", "ours"} {
		b.ReportMetric(cpu[i]/served[i]*1e6, name+"-µs/move")
		b.ReportMetric(failed[i], name+"-failed")
	}
	b.ReportMetric(cpu[1]/served[1]/(cpu[0]/served[0]), "ratio")
}

type load struct {
	b        *testing.B
	sb       *sandbox.Sandbox
	bot      *process
	database string
	metrics  string // The bot's URL for them.
	games    []loadGame
	sent     int // How many moves have been sent.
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
	g.turn++
	if erasing {
		return sandbox.Slash("/sudoku erase " + c.String())
	}
	return sandbox.Slash("/sudoku move " + movesFor(g.solution, c))
}

func newLoad(b *testing.B, program string, stored int) *load {
	sb, err := sandbox.New(sandbox.Options{History: 4})
	sandboxtest.Must(b, err)
	b.Cleanup(sb.Close)
	database := storetest.SQLite(b)
	bot := startProgram(b, program, sb, "DATABASE_URL="+database, "METRICS_ADDR=127.0.0.1:0")
	sandboxtest.Must(b, sb.WaitReady())
	l := &load{b: b, sb: sb, bot: bot, database: database, metrics: "http://" + bot.Await(`addr=(\S+)`) + "/metrics", games: make([]loadGame, stored)}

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
	setup.Wait()
	if b.Failed() {
		b.FailNow()
	}
	return l
}

func (l *load) newcomer() sandbox.Client {
	return l.sb.NewUser("Player").In(l.sb.NewServer("Club").NewChannel("general"))
}

// onSchedule calls send n times at a steady rate, and tells it how late the call is.
func onSchedule(rate, n int, send func(i int, late time.Duration)) {
	start := time.Now()
	for i := range n {
		due := start.Add(time.Duration(i) * time.Second / time.Duration(rate))
		time.Sleep(time.Until(due))
		send(i, time.Since(due))
	}
}

// stall holds up the bot's writes for one second in every five, as a slow disk would.
func (l *load) stall() {
	db, _ := sql.Open("sqlite", l.database+"?_txlock=immediate&_pragma=busy_timeout(5000)") // Begin tells of any fault.
	defer db.Close()
	for range *loadTime / (5 * time.Second) {
		time.Sleep(3 * time.Second)
		lock, err := db.Begin()
		if err != nil {
			l.b.Error(err)
			return
		}
		time.Sleep(time.Second)
		lock.Rollback()
		time.Sleep(time.Second)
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
	onSchedule(100, 100*int(loadTime.Seconds()), func(i int, _ time.Duration) { clients[i%len(clients)].Send(sandbox.Slash(lines[i%2])) })
}

// send sends n moves, and tells report of each: how long after it was due it was answered, and whether with a board.
func (l *load) send(rate, n int, report func(took time.Duration, ok bool)) {
	type sent struct {
		*sandbox.Interaction
		late time.Duration
	}
	pending := make(chan sent, 10*rate)
	go func() {
		defer close(pending)
		onSchedule(rate, n, func(_ int, late time.Duration) {
			g := &l.games[l.sent%loadChannels*(len(l.games)/loadChannels)]
			l.sent++
			if it, err := g.Send(g.next()); err != nil {
				l.b.Error(err)
			} else {
				pending <- sent{it, late}
			}
		})
	}()
	for s := range pending {
		answer, err := s.Wait()
		report(s.late+answer.Took, err == nil && !answer.Private())
	}
}

// cpuWhenIdle waits until the bot has stopped making requests, and returns its CPU time in seconds.
func (l *load) cpuWhenIdle() float64 {
	for requests := -1; requests != l.sb.Requests(); time.Sleep(200 * time.Millisecond) {
		requests = l.sb.Requests()
	}
	return l.gauge("process_cpu_seconds_total")
}

func (l *load) run(rate int) {
	botRoutes := []sandbox.Route{sandbox.PostInChannel, sandbox.EditInChannel, sandbox.DeleteInChannel, sandbox.GetServers}
	before, cpu := l.sb.Requests(botRoutes...), l.gauge("process_cpu_seconds_total")
	var (
		all    []time.Duration
		failed float64
		fifth  = int(loadTime.Seconds()) * rate / 5
	)
	l.send(rate, 5*fifth, func(took time.Duration, ok bool) {
		if !ok {
			failed++
		}
		all = append(all, took)
		if len(all)%fifth == 0 {
			memory := l.gauge("process_resident_memory_bytes") / (1 << 20)
			l.b.Logf("fifth %d: p99 %.0f ms, %.0f MiB, %.0f goroutines", len(all)/fifth, percentile(all[len(all)-fifth:], 99), memory, l.gauge("go_goroutines"))
		}
	})
	l.b.ReportMetric(0, "ns/op")
	l.b.ReportMetric(percentile(all, 50), "p50-ms")
	l.b.ReportMetric(percentile(all, 99), "p99-ms")
	l.b.ReportMetric(failed, "failed")
	l.reportPeakMemory()
	l.b.ReportMetric((l.gauge("process_cpu_seconds_total")-cpu)/loadTime.Seconds(), "cores")
	l.b.ReportMetric(float64(l.sb.Requests(botRoutes...)-before)/loadTime.Seconds(), "bot-requests/s")
	if len(l.sb.Violations()) > 0 { // The metrics of a failed benchmark are not shown.
		l.b.Logf("of %d moves, %.0f failed; %d violations", len(all), failed, len(l.sb.Violations()))
	}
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
