package play

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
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

// Leaderboard returns the standings of the caller's server, by the server's days.
func (s *Service) Leaderboard(ctx context.Context, caller Caller, span Span) (board Leaderboard, err error) {
	if caller.Server == "" {
		return board, ErrServersOnly
	}
	today := s.Today(caller.Settings)
	period := []game.Period{game.DayPeriod(today), game.WeekPeriod(today), {}}[span]
	board.Totals, err = s.store.Standings(ctx, caller.Server, period, listedPlayers)
	if err != nil {
		return board, err
	}
	board.Own, err = s.store.Standing(ctx, caller.Server, period, caller.User.ID)
	if err != nil || span != ThisDay {
		return board, err
	}
	board.Dailies, err = s.lists(ctx, caller.Server, listedFinishers, game.Dailies(today)...)
	if err != nil {
		return board, err
	}
	results, err := s.store.ResultsOn(ctx, caller.User.ID, caller.Server, today)
	for _, r := range results {
		if i := slices.IndexFunc(board.Dailies, func(l List) bool { return l.Round.Name == r.Round }); i >= 0 {
			board.Dailies[i].Own = r
		}
	}
	return board, err
}

// Stats sum up a player's results.
type Stats struct {
	Everywhere           bool // They are not of one server alone.
	Games, Cells, Points int
	Streak               Streak
	Progress             Progress
	Levels               []LevelStats // Those with a solved game: by size from the largest, then by variant, then easiest first.
}

// A Streak counts the dates in a row whose daily a player has finished, anywhere and of any kind.
type Streak struct {
	Days, Longest int
	// AtStake is the length of the run that breaks at midnight unless yesterday's puzzle is finished, or 0.
	AtStake int
}

// LevelStats sum up the solved games of one size, variant and level.
type LevelStats struct {
	Kind            generate.Kind
	Level           logic.Level
	Games, Assisted int
	// The times of the unassisted games, fastest first.
	Ranked, Unranked []time.Duration
}

// Stats returns the caller's results in their server or, in a direct message, everywhere.
func (s *Service) Stats(ctx context.Context, caller Caller) (Stats, error) {
	results, err := s.store.Results(ctx, caller.User.ID)
	stats := Stats{Everywhere: caller.Server == "", Streak: streakOf(results, s.Today(caller.Settings))}
	counted := make(map[game.ID]bool) // A daily may have a result in several servers.
	solved := make(map[recipe][]game.Record)
	for _, r := range results {
		if counted[r.Game] || !stats.Everywhere && r.Server != caller.Server {
			continue
		}
		counted[r.Game] = true
		stats.Cells += r.Cells
		stats.Points += r.Points()
		if r.Solved {
			stats.Games++
			made := recipe{r.Kind, r.Level}
			solved[made] = append(solved[made], r)
		}
	}
	variants := generate.Variants()
	for _, made := range slices.SortedFunc(maps.Keys(solved), func(a, b recipe) int {
		return cmp.Or(b.kind.Size-a.kind.Size, slices.Index(variants, a.kind.Variant)-slices.Index(variants, b.kind.Variant), cmp.Compare(a.level, b.level))
	}) {
		stats.Levels = append(stats.Levels, levelStats(made, solved[made]))
	}
	if err == nil {
		stats.Progress, err = s.Progress(ctx, caller)
	}
	return stats, err
}

func levelStats(made recipe, solved []game.Record) LevelStats {
	l := LevelStats{Kind: made.kind, Level: made.level, Games: len(solved)}
	for _, r := range solved {
		switch {
		case r.Assisted:
			l.Assisted++
		case r.Untimed:
		case r.Unranked:
			l.Unranked = append(l.Unranked, r.Time)
		default:
			l.Ranked = append(l.Ranked, r.Time)
		}
	}
	slices.Sort(l.Ranked)
	slices.Sort(l.Unranked)
	return l
}

// streakOf takes results in the order of their days.
func streakOf(results []game.Record, today game.Day) (s Streak) {
	var days []game.Day
	for _, r := range results {
		if r.Mode.Dated() {
			days = append(days, r.Day)
		}
	}
	days = slices.Compact(days)
	s.Days, s.Longest = game.Streaks(days, today)
	if before, finished := slices.BinarySearch(days, today-1); !finished {
		s.AtStake, _ = game.Streaks(days[:before], today)
	}
	return s
}
