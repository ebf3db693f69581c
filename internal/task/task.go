// Package task keeps a long-running process going: it contains panics, and repeats chores.
package task

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"
)

// ErrPanic marks an error that was a panic, which trying again would only repeat.
var ErrPanic = errors.New("panic")

// Guard runs f, and turns a panic into an error that holds its stack.
func Guard(f func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("%w: %v\n%s", ErrPanic, p, debug.Stack())
		}
	}()
	return f()
}

// A Chore is work that is done by the clock.
type Chore struct {
	Name         string // It completes "could not ...", in the log.
	First, Every time.Duration
	Wake         <-chan struct{} // If set, a value here makes it due at once.
	Do           func(context.Context) error
}

// Repeat does each chore whenever it is due by the given clock, until ctx ends. It
// returns at once, with a function that waits for the chores that are then under way.
func Repeat(ctx context.Context, log *slog.Logger, now func() time.Time, chores ...Chore) (wait func()) {
	var all sync.WaitGroup
	for _, c := range chores {
		due := now().Add(c.First)
		all.Go(func() { c.repeat(ctx, log, now, due) })
	}
	return all.Wait
}

// repeat logs at most one failure a minute, and tries again within the hour.
func (c Chore) repeat(ctx context.Context, log *slog.Logger, now func() time.Time, due time.Time) {
	var logged time.Time
	for c.await(ctx, now, due) {
		began := now()
		due = began.Add(c.Every)
		err := Guard(func() error { return c.Do(ctx) })
		if err == nil || ctx.Err() != nil {
			continue
		}
		due = began.Add(min(c.Every, time.Hour))
		if began.Sub(logged).Abs() >= time.Minute {
			log.Warn("could not "+c.Name, "err", err)
			logged = began
		}
	}
}

// await waits until the chore is due, and reports false if ctx ends first.
// It reads the clock each second, so that it follows one that jumps either way.
func (c Chore) await(ctx context.Context, now func() time.Time, due time.Time) bool {
	for left := due.Sub(now()); left > 0 && left <= max(c.First, c.Every); left = due.Sub(now()) {
		select {
		case <-time.After(min(left, time.Second)):
		case <-c.Wake:
			return true
		case <-ctx.Done():
			return false
		}
	}
	return ctx.Err() == nil
}
