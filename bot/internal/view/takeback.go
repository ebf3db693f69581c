package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

// How many targets are offered: in four rows of buttons, of which earlier games may take half.
const offeredTargets, offeredEarlier = 16, 8

// A TakeBack is the way to taking back a player's actions: first with no seat, then with one, then confirmed.
type TakeBack struct {
	Seat      game.Seat
	Confirmed bool
	putBack   bool
}

func (t *TakeBack) code(c *codec) {
	number(c, &t.Seat, anyCount)
	c.flags(&t.Confirmed, &t.putBack)
}

// Action returns the action that a confirmed button asks for.
func (t TakeBack) Action() game.Action {
	if t.putBack {
		return game.PutBack{Seat: t.Seat}
	}
	return game.TakeBack{Seat: t.Seat}
}

// Targets asks whose actions to take back.
func (p Painter) Targets(targets []play.Target) discord.Message {
	text := []string{p.Say("take_back.whose")}
	var buttons []discord.Button
	for _, t := range targets {
		if len(buttons) == offeredTargets || !t.Game.Present && len(buttons) >= offeredEarlier {
			continue
		}
		number, user, about := itoa(len(buttons)+1), t.Game.User(t.Seat), ""
		if t.LockedOut() {
			about = p.Say("take_back.locked_out")
		} else if t.Game.EndedBy != 0 {
			about = p.Say("take_back.ended", "Time", relative(t.Game.EndedAt))
		}
		text = append(text, facts("**"+number+".** "+p.player(user), about))
		buttons = append(buttons, button(joined(". ", []string{number, prefix(user.Name, 12)}), "take-back", t.Game.ID, &TakeBack{Seat: t.Seat}))
	}
	return message(lines(text...), append(inRows(4, buttons), row(p.cancelButton()))...)
}

// ConfirmTakeBack asks whether to take back a target's actions or, if that has been done, to put them back.
func (p Painter) ConfirmTakeBack(t play.Target) discord.Message {
	name := p.player(t.Game.User(t.Seat))
	question, yes := lines(p.Say("take_back.confirm", "Player", name), p.reopens(t.Game)), p.Say("button.yes_take_back")
	if t.LockedOut() {
		question, yes = p.Say("take_back.put_back", "Player", name), p.Say("button.yes_put_back")
	}
	return p.confirmation(question, button(yes, "take-back", t.Game.ID, &TakeBack{t.Seat, true, t.LockedOut()}))
}

// reopens says that taking back would reopen g, if it would.
func (p Painter) reopens(g *game.Game) string {
	if g.EndedBy == 0 {
		return ""
	}
	return p.Say("take_back.reopens", "Time", relative(g.EndedAt))
}
