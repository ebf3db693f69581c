package discord

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// A gate holds back one class of requests. The zero value does so only during a pause.
type gate struct {
	pace *rate.Limiter
	// turn lets one request at a time wait on pace. Reservations made in
	// advance would fall due together after a stall, and leave as one burst.
	turn chan struct{}

	mu    sync.Mutex
	until time.Time
}

// newPacedGate admits about 45 requests in any second, against Discord's limit of 50.
func newPacedGate() *gate {
	return &gate{pace: rate.NewLimiter(40, 5), turn: make(chan struct{}, 1)}
}

func (g *gate) pause(d time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if until := time.Now().Add(d); until.After(g.until) {
		g.until = until
	}
}

func (g *gate) pauseLeft() time.Duration {
	g.mu.Lock()
	defer g.mu.Unlock()
	return time.Until(g.until)
}

// pass returns once a request may be sent.
func (g *gate) pass(ctx context.Context) error {
	if g.pace != nil {
		select {
		case g.turn <- struct{}{}:
			defer func() { <-g.turn }()
		case <-ctx.Done():
			return ctx.Err()
		}
		if err := sleep(ctx, g.pace.Reserve().Delay()); err != nil {
			return err
		}
	}
	for left := g.pauseLeft(); left > 0; left = g.pauseLeft() {
		if err := sleep(ctx, left); err != nil {
			return err
		}
	}
	return ctx.Err()
}
