package view

import (
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/sudoku/generate"
)

// Periods are the names of [play.Span]'s values, in order.
var Periods = []string{"today", "week", "all"}

// A StandingsPage names a page of the leaderboard.
type StandingsPage struct {
	Span  play.Span
	Share bool // It is for the channel.
}

// Standings draws a page of the leaderboard.
func (p Painter) Standings(board play.Leaderboard, s StandingsPage) discord.Message {
	text := longestThatFits(maxMessage, longestList, func(n int) string {
		text := []string{p.Say("standings."+Periods[s.Span], "Zone", plain(zoneName(p.Zone), 40))}
		for _, t := range withOwn(board.Totals, board.Own) {
			text = append(text, p.Say("standings.line", "Place", itoa(t.Place), "Player", p.player(t.User), "Count", itoa(t.Points), "Games", itoa(t.Games)))
		}
		text = append(text, p.dailyLists("standings.daily", board.Dailies, n))
		switch {
		case len(board.Totals)+len(board.Dailies) == 0:
			text = append(text, p.Say("standings.empty"))
		case board.Own.Place == 0 && !s.Share:
			text = append(text, small(p.Say("standings.unplaced")))
		}
		return lines(text...)
	})
	if s.Share {
		return message(text)
	}
	var buttons []discord.Button
	for i, name := range Periods {
		span := play.Span(i)
		buttons = append(buttons, disabledIf(span == s.Span, button(p.Say("button.period_"+name), "standings", 0, StandingsPage{Span: span})))
	}
	return message(text, row(append(buttons, button(p.Say("button.share"), "standings", 0, StandingsPage{s.Span, true}))...))
}

// withOwn returns the top of a list with the asker's line after it, unless that is zero or among them.
func withOwn[Line comparable](top []Line, own Line) []Line {
	var none Line
	if own == none || slices.Contains(top, own) {
		return top
	}
	return append(slices.Clip(top), own)
}

// longestThatFits returns draw's text for the greatest n, up to most, that is no wider than room.
func longestThatFits(room, most int, draw func(n int) string) string {
	for n := most; ; n-- {
		if text := draw(n); width(text) <= room || n == 0 {
			return text
		}
	}
}

// dailyLists lists a day's first n finishers, each daily's under the message with the ID heading.
func (p Painter) dailyLists(heading string, lists []play.List, n int) string {
	var text []string
	for _, l := range lists {
		text = append(text, p.Say(heading, "Level", p.listName(l), "Count", itoa(l.Finishers)))
		text = append(text, each(withOwn(l.First[:min(n, len(l.First))], l.Own), p.finisher)...)
	}
	return lines(text...)
}

// finisher is one line of a list of times.
func (p Painter) finisher(r game.Record) string {
	line := "standings.finish"
	switch {
	case r.Unranked:
		line = "standings.finish_unranked"
	case r.Assisted:
		line = "standings.finish_assisted"
	}
	return p.Say(line, "Place", itoa(r.Place), "Player", p.player(r.User), "Time", tell.Clock(r.Time))
}

// Stats shows a player's results: those in one server, or else those everywhere.
func (p Painter) Stats(stats play.Stats) discord.Message {
	heading := p.Say("stats.here")
	if stats.Everywhere {
		heading = p.Say("stats.everywhere")
	}
	text := []string{
		heading,
		p.Say("stats.totals", "Games", itoa(stats.Games), "Cells", itoa(stats.Cells), "Points", itoa(stats.Points)),
		p.Say("stats.streak", "Count", itoa(stats.Streak.Days), "Longest", itoa(stats.Streak.Longest)),
	}
	levels := each(stats.Levels, p.levelStats)
	// This is the way to yesterday's that does not start today's clock.
	dailies := row(
		button(p.Say("button.play_daily"), "round", 0, play.RoundOrder{}),
		button(p.Say("button.yesterday"), "round", 0, play.RoundOrder{Round: game.Round{Day: p.today() - 1}}),
	)
	return message(longestThatFits(maxMessage, len(levels), func(n int) string {
		more := when(n < len(levels), p.Say("stats.more", "Count", itoa(len(levels)-n)))
		return lines(lines(text...), lines(levels[:n]...), more, p.progress(stats.Progress), small(p.Say("stats.earning")))
	}), dailies)
}

func (p Painter) levelStats(l play.LevelStats) string {
	line := "stats.level"
	if l.Assisted == l.Games {
		line = "stats.level_assisted"
	}
	var ranked, unranked string
	if t, n := l.Ranked, len(l.Ranked); n > 0 {
		ranked = p.Say("stats.times", "Best", tell.Clock(t[0]), "Median", tell.Clock((t[(n-1)/2]+t[n/2])/2))
	}
	if len(l.Unranked) > 0 {
		unranked = p.Say("stats.unranked", "Time", tell.Clock(l.Unranked[0]))
	}
	name := p.level(l.Level)
	if l.Kind != (generate.Kind{}).Filled() {
		name = p.List([]string{tell.Kind(p.Language, l.Kind), name})
	}
	return facts(p.Say(line, "Level", name, "Games", itoa(l.Games)), ranked, unranked)
}
