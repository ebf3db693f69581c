package bot

import (
	"slices"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/sudoku"
)

// pad draws a board with its keypad: a 3 by 3 block laid out like the grid, and two rows of tools.
func (p painter) pad(g *store.Game, state pad, notice string) discord.Message {
	v := viewOf(g)
	v.Highlight, v.MarkEntries = state.highlight, true
	prompt, notes := p.Say("pad.box"), ""
	if state.box != 0 {
		cells := state.boxCells()
		v.Selected = cells[:]
		prompt = p.Say("pad.cell", "Box", explain.House(p.Language, sudoku.Box.House(state.box-1)))
		if state.pencil || slices.ContainsFunc(cells[:], func(c sudoku.Cell) bool { return v.Notes[c] != 0 }) {
			notes = p.notes(v, state.box-1)
		}
	}
	if state.spot != 0 {
		c := state.cell()
		v.Selected, prompt = []sudoku.Cell{c}, p.Say("pad.digit", "Cell", c.String())
		if state.pencil {
			prompt = p.Say("pad.marks", "Cell", c.String())
		}
		if hidden := g.Squares[c].Notes &^ v.Notes[c]; state.pencil && hidden != 0 && v.Entries[c] == 0 {
			prompt = lines(prompt, small(p.Say("pad.hidden", "Digits", list(p.Language, names(slices.Collect(hidden.All()))))))
		}
	}
	if state.finding {
		prompt = p.Say("pad.find")
	}
	var legend, closes string
	if !p.pictures() {
		legend = small(p.Say("pad.legend"))
	}
	if !g.Deadline.IsZero() {
		closes = p.Say("pad.closes", "Time", local(g.Deadline))
	}
	if notice != "" {
		notice = "⚠️ " + notice
	}
	k := keypad{p, g, state}
	return p.paint(facts(p.heading(g), closes), v, lines(notes, legend, notice, prompt), append(k.block(), k.tools()...)...)
}

// endedPad is what is left of a pad once its game is over.
func (p painter) endedPad(g *store.Game) discord.Message {
	verdict := p.Say("refusal.too_late")
	switch {
	case g.Status == game.Solved && g.Mode == game.Race:
		verdict = p.Say("race.finished", "Time", clock(g.Played))
	case g.Status == game.Solved:
		verdict = p.Say("pad.solved")
	case g.Over():
		verdict = p.Say("refusal.ended")
	}
	return p.paint(lines(p.title(g), verdict), viewOf(g), "")
}

// A keypad makes the buttons of one pad.
type keypad struct {
	painter
	g *store.Game
	pad
}

// to returns a button that changes the pad's state. No two may have the same key.
func (k keypad) to(key int, label string, change func(*pad)) discord.Button {
	next := k.pad
	next.key, next.finding = key, false
	change(&next)
	return button(label, "pad", k.g.ID, &next)
}

func lit(on bool, b discord.Button) discord.Button {
	if on {
		b.Style = discord.Primary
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
		return lit(true, k.to(n, d.String(), func(p *pad) { p.highlight = 0 }))
	case k.finding:
		return k.to(n, d.String(), func(p *pad) { p.highlight = d })
	case k.box == 0:
		cells := sudoku.Box.House(n - 1).Cells()
		return k.to(n, cells[0].String()+"–"+cells[8].String(), func(p *pad) { p.box = n })
	case k.spot == 0:
		c := k.boxCells()[n-1]
		label := c.String()
		if digit := k.g.Board()[c]; digit != 0 {
			label += "=" + digit.String()
		}
		empty := k.g.Board()[c] == 0
		return lit(empty, disabledIf(k.g.Givens[c] != 0, k.to(n, label, func(p *pad) { p.spot = n })))
	case k.pencil:
		marked := k.g.Squares[k.cell()].Notes.Has(d)
		return lit(marked, button(d.String(), "pad-mark", k.g.ID, &padMark{k.pad, d, !marked}))
	}
	return button(d.String(), "pad-put", k.g.ID, &padEntry{pad: k.pad, moves: []game.Move{{Cell: k.cell(), Digit: d}}})
}

func (k keypad) tools() []discord.Row {
	const back, pencil, stay, find = 10, 11, 12, 13
	id := k.g.ID
	backLabel := k.Say("button.back")
	if k.box == 0 && !k.finding {
		backLabel = k.Say("button.refresh")
	}
	first := row(
		k.to(back, backLabel, func(p *pad) {
			switch {
			case k.finding:
			case p.spot != 0:
				p.spot = 0
			default:
				p.box = 0
			}
		}),
		k.eraser(),
		button(k.Say("button.undo"), "pad-undo", id, &k.pad),
		k.toggle(pencil, k.Say("button.pencil"), k.pencil, func(p *pad) { p.pencil = !p.pencil }),
		k.toggle(stay, k.Say("button.stay"), k.stay, func(p *pad) { p.stay = !p.stay }),
	)
	second := row(
		button(k.Say("button.type"), "pad-type", id, &k.pad),
		k.toggle(find, k.Say("button.highlight"), k.highlight != 0, func(p *pad) { p.finding = !k.finding }),
		button(k.Say("button.hint"), "hint", id, nil),
		button(k.Say("button.check"), "check", id, nil),
	)
	if k.pencil {
		second.Buttons = append(second.Buttons, button(k.Say("button.fill"), "pad-fill", id, &k.pad))
	} else if k.g.Mode == game.Daily && k.box == 0 {
		second.Buttons = append(second.Buttons, k.otherDay(k.g))
	}
	return []discord.Row{first, second}
}

// toggle shows its state by a tick as well as by colour.
func (k keypad) toggle(key int, label string, on bool, change func(*pad)) discord.Button {
	if on {
		return styled(discord.Success, k.to(key, label+" ✓", change))
	}
	return k.to(key, label, change)
}

// eraser clears the selected cell's entry or, if it has none, its pencil marks.
func (k keypad) eraser() discord.Button {
	label := k.Say("button.erase")
	if k.spot != 0 {
		if q := k.g.Squares[k.cell()]; q.Digit != 0 {
			return button(label, "pad-put", k.g.ID, &padEntry{pad: k.pad, moves: []game.Move{{Cell: k.cell()}}})
		} else if q.Notes != 0 {
			return button(label, "pad-mark", k.g.ID, &padMark{pad: k.pad})
		}
	}
	return disabledIf(true, k.to(0, label, func(*pad) {}))
}
