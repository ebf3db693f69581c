package play

import (
	"context"
	"sync/atomic"
	"time"
)

// A yielding context makes a search give way to moves. Go has no priorities, but
// every search asks its context for Err each few milliseconds, and is held there.
type yielding struct {
	context.Context
	moves   *atomic.Int32 // How many are under way.
	resumed atomic.Int64  // When the search last went on, in Unix nanoseconds.
}

// Err leaves the search a twentieth of a core while moves are queueing.
func (y *yielding) Err() error {
	const slice, share, longest = time.Millisecond, 20, 200 * time.Millisecond
	if last := y.resumed.Load(); last == 0 {
		y.resumed.Store(time.Now().UnixNano())
	} else if ran := time.Since(time.Unix(0, last)); ran >= slice {
		if y.moves.Load() > 1 {
			select {
			case <-time.After(min((share-1)*ran, longest)):
			case <-y.Done():
			}
		}
		y.resumed.Store(time.Now().UnixNano())
	}
	return y.Context.Err()
}
