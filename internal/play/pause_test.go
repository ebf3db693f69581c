package play

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestASearchGivesWayOnlyWhileMovesQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var moves atomic.Int32
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		pause := pauseFor(ctx, &moves)
		heldAfter := func(work time.Duration) (time.Duration, error) {
			time.Sleep(work)
			asked := time.Now()
			pause()
			return time.Since(asked), ctx.Err()
		}
		heldAfter(0)
		if held, _ := heldAfter(2 * time.Millisecond); held != 0 {
			t.Errorf("with no moves it was held for %v", held)
		}
		moves.Store(2)
		if held, err := heldAfter(2 * time.Millisecond); held != 38*time.Millisecond || err != nil {
			t.Errorf("it was held for %v (%v), want 38ms", held, err)
		}
		if held, err := heldAfter(2 * time.Millisecond); held != 6*time.Millisecond || !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("it was held for %v (%v), want only until its deadline", held, err)
		}
	})
}
