package play

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
)

// A Span is the stretch of time that a leaderboard covers.
type Span int

// The spans.
const (
	ThisDay Span = iota
	ThisWeek
	AllTime
)

// ErrServersOnly refuses a leaderboard in a direct message.
const ErrServersOnly Denial = "servers_only"

// How long a leaderboard's lists are, without the asker's own line.
const (
	listedPlayers   = 10
	listedFinishers = 4
)

// A Leaderboard is a server's standings for a span.
type Leaderboard struct {
	Totals  []game.Standing // Those with the most points.
	Own     game.Standing   // The asker's, or the zero Standing if they have no points.
	Dailies []List          // For ThisDay.
}

// Leaderboard returns the standings of who's server, by the server's days.
func (s *Service) Leaderboard(ctx context.Context, who Who, span Span) (board Leaderboard, err error) {
	if who.Server == "" {
		return board, ErrServersOnly
	}
	today := s.Today(who.Settings)
	period := []game.Period{game.DayPeriod(today), game.WeekPeriod(today), {}}[span]
	board.Totals, err = s.store.Standings(ctx, who.Server, period, listedPlayers)
	if err != nil {
		return board, err
	}
	board.Own, err = s.store.Standing(ctx, who.Server, period, who.User.ID)
	if err != nil || span != ThisDay {
		return board, err
	}
	board.Dailies, err = s.lists(ctx, who.Server, listedFinishers, game.Dailies(today)...)
	if err != nil {
		return board, err
	}
	results, err := s.store.ResultsOn(ctx, who.User.ID, who.Server, today)
	for _, r := range results {
		i := slices.IndexFunc(board.Dailies, func(l List) bool { return l.Round.Name == r.Round })
		if i < 0 {
			continue
		}
		r.Place, err = s.store.RoundPlace(ctx, r)
		if err != nil {
			break
		}
		board.Dailies[i].Own = r
	}
	return board, err
}
