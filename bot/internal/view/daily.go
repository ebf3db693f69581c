package view

import (
	"bytes"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Daily is a day's puzzle behind a button.
type Daily play.DailyOrder

func (d *Daily) code(c *codec) {
	number(c, &d.Day, anyCount)
	number(c, &d.Level, logic.Master)
	c.flags(&d.Resume)
}

func (p Painter) today() game.Day { return p.Zone.DayOf(p.Now) }

// otherDay leads from today's daily to yesterday's, and from any other to today's.
func (p Painter) otherDay(g *game.Game) discord.Button {
	if g.Day == p.today() {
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

// DailyNotice is for the pad of a daily that has just been opened. It says so if the time will
// not be ranked, and if yesterday's puzzle would save the player's streak.
func (p Painter) DailyNotice(g *game.Game, streak play.Streak) string {
	return lines(p.whyUnranked(g), p.atStake(g, streak, "daily.at_stake_more"))
}

func (p Painter) atStake(g *game.Game, streak play.Streak, id string) string {
	if streak.AtStake == 0 || g.Day != p.today() {
		return ""
	}
	return p.Say(id, "Count", itoa(streak.AtStake))
}

// SolvedDaily is what is left of a daily's pad once it is solved.
func (p Painter) SolvedDaily(g *game.Game, streak play.Streak) discord.Message {
	v := viewOf(g)
	v.Last = nil
	below := lines(p.atStake(g, streak, "daily.at_stake"), p.Say("daily.next", "Time", local(p.Zone.Start(p.today()+1))))
	if g.Server == "" && g.Day == p.today() {
		below = lines(below, small(p.Say("daily.elsewhere")))
	}
	return p.in(g).paint(lines(p.dailyResult(g, streak.Days), p.whyUnranked(g)), v, below,
		row(styled(discord.Primary, button(p.Say("button.share"), "daily-share", g.ID, nil)), p.otherDay(g)), row(p.reviewButton(g)...))
}

// SharedDaily shows the channel how a player's daily went, with a picture of the order in
// which its boxes were completed. Where the bot may not attach one, that order is in text.
func (p Painter) SharedDaily(g *game.Game, player game.User, streak int) discord.Message {
	p = p.in(g)
	text := lines(p.player(player), p.dailyResult(g, streak))
	if !g.Ranked() {
		text = facts(text, p.Say("unranked.short"))
	}
	m := message(text, row(button(p.Say("button.play_daily"), "daily", 0, &Daily{Level: g.Level})))
	card := render.Card{Boxes: g.BoxOrder(), Time: g.Played, Streak: streak, Assisted: g.Assisted(), Date: g.Day.Date()}
	var png bytes.Buffer
	if !p.Files || render.CardPNG(&png, card) != nil {
		m.Content = lines(text, boxOrder(card.Boxes))
		return m
	}
	var boxes []string
	for _, box := range card.Boxes {
		boxes = append(boxes, itoa(box+1))
	}
	about := p.Say("daily.picture", "Date", g.Day.String(), "Time", clock(g.Played), "Boxes", list(p.Language, boxes))
	m.File = &discord.File{Name: "daily.png", Description: about, Data: png.Bytes()}
	return m
}

// boxOrder draws the nine boxes in three rows, each as the keycap of its turn among those completed.
func boxOrder(boxes []int) string {
	var rows [3]string
	for box := range 9 {
		rows[box/3] += itoa(slices.Index(boxes, box)+1) + "\ufe0f\u20e3"
	}
	return lines(rows[:]...)
}
