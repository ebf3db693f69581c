package play

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
)

// SetBlocked blocks a player in who's server, or lifts the block. A block puts them out of their
// races for good, and takes away their say and their cells in the channels' games that are in play.
func (s *Service) SetBlocked(ctx context.Context, who Who, player string, blocked bool) error {
	if err := s.store.Once(ctx, who.Request); err != nil {
		return err
	}
	defer s.noteRevocation()
	if err := s.store.SetBlocked(ctx, who.Server, player, blocked); err != nil {
		return err
	}
	games, err := s.gamesIn(ctx, who.Server, player)
	if err != nil {
		return err
	}
	err = s.amend(ctx, slices.DeleteFunc(games, func(g game.Game) bool { return g.Over() }), player, func(g *game.Game, seat game.Seat) {
		switch {
		case g.Over():
		case g.Mode == game.Shared && blocked:
			g.State = g.Disqualify(seat)
		case g.Mode == game.Shared:
			g.State = g.Reinstate(seat)
		case g.Mode == game.Lobby && blocked && !g.Player(seat).Lane.Finished: // A finish stands until it is struck.
			g.State = g.Expel(seat)
		}
	})
	if err != nil {
		return err
	}
	cards, err := s.store.CardsNaming(ctx, player, who.Server)
	if err != nil {
		return err
	}
	return s.redrawCards(ctx, cards...)
}

// Blocked returns the players blocked in who's server, with the zero User for each that has been forgotten.
func (s *Service) Blocked(ctx context.Context, who Who) ([]game.User, error) {
	return s.store.BlockedUsers(ctx, who.Server)
}

// Strike removes a player from the rankings and best times of who's server: from its results,
// its games and races whether ended or not, and its cards. It can be repeated if it is cut short.
func (s *Service) Strike(ctx context.Context, who Who, player string) error {
	if err := s.store.Once(ctx, who.Request); err != nil {
		return err
	}
	return s.strike(ctx, who.Server, player)
}

// strikeWhereBlocked strikes a player in each server that has blocked them and still has a game of theirs.
func (s *Service) strikeWhereBlocked(ctx context.Context, player string) error {
	games, err := s.store.Seated(ctx, player)
	if err != nil {
		return err
	}
	servers := make(map[string]bool)
	for i := range games {
		servers[games[i].Server] = true
	}
	for server := range servers {
		_, blocked, err := s.store.Settings(ctx, server, player)
		if blocked {
			err = s.strike(ctx, server, player)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) strike(ctx context.Context, server, player string) error {
	games, err := s.gamesIn(ctx, server, player)
	if err != nil {
		return err
	}
	// The games come first, so that none can end with a result for the player after those are deleted.
	var tainted []game.ID
	err = s.amend(ctx, games, player, func(g *game.Game, seat game.Seat) {
		if g.Mode == game.Lobby {
			g.State = g.Expel(seat)
			return
		}
		g.State = g.Disqualify(seat)
		if g.Mode == game.Shared && g.Tainted() {
			tainted = append(tainted, g.ID)
		}
	})
	if err != nil {
		return err
	}
	cards, err := s.store.CardsNaming(ctx, player, server)
	if err != nil {
		return err
	}
	if err := s.store.Strike(ctx, server, player, tainted...); err != nil {
		return err
	}
	return s.redrawCards(ctx, cards...)
}

// gamesIn returns a server's stored games in which a player has a seat.
func (s *Service) gamesIn(ctx context.Context, server, player string) ([]game.Game, error) {
	games, err := s.store.Seated(ctx, player)
	return slices.DeleteFunc(games, func(g game.Game) bool { return g.Server != server }), err
}

// amend changes a player's seat in each of the games, even in one that has ended or been replaced, and has their messages follow.
func (s *Service) amend(ctx context.Context, games []game.Game, player string, change func(*game.Game, game.Seat)) error {
	changeSeat := func(g *game.Game) {
		if seat := g.Seat(player); int(seat) <= len(g.Players) { // They may have been forgotten meanwhile.
			change(g, seat)
		}
	}
	for i := range games {
		was := &games[i]
		err := s.update(ctx, was.Key, "", func(slot *slot) error {
			if slot.Game == nil || slot.Game.ID != was.ID {
				return slot.Amend(was.ID, changeSeat)
			}
			g := *slot.Game
			changeSeat(&g)
			slot.Put(g)
			return nil
		})
		if err == nil && was.Over() && (was.Mode == game.Shared || was.Mode == game.Lobby) {
			err = s.store.RedrawRecap(ctx, was.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
