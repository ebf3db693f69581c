package view

import (
	"strings"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/sudoku"
)

// lobby is a race's one public message. It shows progress, and never a digit.
func (p Painter) lobby(g *game.Game) discord.Message {
	if g.Over() && !g.Started() {
		return message(lines(p.title(g), p.Say("race.called_off")))
	}
	racers, lanes := g.Racers(), lines(p.lanes(g)...)
	won := len(racers) > 0 && g.Player(racers[0]).Lane.Finished
	if g.Over() {
		verdict := p.Say("race.nobody")
		if won {
			verdict = p.Say("race.over")
		}
		return message(lines(p.title(g), verdict, lanes), row(styled(discord.Primary, button(p.Say("button.rematch"), "race-again", g.ID, nil))))
	}
	join, leave := button(p.Say("button.join"), "race-join", g.ID, nil), button(p.Say("button.leave"), "race-leave", g.ID, nil)
	status, buttons := p.Say("race.running", "Began", relative(g.Began), "Ends", relative(g.Deadline)), row(p.raceBoardButton(g.ID), join, leave)
	if g.CountingDown(p.Now) {
		status = p.Say("race.countdown", "Time", relative(g.Began))
	} else if !g.Started() {
		start := button(p.Say("button.start"), "race-start", g.ID, nil)
		status, buttons = p.Say("race.waiting"), row(styled(discord.Primary, join), styled(discord.Success, start), leave)
	}
	return message(lines(p.title(g), status, lanes, when(won, small(p.Say("race.stalled")))), buttons, row(p.openBoard(g)))
}

// lanes lists a lobby's racers: each with their place, their progress or, before the start, their name alone.
func (p Painter) lanes(g *game.Game) (text []string) {
	const barLength = 10
	for _, r := range g.Ranking() {
		name, total := p.player(r.User), g.Left()
		switch full := r.Filled * barLength / total; {
		case r.Finished:
			result := game.Result{Time: r.Time, Assisted: r.Assisted, Unranked: r.Unranked}
			text = append(text, p.finisher(game.Record{Result: result, User: r.User, Place: r.Place}))
		case g.Started() && !g.CountingDown(p.Now):
			bar := strings.Repeat("▰", full) + strings.Repeat("▱", barLength-full)
			text = append(text, p.Say("race.progress", "Bar", bar, "Player", name, "Filled", itoa(r.Filled), "Total", itoa(total)))
		default:
			text = append(text, "- "+name)
		}
	}
	return text
}

func (p Painter) raceBoardButton(lobby game.ID) discord.Button {
	return styled(discord.Primary, button(p.Say("button.my_board"), "race-play", lobby, nil))
}

// CallRacers tells a lobby's racers that the countdown has begun.
func (p Painter) CallRacers(lobby *game.Game) discord.Message {
	p = p.in(lobby)
	racers := each(lobby.Racers(), func(seat game.Seat) string { return p.player(lobby.User(seat)) })
	return message(p.Say("race.call", "Players", p.List(racers), "Time", relative(lobby.Began)), row(p.raceBoardButton(lobby.ID), p.openBoard(lobby)))
}

// Countdown stands in for a racer's board until the start.
func (p Painter) Countdown(lobby game.ID, start time.Time) discord.Message {
	return message(p.Say("race.get_ready", "Time", relative(start)), row(p.raceBoardButton(lobby)))
}

// raceFinish is what a racer is told when they have solved their board.
func (p Painter) raceFinish(g *game.Game) string {
	return lines(p.Say("race.finished", "Time", tell.Clock(g.Played)), tell.Unranked(p.Language, g))
}

// Joined welcomes a racer to a lobby that has not started.
func (p Painter) Joined(lobby *game.Game) discord.Message {
	return message(p.Say("race.joined"), row(p.raceBoardButton(lobby.ID)))
}

// Left tells a racer that they have left.
func (p Painter) Left(lobby *game.Game) discord.Message {
	if lobby.Over() { // They were the last one still racing.
		return message(p.Say("refusal.race_over"))
	}
	return message(p.Say("race.left"), row(button(p.Say("button.join"), "race-join", lobby.ID, nil)))
}

// Hosted tells a player that their race or contest is on its way to the channel. If they
// brought its puzzle, which is otherwise nil, it shows them how that was read.
func (p Painter) Hosted(g *game.Game, brought *sudoku.SavedGame) discord.Message {
	text := lines(p.title(g), p.Say("race.hosted"))
	if brought == nil {
		return message(text)
	}
	return p.paint(lines(text, p.Say("race.hosted_own"), p.Unread(*brought)), viewOf(g), "")
}
