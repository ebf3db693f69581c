package play

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
)

// ErrInUse refuses to reopen an earlier game in place of one that others are playing.
const ErrInUse Denial = "in_use"

// A Target is a seat whose actions can be taken back, by [game.TakeBack], or put back, by [game.PutBack].
type Target struct {
	Game *game.Game
	Seat game.Seat
}

// LockedOut reports whether the seat's actions have been taken back already, and can only be put back.
func (t Target) LockedOut() bool { return t.Game.EndedBy == 0 && t.Game.Player(t.Seat).LockedOut != 0 }

// Targets returns whose actions the caller may ask to take back in their channel: first whoever ended or replaced
// a game of theirs in the last day, and then the players of the present game, the latest to play first.
// A moderator need not have played, and also gets those who are locked out.
func (s *Service) Targets(ctx context.Context, caller Caller) (targets []Target, err error) {
	present, err := s.Game(ctx, caller, 0)
	if err != nil {
		return nil, err
	}
	seated := caller.User.ID
	if caller.Moderator {
		seated = ""
	}
	games, err := s.store.Earlier(ctx, present.Key, seated, s.now().Add(-game.RestoreFor))
	slices.SortStableFunc(games, byWorth)
	games = append(games, present)
	for i := range games {
		g, first := &games[i], len(targets)
		own := g.Seat(caller.User.ID)
		if !caller.Moderator && !g.HasPlayed(own) || !g.Present && g.EndedBy == 0 {
			continue
		}
		for seat := game.Seat(1); int(seat) <= len(g.Players); seat++ {
			if t := (Target{g, seat}); seat != own && g.CanTakeBack(seat, s.now()) || caller.Moderator && t.LockedOut() {
				targets = append(targets, t)
			}
		}
		slices.SortStableFunc(targets[first:], func(a, b Target) int { return g.Player(b.Seat).LastMove.Compare(g.Player(a.Seat).LastMove) })
	}
	return targets, err
}

// actInEarlier does a in a game that has been replaced. If that reopens it, it is the channel's game again.
func (s *slot) actInEarlier(id game.ID, a game.Action) (game.Game, error) {
	was := s.Earlier(id)
	if was == nil || was.EndedBy == 0 || !was.TakesBack(a) {
		return game.Game{}, ErrOldGame
	}
	g, err := s.try(*was, a)
	switch {
	case !game.Counts(err):
	case g.Latest == was.Latest: // A request was made or declined.
		s.PutEarlier(was, &g)
	case !s.caller.Moderator && !s.Game.YieldsTo(&g, s.caller.User.ID, s.now):
		return *was, ErrInUse
	default:
		g = s.succeed(g)
	}
	return g, err
}
