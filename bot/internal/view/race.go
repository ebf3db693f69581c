package view

import (
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
)

// lobby is a race's one public message. It shows progress, and never a digit.
func (p Painter) lobby(g *game.Game) discord.Message {
	var (
		join   = button(p.Say("button.join"), "race-join", g.ID, nil)
		leave  = button(p.Say("button.leave"), "race-leave", g.ID, nil)
		racers = g.Racers()
		text   = []string{p.title(g), ""}
		rows   []discord.Row
	)
	switch {
	case g.Over() && !g.Started():
		return message(lines(p.title(g), p.Say("race.called_off")))
	case g.Over() && (len(racers) == 0 || !g.Player(racers[0]).Lane.Finished):
		text[1] = p.Say("race.nobody")
	case g.Over():
		text[1] = p.Say("race.over")
	case g.Started():
		text[1] = p.Say("race.running", "Began", relative(g.Began), "Ends", relative(g.Deadline))
		rows = append(rows, row(styled(discord.Primary, button(p.Say("button.my_board"), "race-play", g.ID, nil)), join, leave), row(p.openBoard(g)...))
	default:
		text[1] = p.Say("race.waiting")
		rows = append(rows, row(styled(discord.Primary, join), styled(discord.Success, button(p.Say("button.start"), "race-start", g.ID, nil)), leave))
	}
	const barLength = 10
	var places ranking[finish]
	for _, seat := range racers {
		name, lane, total := p.player(g.User(seat)), g.Player(seat).Lane, g.Left()
		switch full := lane.Filled * barLength / total; {
		case lane.Finished:
			text = append(text, p.finisher(&places, g.User(seat), lane.Time, lane.Assisted))
		case g.Started():
			bar := strings.Repeat("▰", full) + strings.Repeat("▱", barLength-full)
			text = append(text, p.Say("race.progress", "Bar", bar, "Player", name, "Filled", itoa(lane.Filled), "Total", itoa(total)))
		default:
			text = append(text, "- "+name)
		}
	}
	if !g.Over() && places.seen > 0 {
		text = append(text, small(p.Say("race.rematch")))
	}
	return message(lines(text...), rows...)
}

// Joined welcomes a racer to a lobby that has not started.
func (p Painter) Joined(lobby *game.Game) discord.Message {
	return message(p.Say("race.joined"), row(styled(discord.Primary, button(p.Say("button.my_board"), "race-play", lobby.ID, nil))))
}

// Left tells a racer that they have left.
func (p Painter) Left(lobby *game.Game) discord.Message {
	if lobby.Over() { // They were the last one still racing.
		return message(p.Say("refusal.race_over"))
	}
	return message(p.Say("race.left"))
}
