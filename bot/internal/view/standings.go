package view

import (
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

// Periods are the names of [play.Span]'s values, in order.
var Periods = []string{"today", "week", "all"}

// A StandingsPage names a page of the leaderboard.
type StandingsPage struct {
	Span  play.Span
	Share bool // It is for the channel.
}

func (s *StandingsPage) code(c *codec) {
	number(c, &s.Span, play.AllTime)
	c.flags(&s.Share)
}

// Standings draws a page of the leaderboard.
func (p Painter) Standings(board play.Leaderboard, s StandingsPage) discord.Message {
	text := []string{p.Say("standings." + Periods[s.Span])}
	var places ranking[int]
	for _, t := range board.Totals {
		text = append(text, p.Say("standings.line", "Place", places.next(t.Cells), "Player", p.player(t.User),
			"Count", itoa(t.Cells), "Games", itoa(t.Games)))
	}
	text = append(text, p.dailyResults(board.Dailies))
	if len(board.Totals)+len(board.Dailies) == 0 {
		text = append(text, p.Say("standings.empty"))
	}
	if s.Share {
		return message(lines(text...))
	}
	var buttons []discord.Button
	for i, name := range Periods {
		span := play.Span(i)
		buttons = append(buttons, disabledIf(span == s.Span, button(p.Say("button.period_"+name), "standings", 0, &StandingsPage{Span: span})))
	}
	return message(lines(text...), row(append(buttons, button(p.Say("button.share"), "standings", 0, &StandingsPage{s.Span, true}))...))
}

// dailyResults lists a day's first finishers, level by level.
func (p Painter) dailyResults(levels [][]game.Record) string {
	var text []string
	for _, results := range levels {
		text = append(text, p.Say("standings.daily", "Level", levelName(p.Language, results[0].Level)))
		var places ranking[finish]
		for _, r := range results {
			text = append(text, p.finisher(&places, r.User, r.Time, r.Assisted))
		}
	}
	return lines(text...)
}

type finish struct {
	millis   int64
	assisted bool
}

func (p Painter) finisher(places *ranking[finish], user game.User, took time.Duration, assisted bool) string {
	line := "standings.finish"
	if assisted {
		line = "standings.finish_assisted"
	}
	return p.Say(line, "Place", places.next(finish{took.Milliseconds(), assisted}), "Player", p.player(user), "Time", clock(took))
}

// A ranking numbers scores that come in order. Equal ones share a place.
type ranking[Score comparable] struct {
	seen, place int
	last        Score
}

func (r *ranking[Score]) next(s Score) string {
	r.seen++
	if r.seen == 1 || s != r.last {
		r.place, r.last = r.seen, s
	}
	return itoa(r.place)
}
