package play

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
)

// History returns a game as [Service.Game] does, with at most n events of its history, oldest first.
// The last is the one that led to a point or, for zero, the latest.
func (s *Service) History(ctx context.Context, who Who, id game.ID, last game.Point, n int) (game.Game, []game.Event, error) {
	g, err := s.Game(ctx, who, id)
	if err != nil {
		return g, nil, err
	}
	if last <= 0 || last > g.Latest {
		last = g.Latest
	}
	after := max(0, last-game.Point(n))
	if err := s.recall(ctx, &g, after); err != nil {
		return g, nil, err
	}
	events, err := g.Since(after)
	return g, events[:last-after], err
}

// A Preview is a game as it was at a point of its history.
type Preview struct {
	Game  game.Game // As it is now.
	Then  game.State
	Event game.Event // The one that led to the point. It is the zero Event for point 0.
}

// Preview returns the game that [Service.Game] would, as it was at a point.
func (s *Service) Preview(ctx context.Context, who Who, id game.ID, at game.Point) (Preview, error) {
	g, err := s.Game(ctx, who, id)
	if err != nil {
		return Preview{}, err
	}
	return s.preview(ctx, g, at)
}

// LastCorrect previews the latest point at which no entry was wrong. It counts as a check.
func (s *Service) LastCorrect(ctx context.Context, who Who, id game.ID) (Preview, error) {
	g, err := s.Check(ctx, who, id)
	if err == nil {
		err = s.recall(ctx, &g, 0)
	}
	if err != nil {
		return Preview{}, err
	}
	return s.preview(ctx, g, g.LastCorrect())
}

func (s *Service) preview(ctx context.Context, g game.Game, at game.Point) (p Preview, err error) {
	if err := s.recall(ctx, &g, max(0, at-1)); err != nil {
		return p, err
	}
	p.Game = g
	p.Then, err = g.At(at)
	if events, _ := g.Since(at - 1); len(events) > 0 {
		p.Event = events[0]
	}
	return p, err
}

// recall reads g's history back to a point.
func (s *Service) recall(ctx context.Context, g *game.Game, after game.Point) error {
	err := s.store.Recall(ctx, g, after)
	if errors.Is(err, store.ErrNotFound) {
		return ErrOldGame
	}
	return err
}
