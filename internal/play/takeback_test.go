package play_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/sudoku"
)

var pasted = func() game.Order {
	givens, _ := sudoku.Parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	return game.Order{Pasted: true, Paste: game.Paste{Givens: givens}}
}()

// anyWriting returns a digit, a mark or a checkpoint.
func anyWriting(r *rand.Rand, g *game.Game) game.Action {
	c, d := sudoku.Cell(r.IntN(18)), sudoku.Digit(1+r.IntN(9))
	return []game.Action{
		game.Enter{Moves: []game.Move{{Cell: c, Digit: g.Solution[c]}}, Confirmed: true},
		game.Enter{Moves: []game.Move{{Cell: c, Digit: d}}, Confirmed: true},
		game.Note{{Cell: c, Place: game.Place(r.IntN(3)), Toggle: sudoku.DigitsOf(d)}},
		game.Note{{Cell: c, RuleOut: sudoku.DigitsOf(d)}},
		game.FillNotes{}, game.SaveCheckpoint{},
	}[r.IntN(6)]
}

// mischief does one thing, of all that a player can. It does not matter whether it is allowed.
func (c *club) mischief(r *rand.Rand, caller play.Caller) {
	ctx := c.t.Context()
	g, err := c.Game(ctx, caller, 0)
	c.must(err)
	var (
		wipe  game.Note
		erase = game.Enter{Confirmed: true}
	)
	for cell := range sudoku.NumCells {
		if g.Board()[cell] == 0 {
			wipe = append(wipe, game.Marks{Cell: cell, Clear: true})
		} else if g.Givens[cell] == 0 && len(erase.Moves) < 3 {
			erase.Moves = append(erase.Moves, game.Move{Cell: cell})
		}
	}
	own := g.Request(g.Seat(caller.User.ID))
	switch r.IntN(13) {
	case 0, 1:
		_, _ = c.Act(ctx, caller, 0, game.Ending{Verb: []game.Verb{game.Replaced, game.Restarted, game.GaveUp}[r.IntN(3)], Order: pasted, Confirmed: true})
	case 2:
		if games, _ := c.Restorable(ctx, caller); len(games) > 0 {
			_, _ = c.Act(ctx, caller, 0, game.Ending{Verb: game.Replaced, Order: game.Order{Former: games[r.IntN(len(games))].ID}, Confirmed: true})
		}
	case 3:
		if targets, _ := c.Targets(ctx, caller); len(targets) > 0 {
			t := targets[r.IntN(len(targets))]
			_, _ = c.Act(ctx, caller, t.Game.ID, game.TakeBack{Seat: t.Seat})
		}
	case 12:
		caller.Request = fmt.Sprint(r.Int64())
		c.must(c.Forget(ctx, caller))
	case 4, 5, 6:
		_, _ = c.Act(ctx, caller, 0, anyWriting(r, &g))
	default:
		actions := []game.Action{
			wipe, erase, game.Undo{Confirmed: true}, game.Redo{Confirmed: true}, game.BackToCheckpoint{Confirmed: true},
			game.GoBack{To: game.Point(r.IntN(int(g.Latest) + 1)), Confirmed: true}, game.Accept(own), game.Check{}, game.SeeSolution{},
			game.Enter{Moves: game.MovesOf(game.Without(g.Solution, g.Givens)), Confirmed: true}, game.Paint{Cells: []sudoku.Cell{2}, Colour: 3},
		}
		_, _ = c.Act(ctx, caller, 0, actions[r.IntN(len(actions))])
	}
}

func TestTheFirstPlayerGetsTheirBoardBackWhateverALaterArrivalDoes(t *testing.T) {
	c, ctx := newClub(t, "2027-01-10 08:00:00"), t.Context()
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		in := func(user string) play.Caller {
			caller := c.caller(fmt.Sprint(user, seed))
			caller.Channel = fmt.Sprint(seed)
			return caller
		}
		own, err := c.Act(ctx, in("first"), 0, game.Ending{Verb: game.Replaced, Order: pasted})
		c.must(err)
		for range r.IntN(8) {
			own, _ = c.Act(ctx, in("first"), 0, anyWriting(r, &own))
		}
		for range 1 + r.IntN(20) {
			c.now = c.now.Add([]time.Duration{time.Second, 11 * time.Minute, 61 * time.Minute}[r.IntN(3)])
			c.mischief(r, in("later"))
		}

		for { // Someone who was forgotten on the way has several seats.
			targets, err := c.Targets(ctx, in("first"))
			if c.must(err); len(targets) == 0 {
				break
			}
			if _, err := c.Act(ctx, in("first"), targets[0].Game.ID, game.TakeBack{Seat: targets[0].Seat}); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
		g, err := c.Game(ctx, in("first"), 0)
		if c.must(err); g.ID != own.ID || g.Sheet() != own.Sheet() || g.Checkpoint != own.Checkpoint {
			t.Fatalf("seed %d: the channel has %v with checkpoint %d, want %v with %d", seed, g.Saved(), g.Checkpoint, own.Saved(), own.Checkpoint)
		}
		if _, err := c.Act(ctx, in("first"), 0, game.Enter{Moves: []game.Move{{Cell: 72, Digit: 3}}}); err != nil && !game.RefusedFor(err, game.ClashEntry) {
			t.Fatalf("seed %d: the first player cannot play on: %v", seed, err)
		}
	}
}

