package play

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
)

// SetBlocked blocks a player in the caller's server, or lifts the block. A block puts them out of their
// races for good, and takes away their say and their cells in the channels' games that are in play.
func (s *Service) SetBlocked(ctx context.Context, caller Caller, player string, blocked bool) error {
	if err := s.store.Once(ctx, caller.Request); err != nil {
		return err
	}
	defer s.announceRevocation()
	if err := s.store.Block(ctx, caller.Server, game.User{ID: player}, blocked); err != nil {
		return err
	}
	games, err := s.gamesIn(ctx, caller.Server, player)
	if err != nil {
		return err
	}
	err = s.amend(ctx, slices.DeleteFunc(games, func(g game.Game) bool { return g.Over() }), player, func(g *game.Game, seat game.Seat) {
		switch {
		case g.Over(), g.Player(seat).Lane.Finished: // A finish stands until it is struck.
		case blocked && !g.Mode.Solo():
			g.State = g.Disqualify(seat)
		case g.Mode.Together():
			g.State = g.Reinstate(seat)
		}
	})
	if err != nil {
		return err
	}
	cards, err := s.store.CardsNaming(ctx, player, caller.Server)
	if err != nil {
		return err
	}
	return s.redraw(ctx, cards...)
}

// Blocked returns the players blocked in the caller's server, with the zero User for each that has been forgotten.
func (s *Service) Blocked(ctx context.Context, caller Caller) ([]game.User, error) {
	return s.store.BlockedUsers(ctx, caller.Server)
}

// Struck is what a strike found of a player. It cannot find what they did before they were forgotten.
type Struck struct {
	Results int
	Games   bool // They had a seat in a game that is still stored.
}

// Strike removes a player from the rankings and best times of the caller's server: from its results,
// its games and races whether ended or not, and its cards. It can be repeated if it is cut short.
func (s *Service) Strike(ctx context.Context, caller Caller, player string) (found Struck, err error) {
	if err := s.store.Once(ctx, caller.Request); err != nil {
		return found, err
	}
	results, err := s.store.Results(ctx, player)
	if err != nil {
		return found, err
	}
	found.Results = len(slices.DeleteFunc(results, func(r game.Record) bool { return r.Server != caller.Server }))
	games, err := s.gamesIn(ctx, caller.Server, player)
	if err != nil {
		return found, err
	}
	found.Games = len(games) > 0
	return found, s.strike(ctx, caller.Server, player)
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
		g.State = g.Disqualify(seat)
		if g.Mode.Together() && g.Tainted() {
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
	return s.redraw(ctx, cards...)
}

// gamesIn returns a server's stored games in which a player has a seat.
func (s *Service) gamesIn(ctx context.Context, server, player string) ([]game.Game, error) {
	games, err := s.store.Seated(ctx, player)
	return slices.DeleteFunc(games, func(g game.Game) bool { return g.Server != server }), err
}

// amend changes a player's seat in each of the games, as [Service.rewrite] changes a game.
func (s *Service) amend(ctx context.Context, games []game.Game, player string, change func(*game.Game, game.Seat)) error {
	return s.rewrite(ctx, games, func(g *game.Game) {
		if seat := g.Seat(player); int(seat) <= len(g.Players) { // They may have been forgotten meanwhile.
			change(g, seat)
		}
	})
}

// redraw has the public messages of games drawn again.
func (s *Service) redraw(ctx context.Context, games ...game.Game) error {
	return s.rewrite(ctx, games, func(g *game.Game) { g.Revision++ })
}

// rewrite changes each of the games, even one that has ended or been replaced, and has their messages follow.
func (s *Service) rewrite(ctx context.Context, games []game.Game, change func(*game.Game)) error {
	for i := range games {
		was := &games[i]
		err := s.update(ctx, was.Key, "", func(slot *slot) error {
			if slot.Game == nil || slot.Game.ID != was.ID {
				return slot.Amend(was.ID, change)
			}
			g := *slot.Game
			change(&g)
			slot.Put(g)
			return nil
		})
		if err == nil && was.Over() && !was.Mode.Solo() {
			err = s.store.RedrawRecap(ctx, was.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
