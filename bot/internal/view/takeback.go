package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

// How many targets are offered: in four rows of buttons, of which earlier games may take half.
const offeredTargets, offeredEarlier = 16, 8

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
		buttons = append(buttons, button(joined(". ", []string{number, prefix(user.Name, 12)}), "take-back", t.Game.ID, t.Seat))
	}
	return message(lines(text...), append(inRows(4, buttons), row(p.cancelButton()))...)
}

// ConfirmTakeBack asks whether to take back a target's actions or, if that has been done, to put them back.
func (p Painter) ConfirmTakeBack(t play.Target) discord.Message {
	name := p.player(t.Game.User(t.Seat))
	question, yes := lines(p.Say("take_back.confirm", "Player", name), p.reopens(t.Game)), p.Say("button.yes_take_back")
	act := Act{game.TakeBack{Seat: t.Seat}}
	if t.LockedOut() {
		question, yes, act = p.Say("take_back.put_back", "Player", name), p.Say("button.yes_put_back"), Act{game.PutBack{Seat: t.Seat}}
	}
	return p.confirmation(question, button(yes, "take-back-yes", t.Game.ID, act))
}

// reopens says that taking back would reopen g, if it would.
func (p Painter) reopens(g *game.Game) string {
	if g.EndedBy == 0 {
		return ""
	}
	return p.Say("take_back.reopens", "Time", relative(g.EndedAt))
}
