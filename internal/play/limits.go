package play

import (
	"context"
	"errors"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/sudokubot/sudokubot/sudoku"
)

const (
	burst     = 20 // Actions that a player may make at once,
	perSecond = 4  // and keep up.

	searchTime = 2 * time.Second // The deadline of one search.
	scanTime   = 6 * time.Second // That of reading one picture.
	fileTime   = 9 * time.Second // That of downloading and reading one file.
	openFiles  = 4               // How many files are being downloaded at once.
	queueTime  = 3 * time.Second // The longest wait for a place in a pool.
	queueSize  = 32              // How many may wait for a pool.
)

// limits holds an allowance for each player who has used some of theirs.
type limits struct {
	mu      sync.Mutex
	players map[string]*rate.Limiter
	pruned  time.Time
}

// Pace spends one action of a player's allowance, or returns [ErrSlowDown].
func (s *Service) Pace(user string) error {
	if !s.limits.allow(user, s.now(), perSecond, burst) {
		return ErrSlowDown
	}
	return nil
}

// allow spends one of a player's allowance, which starts at burst and refills at the given pace.
func (l *limits) allow(user string, now time.Time, pace rate.Limit, burst int) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if now.Sub(l.pruned) > time.Minute {
		maps.DeleteFunc(l.players, func(_ string, p *rate.Limiter) bool { return p.TokensAt(now) >= float64(burst) })
		l.pruned = now
	}
	p, ok := l.players[user]
	if !ok {
		if l.players == nil {
			l.players = make(map[string]*rate.Limiter)
		}
		p = rate.NewLimiter(pace, burst)
		l.players[user] = p
	}
	return p.AllowN(now, 1)
}

// A pool bounds how many searches run, and how many wait.
type pool struct {
	running, admitted chan struct{}
	pauseFor          *atomic.Int32 // If set, the moves under way, which its searches give way to.
	deadline          time.Duration // Of each search.
}

func newPool(size int, pauseFor *atomic.Int32) *pool {
	return &pool{running: make(chan struct{}, size), admitted: make(chan struct{}, size+queueSize), pauseFor: pauseFor, deadline: searchTime}
}

// do runs search under a deadline, or returns [ErrBusy].
func (p *pool) do(ctx context.Context, search func(context.Context) error) error {
	select {
	case p.admitted <- struct{}{}:
		defer func() { <-p.admitted }()
	default:
		return ErrBusy
	}
	select {
	case p.running <- struct{}{}:
		defer func() { <-p.running }()
	case <-time.After(queueTime):
		return ErrBusy
	case <-ctx.Done():
		return ErrBusy
	}
	ctx, cancel := context.WithTimeout(ctx, p.deadline)
	defer cancel()
	if p.pauseFor != nil {
		ctx = pausing(ctx, p.pauseFor)
	}
	return search(ctx)
}

// ifLate returns err, or instead if that says that a search has run out of time.
func ifLate(err, instead error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return instead
	}
	return err
}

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
