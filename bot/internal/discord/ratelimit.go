package discord

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// sweepEvery is how often buckets that are out of use are forgotten. Each interaction's token has its own.
const sweepEvery = 5 * time.Second

// buckets follows Discord's limits on single routes, as its X-RateLimit headers
// give them. The zero value knows of none.
type buckets struct {
	mu      sync.Mutex
	names   map[string]string // Discord's name for the bucket of each call's op; several may share one
	quotas  map[quotaKey]quota
	sweepAt time.Time
}

// A quota is what is left of one bucket for one channel or token.
type quota struct {
	remaining, limit int
	reset            time.Time
	period           time.Duration // the longest wait for a reset that Discord has named
}

type quotaKey struct {
	bucket, token string
	channel       ID
}

func (b *buckets) key(r call) quotaKey {
	return quotaKey{cmp.Or(b.names[r.op], r.op), r.token, r.channel}
}

// wait returns once r's bucket has room for a request. If that would take too long, it also returns how long.
func (b *buckets) wait(ctx context.Context, r call) (time.Duration, error) {
	for left := b.take(r); left > 0; left = b.take(r) {
		if err := sleep(ctx, left); err != nil {
			return left, err
		}
	}
	return 0, nil
}

// take uses up one request of r's bucket, or returns the time until it refills.
func (b *buckets) take(r call) time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	key := b.key(r)
	q, known := b.quotas[key]
	if !known {
		return 0
	}
	now := time.Now()
	if !now.Before(q.reset) {
		q.remaining, q.reset = max(q.limit, 1), now.Add(q.period)
	}
	if q.remaining == 0 {
		return q.reset.Sub(now)
	}
	q.remaining--
	b.quotas[key] = q
	return 0
}

// update records what a response's headers say of r's bucket.
func (b *buckets) update(r call, h http.Header) {
	text := h.Get("X-Ratelimit-Remaining")
	if text == "" {
		return
	}
	remaining, _ := strconv.Atoi(text)
	limit, _ := strconv.Atoi(h.Get("X-Ratelimit-Limit"))
	after := headerSeconds(h, "X-Ratelimit-Reset-After")
	b.record(r, h.Get("X-Ratelimit-Bucket"), quota{max(remaining, 0), limit, time.Now().Add(after), after})
}

// hold empties r's bucket for d.
func (b *buckets) hold(r call, d time.Duration) { b.record(r, "", quota{reset: time.Now().Add(d)}) }

func (b *buckets) record(r call, name string, q quota) {
	b.mu.Lock()
	defer b.mu.Unlock()
	now := time.Now()
	if b.quotas == nil {
		b.names, b.quotas = map[string]string{}, map[quotaKey]quota{}
	}
	if now.After(b.sweepAt) {
		b.sweepAt = now.Add(sweepEvery)
		maps.DeleteFunc(b.quotas, func(_ quotaKey, old quota) bool { return now.Sub(old.reset) > sweepEvery })
	}
	if name != "" {
		b.names[r.op] = name
	}
	key := b.key(r)
	old := b.quotas[key]
	if now.Before(old.reset) { // Our own count includes requests that are still on their way.
		q.remaining = min(q.remaining, old.remaining)
	}
	if q.reset.Before(old.reset) {
		q.reset = old.reset
	}
	q.limit, q.period = cmp.Or(q.limit, old.limit), max(q.period, old.period)
	b.quotas[key] = q
}

func headerSeconds(h http.Header, name string) time.Duration {
	n, _ := strconv.ParseFloat(h.Get(name), 64)
	return seconds(n)
}

// seconds converts a wait that Discord names. It believes none of over a day.
func seconds(n float64) time.Duration {
	if n > 0 {
		return time.Duration(min(n, 24*60*60) * float64(time.Second))
	}
	return 0
}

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
