package bot

import (
	"context"
	"errors"
	"strings"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

func (b *bot) newGame(ctx context.Context, r *request) (_ reply, err error) {
	var o play.Order
	if o.Level, err = r.level(); err != nil {
		return reply{}, err
	}
	checking, err := r.choice("checking", string(game.Clashes), string(game.Instant))
	if err != nil {
		return reply{}, err
	}
	o.Checking = game.Checking(checking)
	if paste := r.Options["puzzle"]; strings.TrimSpace(paste) != "" {
		givens, progress, err := sudoku.ParseProgress(paste)
		if err != nil {
			return reply{}, err
		}
		o.Pasted, o.Givens, o.Entries = true, givens, without(progress, givens)
	}
	rep, err := b.end(ctx, r, ending{kind: startNew, order: o})
	if flaw, ok := errors.AsType[*play.Flaw](err); ok {
		return private(r.painter().flaw(flaw, &o)), nil
	}
	return rep, err
}

// flaw shows a pasted grid as it was read, says what is wrong with it, and how
// a typo might be mended. Given an order, it offers to start with each mend.
func (p painter) flaw(f *play.Flaw, order *play.Order) discord.Message {
	v := render.View{Givens: f.Grid}
	if f.Solutions == sudoku.NoSolution {
		for _, m := range f.Fixes {
			v.Marked = append(v.Marked, m.Cell)
		}
	}
	verdict := p.Say("flaw.several")
	if clash, ok := f.Grid.Clash(); ok {
		v.Marked = clash.Cells[:]
		verdict = p.Say("flaw.clash", "Digit", clash.Digit.String(), "House", explain.House(p.Language, clash.House),
			"Cell", clash.Cells[0].String(), "Other", clash.Cells[1].String())
	} else if f.Solutions == sudoku.NoSolution {
		verdict = p.Say("flaw.none")
	}
	var offers []discord.Button
	if order != nil && f.Unique {
		for _, m := range f.Fixes[:min(len(f.Fixes), 3)] {
			e := &ending{kind: startNew, order: play.Order{Checking: order.Checking, Pasted: true, Givens: f.Grid}}
			e.order.Givens[m.Cell] = m.Digit
			label := p.Say("button.start_without", "Cell", m.Cell.String())
			if m.Digit != 0 {
				label = p.Say("button.start_with", "Cell", m.Cell.String(), "Digit", m.Digit.String())
			}
			offers = append(offers, button(label, "end", 0, e))
		}
	}
	return p.paint(lines(verdict, p.Say("flaw.as_read")), v, p.mend(f), row(offers...))
}

func (p painter) mend(f *play.Flaw) string {
	fixes := moveNames(f.Fixes)
	switch none := f.Solutions == sudoku.NoSolution; {
	case len(fixes) == 0:
		return p.Say("flaw.no_fix")
	case none && f.Unique:
		return p.Say("flaw.remove", "Cells", list(p.Language, fixes))
	case none:
		return p.Say("flaw.remove_several", "Cells", list(p.Language, fixes))
	case f.Unique:
		return p.Say("flaw.add", "Moves", shortList(p.Language, fixes, 6))
	}
	return p.Say("flaw.add_several", "Moves", fixes[0])
}
