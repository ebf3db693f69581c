package view

import (
	"cmp"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
)

// longestList is the most lines that a list of a daily's finishers has.
const longestList = 10

// Card shows a server who has played a day's daily, and nothing of the puzzle. Language is
// the locale of whoever brought it up. On a busy day its lists are cut to fit one message.
func (p Painter) Card(c play.Card, language string) discord.Message {
	p = p.in(&game.Game{State: game.NewCard(c.Day, language)})
	streak := when(c.Streak > 0, p.Say("card.streak", "Count", itoa(c.Streak)))
	above := lines(p.Say("card.heading", "Date", c.Day.String()), p.menu(c.Day), p.winners(c.Yesterday), streak)
	next := small(p.Say("card.next", "Time", local(p.Zone.Start(c.Day+1))))
	return message(longestThatFits(maxMessage, longestList, func(n int) string {
		return above + "\n\n" + lines(cmp.Or(p.dailyLists("card.level", c.Lists, n), p.Say("card.nobody")), p.playing(c.Playing, 2*n), next)
	}), p.playDailies())
}

// winners names a winner of each daily, or is "" if none has one.
func (p Painter) winners(lists []play.List) string {
	var text []string
	for _, l := range lists {
		first, line := l.First[0], "card.winner"
		if first.Assisted {
			line = "card.winner_assisted"
		}
		if !first.Unranked {
			text = append(text, p.Say(line, "Level", p.listName(l), "Player", p.player(first.User), "Time", tell.Clock(first.Time)))
		}
	}
	return when(text != nil, lines(p.Say("card.winners"), lines(text...)))
}

// playing names the first n of the users, or is "" if there are none.
func (p Painter) playing(users []game.User, n int) string {
	return when(len(users) > 0, p.Say("card.playing", "Players", p.ShortList(each(users, p.player), n)))
}

// DailyPost announces a day's puzzle with the results of the day before, in a server that wants no card.
func (p Painter) DailyPost(c play.Card, language string) discord.Message {
	p = p.in(&game.Game{State: game.NewCard(c.Day, language)})
	heading, results := p.Say("post.heading", "Date", c.Day.String(), "Time", local(p.Zone.Start(c.Day+1))), p.Say("post.nobody")
	if len(c.Yesterday) > 0 {
		results = p.Say("post.yesterday")
	}
	return message(longestThatFits(maxMessage, longestList, func(n int) string {
		return lines(heading, p.menu(c.Day), results, p.dailyLists("standings.daily", c.Yesterday, n))
	}), p.playDailies())
}

// listName names a daily in a list of them, where a classic one goes by its level alone.
func (p Painter) listName(l play.List) string {
	if level := l.Round.Level(); level != 0 {
		return p.level(level)
	}
	return tell.Round(p.Language, l.Round)
}

// menu says what a day's dailies are.
func (p Painter) menu(day game.Day) string {
	_, level := game.Round{Day: day, Name: game.MiniDaily}.Recipe()
	return small(p.Say("card.menu", "Level", p.level(level), "Variant", tell.Round(p.Language, game.Round{Day: day, Name: game.VariantDaily})))
}

// playDailies has a button for each kind of daily. They open today's, however old their message.
func (p Painter) playDailies() discord.Row {
	var buttons []discord.Button
	for _, kind := range game.DailyKinds() {
		buttons = append(buttons, styled(discord.Primary, button(p.Say("choice."+kind), "round", 0, play.RoundOrder{Round: game.Round{Name: kind}})))
	}
	return row(buttons...)
}

// ContestCard shows who has finished a contest, as far as one message holds them. Only once it has closed does it show the puzzle.
func (p Painter) ContestCard(card *game.Game, c play.Card) discord.Message {
	p = p.in(card)
	heading, open := p.title(card), play.RoundOrder{Round: card.Round()}
	if card.Pasted {
		heading = lines(heading, small(p.Say("contest.brought", "Player", p.player(card.User(1)))))
	}
	if !card.Over() {
		heading = lines(heading, p.Say("contest.open", "Time", local(card.Deadline)))
		playing := p.playing(c.Playing, longestList)
		return message(lines(heading, cmp.Or(p.order(c, width(heading+playing)+2), p.Say("card.nobody")), playing),
			row(styled(discord.Primary, button(p.Say("button.my_board"), "round", 0, open))))
	}
	const textBoard = 450 // The room for a board without a picture. Its clues take what the order leaves.
	heading = lines(heading, p.Say("contest.closed"))
	return p.paint(lines(heading, cmp.Or(p.order(c, width(heading)+textBoard), p.Say("contest.nobody"))), viewOf(card), "",
		row(p.rulesButton(card.Design, card.ID, game.Paste{}), button(p.Say("button.export"), "export", card.ID, nil), button(p.Say("button.my_result"), "round", 0, open)))
}

// order lists as many of a contest's finishers as fit in a message of which some characters are taken. It is "" if there are none.
func (p Painter) order(c play.Card, taken int) string {
	if len(c.Lists) == 0 {
		return ""
	}
	list := c.Lists[0]
	return longestThatFits(maxMessage-taken, len(list.First), func(n int) string {
		more := when(list.Finishers > n, p.Say("contest.more", "Count", itoa(list.Finishers-n)))
		return lines(append(each(list.First[:n], p.finisher), more)...)
	})
}
