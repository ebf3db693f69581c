// Package live keeps one live board in a channel.
//
// Every public board has a row in storage, which says what it shows and what it
// should show. To settle a key is to make the messages agree with the rows: keep
// the newest, delete the others, and edit it if it is behind. Any process may
// settle any key at any time, and no lock is held across a request.
package live

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
)

const (
	editGap    = time.Second      // Between edits of one board.
	answerTime = 4 * time.Second  // By then an interaction has been answered, or never will be.
	tokenLife  = 14 * time.Minute // A minute less than Discord allows.
	sweepGap   = 2 * time.Second
	// A worker waits twice as long after each failure, and at last leaves its key to a sweep.
	maxFailures = 5
)

// A Board is a public message that shows a game.
type Board struct {
	ID, Key          string // ID is that of the interaction answered, or else of the message.
	Game             int64
	Channel, Message string // Message is empty until Discord has named it.
	Token            string // Of the interaction that made it, if one did.
	Original         bool   // It is that interaction's first answer.
	Locale           string // Discord's language for the place.
	Files            bool   // The bot may attach files there.
	Shown, Latest    int    // The revision that it shows, and the one it should.
	Final            bool   // The game is over: once up to date, the message stays and its row goes.
	Created          time.Time
}

// Note describes a board that is about to answer an interaction, to be stored with the change that it will show.
func (b Board) Note() string {
	note, _ := json.Marshal(b) // A Board holds nothing that JSON cannot.
	return string(note)
}

// Storage holds the rows.
type Storage interface {
	Boards(ctx context.Context, key string) ([]Board, error)
	Unsettled(ctx context.Context) ([]string, error)
	AddBoard(ctx context.Context, b Board) error
	NameBoard(ctx context.Context, id, message string) error
	ClaimEdit(ctx context.Context, id string, gap time.Duration) (bool, error)
	SetShown(ctx context.Context, id string, revision int) error
	DropBoard(ctx context.Context, id string) error
}

// A Drawing is a game as it should be shown.
type Drawing struct {
	discord.Message
	Game     int64
	Revision int
	Final    bool
}

// A Tap is a button's interaction, with which a missing board can be posted anew.
type Tap struct {
	Place  Board       // The ID, Channel, Token, Locale, Files and Created of such a board.
	Fresh  bool        // Post one in any case.
	Failed func(error) // Told if the board can be neither edited nor posted.
}

// A Keeper settles keys in the background. Set its fields before first use.
type Keeper struct {
	Storage Storage
	Discord *discord.Client
	// Draw draws b.Game for b's place or, if that is zero, the present game of b.Key.
	Draw func(ctx context.Context, b Board) (Drawing, error)
	Now  func() time.Time
	Log  *slog.Logger

	mu      sync.Mutex
	workers map[string]*orders
	closing chan struct{}
	running sync.WaitGroup
}

// orders are what has been asked of a key's worker since it last looked.
type orders struct {
	again bool
	tap   *Tap
}

// Answered records the message that an interaction was answered with, and settles its key.
func (k *Keeper) Answered(ctx context.Context, b Board, message discord.ID) {
	var err error
	if message == "" {
		message, err = k.Discord.Original(ctx, b.Token)
	}
	if err == nil {
		err = k.Storage.NameBoard(ctx, b.ID, string(message))
	}
	if err != nil { // A sweep will find the ID.
		k.Log.WarnContext(ctx, "could not record a board", "key", b.Key, "err", err)
	}
	k.Settle(ctx, b.Key, nil)
}

// Settle starts to settle a key, and goes on until that is done or ctx ends.
// Calls that come meanwhile are merged. The tap may be nil.
func (k *Keeper) Settle(ctx context.Context, key string, tap *Tap) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.prepare()
	o, working := k.workers[key]
	if !working {
		o = new(orders)
		k.workers[key] = o
		k.running.Go(func() { k.work(ctx, key) })
	}
	o.again, o.tap = true, merge(o.tap, tap)
}

func (k *Keeper) prepare() {
	if k.workers == nil {
		k.workers, k.closing = make(map[string]*orders), make(chan struct{})
	}
}

// merge returns the later of two taps, which keeps the earlier one's wish for a fresh board.
func merge(earlier, later *Tap) *Tap {
	if earlier != nil && later != nil {
		later.Fresh = later.Fresh || earlier.Fresh
	}
	return cmp.Or(later, earlier)
}

// take returns a key's orders. With none, and nothing unfinished, it retires the worker.
func (k *Keeper) take(key string, unfinished bool) (o orders, goOn bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	o, *k.workers[key] = *k.workers[key], orders{}
	if goOn = o.again || unfinished; !goOn {
		delete(k.workers, key)
	}
	return o, goOn
}

func (k *Keeper) work(ctx context.Context, key string) {
	s := settling{Keeper: k, key: key}
	for unfinished, failures := false, 0; ; {
		o, goOn := k.take(key, unfinished)
		if !goOn {
			return
		}
		s.tap = merge(s.tap, o.tap)
		var err error
		if unfinished, err = s.pass(ctx); err == nil {
			failures = 0
			unfinished = unfinished && pause(ctx, editGap, nil)
			continue
		}
		if failures == 0 && ctx.Err() == nil {
			k.Log.WarnContext(ctx, "could not settle a board yet", "key", key, "err", err)
		}
		wait := editGap << min(failures, maxFailures-1)
		if e, ok := errors.AsType[*discord.Error](err); ok {
			wait = max(wait, e.RetryAfter)
		}
		failures++
		unfinished = pause(ctx, wait, k.closing) && failures < maxFailures
	}
}

// pause waits for d, and reports false if ctx or stop cuts that short.
func pause(ctx context.Context, d time.Duration, stop <-chan struct{}) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
	case <-stop:
	}
	return false
}

// Sweep settles what a crash or a fault left undone, now and every few seconds
// until stop is closed.
func (k *Keeper) Sweep(ctx context.Context, stop <-chan struct{}) {
	for tick := time.Tick(sweepGap); ; {
		keys, err := k.Storage.Unsettled(ctx)
		if err != nil {
			k.Log.WarnContext(ctx, "could not look for stale boards", "err", err)
		}
		for _, key := range keys {
			k.Settle(ctx, key, nil)
		}
		select {
		case <-tick:
		case <-stop:
			return
		}
	}
}

// Wait returns once no key is being settled. It is called once, at the end:
// what fails from then on is left to the next start.
func (k *Keeper) Wait() {
	k.mu.Lock()
	k.prepare()
	k.mu.Unlock()
	close(k.closing)
	k.running.Wait()
}
