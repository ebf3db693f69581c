package view

import (
	"math"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// An Ending is a way to end the channel's game. It travels from button to button until it is confirmed.
type Ending play.Ending

// words returns the words for one step of an ending: "confirm", "yes", "ask" or "done".
func (e *Ending) words(p Painter, step string, pairs ...string) string {
	table := [...]string{"new", "restart", "reveal", "restore"}[e.Kind]
	return p.Say("end."+table+"."+step, pairs...)
}

func (e *Ending) code(c *codec) {
	instant, clashes := e.Order.Checking == game.Instant, e.Order.Checking == game.Clashes
	stored := e.Order.Position != 0
	number(c, &e.Kind, play.Restore)
	c.flags(&e.Confirmed, &e.Order.Pasted, &instant, &clashes, &stored)
	switch {
	case e.Kind == play.Restore:
		number(c, &e.Former, math.MaxInt64)
	case stored:
		number(c, &e.Order.Position, math.MaxInt64)
	case e.Order.Pasted:
		c.board(&e.Order.Givens, &e.Order.Entries)
	default:
		number(c, &e.Order.Level, logic.Master)
		number(c, &e.Order.Kind.Size, 9)
		c.word((*string)(&e.Order.Kind.Variant))
	}
	if instant {
		e.Order.Checking = game.Instant
	} else if clashes {
		e.Order.Checking = game.Clashes
	}
}

// nextGame returns a button for the game after g, which keeps its size, its variant and any checking that was chosen for it.
func nextGame(label string, g *game.Game, level logic.Level) discord.Button {
	e := &Ending{Kind: play.StartNew, Order: play.Order{Level: level}}
	if g.CheckingChosen {
		e.Order.Checking = g.Checking
	}
	return button(label, "ending", g.ID, e)
}

// ConfirmEnding asks a player whether they mean to end g.
func (p Painter) ConfirmEnding(g *game.Game, e Ending) discord.Message {
	e.Confirmed = true
	return p.confirmation(e.words(p, "confirm"), button(e.words(p, "yes"), "ending", g.ID, &e))
}

// endingOf returns the ending that a request is for, if it is for one.
func endingOf(asked game.Proposal) (e Ending, ok bool) {
	e.Confirmed = true
	e.Kind, ok = map[game.Verb]play.EndingKind{game.Replaced: play.StartNew, game.Restarted: play.Restart, game.GaveUp: play.Reveal}[asked.Verb]
	if asked.Next.Former != 0 {
		e.Kind = play.Restore
	}
	return e, ok
}

// Ended says that an ending has been carried out, leaving g in place of the game with the ID former.
func (p Painter) Ended(g *game.Game, former game.ID, e Ending) discord.Message {
	p = p.in(g)
	var back []discord.Button
	if e.Kind == play.Restart {
		back = append(p.clearedButton(g), button(p.Say("button.play"), "play", g.ID, nil))
	} else if e.Kind == play.StartNew && e.Confirmed {
		back = append(back, button(p.Say("button.bring_back"), "ending", g.ID, &Ending{Kind: play.Restore, Former: former}))
	}
	return message(e.words(p, "done"), row(back...))
}

// Declined says that a request has been turned down.
func (p Painter) Declined(g *game.Game, by game.User) discord.Message {
	p = p.in(g)
	if g.EndedBy != 0 {
		return message(p.Say("take_back.declined", "Player", p.player(by)))
	}
	return message(p.Say("end.declined", "Player", p.player(by)))
}

// SolutionChoice asks who should see g's solution.
func (p Painter) SolutionChoice(g *game.Game) discord.Message {
	return message(p.Say("solution.choose"), row(
		button(p.Say("button.only_me"), "peek", g.ID, nil),
		styled(discord.Danger, button(p.Say("button.reveal"), "ending", g.ID, &Ending{Kind: play.Reveal})),
		p.cancelButton(),
	))
}

// Solution shows g's solution to one player.
func (p Painter) Solution(g *game.Game) discord.Message {
	return p.in(g).paint(p.Say("solution.shown"), solutionOf(&g.Puzzle), "")
}
