package bot

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// check says how many entries are wrong, or whether one is.
func (b *bot) check(ctx context.Context, r *request) (reply, error) {
	if r.Options["cell"] != "" {
		return b.checkCell(ctx, r)
	}
	g, err := b.play.Act(ctx, r.who, r.game, game.Check{})
	if err != nil {
		return reply{}, err
	}
	wrong := len(g.Wrong())
	if wrong == 0 {
		return private(message(r.Say("check.none"))), nil
	}
	return private(message(r.Say("check.count", "Count", itoa(wrong)), row(button(r.Say("button.which"), "check-which", g.ID, nil)))), nil
}

func (b *bot) checkCell(ctx context.Context, r *request) (reply, error) {
	c, err := readCell(r.Options["cell"])
	if err != nil {
		return reply{}, err
	}
	g, err := b.inPlay(ctx, r)
	if err == nil && g.Squares[c].Digit != 0 { // Only a verdict on an entry is help.
		g, err = b.play.Act(ctx, r.who, g.ID, game.Check{})
	}
	switch d := g.Squares[c].Digit; {
	case err != nil:
		return reply{}, err
	case g.Givens[c] != 0:
		return private(message(r.Say("check.given", "Cell", c.String(), "Digit", g.Givens[c].String()))), nil
	case d == 0:
		return private(message(r.Say("check.empty", "Cell", c.String()))), nil
	case d == g.Solution[c]:
		return private(message(r.Say("check.right", "Cell", c.String(), "Digit", d.String()))), nil
	default:
		return private(message(r.Say("check.wrong", "Cell", c.String(), "Digit", d.String()), row(r.painter().removal(&g, c)))), nil
	}
}

func (b *bot) checkWhich(ctx context.Context, r *request) (reply, error) {
	g, err := b.inPlay(ctx, r)
	if err != nil {
		return reply{}, err
	}
	v := render.View{Givens: g.Givens, Entries: g.Entries(), Marked: g.Wrong()}
	if len(v.Marked) == 0 {
		return r.next(message(r.Say("check.none"))), nil
	}
	return r.next(r.painter().wrongEntries(&g, "check.which", v)), nil
}

// wrongEntries names the marked cells under a heading, and offers to remove them
// from g unless that is the zero Game.
func (p painter) wrongEntries(g *game.Game, heading string, v render.View) discord.Message {
	var offer []discord.Button
	if g.ID != 0 {
		offer = append(offer, p.removal(g, v.Marked...))
	}
	return p.in(g).paint(p.Say(heading, "Count", itoa(len(v.Marked)), "Cells", list(p.Language, names(v.Marked))), v, "", row(offer...))
}

// removal is a button that erases cells, unless they have changed since g.
func (p painter) removal(g *game.Game, cells ...sudoku.Cell) discord.Button {
	remove := &entry{Seen: g.Revision}
	for _, c := range cells {
		remove.Moves = append(remove.Moves, game.Move{Cell: c})
	}
	return styled(discord.Danger, button(p.Say("button.remove", "Count", itoa(len(cells))), "enter", g.ID, remove))
}
