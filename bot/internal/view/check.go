package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// Check says how many of g's entries are wrong, and names the cells whose true digit has been ruled out.
func (p Painter) Check(g *game.Game) discord.Message {
	var claims string
	if cells := g.WronglyRuledOut(); cells != nil {
		claims = p.Say("check.ruled_out", "Count", itoa(len(cells)), "Cells", list(p.Language, names(cells)))
	}
	wrong := len(g.Wrong())
	if wrong == 0 {
		return message(lines(p.Say("check.none"), claims))
	}
	return message(lines(p.Say("check.count", "Count", itoa(wrong)), claims),
		row(button(p.Say("button.which"), "check-which", g.ID, nil)), row(p.lastCorrectButton(g)))
}

// CheckCell says whether the entry in one cell is wrong or, if it is empty, whether its true digit has been ruled out.
func (p Painter) CheckCell(g *game.Game, c sudoku.Cell) discord.Message {
	switch q := g.Squares[c]; {
	case g.Givens[c] != 0:
		return message(p.Say("check.given", "Cell", c.String(), "Digit", g.Givens[c].String()))
	case q.Digit == g.Solution[c]:
		return message(p.Say("check.right", "Cell", c.String(), "Digit", q.Digit.String()))
	case q.Digit != 0:
		return message(p.Say("check.wrong", "Cell", c.String(), "Digit", q.Digit.String()), row(p.removal(g, c)), row(p.lastCorrectButton(g)))
	case q.RuledOut.Has(g.Solution[c]):
		return message(p.Say("check.ruled_out", "Count", "1", "Cells", c.String()))
	case q.RuledOut != 0:
		return message(p.Say("check.claims_right", "Cell", c.String()))
	}
	return message(p.Say("check.empty", "Cell", c.String()))
}

// CheckWhich shows which of g's entries are wrong.
func (p Painter) CheckWhich(g *game.Game) discord.Message {
	v := render.View{Givens: g.Givens, Entries: g.Entries(), Marked: g.Wrong()}
	if len(v.Marked) == 0 {
		return p.Check(g)
	}
	m := p.wrongEntries(g, "check.which", v)
	m.Rows = append(m.Rows, row(p.lastCorrectButton(g)))
	return m
}

func (p Painter) lastCorrectButton(g *game.Game) discord.Button {
	return button(p.Say("button.last_correct"), "last-correct", g.ID, nil)
}

// wrongEntries names the marked cells under a heading, and offers to remove them
// from g unless that is the zero Game.
func (p Painter) wrongEntries(g *game.Game, heading string, v render.View) discord.Message {
	var offer []discord.Button
	if g.ID != 0 {
		offer = append(offer, p.removal(g, v.Marked...))
	}
	return p.in(g).paint(p.Say(heading, "Count", itoa(len(v.Marked)), "Cells", list(p.Language, names(v.Marked))), v, "", row(offer...))
}

// removal is a button that erases cells, unless they have changed since g.
func (p Painter) removal(g *game.Game, cells ...sudoku.Cell) discord.Button {
	remove := &Entry{Seen: g.Revision}
	for _, c := range cells {
		remove.Moves = append(remove.Moves, game.Move{Cell: c})
	}
	return styled(discord.Danger, button(p.Say("button.remove", "Count", itoa(len(cells))), "enter", g.ID, remove))
}
