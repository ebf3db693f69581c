package play

import (
	"cmp"
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Today returns the day of the present daily.
func (s *Service) Today() game.Day { return game.DayOf(s.now()) }

// Daily returns who's board of a day's puzzle, and starts its clock if it is new.
// A zero level is the server's default.
func (s *Service) Daily(ctx context.Context, who Who, day game.Day, level logic.Level) (g game.Game, err error) {
	if day > s.Today() || !s.now().Before(day.Closes()) {
		return g, game.Refusal{Reason: game.TooLate}
	}
	p := game.Puzzle{Level: cmp.Or(level, who.Settings.Level, logic.Easy)}
	p.Givens, err = s.store.Daily(ctx, day, p.Level, func() (sudoku.Grid, error) {
		made, err := s.stock.take(ctx, p.Level)
		return made.Givens, err
	})
	if err != nil {
		return g, err
	}
	if p.Solution, err = s.Solution(ctx, p.Givens); err != nil {
		return g, err
	}
	style, err := s.channelStyle(ctx, who)
	if err != nil {
		return g, err
	}
	fresh := game.Game{ID: game.NewID(), Key: game.DailyKey(day, p.Level, who.User), Server: who.Server, Present: true}
	err = s.store.Update(ctx, fresh.Key, who.Interaction, func(slot *store.Slot) (err error) {
		if slot.Game != nil {
			g = *slot.Game
			return nil
		}
		fresh.State = game.NewDaily(p, day, s.now())
		g, err = s.apply(slot, fresh, who, game.Show{Style: style})
		return err
	})
	return g, err
}

// DailyInPlay returns the level of who's latest unfinished board of a day, or zero.
func (s *Service) DailyInPlay(ctx context.Context, who Who, day game.Day) (logic.Level, error) {
	games, err := s.store.Unfinished(ctx, who.User)
	var latest game.Game
	for _, g := range games {
		if g.Mode == game.Daily && g.Day == day && g.LastMove.After(latest.LastMove) {
			latest = g
		}
	}
	return latest.Level, err
}

// channelStyle returns the style that who's channel has chosen, which private boards begun there take too.
func (s *Service) channelStyle(ctx context.Context, who Who) (game.Style, error) {
	g, err := s.Game(ctx, who, 0)
	if errors.Is(err, ErrNoGame) {
		err = nil
	}
	return g.Choices.Style, err
}
