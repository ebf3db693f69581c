package play

import (
	"cmp"
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Today returns the day of the present daily.
func (s *Service) Today() game.Day { return game.DayOf(s.now()) }

// A DailyOrder names a day's puzzle. Zero fields mean today, and the level in play or else the server's default.
type DailyOrder struct {
	Day    game.Day
	Level  logic.Level
	Resume bool // A board of that day that is in play comes before Level.
}

// OpenDaily is [Service.Daily] for the puzzle that an order names.
func (s *Service) OpenDaily(ctx context.Context, who Who, o DailyOrder) (game.Game, error) {
	if o.Day == 0 {
		o.Day = s.Today()
	}
	if o.Resume || o.Level == 0 {
		inPlay, err := s.levelInPlay(ctx, who, o.Day)
		if err != nil {
			return game.Game{}, err
		}
		o.Level = cmp.Or(inPlay, o.Level)
	}
	return s.Daily(ctx, who, o.Day, o.Level)
}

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
	p.Solution, err = s.Solution(ctx, p.Givens)
	if err != nil {
		return g, err
	}
	style, err := s.channelStyle(ctx, who)
	if err != nil {
		return g, err
	}
	fresh := game.Game{ID: game.NewID(), Key: game.DailyKey(day, p.Level, who.User.ID), Server: who.Server, Present: true}
	err = s.update(ctx, fresh.Key, who.Request, func(slot *slot) (err error) {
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

// levelInPlay returns the level of who's latest unfinished board of a day, or zero.
func (s *Service) levelInPlay(ctx context.Context, who Who, day game.Day) (logic.Level, error) {
	games, err := s.store.Unfinished(ctx, who.User.ID)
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
