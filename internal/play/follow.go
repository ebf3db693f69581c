package play

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
)

// This file lets a front end follow the games that other replicas change, which [Service.Watch] does not report.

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
