package play

import (
	"cmp"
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
	// A finish stands until it is struck.
	unfinished := func(g *game.Game) bool { return !g.Over() && !g.PlayerOf(player).Lane.Finished }
	return s.unname(ctx, caller.Server, player, func() error {
		return s.amend(ctx, caller.Server, player, unfinished, func(g *game.Game, seat game.Seat) {
			if blocked && !g.Mode.Solo() {
				g.State = g.Disqualify(seat)
			} else if g.Mode.Together() {
				g.State = g.Reinstate(seat)
			}
		})
	})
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
	return s.strike(ctx, caller.Server, player)
}

func (s *Service) strike(ctx context.Context, server, player string) (found Struck, err error) {
	// The games come first, so that none can end with a result for the player after those are deleted.
	var tainted []game.ID
	err = s.amend(ctx, server, player, func(*game.Game) bool { return true }, func(g *game.Game, seat game.Seat) {
		g.State, found.Games = g.Disqualify(seat), true
		if g.Mode.Together() && g.Tainted() {
			tainted = append(tainted, g.ID)
		}
	})
	if err != nil {
		return found, err
	}
	err = s.unname(ctx, server, player, func() (err error) {
		found.Results, err = s.store.Strike(ctx, server, player, tainted...)
		return err
	})
	return found, err
}

// unname has remove take a player off the cards of a server or, for "", of all, and then redraws those that may have named them.
func (s *Service) unname(ctx context.Context, server, player string, remove func() error) error {
	cards, err := s.store.CardsNaming(ctx, player, server)
	if err == nil {
		err = remove()
	}
	if err != nil {
		return err
	}
	return s.redraw(ctx, cards...)
}

// amend changes a player's seat in those of a server's games that are wanted, as [Service.rewrite] changes a game.
func (s *Service) amend(ctx context.Context, server, player string, wanted func(*game.Game) bool, change func(*game.Game, game.Seat)) error {
	games, err := s.store.Seated(ctx, player)
	games = slices.DeleteFunc(games, func(g game.Game) bool { return g.Server != server || !wanted(&g) })
	return cmp.Or(err, s.rewrite(ctx, games, func(g *game.Game) {
		if g.Seats(player) && wanted(g) { // They may have been forgotten meanwhile.
			change(g, g.Seat(player))
		}
	}))
}

// redraw has the public messages of games drawn again.
func (s *Service) redraw(ctx context.Context, games ...game.Game) error {
	return s.rewrite(ctx, games, func(g *game.Game) { g.Revision++ })
}

// rewrite changes each of the games, even one that has ended or been replaced, and has their messages follow.
func (s *Service) rewrite(ctx context.Context, games []game.Game, change func(*game.Game)) error {
	for i := range games {
		was := &games[i]
		err := s.adjust(ctx, was.Key, func(slot *slot) {
			if slot.holds(was.ID) {
				g := *slot.Game
				change(&g)
				slot.Put(g)
			} else if earlier := slot.Earlier(was.ID); earlier != nil {
				g := *earlier
				change(&g)
				slot.PutEarlier(earlier, &g)
			}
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
