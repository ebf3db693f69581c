package bot

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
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
	g, err := b.play.Act(ctx, r.who, r.game, game.Check{})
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
		remove := &entry{Moves: []game.Move{{Cell: c}}, Seen: g.Revision}
		return private(message(r.Say("check.wrong", "Cell", c.String(), "Digit", d.String()),
			row(button(r.Say("button.remove", "Count", "1"), "enter", g.ID, remove)))), nil
	}
}

func (b *bot) checkWhich(ctx context.Context, r *request) (reply, error) {
	g, err := b.inPlay(ctx, r)
	if err != nil {
		return reply{}, err
	}
	if len(g.Wrong()) == 0 {
		return r.next(message(r.Say("check.none"))), nil
	}
	return r.next(r.painter().wrongEntries(&g, "check.which")), nil
}

// wrongEntries marks a game's wrong entries under the given heading, and offers to remove them.
func (p painter) wrongEntries(g *store.Game, heading string) discord.Message {
	v := viewOf(g)
	v.Last, v.Marked = nil, g.Wrong()
	remove := &entry{Seen: g.Revision}
	for _, c := range v.Marked {
		remove.Moves = append(remove.Moves, game.Move{Cell: c})
	}
	n := itoa(len(v.Marked))
	return p.in(g).paint(p.Say(heading, "Count", n, "Cells", list(p.Language, names(v.Marked))), v, "",
		row(styled(discord.Danger, button(p.Say("button.remove", "Count", n), "enter", g.ID, remove))))
}
