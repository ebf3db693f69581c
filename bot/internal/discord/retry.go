package discord

import (
	"context"
	"math/rand/v2"
	"time"
)

// A backoff gives waits of zero, then first, and then twice as long each time, up to last.
type backoff struct{ first, last, wait time.Duration }

func (b *backoff) next() time.Duration {
	wait := b.wait
	b.wait = min(max(2*wait, b.first), b.last)
	return wait
}

func (b *backoff) reset() { b.wait = 0 }

// retryUntilDone repeats a call that the bot cannot start without, for as long as
// its fault may pass. It returns ctx's error if ctx ends first.
func (c *Client) retryUntilDone(ctx context.Context, try func() error) error {
	pace := backoff{first: c.timing.firstReconnect, last: c.timing.lastRetry, wait: c.timing.firstReconnect}
	for {
		err := try()
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if !IsTransient(err) {
			return err
		}
		wait := max(pace.next(), RetryAfter(err))
		c.log.Warn("Discord is not answering; trying again", "err", err, "wait", wait)
		idle(ctx, wait)
	}
}

// jitter returns between a half and the whole of d, so that calls that failed together do not retry together.
func jitter(d time.Duration) time.Duration { return d - rand.N(d/2+1) }

// idle waits for d, or until ctx ends.
func idle(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}

// sleep waits for d. It fails at once if ctx's deadline would come first.
func sleep(ctx context.Context, d time.Duration) error {
	if d > 0 {
		if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) < d {
			return context.DeadlineExceeded
		}
		idle(ctx, d)
	}
	return ctx.Err()
}
