package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// Each button that only changes the pad has a key of its own, since no two custom IDs of a message may be the same.
// The block's are 1 to 9.
const (
	eraseKey = iota + 10
	backKey
	pencilKey
	stayKey
	highlightKey
	digitFirstKey
)

// to returns a button that changes the pad's state.
func (k keypad) to(key int, label string, change func(*Pad)) discord.Button {
	next := k.Pad
	next.key, next.choosing = key, false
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
	case k.choosing && k.highlight == d && !k.digitFirst:
		return ticked(true, k.to(n, d.String(), func(p *Pad) { p.highlight = 0 }))
	case k.choosing:
		return k.to(n, d.String(), func(p *Pad) { p.highlight = d })
	case k.box == 0:
		return k.to(n, boxLabel(n), func(p *Pad) { p.box = n })
	case k.spot == 0:
		return k.cellButton(n)
	}
	return k.writeButton(d.String(), d)
}

// boxLabel names the nth box, from 1, by its corners.
func boxLabel(n int) string {
	cells := sudoku.Box.House(n - 1).Cells()
	return cells[0].String() + "–" + cells[8].String()
}

// cellLabel names a cell with its digit. An empty one stands out.
func cellLabel(c sudoku.Cell, board sudoku.Grid) (string, discord.Style) {
	if board[c] == 0 {
		return c.String(), discord.Primary
	}
	return c.String() + "=" + board[c].String(), discord.Secondary
}

// cellButton selects the nth cell of the box or, with the digit chosen first, writes that digit there.
func (k keypad) cellButton(n int) discord.Button {
	c := k.boxCells()[n-1]
	label, style := cellLabel(c, k.g.Board())
	b := styled(style, k.to(n, label, func(p *Pad) { p.spot = n }))
	if k.digitFirst {
		k.spot = n
		b = k.writeButton(label, k.highlight)
		if !k.Pencil {
			b.Style = style
		}
	}
	return disabledIf(b.Disabled || k.g.Givens[c] != 0, b)
}

// writeButton places a digit in the selected cell or, in pencil, toggles its mark.
func (k keypad) writeButton(label string, d sudoku.Digit) discord.Button {
	c := k.cell()
	if !k.Pencil {
		return button(label, "pad-put", k.g.ID, &PadEntry{Pad: k.Pad, Moves: []game.Move{{Cell: c, Digit: d}}})
	}
	shown := k.g.Notes()[c].Has(d) // A mark that a placed digit hides gets no tick.
	return disabledIf(k.g.Board()[c] != 0, ticked(shown, button(label, "pad-mark", k.g.ID, &PadMark{k.Pad, d, !shown})))
}

// tools returns the two rows below the block. A phone fits four buttons to a row.
// Each keeps its place, and is disabled where it does not apply.
func (k keypad) tools() []discord.Row {
	id, player := k.g.ID, k.g.Player(k.g.Seat(k.user.ID))
	return []discord.Row{
		row(
			k.backButton(),
			k.eraser(),
			button(k.Say("button.undo"), "pad-undo", id, &k.Pad), // Always on: a pad is not redrawn by a typed move.
			ticked(k.Pencil, k.to(pencilKey, k.Say("button.pencil"), func(p *Pad) { p.Pencil, p.Drafted = !p.Pencil, false })),
		),
		row(
			disabledIf(player.Redo == 0, button(k.Say("button.redo"), "pad-redo", id, &k.Pad)),
			button(k.Say("button.hint"), "hint", id, nil),
			button(k.Say("button.check"), "check", id, nil),
			button(k.Say("button.more"), "pad-more", id, &k.Pad),
		),
	}
}

// backButton takes back the last choice: of a cell, of a box, or of the digit that came first.
func (k keypad) backButton() discord.Button {
	atStart := k.box == 0 && !k.choosing
	if k.digitFirst {
		atStart = k.choosing
	}
	return disabledIf(atStart, k.to(backKey, k.Say("button.back"), func(p *Pad) {
		switch {
		case k.choosing:
		case p.spot != 0:
			p.spot = 0
		case p.box != 0:
			p.box = 0
		default:
			p.highlight = 0
		}
	}))
}

// eraser clears the selected cell's entry or, if it has none, its pencil marks.
func (k keypad) eraser() discord.Button {
	label := k.Say("button.erase")
	if k.spot != 0 {
		if q := k.g.Squares[k.cell()]; q.Digit != 0 {
			return button(label, "pad-put", k.g.ID, &PadEntry{Pad: k.Pad, Moves: []game.Move{{Cell: k.cell()}}})
		} else if q.Pencil != (game.Pencil{}) {
			return button(label, "pad-mark", k.g.ID, &PadMark{Pad: k.Pad})
		}
	}
	return disabledIf(true, k.to(eraseKey, label, func(*Pad) {}))
}
