package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// to returns a button that changes the pad's state. No two may have the same key.
func (k keypad) to(key int, label string, change func(*Pad)) discord.Button {
	next := k.Pad
	next.key, next.finding = key, false
	change(&next)
	return button(label, "pad", k.g.ID, &next)
}

// ticked shows that a button is on, by a tick as well as by colour. Green would say that a digit is right.
func ticked(on bool, b discord.Button) discord.Button {
	if on {
		b.Label, b.Style = b.Label+" ✓", discord.Primary
	}
	return b
}

func (k keypad) block() []discord.Row {
	rows := make([]discord.Row, 3)
	for i := range 9 {
		rows[i/3].Buttons = append(rows[i/3].Buttons, k.blockButton(i+1))
	}
	return rows
}

// blockButton returns the block's nth button. Every digit is always offered, so the pad gives nothing away.
func (k keypad) blockButton(n int) discord.Button {
	d := sudoku.Digit(n)
	switch {
	case k.finding && k.highlight == d:
		return ticked(true, k.to(n, d.String(), func(p *Pad) { p.highlight = 0 }))
	case k.finding:
		return k.to(n, d.String(), func(p *Pad) { p.highlight = d })
	case k.box == 0:
		cells := sudoku.Box.House(n - 1).Cells()
		return k.to(n, cells[0].String()+"–"+cells[8].String(), func(p *Pad) { p.box = n })
	case k.spot == 0:
		c := k.boxCells()[n-1]
		b := k.to(n, c.String(), func(p *Pad) { p.spot = n })
		if digit := k.g.Board()[c]; digit != 0 {
			b.Label += "=" + digit.String()
			return disabledIf(k.g.Givens[c] != 0, b)
		}
		return styled(discord.Primary, b)
	case k.Pencil:
		q := k.g.Squares[k.cell()]
		marked := q.Digit == 0 && q.Marks().Has(d)
		return disabledIf(q.Digit != 0, ticked(marked, button(d.String(), "pad-mark", k.g.ID, &PadMark{k.Pad, d, !marked})))
	}
	return button(d.String(), "pad-put", k.g.ID, &PadEntry{Pad: k.Pad, Moves: []game.Move{{Cell: k.cell(), Digit: d}}})
}

// tools returns the rows below the block. A phone fits four buttons to a row, so the last ones depend on the stage.
func (k keypad) tools() []discord.Row {
	const back, pencil, stay, find = 10, 11, 12, 13
	id := k.g.ID
	backLabel := k.Say("button.back")
	if k.box == 0 && !k.finding {
		backLabel = k.Say("button.refresh")
	}
	first := row(
		k.to(back, backLabel, func(p *Pad) {
			switch {
			case k.finding:
			case p.spot != 0:
				p.spot = 0
			default:
				p.box = 0
			}
		}),
		k.eraser(),
		button(k.Say("button.undo"), "pad-undo", id, &k.Pad),
		ticked(k.Pencil, k.to(pencil, k.Say("button.pencil"), func(p *Pad) { p.Pencil = !p.Pencil })),
	)
	second := []discord.Button{
		button(k.Say("button.type"), "pad-type", id, &k.Pad),
		ticked(k.highlight != 0, k.to(find, k.Say("button.highlight"), func(p *Pad) { p.finding = !k.finding })),
	}
	switch {
	case k.box != 0:
		second = append(second, ticked(k.stay, k.to(stay, k.Say("button.stay"), func(p *Pad) { p.stay = !p.stay })))
	case k.Pencil:
		second = append(second, button(k.Say("button.fill"), "pad-fill", id, &k.Pad))
	default:
		second = append(second, button(k.Say("button.hint"), "hint", id, nil), button(k.Say("button.check"), "check", id, nil))
		if k.g.Mode == game.Daily {
			second = append(second, k.otherDay(k.g))
		}
	}
	return []discord.Row{first, row(second...)}
}

// eraser clears the selected cell's entry or, if it has none, its pencil marks.
func (k keypad) eraser() discord.Button {
	label := k.Say("button.erase")
	if k.spot != 0 {
		if q := k.g.Squares[k.cell()]; q.Digit != 0 {
			return button(label, "pad-put", k.g.ID, &PadEntry{Pad: k.Pad, Moves: []game.Move{{Cell: k.cell()}}})
		} else if q.Marks() != 0 {
			return button(label, "pad-mark", k.g.ID, &PadMark{Pad: k.Pad})
		}
	}
	return disabledIf(true, k.to(0, label, func(*Pad) {}))
}
