package task

import (
	"bytes"
	"context"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestAChoreFollowsItsClockAndOutlivesPanics(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var (
			runs, ahead atomic.Int64
			log         bytes.Buffer
		)
		ctx, stop := context.WithCancel(t.Context())
		wake := make(chan struct{})
		now := func() time.Time { return time.Now().Add(time.Duration(ahead.Load())) }
		wait := Repeat(ctx, slog.New(slog.NewTextHandler(&log, nil)), now, Chore{
			Name: "tidy", First: time.Minute, Every: 24 * time.Hour, Wake: wake,
			Do: func(context.Context) error {
				if runs.Add(1) <= 2 {
					panic("oops")
				}
				return nil
			},
		})
		for _, step := range []struct {
			what string
			do   func()
			runs int64
		}{
			{"before it is first due", func() {}, 0},
			{"once it is", func() { time.Sleep(time.Minute) }, 1},
			{"woken", func() { wake <- struct{}{} }, 2},
			{"an hour after a failure", func() { time.Sleep(time.Hour) }, 3},
			{"an hour after a success", func() { time.Sleep(time.Hour) }, 3},
			{"after a jump ahead", func() { ahead.Store(int64(48 * time.Hour)) }, 4},
			{"after a jump back", func() { ahead.Store(0) }, 5},
		} {
			step.do()
			if time.Sleep(2 * time.Second); runs.Load() != step.runs {
				t.Errorf("%s: %d runs, want %d", step.what, runs.Load(), step.runs)
			}
		}
		stop()
		wait()
		if n := strings.Count(log.String(), `"could not tidy" err="panic: oops`); n != 1 {
			t.Errorf("two failures within a minute were logged %d times:\n%s", n, &log)
		}
	})
}
