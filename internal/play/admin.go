package play

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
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

// ChangeSettings sets the defaults, the language and the zone of the caller's server, but for those that are zero in to. The zone may
// be in any form, and is the daily post's too. Unless it is nil, card says whether the server is to have a daily card.
func (s *Service) ChangeSettings(ctx context.Context, caller Caller, to game.Settings, card *bool) (game.Settings, error) {
	zone, ok := game.ParseZone(string(to.Zone))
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
		if card != nil {
			set.NoCard = !*card
		}
		if to.Level != 0 {
			set.Level = to.Level
			set.LevelChanges++
		}
		set.Size, set.Variant = cmp.Or(to.Size, set.Size), cmp.Or(to.Variant, set.Variant)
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
