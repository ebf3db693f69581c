package play

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
)

// Being forgotten deletes a player's boards and unnames their seats. So that this gives
// no second ranked attempt and no clean slate, a digest of each attempt is kept: see [store.Attempt].

// keepAttempts keeps the digests of who's attempts at the puzzles that are still open.
func (s *Service) keepAttempts(ctx context.Context, who Who) error {
	games, err := s.store.Seated(ctx, who.User.ID)
	if err != nil {
		return err
	}
	var attempts []store.Attempt
	for i := range games {
		g := &games[i]
		seat := g.Seat(who.User.ID)
		switch {
		case g.Mode == game.Daily:
			if a := dailyAttempt(who, g); s.now().Before(a.Closes) {
				attempts = append(attempts, a)
			}
		case (g.Mode == game.Shared || g.Mode == game.Lobby) && !g.Over() && g.LeavesTrace(seat):
			attempts = append(attempts, store.Attempt{User: who.User.ID, Game: g.ID, Seat: seat})
		}
	}
	return s.store.KeepAttempts(ctx, attempts)
}

func dailyAttempt(who Who, daily *game.Game) store.Attempt {
	return store.Attempt{User: who.User.ID, Daily: daily.Key, Closes: game.LastZone.Closes(daily.Day)}
}

// ifReturning returns a as the action of a [game.Returning] player, if who is new to g but held a seat until they were forgotten.
func ifReturning(slot *slot, g *game.Game, who Who, a game.Action) (game.Action, error) {
	if int(g.Seat(who.User.ID)) <= len(g.Users) || g.Over() {
		return a, nil
	}
	for seat := game.Seat(len(g.Users)); seat > 0; seat-- { // The latest seat has all that the earlier ones had.
		if g.User(seat).ID != "" {
			continue
		}
		held, err := slot.Attempted(store.Attempt{User: who.User.ID, Game: g.ID, Seat: seat})
		if held || err != nil {
			return game.Returning{Action: a, Former: seat}, err
		}
	}
	return a, nil
}

// erase removes who from everything stored but for those digests, and from the daily cards.
func (s *Service) erase(ctx context.Context, who Who) error {
	if err := s.keepAttempts(ctx, who); err != nil {
		return err
	}
	cards, err := s.store.CardsNaming(ctx, who.User.ID, "")
	if err != nil {
		return err
	}
	if err := s.store.Forget(ctx, who.User.ID); err != nil {
		return err
	}
	return s.redrawCards(ctx, cards...)
}
