package play

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestAPlayerMayBurstAndThenKeepAPace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &Service{now: time.Now}
		allowed := func(user string) (n int) {
			for s.Pace(user) == nil {
				n++
			}
			return n
		}
		first, other := allowed("a"), allowed("b")
		time.Sleep(time.Second)
		if next := allowed("a"); first != 20 || other != 20 || next != 4 {
			t.Errorf("allowed %d, %d for another player, and %d a second later; want 20, 20 and 4", first, other, next)
		}
		time.Sleep(time.Hour)
		if allowed("c"); len(s.limits.players) != 1 {
			t.Errorf("%d players are remembered, want only the active one", len(s.limits.players))
		}
	})
}

// turnedAway makes n calls at once, and returns how many get [ErrBusy] without waiting.
func turnedAway(t *testing.T, n int, call func() error) int {
	var (
		calls sync.WaitGroup
		busy  atomic.Int64
	)
	t.Cleanup(calls.Wait)
	for range n {
		calls.Go(func() {
			if errors.Is(call(), ErrBusy) {
				busy.Add(1)
			}
		})
	}
	synctest.Wait()
	return int(busy.Load())
}

func TestAPoolBoundsWhatRunsAndWhatWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var running atomic.Int64
		p := newPool(2, nil)
		busy := turnedAway(t, 2+queueSize+5, func() error {
			return p.do(context.Background(), func(ctx context.Context) error {
				running.Add(1)
				defer running.Add(-1)
				<-ctx.Done()
				return nil
			})
		})
		if busy != 5 || running.Load() != 2 {
			t.Errorf("%d run and %d are turned away, want 2 and 5", running.Load(), busy)
		}
	})
}

func TestALongTextWaitsWithThePicturesAndHoldsUpNoTypedPuzzle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const typed = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
		s := &Service{scans: newPool(1, nil), texts: newPool(1, nil)}
		s.scans.running <- struct{}{} // A picture is being read.
		if _, err := s.readText(t.Context(), typed+strings.Repeat("\n", 100_000)); !errors.Is(err, ErrBusy) {
			t.Errorf("a long text was read beside a picture: %v", err)
		}
		if _, err := s.readText(t.Context(), typed); err != nil {
			t.Errorf("a typed puzzle got %v", err)
		}
	})
}
