package view

import (
	"bytes"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/render"
)

func (p Painter) today() game.Day { return p.Zone.DayOf(p.Now) }

// otherDay leads from today's daily to yesterday's, and from any other to today's.
func (p Painter) otherDay(g *game.Game) discord.Button {
	label, other := "button.today", play.RoundOrder{Round: game.Round{Name: g.Key.Round().Name}, Resume: true}
	if g.Day == p.today() {
		label, other.Day = "button.yesterday", g.Day-1
	}
	return button(p.Say(label), "round", 0, other)
}

// RoundOffer lets a player choose between the touch board, at url, and the pad, before their clock starts.
func (p Painter) RoundOffer(round game.Round, url string) discord.Message {
	heading := p.Say("title.contest")
	if round.Mode().Dated() {
		heading = facts(p.Say("title.daily", "Date", round.Day.String()), tell.Round(p.Language, round))
	}
	return message(lines(heading, p.Say("daily.choose"), small(p.linkWarning())),
		row(p.linkButton(url), button(p.Say("button.use_pad"), "round", 0, play.RoundOrder{Round: round})))
}

// dailyResult says how a round went, and nothing of its digits.
func (p Painter) dailyResult(g *game.Game, streak int) string {
	result := p.Say("daily.solved", "Time", tell.Clock(g.Played))
	if g.Assisted() {
		result = p.Say("daily.assisted", "Time", tell.Clock(g.Played))
	}
	return lines(p.title(g), facts(result, when(streak > 0, p.Say("daily.streak", "Count", itoa(streak)))))
}

// DailyNotice is for the pad of a round that has just been opened. It says so if the time will
// not be ranked, and if yesterday's puzzle would save the player's streak.
func (p Painter) DailyNotice(g *game.Game, streak play.Streak) string {
	return lines(tell.Unranked(p.Language, g), p.atStake(g, streak, "daily.at_stake_more"))
}

func (p Painter) atStake(g *game.Game, streak play.Streak, id string) string {
	return when(streak.AtStake != 0 && g.Round().DailyOf(p.today()), p.Say(id, "Count", itoa(streak.AtStake)))
}

// SolvedRound is what is left of the pad of a daily or a contest once it is solved.
func (p Painter) SolvedRound(g *game.Game, f play.Finish) discord.Message {
	v := viewOf(g)
	v.Last = nil
	above := lines(p.dailyResult(g, f.Streak.Days), lines(tell.Finish(p.Language, g, f)...))
	if !g.Mode.Dated() {
		return p.in(g).paint(above, v, "", row(p.reviewButton(g)))
	}
	buttons := []discord.Button{when(f.Shareable, styled(discord.Primary, button(p.Say("button.share"), "daily-share", g.ID, nil)))}
	for _, other := range f.Others {
		buttons = append(buttons, button(tell.Round(p.Language, other), "round", 0, play.RoundOrder{Round: other}))
	}
	below := lines(p.atStake(g, f.Streak, "daily.at_stake"), p.Say("daily.next", "Time", local(p.Zone.Start(p.today()+1))))
	return p.in(g).paint(above, v, below, row(buttons...), row(p.reviewButton(g), p.otherDay(g)))
}

// SharedDaily shows the channel how a player's daily went, with a picture of the order in
// which its boxes were completed. Where the bot may not attach one, that order is in text.
func (p Painter) SharedDaily(g *game.Game, player game.User, streak int) discord.Message {
	p = p.in(g)
	text := facts(lines(p.player(player), p.dailyResult(g, streak)), when(!g.Ranked(), p.Say("unranked.short")))
	m := message(text, row(button(p.Say("button.play_daily"), "round", 0, play.RoundOrder{Round: game.Round{Name: g.Key.Round().Name}})))
	result := render.Result{Rules: g.Rules, Boxes: g.BoxOrder(), Time: g.Played, Streak: streak, Assisted: g.Assisted(), Date: g.Day.Date()}
	var png bytes.Buffer
	if !p.Files || render.ResultPNG(&png, result) != nil {
		m.Content = lines(text, boxOrder(result.Boxes, g.Rules.Size()))
		return m
	}
	boxes := each(result.Boxes, func(box int) string { return itoa(box + 1) })
	about := p.Say("daily.picture", "Date", g.Day.String(), "Time", tell.Clock(g.Played), "Boxes", p.List(boxes))
	m.File = &discord.File{Name: "daily.png", Description: about, Data: png.Bytes()}
	return m
}

// boxOrder draws the boxes of a board of a size in three rows, each as the keycap of its turn among those completed.
func boxOrder(boxes []int, size int) string {
	var rows [3]string
	for box := range size {
		rows[3*box/size] += itoa(slices.Index(boxes, box)+1) + "\ufe0f\u20e3"
	}
	return lines(rows[:]...)
}
