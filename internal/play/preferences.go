package play

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Preferences returns how who likes their own messages.
func (s *Service) Preferences(ctx context.Context, who Who) (game.Preferences, error) {
	return s.store.Preferences(ctx, who.User.ID)
}

// SetPreferences remembers how who likes their own messages.
func (s *Service) SetPreferences(ctx context.Context, who Who, p game.Preferences) error {
	return s.store.SetPreferences(ctx, who.User.ID, p)
}

// KeepDraft keeps text that who typed and that was refused, so that they need not type it again.
func (s *Service) KeepDraft(ctx context.Context, who Who, typed string) error {
	return s.store.SetDraft(ctx, who.User.ID, typed)
}

// Draft returns the text that was last kept for who, or "" if that was over an hour ago.
func (s *Service) Draft(ctx context.Context, who Who) (string, error) {
	return s.store.Draft(ctx, who.User.ID)
}
