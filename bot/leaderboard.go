package bot

import (
	"context"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
)

var periods = []string{"today", "week", "all"}

// standings names a page of the leaderboard.
type standings struct {
	period int // An index of periods.
	share  bool
}

func (s *standings) code(c *codec) {
	number(c, &s.period, len(periods)-1)
	c.flags(&s.share)
}

func (b *bot) leaderboard(ctx context.Context, r *request) (reply, error) {
	period, err := r.choice("period", periods...)
	if err != nil {
		return reply{}, err
	}
	return b.standings(ctx, r, standings{period: max(0, slices.Index(periods, period))})
}

func (b *bot) standings(ctx context.Context, r *request, s standings) (reply, error) {
	if r.Guild == "" {
		return reply{}, complain("refusal.servers_only")
	}
	p, today := r.painter(), b.play.Today()
	if s.share {
		p = r.publicPainter()
	}
	totals, err := b.play.Standings(ctx, r.who.Server, []game.Period{game.DayPeriod(today), game.WeekPeriod(today), {}}[s.period])
	if err != nil {
		return reply{}, err
	}
	text := []string{p.Say("standings." + periods[s.period])}
	var places ranking[int]
	for _, t := range totals {
		text = append(text, p.Say("standings.line", "Place", places.next(t.Cells), "Player", mention(p.Language, t.User.ID),
			"Count", itoa(t.Cells), "Games", itoa(t.Games)))
	}
	if s.period == 0 {
		dailies, err := b.play.DailyResults(ctx, r.who.Server, today)
		if err != nil {
			return reply{}, err
		}
		text = append(text, p.dailyResults(dailies))
	}
	if lines(text[1:]...) == "" {
		text = append(text, p.Say("standings.empty"))
	}
	if s.share {
		return public(message(lines(text...))), nil
	}
	var buttons []discord.Button
	for i, name := range periods {
		buttons = append(buttons, disabledIf(i == s.period, button(p.Say("button.period_"+name), "standings", 0, &standings{period: i})))
	}
	return r.next(message(lines(text...), row(append(buttons, button(p.Say("button.share"), "standings", 0, &standings{s.period, true}))...))), nil
}

// dailyResults lists a day's first finishers, level by level.
func (p painter) dailyResults(levels [][]game.Record) string {
	var text []string
	for _, results := range levels {
		text = append(text, p.Say("standings.daily", "Level", levelName(p.Language, results[0].Level)))
		var places ranking[finish]
		for _, r := range results {
			text = append(text, p.finisher(&places, r.User.ID, r.Time, r.Assisted))
		}
	}
	return lines(text...)
}

type finish struct {
	millis   int64
	assisted bool
}

func (p painter) finisher(places *ranking[finish], user string, took time.Duration, assisted bool) string {
	line := "standings.finish"
	if assisted {
		line = "standings.finish_assisted"
	}
	return p.Say(line, "Place", places.next(finish{took.Milliseconds(), assisted}), "Player", mention(p.Language, user), "Time", clock(took))
}

// A ranking numbers scores that come in order. Equal ones share a place.
type ranking[Score comparable] struct {
	seen, place int
	last        Score
}

func (r *ranking[Score]) next(s Score) string {
	if r.seen++; r.seen == 1 || s != r.last {
		r.place, r.last = r.seen, s
	}
	return itoa(r.place)
}
