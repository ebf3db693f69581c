package play

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
)

// Game returns the game with an ID, if who may play it where they are. For zero it returns the channel's game.
func (s *Service) Game(ctx context.Context, who Who, id game.ID) (game.Game, error) {
	if id == 0 {
		g, err := s.store.Present(ctx, game.ChannelKey(who.Channel))
		if errors.Is(err, store.ErrNotFound) {
			return g, ErrNoGame
		}
		return g, err
	}
	g, err := s.store.Game(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && (!g.Present || g.Key != keyFor(who, &g)) {
		return game.Game{}, ErrOldGame
	}
	return g, err
}

// InPlay is [Service.Game] for a game that must not have ended.
func (s *Service) InPlay(ctx context.Context, who Who, id game.ID) (game.Game, error) {
	g, err := s.Game(ctx, who, id)
	if err == nil && g.Over() {
		err = game.Refusal{Reason: game.Ended}
	}
	return g, err
}

// Board is [Service.Game] for a player who is about to play on it.
// It refuses a racer's unfinished board once their race is over.
func (s *Service) Board(ctx context.Context, who Who, id game.ID) (game.Game, error) {
	g, err := s.Game(ctx, who, id)
	if err == nil && s.racing(&g) {
		err = raceDenial(s.stillRacing(ctx, who, &g))
	}
	return g, err
}

// keyFor returns the key under which who may play a game such as g.
func keyFor(who Who, g *game.Game) game.Key {
	switch {
	case g.Mode == game.Shared:
		return game.ChannelKey(who.Channel)
	case g.Mode == game.Lobby:
		return game.LobbyKey(who.Channel)
	case g.Mode.Solo() && g.User(1).ID == who.User.ID:
		return g.Key
	}
	return ""
}

// Act does an action in the game that [Service.Game] would return. It returns
// the game as it then stands, with a [game.Refusal] too.
func (s *Service) Act(ctx context.Context, who Who, id game.ID, a game.Action) (g game.Game, err error) {
	key := game.ChannelKey(who.Channel)
	if id != 0 {
		g, err = s.Game(ctx, who, id)
		if err != nil {
			return g, err
		}
		key = g.Key
	}
	return s.ActAt(ctx, who, key, id, a)
}

// ActAt is [Service.Act] for a front end that has the key from [Service.TicketKey], and so need not have the game read twice.
func (s *Service) ActAt(ctx context.Context, who Who, key game.Key, id game.ID, a game.Action) (g game.Game, err error) {
	s.moves.Add(1)
	defer s.moves.Add(-1)
	err = s.update(ctx, key, who.Request, func(slot *slot) (err error) {
		switch {
		case slot.Game == nil && id == 0:
			return ErrNoGame
		case slot.Game == nil || id != 0 && slot.Game.ID != id:
			return ErrOldGame
		}
		if slot.Game.Mode == game.Race {
			g, err = s.actInRace(slot, who, a)
			return err
		}
		g, err = s.apply(slot, *slot.Game, who, a)
		if err == nil {
			slot.Show(who.Note)
		}
		return err
	})
	if err == nil && g.Pasted {
		err = s.chargeOriginals(ctx, who, &g, a)
	}
	return g, err
}

// apply does a in g, and puts g in the slot if that changed it.
func (s *Service) apply(slot *slot, g game.Game, who Who, a game.Action) (game.Game, error) {
	if err := slot.Recall(&g, g.Needs(g.Seat(who.User.ID), a)); err != nil {
		return g, err
	}
	a, err := ifReturning(slot, &g, who, a)
	if err != nil {
		return g, err
	}
	if who.Moderator {
		a = game.ByModerator{Action: a}
	}
	g, err = g.Apply(who.User, s.now(), a)
	if r, _ := errors.AsType[game.Refusal](err); err == nil || r.Counts() {
		slot.Put(g)
	}
	return g, err
}

// applyIfPresent does a in g, wherever that is played. It is no error if g has since been replaced, or refuses it.
func (s *Service) applyIfPresent(ctx context.Context, who Who, g *game.Game, a game.Action) error {
	return s.update(ctx, g.Key, "", func(slot *slot) error {
		if slot.Game != nil && slot.Game.ID == g.ID {
			_, _ = s.apply(slot, *slot.Game, who, a)
		}
		return nil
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
