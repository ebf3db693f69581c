package view

import (
	"cmp"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// Check says how many of g's entries are wrong, and names the cells whose true digit has been ruled out.
func (p Painter) Check(g *game.Game) discord.Message {
	wrong, ruledOut := len(g.Mistakes().Wrong), g.Mistakes().WronglyRuledOut
	claims, reopen := p.aboutCells("check.ruled_out", ruledOut), p.reopening(g, ruledOut...)
	if wrong == 0 {
		return message(lines(p.Say("check.none"), claims), reopen)
	}
	return message(lines(p.Say("check.count", "Count", itoa(wrong)), claims),
		row(button(p.Say("button.which"), "check-which", g.ID, nil)), row(p.lastCorrectButton(g)), reopen)
}

// CheckPasted shows the mistakes in the puzzle that an offer names, and asks about its doubtful
// cells. The mistakes are nil if nothing can be judged until those are settled.
func (p Painter) CheckPasted(o Offer, saved sudoku.SavedGame, m *game.Mistakes) discord.Message {
	doubts := o.DoubtfulCells()
	v := render.View{Rules: saved.Rules, Givens: saved.Givens, Entries: saved.Entries, Marked: doubts}
	verdict, question, answers := p.Say("offer.unjudged"), "", row()
	if m != nil {
		v.Marked = slices.Concat(m.Wrong, m.WronglyRuledOut)
		verdict = lines(cmp.Or(p.aboutCells("check.which", m.Wrong), p.Say("check.none")), p.aboutCells("check.pasted_ruled_out", m.WronglyRuledOut))
	}
	if doubts != nil {
		question, answers = p.Say("offer.ask", "Cells", p.ShortList(names(doubts), 12)), p.corrections(o, saved.Progress(), doubts)
	}
	return p.paint(verdict, v, question, answers)
}

// aboutCells returns a message that names some cells, or "" if there are none.
func (p Painter) aboutCells(id string, cells []sudoku.Cell) string {
	return when(len(cells) > 0, p.Say(id, "Count", itoa(len(cells)), "Cells", p.List(names(cells))))
}

// CheckCell says whether the entry in one cell is wrong or, if it is empty, whether its true digit has been ruled out.
func (p Painter) CheckCell(g *game.Game, c sudoku.Cell) discord.Message {
	switch q := g.Squares[c]; {
	case !g.Rules.Has(c):
		words, _ := p.Refusal(g.Admits(c, 0))
		return message(words)
	case g.Givens[c] != 0:
		return message(p.Say("check.given", "Cell", c.String(), "Digit", g.Givens[c].String()))
	case q.Digit == g.Solution[c]:
		return message(p.Say("check.right", "Cell", c.String(), "Digit", q.Digit.String()))
	case q.Digit != 0:
		return message(p.Say("check.wrong", "Cell", c.String(), "Digit", q.Digit.String()), row(p.removal(g, c)), row(p.lastCorrectButton(g)))
	case q.RuledOut.Has(g.Solution[c]):
		return message(p.Say("check.ruled_out", "Count", "1", "Cells", c.String()), p.reopening(g, c))
	case q.RuledOut != 0:
		return message(p.Say("check.claims_right", "Cell", c.String()))
	}
	return message(p.Say("check.empty", "Cell", c.String()))
}

// CheckWhich shows which of g's entries are wrong.
func (p Painter) CheckWhich(g *game.Game) discord.Message {
	v := render.View{Rules: g.Rules, Givens: g.Givens, Entries: g.Entries(), Marked: g.Mistakes().Wrong}
	if len(v.Marked) == 0 {
		return p.Check(g)
	}
	return p.in(g).paint(p.aboutCells("check.which", v.Marked), v, "", row(p.removal(g, v.Marked...)), row(p.lastCorrectButton(g)))
}

func (p Painter) lastCorrectButton(g *game.Game) discord.Button {
	return button(p.Say("button.last_correct"), "last-correct", g.ID, nil)
}

// removal is a button that erases cells, unless they have changed since g.
func (p Painter) removal(g *game.Game, cells ...sudoku.Cell) discord.Button {
	remove := game.Enter{Seen: g.Revision}
	for _, c := range cells {
		remove.Moves = append(remove.Moves, game.Move{Cell: c})
	}
	return styled(discord.Danger, actButton(p.Say("button.remove", "Count", itoa(len(cells))), g, remove))
}

// reopening offers to withdraw the claims in some cells. It is empty without cells, and for the zero Game.
func (p Painter) reopening(g *game.Game, cells ...sudoku.Cell) discord.Row {
	return row(when(g.ID != 0 && len(cells) > 0, styled(discord.Primary, actButton(p.Say("button.reopen"), g, game.Reopen(cells)))))
}
