package play

import (
	"context"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
)

// A Change tells a watcher that a game has changed in a way that shows, and that the change is on disk.
type Change struct {
	Game *game.Game // As it now stands. All watchers share it, so none may alter it. If it is not Present, a request in it was made or answered.
	// HasMessage says that the change was stored with a [Caller.Message], so a new public board is about to show it.
	HasMessage bool
}

// Watch has watcher told of each change that this process makes. It is called on
// the goroutine of the request, and must not block. Add all watchers before the first request.
func (s *Service) Watch(watcher func(Change)) { s.watchers = append(s.watchers, watcher) }

func (s *Service) tellWatchers(c Change) {
	for _, watcher := range s.watchers {
		watcher(c)
	}
}

// A slot is the store's slot, as one caller finds it.
type slot struct {
	*store.Slot
	caller Caller
	now    time.Time
	ahead  *game.Replay // What was read of the history before the transaction, if anything.
}

// update is the one way to change a game. It runs change as [store.Store.Update] does, once for the caller's request,
// and then tells the watchers. It returns the game that change does, even with a refusal.
func (s *Service) update(ctx context.Context, caller Caller, key game.Key, change func(*slot) (game.Game, error)) (g game.Game, err error) {
	var last *slot
	err = s.store.Update(ctx, key, caller.Request, func(stored *store.Slot) (refusal error) {
		last = &slot{Slot: stored, caller: caller, now: s.now()}
		g, refusal = change(last)
		return refusal
	})
	if last == nil || !last.Saved {
		return game.Game{}, err
	}
	for _, p := range last.Puts {
		if !last.shows(p.Game) {
			continue
		}
		s.tellWatchers(Change{Game: p.Game, HasMessage: p.Message != "" && p.Message == caller.Message})
		if p.Game.Over() && p.Game.Mode.InRound() {
			_ = s.roundSolved(ctx, p.Game) // The finish is saved, and the card's next change makes up for a failure.
		}
	}
	return g, err
}

// adjust is [Service.update] for a change that nobody has asked for.
func (s *Service) adjust(ctx context.Context, key game.Key, change func(*slot)) error {
	_, err := s.update(ctx, Caller{}, key, func(slot *slot) (game.Game, error) {
		change(slot)
		return game.Game{}, nil
	})
	return err
}

// holds reports whether the slot's game is the one with an ID.
func (s *slot) holds(id game.ID) bool { return s.Game != nil && s.Game.ID == id }

// shows reports whether g looks different from all that the slot held.
func (s *slot) shows(g *game.Game) bool {
	same := func(was *game.Game) bool { return was != nil && was.ID == g.ID && was.Revision == g.Revision }
	return !same(s.Game) && !same(s.Lobby)
}

// answer is [slot.apply] for a change that the caller's message, if they have one, is about to show.
func (s *slot) answer(g game.Game, a game.Action) (game.Game, error) {
	g, err := s.apply(g, a)
	if err == nil && s.shows(&g) {
		s.Show(s.caller.Message)
	}
	return g, err
}

// succeed puts g in place of the slot's game, with the caller's message, and returns it as it was put.
func (s *slot) succeed(g game.Game) game.Game {
	if s.Game != nil {
		g.Revision = max(g.Revision, s.Game.Revision+1) // Setting that aside may have raised its revision by one.
	}
	g.Present = true
	g.Revision++ // The live board carries over, and compares revisions.
	s.Put(g)
	s.Show(s.caller.Message)
	return g
}

// apply has the caller do a in g, and puts g in the slot if that changed it.
func (s *slot) apply(g game.Game, a game.Action) (game.Game, error) {
	g, err := s.try(g, a)
	if game.Counts(err) {
		s.Put(g)
	}
	return g, err
}

// try has the caller do a in g, as who they are and with the history that it needs.
func (s *slot) try(g game.Game, a game.Action) (game.Game, error) {
	past := g.Needs(g.Seat(s.caller.User.ID), a)
	if former := s.formerSeat(&g); former != 0 {
		a = game.Returning{Action: a, Former: former}
	}
	if past != nil {
		if past.Resume(s.ahead); past.To-past.At > eventsAtOnce { // Too much has happened since the history was read.
			return g, ErrBusy
		}
		past.Add(s.Events(&g, past.At, past.To))
		a = game.Replayed{Action: a, Past: past}
	}
	if s.caller.Moderator {
		a = game.ByModerator{Action: a}
	}
	return g.Apply(s.caller.User, s.now, a)
}

// formerSeat returns the seat that the caller held in g until they were forgotten, if they have none now, or else zero.
func (s *slot) formerSeat(g *game.Game) game.Seat {
	if g.Seats(s.caller.User.ID) || g.Over() {
		return 0
	}
	for seat := game.Seat(len(g.Users)); seat > 0; seat-- { // The latest seat has all that the earlier ones had.
		if g.User(seat).ID == "" && s.Attempted(store.Attempt{User: s.caller.User.ID, Game: g.ID, Seat: seat}) {
			return seat
		}
	}
	return 0
}

// What follows lets a front end see the games that other replicas change, which [Service.Watch] does not report.

// A Listener is told of other replicas' changes and messages.
type Listener = store.Listener

// MaxRelay is the most bytes that [Records.Relay] takes.
const MaxRelay = store.MaxRelay

// Listen tells l what other replicas do, until ctx ends or the connection fails. Where the
// database passes nothing on, as behind a pooler, it returns nil at once: only [Records.Revisions] shows their changes.
func (s *Service) Listen(ctx context.Context, l Listener) error {
	err := s.store.Listen(ctx, l)
	if errors.Is(err, store.ErrNoNotifications) || ctx.Err() != nil {
		return nil
	}
	return err
}
