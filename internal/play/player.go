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
	// Once they are forgotten, a strike can no longer find their games.
	if err := s.strikeWhereBlocked(ctx, caller.User.ID); err != nil {
		return err
	}
	games, err := s.store.Seated(ctx, caller.User.ID)
	if err != nil {
		return err
	}
	for i := range games {
		if g := &games[i]; g.PlayerOf(caller.User.ID).Lane.Racing && !g.Over() {
			if err := s.applyIfPresent(ctx, caller, g, game.Leave{}); err != nil {
				return err
			}
		}
	}
	if err := s.store.KeepAttempts(ctx, s.attemptsIn(games, caller)); err != nil {
		return err
	}
	games, err = s.store.Seated(ctx, caller.User.ID) // Their leaving may have ended a race.
	if err != nil {
		return err
	}
	defer s.announceRevocation()
	if err := s.unname(ctx, "", caller.User.ID, func() error { return s.store.Forget(ctx, caller.User.ID) }); err != nil {
		return err
	}
	return s.redraw(ctx, slices.DeleteFunc(games, func(g game.Game) bool { return !g.Over() || g.Mode.Solo() })...) // The recaps.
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

// Preferences returns how the caller likes their own messages.
func (s *Service) Preferences(ctx context.Context, caller Caller) (game.Preferences, error) {
	return s.store.Preferences(ctx, caller.User.ID)
}

// SetPreferences remembers how the caller likes their own messages.
func (s *Service) SetPreferences(ctx context.Context, caller Caller, p game.Preferences) error {
	return s.store.SetPreferences(ctx, caller.User.ID, p)
}

// KeepDraft keeps text that the caller typed and that was refused, so that they need not type it again.
func (s *Service) KeepDraft(ctx context.Context, caller Caller, typed string) error {
	return s.store.SetDraft(ctx, caller.User.ID, typed)
}

// Draft returns the text that was last kept for the caller, or "" if that was over an hour ago.
func (s *Service) Draft(ctx context.Context, caller Caller) (string, error) {
	return s.store.Draft(ctx, caller.User.ID)
}