func TestReopeningIsNoWayToTakeAChannelFromThoseWhoCameFirst(t *testing.T) {
	c, ctx := newClub(t, "2027-01-10 08:00:00"), t.Context()
	end := func(user string, e game.Ending) game.Game {
		c.now = c.now.Add(time.Minute)
		g, err := c.Act(ctx, c.caller(user), 0, e)
		c.must(err)
		return g
	}
	first := end("first", game.Ending{Verb: game.Replaced, Order: pasted})
	second := end("later", game.Ending{Verb: game.Replaced, Order: pasted})
	end("first", game.Ending{Verb: game.Replaced, Order: game.Order{Former: first.ID}})
	if _, err := c.Act(ctx, c.caller("later"), second.ID, game.TakeBack{Seat: 2}); !errors.Is(err, play.ErrInUse) {
		t.Errorf("the later arrival reopened their game over the first player's: %v", err)
	}
	end("later", game.Ending{Verb: game.Replaced, Order: pasted})
	_, err := c.Act(ctx, c.caller("third"), 0, game.FillNotes{})
	c.must(err)
	if _, err := c.Act(ctx, c.caller("first"), first.ID, game.TakeBack{Seat: 2}); !errors.Is(err, play.ErrInUse) {
		t.Errorf("a game was reopened over a third player's work: %v", err)
	}
}

func TestAVandalWhoKeepsWritingIsTakenBackWhole(t *testing.T) {
	c, ctx := newClub(t, "2027-01-10 08:00:00"), t.Context()
	_, err := c.Act(ctx, c.caller("first"), 0, game.Ending{Verb: game.Replaced, Order: pasted})
	c.must(err)
	own, err := c.Act(ctx, c.caller("first"), 0, game.FillNotes{})
	c.must(err)
	underWay, stopped := make(chan struct{}), make(chan error)
	go func() {
		var err error
		for i := 0; err == nil; i++ {
			if i == 300 { // More than a replay reads at once.
				close(underWay)
			}
			_, err = c.Act(ctx, c.caller("later"), 0, game.Note{{Cell: 2, Toggle: sudoku.DigitsOf(1)}})
		}
		stopped <- err
	}()
	<-underWay
	g, err := c.Act(ctx, c.caller("first"), 0, game.TakeBack{Seat: 2})
	for errors.Is(err, play.ErrBusy) { // The vandal here has no pace to keep to.
		g, err = c.Act(ctx, c.caller("first"), 0, game.TakeBack{Seat: 2})
	}
	c.must(err)
	if err := <-stopped; !game.RefusedFor(err, game.IsLockedOut) || g.Sheet() != own.Sheet() || g.Uncounted != g.Latest-2 {
		t.Errorf("the vandal got %v; %d of %d events were taken back, leaving %v", err, g.Uncounted, g.Latest, g.Notes())
	}
}

// longGame returns a service whose channel has a game of nearly the most actions, each of which changed every cell.
func longGame(tb testing.TB) (*play.Service, game.Game) {
	db, err := store.Open(tb.Context(), filepath.Join(tb.TempDir(), "sudoku.db"))
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = db.Close() })
	g := game.Game{ID: 1, Key: game.ChannelKey("long"), State: game.New(game.Shared, game.Puzzle{Solution: sudoku.Grid{1}}, time.Now())}
	var paint game.Paint
	for c := range sudoku.NumCells {
		paint.Cells = append(paint.Cells, c)
	}
	for g.Latest < game.MaxHistory-1000 {
		var events []game.Event
		for range 500 {
			paint.Colour, g.Unsaved = paint.Colour%9+1, nil
			g, _ = g.Apply(game.User{ID: "painter"}, time.Now(), paint)
			events = append(events, g.Unsaved...)
		}
		g.Unsaved = events
		if err := db.Update(tb.Context(), g.Key, "", func(s *store.Slot) error { s.Put(g); return nil }); err != nil {
			tb.Fatal(err)
		}
	}
	return play.New(db), g
}

// BenchmarkGoBackInALongGame reports the most heap in use while going back to the far end, and moves made meanwhile in another channel.
func BenchmarkGoBackInALongGame(b *testing.B) {
	s, g := longGame(b)
	other := play.Caller{User: game.User{ID: "other"}, Channel: "other"}
	if _, err := s.Act(b.Context(), other, 0, game.Ending{Verb: game.Replaced, Order: pasted}); err != nil {
		b.Fatal(err)
	}
	runtime.GC()
	var (
		peak    uint64
		slowest time.Duration
		moves   int
	)
	for i := 0; b.Loop(); i++ {
		done := make(chan error, 1)
		go func() {
			_, err := s.Act(b.Context(), play.Caller{User: g.Users[0], Channel: "long"}, 0, game.GoBack{To: g.Latest - 1 - game.Point(i%2)})
			done <- err
		}()
		for ; len(done) == 0; moves++ {
			began := time.Now()
			if _, err := s.Act(b.Context(), other, 0, game.Show{}); err != nil {
				b.Fatal(err)
			}
			slowest = max(slowest, time.Since(began))
			var m runtime.MemStats
			runtime.ReadMemStats(&m)
			peak = max(peak, m.HeapInuse)
		}
		if err := <-done; err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(peak)/(1<<20), "peak-heap-MiB")
	b.ReportMetric(float64(moves)/float64(b.N), "other-moves/op")
	b.ReportMetric(slowest.Seconds()*1000, "slowest-other-ms")
}
