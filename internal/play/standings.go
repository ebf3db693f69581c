package play

import (
	"context"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Stats sum up a player's results.
type Stats struct {
	Games, Cells          int
	Streak, LongestStreak int
	Levels                []LevelStats // Those with a solved game, easiest first.
}

// LevelStats sum up the solved games of one level. The times are of the unassisted ones.
type LevelStats struct {
	Level        logic.Level
	Games, Timed int
	Best, Median time.Duration
}

// Stats returns who's results in their server or, in a direct message, everywhere.
// A streak is the player's own wherever they play.
func (s *Service) Stats(ctx context.Context, who Who) (Stats, error) {
	results, err := s.store.Results(ctx, who.User.ID)
	var (
		stats  Stats
		days   []game.Day
		solved = make(map[logic.Level]int)
		times  = make(map[logic.Level][]time.Duration)
	)
	for _, r := range results {
		if r.Mode == game.Daily {
			days = append(days, r.Day)
		}
		if who.Server != "" && r.Server != who.Server {
			continue
		}
		stats.Cells += r.Cells
		if r.Solved {
			stats.Games++
			solved[r.Level]++
			if !r.Assisted {
				times[r.Level] = append(times[r.Level], r.Time)
			}
		}
	}
	stats.Streak, stats.LongestStreak = game.Streaks(slices.Compact(days), s.Today())
	for _, level := range logic.Levels() {
		t := slices.Sorted(slices.Values(times[level]))
		l := LevelStats{Level: level, Games: solved[level], Timed: len(t)}
		if len(t) > 0 {
			l.Best, l.Median = t[0], (t[(len(t)-1)/2]+t[len(t)/2])/2
		}
		if l.Games > 0 {
			stats.Levels = append(stats.Levels, l)
		}
	}
	return stats, err
}

// A Span is the stretch of time that a leaderboard covers. Buttons hold these numbers, so they never change.
type Span int

// The spans.
const (
	ThisDay Span = iota
	ThisWeek
	AllTime
)

// ErrServersOnly refuses a leaderboard in a direct message.
const ErrServersOnly Denial = "servers_only"

// A Leaderboard is a server's standings for a span.
type Leaderboard struct {
	Totals  []game.Standing // The ten best finders of cells.
	Dailies [][]game.Record // For ThisDay, as [Service.DailyResults] returns them.
}

// Leaderboard returns the standings of who's server.
func (s *Service) Leaderboard(ctx context.Context, who Who, span Span) (board Leaderboard, err error) {
	if who.Server == "" {
		return board, ErrServersOnly
	}
	today := s.Today()
	period := []game.Period{game.DayPeriod(today), game.WeekPeriod(today), {}}[span]
	board.Totals, err = s.store.Standings(ctx, who.Server, period, 10)
	if err == nil && span == ThisDay {
		board.Dailies, err = s.DailyResults(ctx, who.Server, today)
	}
	return board, err
}

// DailyResults returns a server's first few finishers at each level that has any, easiest level first.
func (s *Service) DailyResults(ctx context.Context, server string, day game.Day) (levels [][]game.Record, err error) {
	for _, level := range logic.Levels() {
		results, err := s.store.DailyResults(ctx, server, day, level, 4)
		if err != nil {
			return nil, err
		}
		if len(results) > 0 {
			levels = append(levels, results)
		}
	}
	return levels, nil
}
