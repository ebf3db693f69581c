package play

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
)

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
