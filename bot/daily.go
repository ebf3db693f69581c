package bot

import (
	"cmp"
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A daily names a day's puzzle. Zero fields mean today, and the level in play or else the server's default.
type daily struct {
	day    game.Day
	level  logic.Level
	resume bool // A board of that day that is in play comes before level.
}

func (d *daily) code(c *codec) {
	number(c, &d.day, anyCount)
	number(c, &d.level, logic.Master)
	c.flags(&d.resume)
}

func (b *bot) daily(ctx context.Context, r *request) (reply, error) {
	level, err := r.level()
	if err != nil {
		return reply{}, err
	}
	return b.openDaily(ctx, r, daily{level: level})
}

func (b *bot) openDaily(ctx context.Context, r *request, d daily) (reply, error) {
	if d.day == 0 {
		d.day = b.play.Today()
	}
	if d.resume || d.level == 0 {
		inPlay, err := b.play.DailyInPlay(ctx, r.who, d.day)
		if err != nil {
			return reply{}, err
		}
		d.level = cmp.Or(inPlay, d.level)
	}
	g, err := b.play.Daily(ctx, r.who, d.day, d.level)
	if err != nil {
		return reply{}, err
	}
	return b.showPad(ctx, r, &g, pad{}, ""), nil
}

// otherDay leads from today's daily to yesterday's, and from any other to today's.
func (p painter) otherDay(g *game.Game) discord.Button {
	if g.Day == game.DayOf(p.now) {
		return button(p.Say("button.yesterday"), "daily", 0, &daily{day: g.Day - 1, level: g.Level, resume: true})
	}
	return button(p.Say("button.today"), "daily", 0, &daily{level: g.Level, resume: true})
}

// streak returns the player's streak. The finish is saved already, so a fault here only leaves it unsaid.
func (b *bot) streak(ctx context.Context, r *request) int {
	stats, err := b.play.Stats(ctx, r.who)
	if err != nil {
		b.log.Warn("could not read a streak", "err", err)
	}
	return stats.Streak
}

// dailyResult says how a daily went, and nothing of its digits.
func (p painter) dailyResult(g *game.Game, streak int) string {
	result := p.Say("daily.solved", "Time", clock(g.Played))
	if g.Assisted() {
		result = p.Say("daily.assisted", "Time", clock(g.Played))
	}
	if streak > 0 {
		result = facts(result, p.Say("daily.streak", "Count", itoa(streak)))
	}
	return lines(p.title(g), result)
}

func (p painter) solvedDaily(g *game.Game, streak int) discord.Message {
	v := viewOf(g)
	v.Last = nil
	return p.paint(p.dailyResult(g, streak), v, p.Say("daily.next", "Time", local((game.DayOf(p.now)+1).Start())),
		row(styled(discord.Primary, button(p.Say("button.share"), "daily-share", g.ID, nil)), p.otherDay(g)))
}

func (b *bot) shareDaily(ctx context.Context, r *request) (reply, error) {
	g, err := b.play.Game(ctx, r.who, r.game)
	if err != nil {
		return reply{}, err
	}
	if g.Mode != game.Daily || !g.Over() {
		return reply{}, errOldButton
	}
	p := r.publicPainter()
	return r.share(message(lines(mention(p.Language, r.who.User), p.dailyResult(&g, b.streak(ctx, r))),
		row(button(p.Say("button.play_daily"), "daily", 0, &daily{level: g.Level}))))
}
