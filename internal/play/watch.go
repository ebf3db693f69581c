package play

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
)

// A Change tells a watcher that a game has changed in a way that shows, and that the change is on disk.
type Change struct {
	Game *game.Game // As it now stands. All watchers share it, so none may alter it.
	// HasMessage says that the change was stored with a [Caller.Message], so a new public board is about to show it.
	HasMessage bool
}

// Watch has watcher told of each change that this process makes. It is called on
// the goroutine of the request, and must not block. Add all watchers before the first request.
func (s *Service) Watch(watcher func(Change)) { s.watchers = append(s.watchers, watcher) }

// A slot is the store's slot, and remembers the changes that are put in it.
type slot struct {
	*store.Slot
	changes []Change
	ahead   *game.Replay // What was read of the history before the transaction, if anything.
}

// Put saves g.
func (s *slot) Put(g game.Game) {
	saved := s.Slot.Put(g)
	unchanged := func(was *game.Game) bool { return was != nil && was.ID == g.ID && was.Revision == g.Revision }
	if !unchanged(s.Game) && !unchanged(s.Lobby) {
		s.changes = append(s.changes, Change{Game: saved})
	}
}

// Show stores a front end's message with the change that was put last. Without a change there is nothing to show.
func (s *slot) Show(message string) {
	if message != "" && len(s.changes) > 0 {
		s.Slot.Show(message)
		s.changes[len(s.changes)-1].HasMessage = true
	}
}

// update is the one way to change a game. It runs change as [store.Store.Update]
// does, and then tells the watchers.
func (s *Service) update(ctx context.Context, key game.Key, request string, change func(*slot) error) error {
	var (
		last    slot
		refusal error
	)
	err := s.store.Update(ctx, key, request, func(stored *store.Slot) error {
		last = slot{Slot: stored}
		refusal = change(&last)
		stored.Refused = refusal != nil
		return nil
	})
	if err != nil {
		return err
	}
	for _, c := range last.changes {
		for _, watcher := range s.watchers {
			watcher(c)
		}
		if c.Game.Over() && c.Game.Mode.InRound() {
			_ = s.roundSolved(ctx, c.Game) // The finish is saved, and the card's next change makes up for a failure.
		}
	}
	return refusal
}

// What follows lets a front end see the games that other replicas change, which [Service.Watch] does not report.

// A Listener is told of other replicas' changes and messages.
type Listener = store.Listener

// MaxRelay is the most bytes that [Service.Relay] takes.
const MaxRelay = store.MaxMessage

// Listen tells l what other replicas do, until ctx ends or the connection fails. Where the
// database passes nothing on, as behind a pooler, it returns nil at once: only [Service.Revisions] shows their changes.
func (s *Service) Listen(ctx context.Context, l Listener) error {
	err := s.store.Listen(ctx, l)
	if errors.Is(err, store.ErrNoNotifications) || ctx.Err() != nil {
		return nil
	}
	return err
}

// Relay passes a message to the other replicas that are listening, if there are any.
func (s *Service) Relay(ctx context.Context, message []byte) error {
	return s.store.Publish(ctx, message)
}

// Revisions returns the revision of the game that each of some keys holds, without reading the games.
func (s *Service) Revisions(ctx context.Context, keys []game.Key) (map[game.Key]int, error) {
	versions, err := s.store.Versions(ctx, keys)
	revisions := make(map[game.Key]int, len(versions))
	for key, v := range versions {
		revisions[key] = v.Revision
	}
	return revisions, err
}

// Present returns the game that a key holds, for watchers who have been admitted to it.
func (s *Service) Present(ctx context.Context, key game.Key) (game.Game, error) {
	g, err := s.store.Present(ctx, key)
	if errors.Is(err, store.ErrNotFound) {
		err = ErrNoGame
	}
	return g, err
}
