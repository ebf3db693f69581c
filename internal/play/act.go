package play

import (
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
	if errors.Is(err, store.ErrNotFound) || err == nil && !caller.mayOpen(&g) {
		return game.Game{}, ErrOldGame
	}
	return g, err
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
	if err == nil && s.racing(&g) {
		err = raceDenial(s.stillRacing(ctx, caller, &g))
	}
	return g, err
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
// the game as it then stands, with a [game.Refusal] too. Two kinds of action give the channel another game:
// accepting a request for one, and taking back the actions of whoever ended or replaced an earlier one.
func (s *Service) Act(ctx context.Context, caller Caller, id game.ID, a game.Action) (g game.Game, err error) {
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
		} else if ok && before.Player(accept.Seat).Proposal.Verb == game.Replaced {
			return s.startAsked(ctx, caller, &before, accept)
		}
		ahead = before.Needs(before.Seat(caller.User.ID), a)
		if err := s.replay(ctx, caller, &before, ahead); err != nil {
			return g, err
		}
	}
	s.moves.Add(1)
	defer s.moves.Add(-1)
	err = s.update(ctx, key, caller.Request, func(slot *slot) (err error) {
		slot.ahead = ahead
		switch {
		case slot.Game == nil && id == 0:
			return ErrNoGame
		case slot.Game == nil || id == 0 && ahead != nil && slot.Game.ID != before.ID:
			return ErrOldGame
		case id != 0 && slot.Game.ID != id:
			g, err = s.actInEarlier(slot, caller, id, a)
			return err
		}
		if key.InRace() {
			g, err = s.actInRace(slot, caller, a)
			return err
		}
		g, err = s.apply(slot, *slot.Game, caller, a)
		if err == nil {
			slot.Show(caller.Message)
		}
		return err
	})
	if err == nil && before.Over() && g.Latest > before.Latest {
		_ = s.store.RedrawRecap(ctx, g.ID) // The game is reopened even if its recap cannot be taken down.
	}
	if err == nil && g.Pasted {
		err = s.chargeOriginals(ctx, caller, &g, a)
	}
	return g, err
}

// apply does a in g, and puts g in the slot if that changed it.
func (s *Service) apply(slot *slot, g game.Game, caller Caller, a game.Action) (game.Game, error) {
	g, changed, err := s.try(slot, g, caller, a)
	if changed {
		slot.Put(g)
	}
	return g, err
}

// try does a in g, and reports whether the game that results is to be saved.
func (s *Service) try(slot *slot, g game.Game, caller Caller, a game.Action) (_ game.Game, changed bool, err error) {
	past := g.Needs(g.Seat(caller.User.ID), a)
	if a, err = ifReturning(slot, &g, caller, a); err != nil {
		return g, false, err
	}
	if past != nil {
		if err := slot.finishReplay(&g, past); err != nil {
			return g, false, err
		}
		a = game.Replayed{Action: a, Past: past}
	}
	if caller.Moderator {
		a = game.ByModerator{Action: a}
	}
	g, err = g.Apply(caller.User, s.now(), a)
	r, _ := errors.AsType[game.Refusal](err)
	return g, err == nil || r.Counts(), err
}

// applyIfPresent does a in g, wherever that is played. It is no error if g has since been replaced, or refuses it.
func (s *Service) applyIfPresent(ctx context.Context, caller Caller, g *game.Game, a game.Action) error {
	return s.update(ctx, g.Key, "", func(slot *slot) error {
		if slot.Game != nil && slot.Game.ID == g.ID {
			_, _ = s.apply(slot, *slot.Game, caller, a)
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
