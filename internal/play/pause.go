package play

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
)

// pausing returns a context whose search gives way while moves are queueing, and
// is then left a twentieth of a core. Go has no priorities for goroutines.
func pausing(ctx context.Context, moves *atomic.Int32) context.Context {
	return sudoku.WithPause(ctx, pauseFor(ctx, moves))
}

// pauseFor returns the function that one search calls every few milliseconds.
func pauseFor(ctx context.Context, moves *atomic.Int32) func() {
	const slice, share, longest = time.Millisecond, 20, 200 * time.Millisecond
	resumed := time.Now()
	return func() {
		ran := time.Since(resumed)
		if ran < slice {
			return
		}
		if moves.Load() > 1 {
			select {
			case <-time.After(min((share-1)*ran, longest)):
			case <-ctx.Done():
			}
		}
		resumed = time.Now()
	}
}
