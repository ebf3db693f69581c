// Package pause carries a search's pause function in its context.
package pause

import "context"

type key struct{}

// With returns a copy of ctx that carries pause.
func With(ctx context.Context, pause func()) context.Context {
	return context.WithValue(ctx, key{}, pause)
}

// Check calls the pause function that ctx carries, if any, and then returns the
// context's error. A search calls it wherever it can wait or stop.
func Check(ctx context.Context) error {
	if pause, _ := ctx.Value(key{}).(func()); pause != nil {
		pause()
	}
	return ctx.Err()
}
