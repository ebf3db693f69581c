package view

import (
	"bytes"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// Each button that only changes the pad has a key of its own, since no two custom IDs of a message may be the same.
// Those of the digits are 1 to 9.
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

// block returns the buttons that choose an area, a cell or a digit. Every digit is always offered, so the pad gives nothing away.
func (k keypad) block() []discord.Row {
	if k.choosing {
		return k.digitKeys(func(d sudoku.Digit) discord.Button {
			if k.highlight == d && !k.digitFirst {
				return ticked(true, k.to(int(d), d.String(), func(p *Pad) { p.highlight = 0 }))
			}
			return k.to(int(d), d.String(), func(p *Pad) { p.highlight = d })
		})
	}
	return k.keys(k.g.Board(), k.choiceButton, func(d sudoku.Digit) discord.Button { return k.writeButton(d.String(), d) })
}

// choiceButton selects an area or a cell or, with the digit chosen first, writes that digit in the cell.
func (k keypad) choiceButton(label string, to picker) discord.Button {
	k.picker = to
	b := k.to(0, label, func(*Pad) {})
	if k.spot == 0 {
		return b
	}
	if k.digitFirst {
		b = k.writeButton(label, k.highlight)
	}
	if !k.digitFirst || !k.Pencil { // In pencil, only a tick stands out.
		b.Style = k.style(k.g.Board())
	}
	return disabledIf(b.Disabled || k.g.Givens[k.cell()] != 0, b)
}

// writeButton places a digit in the selected cell or, in pencil, toggles its mark.
func (k keypad) writeButton(label string, d sudoku.Digit) discord.Button {
	c := k.cell()
	if !k.Pencil {
		return button(label, "pad-put", k.g.ID, &PadEntry{Pad: k.Pad, Moves: []game.Move{{Cell: c, Digit: d}}})
	}
	shown := k.g.Notes()[c].Has(d) // A mark that a placed digit hides gets no tick.
	return disabledIf(k.g.Board()[c] != 0, ticked(shown, button(label, "pad-mark", k.g.ID, &PadMark{k.Pad, c, d, !shown})))
}

// withTools adds two rows of tools below the block. A phone fits four buttons to a row.
// Each keeps its place, and is disabled where it does not apply.
func (k keypad) withTools(block []discord.Row) []discord.Row {
	id := k.g.ID
	undo := button(k.Say("button.undo"), "pad-undo", id, &k.Pad) // Always on: a pad is not redrawn by a typed move.
	pencil := ticked(k.Pencil, k.to(pencilKey, k.Say("button.pencil"), func(p *Pad) { p.Pencil, p.Drafted = !p.Pencil, false }))
	hint, more := button(k.Say("button.hint"), "hint", id, nil), button(k.Say("button.more"), "pad-more", id, &k.Pad)
	rules := k.rulesButton(k.g.Design, id, play.Paste{})
	if rules == nil {
		return append(block, row(k.backButton(), k.eraser(), undo, pencil), row(k.redoButton(), hint, k.checkButton(), more))
	}
	// A variant's picture leaves a phone room for four rows. So three tools stand beside the block, and two under More.
	block = append(block, make([]discord.Row, 3-len(block))...)
	for i, tool := range [...]discord.Button{k.backButton(), k.eraser(), undo} {
		block[i].Buttons = append(block[i].Buttons, tool)
	}
	return append(block, row(pencil, hint, rules[0], more))
}

func (k keypad) redoButton() discord.Button {
	return disabledIf(k.g.Player(k.g.Seat(k.user.ID)).Redo == 0, button(k.Say("button.redo"), "pad-redo", k.g.ID, &k.Pad))
}

func (k keypad) checkButton() discord.Button {
	return button(k.Say("button.check"), "check", k.g.ID, nil)
}

// backButton takes back the last choice: of a cell, of a box, or of the digit that came first.
func (k keypad) backButton() discord.Button {
	atStart := k.area == 0 && !k.choosing
	if k.digitFirst {
		atStart = k.choosing
	}
	return disabledIf(atStart, k.to(backKey, k.Say("button.back"), func(p *Pad) {
		switch {
		case k.choosing:
		case p.area != 0:
			p.picker = p.back()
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
			return button(label, "pad-mark", k.g.ID, &PadMark{Pad: k.Pad, target: k.cell()})
		}
	}
	return disabledIf(true, k.to(eraseKey, label, func(*Pad) {}))
}

// PadMore is the pad's second page: the marks of the whole board, and the tools that the first has no room for.
func (p Painter) PadMore(g *game.Game, user game.User, state Pad) discord.Message {
	k := p.keypad(g, user, state)
	if g.Late(p.Now) {
		return k.ended()
	}
	var otherDay []discord.Button
	if g.Mode.Dated() {
		otherDay = append(otherDay, k.otherDay(g))
	}
	m := k.allMarks()
	m.Rows = []discord.Row{
		row(
			k.to(backKey, k.Say("button.back"), func(*Pad) {}),
			button(k.Say("button.type"), "pad-type", g.ID, &k.Pad),
			button(k.Say("button.fill"), "pad-fill", g.ID, &k.Pad),
		),
		row(k.modeButtons()...),
		row(append(k.lookButtons(), otherDay...)...),
		row(append(k.openBoard(g), k.historyButton(g), button(k.Say("button.game_menu"), "more", g.ID, nil))...),
	}
	if hasOwnRules(g.Design) {
		m.Rows = slices.Insert(m.Rows, 1, row(k.redoButton(), k.checkButton()))
	}
	return m
}

// allMarks shows every pencil mark: as a large picture or, without Attach Files, as a list below the board.
func (k keypad) allMarks() discord.Message {
	v := viewOf(k.g)
	var png bytes.Buffer
	if k.Files && render.FigurePNG(&png, render.Figure{Rules: v.Rules, Givens: v.Givens, Entries: v.Entries, Candidates: v.Notes, Theme: k.theme()}) == nil {
		m := message(k.status())
		alt := lines(explain.BoardOf(k.Language, v.Rules, k.g.Board()), marksByRow(&v))
		m.File = &discord.File{Name: "marks.png", Description: prefix(alt, maxAltText), Data: png.Bytes()}
		return m
	}
	return k.paint(k.status(), v, marksByRow(&v))
}

// maxAltText is the most characters that Discord allows in a picture's description.
const maxAltText = 1024

// marksByRow lists the marks of a view, a line for each row that has any, as in "A2 18 · A3 37".
func marksByRow(v *render.View) string {
	var rows [9]string
	for c := range sudoku.NumCells {
		if marks := v.Notes[c]; marks != 0 {
			rows[c.Row()] = facts(rows[c.Row()], c.String()+" "+strings.Join(names(slices.Collect(marks.All())), ""))
		}
	}
	return lines(rows[:]...)
}

// modeButtons switch the ways of using the block.
func (k keypad) modeButtons() []discord.Button {
	return []discord.Button{
		ticked(k.digitFirst, k.to(digitFirstKey, k.Say("button.digit_first"), func(p *Pad) {
			p.digitFirst, p.highlight, p.area, p.spot = !p.digitFirst, 0, 0, 0
		})),
		ticked(k.stay, k.to(stayKey, k.Say("button.stay"), func(p *Pad) { p.stay = !p.stay })),
		disabledIf(k.digitFirst, ticked(k.highlight != 0 && !k.digitFirst, k.to(highlightKey, k.Say("button.highlight"), func(p *Pad) { p.choosing = true }))),
	}
}

// lookButtons choose text or pictures, and light or dark ones, for all of the player's own messages.
// A board with shapes is always a light picture.
func (k keypad) lookButtons() []discord.Button {
	style, theme := PadPreferences{k.Pad, k.Own}, PadPreferences{k.Pad, k.Own}
	style.Style, theme.Dark = game.Picture, !k.Own.Dark
	if k.pictures() {
		style.Style = game.Text
	}
	return []discord.Button{
		disabledIf(!k.Files || k.shaped, ticked(k.pictures(), button(k.Say("button.picture"), "pad-prefer", k.g.ID, &style))),
		disabledIf(!k.Files || k.shaped, ticked(k.Own.Dark, button(k.Say("button.dark"), "pad-prefer", k.g.ID, &theme))),
	}
}
