package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// endingWords returns the words for one step of an ending: "confirm", "yes", "ask" or "done".
func (p Painter) endingWords(kind play.EndingKind, step string, pairs ...string) string {
	table := [...]string{"new", "restart", "reveal", "restore"}[kind]
	return p.Say("end."+table+"."+step, pairs...)
}

// nextGame returns a button for the game after g, which keeps its size, its variant and any checking that was chosen for it.
func nextGame(label string, g *game.Game, level logic.Level) discord.Button {
	e := play.Ending{Kind: play.StartNew, Order: play.Order{Level: level}}
	if g.CheckingChosen {
		e.Order.Checking = g.Checking
	}
	return button(label, "ending", g.ID, e)
}

// ConfirmEnding asks a player whether they mean to end g.
func (p Painter) ConfirmEnding(g *game.Game, e play.Ending) discord.Message {
	e.Confirmed = true
	return p.confirmation(p.endingWords(e.Kind, "confirm"), button(p.endingWords(e.Kind, "yes"), "ending", g.ID, e))
}

// endingOf returns the ending that a request is for, if it is for one.
func endingOf(asked game.Proposal) (e play.Ending, ok bool) {
	e.Confirmed = true
	e.Kind, ok = map[game.Verb]play.EndingKind{game.Replaced: play.StartNew, game.Restarted: play.Restart, game.GaveUp: play.Reveal}[asked.Verb]
	if asked.Next.Former != 0 {
		e.Kind = play.Restore
	}
	return e, ok
}

// Ended says that an ending has been carried out, leaving g in place of the game with the ID former.
func (p Painter) Ended(g *game.Game, former game.ID, e play.Ending) discord.Message {
	p = p.in(g)
	done := p.endingWords(e.Kind, "done")
	if e.Kind == play.Restart {
		return message(done, row(p.clearedButton(g), p.playButton(g)))
	}
	back := button(p.Say("button.bring_back"), "ending", g.ID, play.Ending{Kind: play.Restore, Former: former})
	return message(done, row(when(e.Kind == play.StartNew && e.Confirmed, back)))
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
		styled(discord.Danger, button(p.Say("button.reveal"), "ending", g.ID, play.Ending{Kind: play.Reveal})),
		p.cancelButton(),
	))
}

// Solution shows g's solution to one player.
func (p Painter) Solution(g *game.Game) discord.Message {
	return p.in(g).paint(p.Say("solution.shown"), solutionOf(&g.Puzzle), "")
}
