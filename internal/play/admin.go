package play

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// MaxChannels keeps the list of allowed channels within one message.
const MaxChannels = 40

// The denials of a change to the settings.
const (
	ErrTooManyChannels Denial = "too_many_channels"
	ErrLastChannel     Denial = "last_channel"
	ErrNotListed       Denial = "not_listed"
	ErrUnknownZone     Denial = "unknown_zone"
	ErrHour            Denial = "hour"
)

// AutomaticLanguage is the choice that leaves the server's language to the front end.
const AutomaticLanguage = "auto"

// A SettingsChange names the settings to change. A zero field leaves its setting as it is.
type SettingsChange struct {
	Level    logic.Level
	Kind     generate.Kind
	Checking game.Checking
	Style    game.Style
	Language string
	Zone     string // As it was typed.
	Card     *bool  // Whether the server is to have a daily card.
}

// ChangeSettings changes the settings of the caller's server. A new zone is the daily post's too.
func (s *Service) ChangeSettings(ctx context.Context, caller Caller, to SettingsChange) (game.Settings, error) {
	zone, ok := game.ParseZone(to.Zone)
	if !ok {
		return caller.Settings, ErrUnknownZone
	}
	return s.configure(ctx, caller, func(set *game.Settings) error {
		if zone != "" {
			set.Zone, set.Post.Zone = zone, zone
			if !set.Post.Due.IsZero() {
				set.Post.Due = nextPost(set.Post, s.now())
			}
		}
		if to.Card != nil {
			set.NoCard = !*to.Card
		}
		if to.Level != 0 {
			set.Level = to.Level
			set.LevelChanges++
		}
		set.Size, set.Variant = cmp.Or(to.Kind.Size, set.Size), cmp.Or(to.Kind.Variant, set.Variant)
		set.Checking = cmp.Or(to.Checking, set.Checking)
		set.Style = cmp.Or(to.Style, set.Style)
		set.Language = cmp.Or(to.Language, set.Language)
		if set.Language == AutomaticLanguage {
			set.Language = ""
		}
		return nil
	})
}

// AllowChannel adds a channel to those in which the caller's server allows play.
func (s *Service) AllowChannel(ctx context.Context, caller Caller, channel string) (game.Settings, error) {
	return s.configure(ctx, caller, func(set *game.Settings) error {
		switch {
		case slices.Contains(set.Channels, channel):
		case len(set.Channels) >= MaxChannels:
			return ErrTooManyChannels
		default:
			set.Channels = append(set.Channels, channel)
		}
		return nil
	})
}

// DisallowChannel takes a channel off that list.
func (s *Service) DisallowChannel(ctx context.Context, caller Caller, channel string) (game.Settings, error) {
	return s.configure(ctx, caller, func(set *game.Settings) error {
		others := slices.DeleteFunc(slices.Clone(set.Channels), func(c string) bool { return c == channel })
		if len(others) == 0 { // An empty list would allow them all.
			return ErrLastChannel
		}
		if len(others) == len(set.Channels) {
			return ErrNotListed
		}
		set.Channels = others
		return nil
	})
}

// AllowAllChannels empties that list, which allows play everywhere.
func (s *Service) AllowAllChannels(ctx context.Context, caller Caller) (game.Settings, error) {
	return s.configure(ctx, caller, func(set *game.Settings) error {
		set.Channels = nil
		return nil
	})
}

// configure changes the settings of the caller's server, redraws the cards that they show on, and returns them.
// To refuse, change returns an error and leaves them as they are.
func (s *Service) configure(ctx context.Context, caller Caller, change func(*game.Settings) error) (game.Settings, error) {
	if err := s.store.Once(ctx, caller.Request); err != nil {
		return caller.Settings, err
	}
	var refusal error
	set, err := s.store.UpdateSettings(ctx, caller.Server, func(set *game.Settings) { refusal = change(set) })
	if was := caller.Settings; err == nil && (set.NoCard != was.NoCard || set.Language != was.Language || set.Zone != was.Zone) {
		open, closingErr := s.store.Closing(ctx) // Races and contests.
		err = errors.Join(closingErr,
			s.redraw(ctx, slices.DeleteFunc(open, func(g game.Game) bool { return g.Server != caller.Server })...),
			s.redrawCards(ctx, game.CardKey(caller.Server, s.Today(was)), game.CardKey(caller.Server, s.Today(set))))
	}
	return set, cmp.Or(err, refusal)
}
