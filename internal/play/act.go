package play

import (
	"cmp"
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
)

// Game returns the game with the given ID or, for zero, the channel's.
// It fails with [ErrOldGame] unless the caller may play it in their channel.
func (s *Service) Game(ctx context.Context, caller Caller, id game.ID) (game.Game, error) {
	if id == 0 {
		return s.Present(ctx, game.ChannelKey(caller.Channel))
	}
	g, err := s.Stored(ctx, caller, id)
	if err == nil && !g.Present {
		return game.Game{}, ErrOldGame
	}
	return g, err
}

// Stored is [Service.Game] for a game that may have been replaced.
func (s *Service) Stored(ctx context.Context, caller Caller, id game.ID) (game.Game, error) {
	if id == 0 {
		return s.Game(ctx, caller, 0)
	}
	g, err := s.store.Game(ctx, id)
	if err == nil && !caller.mayOpen(&g) {
		return game.Game{}, ErrOldGame
	}
	return g, ifMissing(err, ErrOldGame)
}

// Present returns the game that a key holds, for watchers who have been admitted to it.
func (s *Service) Present(ctx context.Context, key game.Key) (game.Game, error) {
	g, err := s.store.Present(ctx, key)
	return g, ifMissing(err, ErrNoGame)
}

// held returns the game that a key holds, or the zero Game.
func (s *Service) held(ctx context.Context, key game.Key) (game.Game, error) {
	g, err := s.store.Present(ctx, key)
	return g, ifMissing(err, nil)
}

// ifMissing returns err, or instead if that says that something is not stored.
func ifMissing(err, instead error) error {
	if errors.Is(err, store.ErrNotFound) {
		return instead
	}
	return err
}

// InPlay is [Service.Game] for a game that must not have ended.
func (s *Service) InPlay(ctx context.Context, caller Caller, id game.ID) (game.Game, error) {
	g, err := s.Game(ctx, caller, id)
	if err == nil && g.Over() {
		err = game.Refusal{Reason: game.Ended}
	}
	return g, err
}

// Board is [Service.Game] for a player who is about to play on it.
// It refuses a racer's unfinished board once their race is over.
func (s *Service) Board(ctx context.Context, caller Caller, id game.ID) (game.Game, error) {
	g, err := s.Game(ctx, caller, id)
	if err != nil || !racing(&g, s.now()) {
		return g, err
	}
	lobby, err := s.held(ctx, g.Key.Public())
	return g, cmp.Or(err, raceDenial(mayRace(&lobby, caller, g.Key)))
}

// mayOpen reports whether g is the game or the race of the caller's channel, a private board of their own, or a closed contest of their server.
func (caller Caller) mayOpen(g *game.Game) bool {
	switch {
	case g.Mode.Solo():
		return g.User(1).ID == caller.User.ID
	case g.Mode.IsCard():
		return g.Over() && g.Server == caller.Server
	}
	return g.Key == game.ChannelKey(caller.Channel) || g.Key == game.LobbyKey(caller.Channel)
}

// Act does an action in the game that [Service.Game] would return. It returns
// the game as it then stands, with a [game.Refusal] too. Three kinds of action give the channel another game: an ending
// that orders one, accepting a request for one, and taking back the actions of whoever ended or replaced an earlier one.
func (s *Service) Act(ctx context.Context, caller Caller, id game.ID, a game.Action) (g game.Game, err error) {
	if e, ok := a.(game.Ending); ok && e.Verb == game.Replaced {
		return s.start(ctx, caller, caller.User, id, e.Order, e)
	}
	key := game.ChannelKey(caller.Channel)
	if id != 0 {
		g, err = s.Stored(ctx, caller, id)
		if err != nil {
			return g, err
		}
		key = g.Key
	}
	return s.ActAt(ctx, caller, key, id, a)
}

// ActAt is [Service.Act] for a front end that has the key from [Service.TicketKey], and so need not have the game read twice.
func (s *Service) ActAt(ctx context.Context, caller Caller, key game.Key, id game.ID, a game.Action) (g game.Game, err error) {
	var (
		before game.Game
		ahead  *game.Replay
	)
	if game.LooksFarBack(a) {
		if before, err = s.Stored(ctx, caller, id); err != nil {
			return g, err
		}
		if !before.Present && !before.TakesBack(a) {
			return g, ErrOldGame
		}
		if accept, ok := a.(game.Accept); ok && !before.Stands(game.Request(accept), s.now()) {
			return before, game.Refusal{Reason: game.Lapsed}
		} else if asked := before.Player(accept.Seat).Proposal; asked.Verb == game.Replaced {
			return s.start(ctx, caller, before.User(accept.Seat), before.ID, asked.Order, accept)
		}
		ahead = before.Needs(before.Seat(caller.User.ID), a)
		if err := s.replay(ctx, caller, &before, ahead); err != nil {
			return g, err
		}
	}
	s.moves.Add(1)
	defer s.moves.Add(-1)
	g, err = s.update(ctx, caller, key, func(slot *slot) (game.Game, error) {
		slot.ahead = ahead
		switch {
		case slot.Game == nil && id == 0:
			return game.Game{}, ErrNoGame
		case slot.Game == nil || id == 0 && ahead != nil && !slot.holds(before.ID):
			return game.Game{}, ErrOldGame
		case id != 0 && !slot.holds(id):
			return slot.actInEarlier(id, a)
		case key.InRace():
			return slot.actInRace(a)
		}
		return slot.answer(*slot.Game, a)
	})
	if g.ID != 0 && !g.Present {
		s.tellWatchers(Change{Game: new(g)})
	}
	if err == nil && before.Over() && g.Latest > before.Latest {
		_ = s.store.RedrawRecap(ctx, g.ID) // The game is reopened even if its recap cannot be taken down.
	}
	if err == nil && g.Pasted {
		err = s.chargeOriginals(ctx, caller, &g, a)
	}
	return g, err
}

// applyIfPresent does a in g, wherever that is played. It is no error if g has since been replaced, or refuses it.
func (s *Service) applyIfPresent(ctx context.Context, caller Caller, g *game.Game, a game.Action) error {
	return s.adjust(ctx, g.Key, func(slot *slot) {
		if slot.caller = caller; slot.holds(g.ID) {
			_, _ = slot.apply(*slot.Game, a)
		}
	})
}

// Public returns a game for its public board, with its server's settings: the
// game with the given ID or, for zero, the one that key holds.
func (s *Service) Public(ctx context.Context, key game.Key, id game.ID) (g game.Game, set game.Settings, err error) {
	if id == 0 {
		g, err = s.store.Present(ctx, key)
	} else {
		g, err = s.store.Game(ctx, id)
	}
	if err == nil {
		set, _, err = s.store.Settings(ctx, g.Server, "")
	}
	return g, set, err
}
