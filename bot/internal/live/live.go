// Package live keeps one live board in a channel.
//
// Every public board has a row in storage, which says what it shows and what it
// should show. To settle a key is to make the messages agree with the rows: keep
// the newest, edit it if it is behind, and delete the others. Any process may
// settle any key at any time, and no lock is held across a request.
package live

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/task"
)

const (
	answerTime = 4 * time.Second  // By then an interaction has been answered, or never will be.
	tokenLife  = 14 * time.Minute // A minute less than Discord allows. After that a token is erased.
	// A worker waits twice as long after each failure, and at last leaves its key to a sweep.
	maxFailures = 5
)

// editGap is the time between edits of one board. Tests shorten it.
var editGap = time.Second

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
	// Retired, if set, is told of a recap before its row goes. The board comes without its token.
	Retired func(ctx context.Context, b Board) error
	// Rest, if set, says how long to leave a key's board after an edit, where that is longer than a second.
	Rest func(key string) time.Duration
	Now  func() time.Time
	Log  *slog.Logger

	mu      sync.Mutex
	inboxes map[string]*inbox // One for each key that has a worker.
	closing chan struct{}
	running sync.WaitGroup
}

// An inbox holds what has been asked of a key's worker since it last looked.
type inbox struct {
	again bool
	tap   *Tap
}

// Answered records the message that an interaction was answered with, and settles its key.
func (k *Keeper) Answered(ctx context.Context, b Board, message discord.ID) {
	var err error
	if message == "" {
		message, err = k.Discord.Original(ctx, b.Token)
	}
	// A new worker saves the ID in the same write as the former board's removal. One that is busy could keep it waiting.
	a := answer{b.ID, string(message)}
	if err == nil && k.start(ctx, b.Key, nil, a) {
		return
	}
	if err == nil {
		err = (&worker{Keeper: k, key: b.Key, answer: a}).save(ctx)
	}
	if err != nil { // A sweep will find the ID.
		k.Log.WarnContext(ctx, "could not record a board", "key", b.Key, "err", err)
	}
	k.Settle(ctx, b.Key, nil)
}

// Settle starts to settle a key, and goes on until that is done or ctx ends.
// Calls that come meanwhile are merged. The tap may be nil.
func (k *Keeper) Settle(ctx context.Context, key string, tap *Tap) { k.start(ctx, key, tap, answer{}) }

// start asks the key's worker for another step. If there is none it starts one, with the answer, and reports true.
func (k *Keeper) start(ctx context.Context, key string, tap *Tap, a answer) (started bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.init()
	box, working := k.inboxes[key]
	if !working {
		box = new(inbox)
		k.inboxes[key] = box
		k.running.Go(func() { (&worker{Keeper: k, key: key, answer: a}).run(ctx) })
	}
	box.again, box.tap = true, merge(box.tap, tap)
	return !working
}

func (k *Keeper) init() {
	if k.inboxes == nil {
		k.inboxes, k.closing = make(map[string]*inbox), make(chan struct{})
	}
}

// merge returns the later of two taps, which keeps the earlier one's call for a fresh board.
func merge(earlier, later *Tap) *Tap {
	if earlier != nil && later != nil {
		later.Fresh = later.Fresh || earlier.Fresh
	}
	return cmp.Or(later, earlier)
}

// readInbox empties the worker's inbox, and reports whether to take another step. If not, the worker must end.
func (w *worker) readInbox(unfinished bool) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	box := w.inboxes[w.key]
	if !box.again && !unfinished {
		delete(w.inboxes, w.key)
		return false
	}
	w.tap = merge(w.tap, box.tap)
	*box = inbox{}
	return true
}

// run takes steps until the key is settled, and waits longer after each that fails.
func (w *worker) run(ctx context.Context) {
	for unfinished, failures := false, 0; w.readInbox(unfinished); {
		var next progress
		err := task.Guard(func() (err error) {
			if next, err = w.step(ctx); w.unsaved {
				err = errors.Join(err, w.save(ctx))
			}
			return err
		})
		if err == nil {
			failures = 0
			unfinished = next == moreToClear || next == waitToEdit && w.rest(ctx)
			continue
		}
		if failures == 0 && ctx.Err() == nil {
			w.Log.WarnContext(ctx, "could not settle a board yet", "key", w.key, "err", err)
		}
		wait := max(editGap<<min(failures, maxFailures-1), discord.RetryAfter(err))
		failures++
		unfinished = pause(ctx, wait, w.closing) && failures < maxFailures
	}
}

// rest waits between two edits, and reports false if ctx cuts that short.
func (w *worker) rest(ctx context.Context) bool {
	if w.Rest != nil {
		pause(ctx, w.Rest(w.key)-editGap, w.closing)
	}
	return pause(ctx, editGap, nil)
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

// Sweep starts to settle what a crash or a fault left undone, and to erase dead tokens. Call it every few seconds.
func (k *Keeper) Sweep(ctx context.Context) error {
	keys, err := k.Storage.Due(ctx)
	for _, key := range keys {
		k.Settle(ctx, string(key), nil)
	}
	return err
}

// Wait returns once no key is being settled. It is called once, at the end:
// what fails from then on is left to the next start.
func (k *Keeper) Wait() {
	k.mu.Lock()
	k.init()
	k.mu.Unlock()
	close(k.closing)
	k.running.Wait()
}
