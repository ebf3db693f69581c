package play

import (
	"context"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
)

// Forget takes a player out of their races, removes their ID and name from everything stored, and redraws
// the messages that named them. So that this gives no second ranked attempt and no clean slate,
// a digest of each attempt at an open puzzle is kept: see [store.Attempt].
func (s *Service) Forget(ctx context.Context, caller Caller) error {
	if err := s.store.Once(ctx, caller.Request); err != nil {
		return err
	}
	if err := s.withdraw(ctx, caller); err != nil {
		return err
	}
	games, err := s.store.Seated(ctx, caller.User.ID)
	if err == nil {
		err = s.store.KeepAttempts(ctx, s.attemptsIn(games, caller))
	}
	if err != nil {
		return err
	}
	defer s.announceRevocation()
	if err := s.unname(ctx, "", caller.User.ID, func() error { return s.store.Forget(ctx, caller.User.ID) }); err != nil {
		return err
	}
	return s.redraw(ctx, slices.DeleteFunc(games, func(g game.Game) bool { return !g.Over() || g.Mode.Solo() })...) // The recaps.
}

// withdraw takes the caller out of their races. It strikes them in each server that has blocked
// them and still has a game of theirs, since once they are forgotten a strike cannot find those games.
func (s *Service) withdraw(ctx context.Context, caller Caller) error {
	games, err := s.store.Seated(ctx, caller.User.ID)
	struck := make(map[string]bool)
	for i := 0; i < len(games) && err == nil; i++ {
		var visit store.Visit
		g := &games[i]
		switch visit, err = s.store.Visit(ctx, g.Server, caller.User.ID, false); {
		case err != nil, struck[g.Server]:
		case visit.Blocked:
			struck[g.Server] = true
			_, err = s.strike(ctx, g.Server, caller.User.ID)
		case g.PlayerOf(caller.User.ID).Lane.Racing && !g.Over():
			err = s.applyIfPresent(ctx, caller, g, game.Leave{})
		}
	}
	return err
}

// attemptsIn returns the caller's attempts at those of their games whose puzzles are still open.
func (s *Service) attemptsIn(games []game.Game, caller Caller) (attempts []store.Attempt) {
	for i := range games {
		g := &games[i]
		round, seat, closes := g.Round(), g.Seat(caller.User.ID), g.Deadline
		if g.Mode.Dated() { // It can be opened again in any zone.
			closes = game.LastZone.Closes(g.Day)
		}
		switch {
		case round.Name != "" && s.now().Before(closes):
			attempts = append(attempts, roundAttempt(caller, round, closes))
		case !g.Mode.Solo() && !g.Over() && g.LeavesTrace(seat):
			attempts = append(attempts, store.Attempt{User: caller.User.ID, Game: g.ID, Seat: seat})
		}
	}
	return attempts
}

func roundAttempt(caller Caller, round game.Round, closes time.Time) store.Attempt {
	return store.Attempt{User: caller.User.ID, Board: round.Key(caller.User.ID), Closes: closes}
}
