package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Daily is a day's puzzle behind a button.
type Daily play.DailyOrder

func (d *Daily) code(c *codec) {
	number(c, &d.Day, anyCount)
	number(c, &d.Level, logic.Master)
	c.flags(&d.Resume)
}

// otherDay leads from today's daily to yesterday's, and from any other to today's.
func (p Painter) otherDay(g *game.Game) discord.Button {
	if g.Day == game.DayOf(p.Now) {
		return button(p.Say("button.yesterday"), "daily", 0, &Daily{Day: g.Day - 1, Level: g.Level, Resume: true})
	}
	return button(p.Say("button.today"), "daily", 0, &Daily{Level: g.Level, Resume: true})
}

// dailyResult says how a daily went, and nothing of its digits.
func (p Painter) dailyResult(g *game.Game, streak int) string {
	result := p.Say("daily.solved", "Time", clock(g.Played))
	if g.Assisted() {
		result = p.Say("daily.assisted", "Time", clock(g.Played))
	}
	if streak > 0 {
		result = facts(result, p.Say("daily.streak", "Count", itoa(streak)))
	}
	return lines(p.title(g), result)
}

// SolvedDaily is what is left of a daily's pad once it is solved.
func (p Painter) SolvedDaily(g *game.Game, streak int) discord.Message {
	v := viewOf(g)
	v.Last = nil
	return p.in(g).paint(p.dailyResult(g, streak), v, p.Say("daily.next", "Time", local((game.DayOf(p.Now)+1).Start())),
		row(styled(discord.Primary, button(p.Say("button.share"), "daily-share", g.ID, nil)), p.otherDay(g)))
}

// SharedDaily shows the channel how a player's daily went.
func (p Painter) SharedDaily(g *game.Game, streak int) discord.Message {
	return message(lines(p.player(g.User(1)), p.dailyResult(g, streak)), row(button(p.Say("button.play_daily"), "daily", 0, &Daily{Level: g.Level})))
}

// DailyPost announces a day's puzzle, with the results of the day before.
func (p Painter) DailyPost(today game.Day, yesterday [][]game.Record) discord.Message {
	results := p.Say("post.nobody")
	if len(yesterday) > 0 {
		results = lines(p.Say("post.yesterday"), p.dailyResults(yesterday))
	}
	return message(lines(p.Say("post.heading", "Date", today.String(), "Time", local((today+1).Start())), results),
		row(styled(discord.Primary, button(p.Say("button.play_daily"), "daily", 0, &Daily{}))))
}
