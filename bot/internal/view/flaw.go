package view

import (
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// Flaw shows a pasted grid as it was read, says what is wrong with it, and how
// a typo might be mended. Given an order, it offers to start with each mend.
func (p Painter) Flaw(f *play.Flaw, order *game.Order) discord.Message {
	verdict, suspects := p.verdict(f)
	var offers []discord.Button
	if order != nil {
		for _, m := range f.Offers {
			e := game.Ending{Verb: game.Replaced, Order: game.Order{Checking: order.Checking, Pasted: true, Paste: game.Paste{Givens: f.Grid}}}
			e.Order.Givens[m.Cell] = m.Digit
			label := p.Say("button.start_without", "Cell", m.Cell.String())
			if m.Digit != 0 {
				label = p.Say("button.start_with", "Cell", m.Cell.String(), "Digit", m.Digit.String())
			}
			offers = append(offers, button(label, "ending", 0, e))
		}
	}
	return p.paint(lines(verdict, p.Say("flaw.as_read")), render.View{Rules: f.Rules, Givens: f.Grid, Marked: suspects}, p.mend(f), row(offers...))
}

// verdict says what is wrong with a grid, and returns the givens that may be at fault.
func (p Painter) verdict(f *play.Flaw) (words string, suspects []sudoku.Cell) {
	switch breach, broken := f.Rules.Breach(f.Grid); {
	case f.Searched:
	case broken:
		return p.Say("flaw.breach", "Clue", explain.Breach(p.Language, f.Rules, breach)), breach.Cells
	case f.Solutions == sudoku.NoSolution:
		return p.Say("flaw.variant_none"), nil
	case f.Unread:
		return p.Say("flaw.unread"), nil
	default:
		return p.Say("flaw.variant_several"), nil
	}
	if clash, ok := f.Grid.Clash(); ok {
		return p.Say("flaw.clash", "Digit", clash.Digit.String(), "House", explain.House(p.Language, clash.House),
			"Cell", clash.Cells[0].String(), "Other", clash.Cells[1].String()), clash.Cells[:]
	}
	if f.Solutions != sudoku.NoSolution {
		return p.Say("flaw.several"), nil
	}
	for _, m := range slices.Concat(f.Fixes, f.Leads) {
		suspects = append(suspects, m.Cell)
	}
	return p.Say("flaw.none"), suspects
}

// mend names the changes of one cell that would help. A mistyped given may be
// among the leads even where there are fixes, so both are told.
func (p Painter) mend(f *play.Flaw) string {
	if f.Searched && len(f.Fixes)+len(f.Leads) == 0 {
		return p.Say("flaw.no_fix")
	}
	say := func(id string, moves []game.Move, limit int) string {
		return when(len(moves) > 0, p.Say(id, "Count", itoa(len(moves)), "Moves", p.ShortList(tell.MoveNames(moves), limit)))
	}
	if all := int(sudoku.NumCells); f.Solutions == sudoku.NoSolution {
		return lines(say("flaw.remove", f.Fixes, all), say("flaw.remove_several", f.Leads, all))
	}
	return lines(say("flaw.add", f.Fixes, 12), say("flaw.add_several", f.Leads, 1))
}
