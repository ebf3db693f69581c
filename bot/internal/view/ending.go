package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// nextGame returns a button for the game after g, which keeps its size, its variant and any checking that was chosen for it.
func nextGame(label string, g *game.Game, level logic.Level) discord.Button {
	e := game.Ending{Verb: game.Replaced, Order: game.Order{Level: level}}
	if g.CheckingChosen {
		e.Order.Checking = g.Checking
	}
	return button(label, "ending", g.ID, e)
}

// ConfirmEnding asks a player whether they mean to end g.
func (p Painter) ConfirmEnding(g *game.Game, e game.Ending) discord.Message {
	e.Confirmed = true
	return p.confirmation(tell.Ending(p.Language, e, "confirm"), button(tell.Ending(p.Language, e, "yes"), "ending", g.ID, e))
}

// Ended says that an ending has been carried out, leaving g in place of the game with the ID former.
func (p Painter) Ended(g *game.Game, former game.ID, e game.Ending) discord.Message {
	p = p.in(g)
	done := tell.Ending(p.Language, e, "done")
	if e.Verb == game.Restarted {
		return message(done, row(p.clearedButton(g), p.playButton(g)))
	}
	back := button(p.Say("button.bring_back"), "ending", g.ID, game.Ending{Verb: game.Replaced, Order: game.Order{Former: former}})
	return message(done, row(when(e.Verb == game.Replaced && e.Order.Former == 0 && e.Confirmed, back)))
}

// Declined says that a request has been turned down.
func (p Painter) Declined(g *game.Game) discord.Message {
	p = p.in(g)
	if g.EndedBy != 0 {
		return message(p.Say("take_back.declined", "Player", p.player(p.User)))
	}
	return message(p.Say("end.declined", "Player", p.player(p.User)))
}

// SolutionChoice asks who should see g's solution.
func (p Painter) SolutionChoice(g *game.Game) discord.Message {
	return message(p.Say("solution.choose"), row(
		button(p.Say("button.only_me"), "peek", g.ID, nil),
		styled(discord.Danger, button(p.Say("button.reveal"), "ending", g.ID, game.Ending{Verb: game.GaveUp})),
		p.cancelButton(),
	))
}

// Solution shows g's solution to one player.
func (p Painter) Solution(g *game.Game) discord.Message {
	return p.in(g).paint(p.Say("solution.shown"), solutionOf(&g.Puzzle), "")
}
