package store

import (
	"context"
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

var noon = time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC)

var puzzle = func() game.Puzzle {
	givens, err := sudoku.Parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	if err != nil {
		panic(err)
	}
	solution, _, _ := sudoku.Solve(context.Background(), givens)
	return game.Puzzle{Givens: givens, Solution: solution, Level: logic.Easy}
}()

// answers are the moves that solve the puzzle.
var answers = func() (moves []game.Move) {
	for _, m := range game.MovesOf(puzzle.Solution) {
		if puzzle.Givens[m.Cell] == 0 {
			moves = append(moves, m)
		}
	}
	return moves
}()

// A fixture is an open store whose failures end the test.
type fixture struct {
	*Store
	tb  testing.TB
	ctx context.Context
	url string
	now time.Time
}

func open(tb testing.TB, url string) *fixture {
	tb.Helper()
	s, err := Open(tb.Context(), url)
	if err != nil {
		tb.Fatal(err)
	}
	f := &fixture{Store: s, tb: tb, ctx: tb.Context(), url: url, now: noon}
	s.Now = func() time.Time { return f.now }
	tb.Cleanup(func() { f.must(s.Close()) })
	return f
}

// emptyDatabase is the file of a new SQLite database. To copy it is much quicker than to migrate another.
var emptyDatabase = sync.OnceValue(func() []byte {
	dir := got(os.MkdirTemp("", "store-test-"))
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "empty.db")
	if err := got(Open(context.Background(), path)).Close(); err != nil {
		panic(err)
	}
	return got(os.ReadFile(path))
})

func openEmpty(tb testing.TB) *fixture {
	tb.Helper()
	path := storetest.SQLite(tb)
	if err := os.WriteFile(path, emptyDatabase(), 0o600); err != nil {
		tb.Fatal(err)
	}
	return open(tb, path)
}

// onBoth runs a test on SQLite and on PostgreSQL.
func onBoth(t *testing.T, test func(t *testing.T, f *fixture)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { test(t, openEmpty(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, open(t, storetest.Postgres(t))) })
}

func (f *fixture) must(err error) {
	f.tb.Helper()
	if err != nil {
		f.tb.Fatal(err)
	}
}

// got returns a result that must have come without an error.
func got[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// begin puts a state under key, as a new game.
func (f *fixture) begin(key game.Key, server string, state game.State) game.ID {
	f.tb.Helper()
	g := game.Game{State: state, ID: game.NewID(), Key: key, Server: server}
	f.must(f.Update(f.ctx, key, rand.Text(), func(s *Slot) error {
		s.Put(g)
		return nil
	}))
	return g.ID
}

func (f *fixture) beginShared(channel, server string) (game.Key, game.ID) {
	return game.ChannelKey(channel), f.begin(game.ChannelKey(channel), server, game.New(game.Shared, puzzle, f.now))
}

func (f *fixture) try(key game.Key, interaction, user string, a game.Action, message ...string) error {
	return f.Update(f.ctx, key, interaction, func(s *Slot) error {
		g := *s.Game
		a := a
		if past := g.Needs(g.Seat(user), a); past != nil {
			past.Add(s.Events(&g, past.At, past.To))
			a = game.Replayed{Action: a, Past: past}
		}
		g, err := g.Apply(game.User{ID: user}, f.now, a)
		s.Put(g)
		s.Show(strings.Join(message, ""))
		return err
	})
}

func (f *fixture) do(key game.Key, user string, a game.Action) {
	f.tb.Helper()
	f.must(f.try(key, rand.Text(), user, a))
}

func (f *fixture) rows(table string) int {
	return got(readColumn[int](f.ctx, f.Store, `SELECT COUNT(*) FROM `+table))[0]
}

// tables lists the tables of the schema, which is the same on both databases.
func (f *fixture) tables() []string {
	return got(read(f.ctx, openEmpty(f.tb).Store, listTables))
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one about %q", err, text)
	}
}
