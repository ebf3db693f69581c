package bot_test

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot"
	"github.com/sudokubot/sudokubot/config"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/sudoku"
)

// wednesdayNoon is when every world begins, so that no test depends on the day or hour at which it is run.
var wednesdayNoon = time.Date(2050, time.June, 15, 12, 0, 0, 0, time.UTC)

// A world is the real bot on a sandbox, with one server and its #general.
// The two share a clock, which a test can move.
type world struct {
	*sandbox.Sandbox
	t       *testing.T
	clock   *sandboxtest.Clock
	cfg     config.Config
	log     logBuffer
	server  *sandbox.Server
	general *sandbox.Channel
	// stop ends the bot and returns its error. It may be called again.
	stop func() error
}

// newWorld starts a world that runs beside other tests. Each setup runs before the bot starts.
func newWorld(t *testing.T, setups ...func(*world)) *world {
	t.Helper()
	t.Parallel()
	return newWorldAlone(t, setups...)
}

// newWorldAlone is newWorld for a test that needs the processor to itself: under the
// race detector, reading a picture takes most of the time that the bot allows for it.
func newWorldAlone(t *testing.T, setups ...func(*world)) *world {
	t.Helper()
	w := &world{t: t, clock: new(sandboxtest.Clock)}
	w.clock.Set(wednesdayNoon)
	w.Sandbox = sandboxtest.New(t, sandbox.Options{Now: w.clock.Now})
	w.cfg = config.Config{Token: w.Token(), APIURL: w.URL(), DatabaseURL: emptyDatabase(t)}
	w.server = w.NewServer("Club")
	w.general = w.server.NewChannel("general")
	for _, setup := range setups {
		setup(w)
	}
	t.Cleanup(func() {
		log := w.log.String()
		if strings.Contains(log, w.Token()) || strings.Contains(log, "panic") {
			t.Error("the log holds the token or a panic")
		}
		if t.Failed() {
			t.Logf("log:\n%s\n#general:\n%s", log, sandboxtest.Transcript(w.general.Messages()))
		}
	})
	w.stop = w.start(w.cfg)
	w.must(w.WaitReady())
	return w
}

// emptyDatabase returns the path of a SQLite file that has its tables, which are quicker to copy than to make.
func emptyDatabase(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "sudoku.db")
	emptyFile.once.Do(func() {
		db, err := store.Open(t.Context(), path)
		sandboxtest.Must(t, err)
		sandboxtest.Must(t, db.Close())
		emptyFile.data, err = os.ReadFile(path)
		sandboxtest.Must(t, err)
	})
	sandboxtest.Must(t, os.WriteFile(path, emptyFile.data, 0o600))
	return path
}

var emptyFile struct {
	once sync.Once
	data []byte
}

// start runs a bot until the test ends, or until stop is called.
func (w *world) start(cfg config.Config) (stop func() error) { return w.startBy(cfg, w.clock.Now) }

