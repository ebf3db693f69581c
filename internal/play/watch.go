package play

import (
	"context"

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
		if c.Game.Over() && c.Game.Key.Round() != (game.Round{}) {
			_ = s.roundSolved(ctx, c.Game) // The finish is saved, and the card's next change makes up for a failure.
		}
	}
	return refusal
}
