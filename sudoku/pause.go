package sudoku

import (
	"context"

	"github.com/sudokubot/sudokubot/sudoku/internal/pause"
)

// WithPause returns a copy of ctx under which [Solve], [Count] and the searches of
// the packages logic and generate call f every few milliseconds or sooner, and go
// on when it returns. Go has no priorities, so a server can sleep in f to make a
// long search give way to urgent work.
//
// A search may call f many thousand times a second, so f should be quick when it
// has no reason to wait. It runs on the search's goroutine: searches that share a
// context call it concurrently.
func WithPause(ctx context.Context, f func()) context.Context { return pause.With(ctx, f) }
