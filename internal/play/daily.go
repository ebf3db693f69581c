package play

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// The denials of [Service.ShareDaily].
const (
	ErrStruck Denial = "struck"
	ErrShared Denial = "shared"
)

// Today returns the date of the present daily in a server with these settings.
func (s *Service) Today(set game.Settings) game.Day { return set.Zone.DayOf(s.now()) }

// home returns the server that a daily counts in if who opens it now. A guest's counts in none, as in a direct message.
func (who Who) home() string {
	if who.Guest {
		return ""
	}
	return who.Server
}

// A DailyOrder names a day's puzzle. Zero fields mean today, and the level in play or else the server's default.
type DailyOrder struct {
	Day    game.Day
	Level  logic.Level
	Resume bool // A board of that day that is in play comes before Level.
}

// OpenDaily is [Service.Daily] for the puzzle that an order names.
func (s *Service) OpenDaily(ctx context.Context, who Who, o DailyOrder) (game.Game, error) {
	if o.Day == 0 {
		o.Day = s.Today(who.Settings)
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

// Daily returns who's board of a day's puzzle, and starts its clock if it is new. A zero level is the server's default.
// If the server is due a card, who's Note says where that is to be posted.
func (s *Service) Daily(ctx context.Context, who Who, day game.Day, level logic.Level) (g game.Game, err error) {
	if today := s.Today(who.Settings); day != today && day != today-1 {
		return g, game.Refusal{Reason: game.TooLate}
	}
	p, err := s.dailyPuzzle(ctx, day, cmp.Or(level, who.Settings.Level, logic.Easy))
	if err != nil {
		return g, err
	}
	style, err := s.channelStyle(ctx, who)
	if err != nil {
		return g, err
	}
	fresh := game.Game{ID: game.NewID(), Key: game.DailyKey(day, p.Level, who.User.ID), Server: who.home(), Present: true}
	err = s.update(ctx, fresh.Key, who.Request, func(slot *slot) (err error) {
		if slot.Game != nil {
			g = *slot.Game
			return nil
		}
		fresh.State = game.NewDaily(p, day, who.Settings.Zone, s.now())
		fresh.Language = who.Locale
		fresh.Unranked, err = slot.Attempted(dailyAttempt(who, &fresh))
		if err != nil {
			return err
		}
		g, err = s.apply(slot, fresh, who, game.Show{Style: style})
		return err
	})
	if err != nil {
		return g, err
	}
	return g, s.enter(ctx, who, &g)
}

// dailyPuzzle returns the puzzle that a date has at a level, in every server.
func (s *Service) dailyPuzzle(ctx context.Context, day game.Day, level logic.Level) (p game.Puzzle, err error) {
	p.Level = level
	p.Givens, err = s.store.Daily(ctx, day, level, func() (sudoku.Grid, error) {
		made, err := s.stock.take(ctx, level)
		return made.Givens, err
	})
	if err == nil {
		p.Solution, err = s.Solution(ctx, p.Givens)
	}
	return p, err
}

// countsIn returns the server that a daily counts in when who shows it: the one where it
// was opened or, if that was a direct message, the one where who is now.
func countsIn(who Who, daily *game.Game) string { return cmp.Or(daily.Server, who.home()) }

// enter makes a daily that who is showing count in their server, if it can, and puts them on the server's card.
func (s *Service) enter(ctx context.Context, who Who, daily *game.Game) error {
	server := who.home()
	if server == "" || server != countsIn(who, daily) {
		return nil
	}
	entered, err := s.store.Enter(ctx, daily.Key, server, who.User)
	if !entered {
		return err
	}
	if s.wantsCard(who, daily.Day) {
		return s.openCard(ctx, who, daily.Day)
	}
	return s.refreshCards(ctx, server, daily.Day)
}

// ShareDaily returns who's solved daily, if they may show it where they are. That is allowed once in each server.
func (s *Service) ShareDaily(ctx context.Context, who Who, id game.ID) (game.Game, error) {
	g, err := s.Game(ctx, who, id)
	if err != nil {
		return g, err
	}
	if g.Mode != game.Daily || !g.Over() {
		return g, ErrOldGame
	}
	if err := s.store.Once(ctx, who.Request); err != nil {
		return g, err
	}
	if err := s.enter(ctx, who, &g); err != nil {
		return g, err
	}
	results, err := s.store.ResultsOn(ctx, who.User.ID, countsIn(who, &g), g.Day)
	if err != nil {
		return g, err
	}
	if !slices.ContainsFunc(results, func(r game.Record) bool { return r.Game == g.ID }) {
		return g, ErrStruck
	}
	first, err := s.store.ClaimShare(ctx, g.ID, who.Server)
	if err == nil && !first {
		err = ErrShared
	}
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