// startBy is [world.start] by another clock.
func (w *world) startBy(cfg config.Config, now func() time.Time) (stop func() error) {
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	log := slog.New(slog.NewTextHandler(&w.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	go func() { ended <- bot.RunWithClock(ctx, cfg, log, now) }()
	stop = sync.OnceValue(func() error {
		cancel()
		return <-ended
	})
	w.t.Cleanup(func() { stop() })
	return stop
}

// restart stops the bot, runs whatever is to happen meanwhile, and starts it again.
func (w *world) restart(meanwhile ...func()) {
	w.t.Helper()
	w.must(w.WaitRestart(func() {
		w.must(w.stop())
		for _, f := range meanwhile {
			f()
		}
		w.stop = w.start(w.cfg)
	}))
}

func (w *world) must(err error) {
	w.t.Helper()
	sandboxtest.Must(w.t, err)
}

// player adds a user, with #general open and any permissions beyond the usual.
func (w *world) player(name string, extra ...sandbox.Permissions) sandboxtest.Player {
	u := w.NewUser(name)
	for _, p := range extra {
		w.server.SetPermissions(u, sandbox.Usual|p)
	}
	return sandboxtest.Join(w.t, u, w.general)
}

// faultsMet waits until every injected fault has been used up.
func (w *world) faultsMet() {
	w.t.Helper()
	w.must(w.Until(func() bool { return w.Faults() == 0 }))
}

// holdNext holds back the next request on the routes. It returns once send has caused one.
func (w *world) holdNext(routes []sandbox.Route, send func()) (release func()) {
	w.t.Helper()
	hold := make(chan struct{})
	w.Inject(sandbox.Fault{Routes: routes, Hold: hold})
	send()
	w.faultsMet()
	return func() { close(hold) }
}

// breathe gives every player back one action of their allowance, without a real wait.
func (w *world) breathe() { w.clock.Advance(250 * time.Millisecond) }

// rest gives every player back their whole allowance, which a page that had many moves waiting has used up.
func (w *world) rest() { w.clock.Advance(5 * time.Second) }

// settled waits until a channel has exactly one live board and it shows want, and returns it.
func (w *world) settled(c *sandbox.Channel, want sudoku.Grid) sandbox.Message {
	w.t.Helper()
	var boards []sandbox.Message
	err := w.Until(func() bool {
		boards = slices.DeleteFunc(c.Messages(), func(m sandbox.Message) bool { _, live := m.Component("More"); return !live })
		return len(boards) == 1 && gridOf(boards[0]) == want
	})
	if err != nil {
		w.t.Fatalf("want one live board of %v, but there is:\n%s", want, sandboxtest.Transcript(boards))
	}
	return boards[0]
}

var (
	textRow  = regexp.MustCompile(`(?m)^[A-I][ <(\[#].*$`)
	wordsRow = regexp.MustCompile(`(?m)^Row [A-I]: .*$`)
	cellText = regexp.MustCompile(`[1-9.]`)
)

// gridOf reads the first board in a message, as text or from its picture's alt text.
func gridOf(m sandbox.Message) (g sudoku.Grid) {
	rows := textRow.FindAllString(m.Content[max(0, strings.Index(m.Content, "```")):], 9)
	if len(m.Attachments) > 0 {
		rows = wordsRow.FindAllString(m.Attachments[0].Description, 9)
	}
	for i, row := range rows {
		for j, cell := range cellText.FindAllString(strings.ReplaceAll(row, "blank", "."), 9) {
			if cell != "." {
				g[sudoku.CellAt(i, j)] = sudoku.Digit(cell[0] - '0')
			}
		}
	}
	return g
}

func solve(t *testing.T, g sudoku.Grid) sudoku.Grid {
	t.Helper()
	solution, n, err := sudoku.Solve(t.Context(), g)
	if err != nil || n != sudoku.OneSolution {
		t.Fatalf("%v does not have one solution (%v)", g, err)
	}
	return solution
}

// blanks returns a grid's empty cells.
func blanks(g sudoku.Grid) (cells []sudoku.Cell) {
	for c := range sudoku.NumCells {
		if g[c] == 0 {
			cells = append(cells, c)
		}
	}
	return cells
}

// movesFor writes the moves that fill cells as in solution.
func movesFor(solution sudoku.Grid, cells ...sudoku.Cell) string {
	var text []string
	for _, c := range cells {
		text = append(text, fmt.Sprintf("%v %v", c, solution[c]))
	}
	return strings.Join(text, ", ")
}

// says fails the test unless a message holds each of the texts.
func says(t *testing.T, m sandbox.Message, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(m.Content, text) {
			t.Errorf("want %q in:\n%s", text, m.Content)
		}
	}
}

// whispers is [says] for a message that must be private.
func whispers(t *testing.T, m sandbox.Message, texts ...string) {
	t.Helper()
	if says(t, m, texts...); !m.Private() {
		t.Errorf("this should be private:\n%s", m.Content)
	}
}

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
