package view

import (
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
)

// takeBackPlayers is how many players a moderator is offered: four rows of buttons.
const takeBackPlayers = 16

// A TakeBack is a moderator's way to taking back a player's actions: first with no seat, then with one, then confirmed.
type TakeBack struct {
	Seat      game.Seat
	Confirmed bool
}

func (t *TakeBack) code(c *codec) {
	number(c, &t.Seat, anyCount)
	c.flags(&t.Confirmed)
}

// TakeBackQuestion asks whose actions to take back or, given a seat, whether to go on.
func (p Painter) TakeBackQuestion(g *game.Game, seat game.Seat) discord.Message {
	if seat != 0 {
		yes := button(p.Say("button.yes_take_back"), "take-back", g.ID, &TakeBack{Seat: seat, Confirmed: true})
		return p.confirmation(p.Say("history.take_back", "Player", p.player(g.User(seat))), yes)
	}
	var seats []game.Seat
	for i, player := range g.Players {
		if seat := game.Seat(i + 1); player.Undo != 0 || player.Redo != 0 || g.HasDigit(seat) {
			seats = append(seats, seat)
		}
	}
	slices.SortStableFunc(seats, func(a, b game.Seat) int { return g.Player(b).LastMove.Compare(g.Player(a).LastMove) })
	text := []string{p.Say("history.take_back_whose")}
	var (
		buttons []discord.Button
		rows    []discord.Row
	)
	for i, seat := range seats[:min(len(seats), takeBackPlayers)] {
		text = append(text, "**"+itoa(i+1)+".** "+p.player(g.User(seat)))
		label := joined(". ", []string{itoa(i + 1), prefix(g.User(seat).Name, 12)})
		buttons = append(buttons, button(label, "take-back", g.ID, &TakeBack{Seat: seat}))
	}
	for some := range slices.Chunk(buttons, 4) {
		rows = append(rows, row(some...))
	}
	return message(lines(text...), append(rows, row(p.cancelButton()))...)
}
