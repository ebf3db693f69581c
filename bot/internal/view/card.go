package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

// Card shows a server who has played a day's daily, and nothing of the puzzle. Language is
// the locale of whoever brought it up. On a busy day its lists are cut to fit one message.
func (p Painter) Card(c play.Card, language string) discord.Message {
	const longestList = 10
	p = p.in(&game.Game{State: game.NewCard(c.Day, language)})
	var streak string
	if c.Streak > 0 {
		streak = p.Say("card.streak", "Count", itoa(c.Streak))
	}
	above := lines(p.Say("card.heading", "Date", c.Day.String()), p.winners(c.Yesterday), streak)
	next := small(p.Say("card.next", "Time", local(p.Zone.Start(c.Day+1))))
	return message(longestThatFits(longestList, func(n int) string {
		return above + "\n\n" + lines(p.finishers(c.Today, n), p.playing(c.Playing, 2*n), next)
	}), p.playDaily())
}

// winners names a winner of each level's daily, or is "" if none has one.
func (p Painter) winners(lists []play.DailyList) string {
	var text []string
	for _, l := range lists {
		first, line := l.First[0], "card.winner"
		if first.Assisted {
			line = "card.winner_assisted"
		}
		if !first.Unranked {
			text = append(text, p.Say(line, "Level", levelName(p.Language, l.Level), "Player", p.player(first.User), "Time", clock(first.Time)))
		}
	}
	if len(text) == 0 {
		return ""
	}
	return lines(p.Say("card.winners"), lines(text...))
}

// finishers lists the first n of each level.
func (p Painter) finishers(lists []play.DailyList, n int) string {
	if len(lists) == 0 {
		return p.Say("card.nobody")
	}
	var text []string
	for _, l := range lists {
		text = append(text, p.Say("card.level", "Level", levelName(p.Language, l.Level), "Count", itoa(l.Finishers)))
		for _, r := range l.First[:min(n, len(l.First))] {
			text = append(text, p.finisher(r))
		}
	}
	return lines(text...)
}

// playing names the first n of the users, or is "" if there are none.
func (p Painter) playing(users []game.User, n int) string {
	if len(users) == 0 {
		return ""
	}
	players := make([]string, len(users))
	for i, u := range users {
		players[i] = p.player(u)
	}
	return p.Say("card.playing", "Players", shortList(p.Language, players, n))
}

// DailyPost announces a day's puzzle with the results of the day before, in a server that wants no card.
func (p Painter) DailyPost(c play.Card, language string) discord.Message {
	p = p.in(&game.Game{State: game.NewCard(c.Day, language)})
	results := p.Say("post.nobody")
	if len(c.Yesterday) > 0 {
		results = lines(p.Say("post.yesterday"), p.dailyLists(c.Yesterday))
	}
	return message(lines(p.Say("post.heading", "Date", c.Day.String(), "Time", local(p.Zone.Start(c.Day+1))), results), p.playDaily())
}

func (p Painter) playDaily() discord.Row {
	return row(styled(discord.Primary, button(p.Say("button.play_daily"), "daily", 0, &Daily{})))
}
