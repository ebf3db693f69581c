package view

import (
	"bytes"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// to returns a button that changes the pad's state.
func (k keypad) to(label string, change func(*Pad)) discord.Button {
	next := k.Pad
	next.Choosing = false
	change(&next)
	return button(label, "pad", k.g.ID, next)
}

// act returns a button that does an action.
func (k keypad) act(label string, a game.Action) discord.Button {
	return button(label, "pad-act", k.g.ID, PadAct{k.Pad, a})
}

// block returns the buttons that choose an area, a cell or a digit. Every digit is always offered, so the pad gives nothing away.
func (k keypad) block() []discord.Row {
	if k.Choosing {
		return k.digitKeys(func(d sudoku.Digit) discord.Button {
			if k.Highlight == d && !k.DigitFirst {
				return ticked(true, k.to(d.String(), func(p *Pad) { p.Highlight = 0 }))
			}
			return k.to(d.String(), func(p *Pad) { p.Highlight = d })
		})
	}
	return k.keys(k.g.Board(), k.choiceButton, func(d sudoku.Digit) discord.Button { return k.writeButton(d.String(), d) })
}

// choiceButton selects an area or a cell or, with the digit chosen first, writes that digit in the cell.
func (k keypad) choiceButton(label string, to Picker) discord.Button {
	k.Picker = to
	b := k.to(label, func(*Pad) {})
	if k.Spot == 0 {
		return b
	}
	if k.DigitFirst {
		b = k.writeButton(label, k.Highlight)
	}
	if !k.DigitFirst || !k.Pencil { // In pencil, only a tick stands out.
		b.Style = k.style(k.g.Board())
	}
	return disabledIf(b.Disabled || k.g.Givens[k.cell()] != 0, b)
}

// writeButton places a digit in the selected cell or, in pencil, toggles its mark.
func (k keypad) writeButton(label string, d sudoku.Digit) discord.Button {
	c := k.cell()
	if !k.Pencil {
		return k.act(label, game.Enter{Moves: []game.Move{{Cell: c, Digit: d}}, Seen: k.Seen})
	}
	marks, shown := game.Marks{Cell: c, Add: sudoku.DigitsOf(d)}, k.g.Notes()[c].Has(d) // A mark that a placed digit hides gets no tick.
	if shown {
		marks.Add, marks.Remove = 0, marks.Add
	}
	return disabledIf(k.g.Board()[c] != 0, ticked(shown, k.act(label, game.Note{marks})))
}

// withTools adds two rows of tools below the block. A phone fits four buttons to a row.
// Each keeps its place, and is disabled where it does not apply.
func (k keypad) withTools(block []discord.Row) []discord.Row {
	id := k.g.ID
	undo := k.act(k.Say("button.undo"), game.Undo{}) // Always on: a pad is not redrawn by a typed move.
	pencil := ticked(k.Pencil, k.to(k.Say("button.pencil"), func(p *Pad) { p.Pencil, p.Drafted = !p.Pencil, false }))
	hint, more := button(k.Say("button.hint"), "hint", id, nil), button(k.Say("button.more"), "pad-more", id, k.Pad)
	if !hasOwnRules(k.g.Design) {
		return append(block, row(k.backButton(), k.eraser(), undo, pencil), row(k.redoButton(), hint, k.checkButton(), more))
	}
	// A variant's picture leaves a phone room for four rows. So three tools stand beside the block, and two under More.
	block = append(block, make([]discord.Row, 3-len(block))...)
	for i, tool := range [...]discord.Button{k.backButton(), k.eraser(), undo} {
		block[i].Buttons = append(block[i].Buttons, tool)
	}
	return append(block, row(pencil, hint, k.rulesButton(k.g.Design, id, game.Paste{}), more))
}

func (k keypad) redoButton() discord.Button {
	return disabledIf(k.g.Player(k.g.Seat(k.User.ID)).Redo == 0, k.act(k.Say("button.redo"), game.Redo{}))
}

func (k keypad) checkButton() discord.Button {
	return button(k.Say("button.check"), "check", k.g.ID, nil)
}

// backButton takes back the last choice: of a cell, of a box, or of the digit that came first.
func (k keypad) backButton() discord.Button {
	atStart := k.Area == 0 && !k.Choosing
	if k.DigitFirst {
		atStart = k.Choosing
	}
	return disabledIf(atStart, k.to(k.Say("button.back"), func(p *Pad) {
		switch {
		case k.Choosing:
		case p.Area != 0:
			p.Picker = p.back()
		default:
			p.Highlight = 0
		}
	}))
}

// eraser clears the selected cell's entry or, if it has none, its pencil marks.
func (k keypad) eraser() discord.Button {
	label := k.Say("button.erase")
	if k.Spot != 0 {
		if q := k.g.Squares[k.cell()]; q.Digit != 0 {
			return k.act(label, game.Enter{Moves: []game.Move{{Cell: k.cell()}}, Seen: k.Seen})
		} else if q.Pencil != (game.Pencil{}) {
			return k.act(label, game.Note{{Cell: k.cell(), Clear: true, Seen: k.Seen}})
		}
	}
	return disabledIf(true, k.to(label, func(*Pad) {}))
}

// PadMore is the pad's second page: the marks of the whole board, and the tools that the first has no room for.
func (p Painter) PadMore(g *game.Game, state Pad) discord.Message {
	k := p.keypad(g, state)
	if g.Late(p.Now) {
		return k.ended()
	}
	return k.allMarks(
		row(
			k.to(k.Say("button.back"), func(*Pad) {}),
			button(k.Say("button.type"), "pad-type", g.ID, k.Pad),
			k.act(k.Say("button.fill"), game.FillNotes{Seen: k.Seen}),
		),
		when(hasOwnRules(g.Design), row(k.redoButton(), k.checkButton())),
		row(k.modeButtons()...),
		row(append(k.lookButtons(), when(g.Mode.Dated(), k.otherDay(g)))...),
		row(k.openBoard(g), k.historyButton(g), button(k.Say("button.game_menu"), "more", g.ID, nil)),
	)
}

// allMarks shows every pencil mark: as a large picture or, without Attach Files, as a list below the board.
func (k keypad) allMarks(rows ...discord.Row) discord.Message {
	v := viewOf(k.g)
	var png bytes.Buffer
	if k.Files && render.FigurePNG(&png, render.Figure{Rules: v.Rules, Givens: v.Givens, Entries: v.Entries, Candidates: v.Notes, Theme: k.theme()}) == nil {
		m := message(k.status(), rows...)
		alt := lines(explain.BoardOf(k.Language, v.Rules, k.g.Board()), marksByRow(v.Notes, v.Rules.Cells()))
		m.File = &discord.File{Name: "marks.png", Description: prefix(alt, maxAltText), Data: png.Bytes()}
		return m
	}
	return k.paint(k.status(), v, marksByRow(v.Notes, v.Rules.Cells()), rows...)
}

// maxAltText is the most characters that Discord allows in a picture's description.
const maxAltText = 1024

// modeButtons switch the ways of using the block.
func (k keypad) modeButtons() []discord.Button {
	return []discord.Button{
		ticked(k.DigitFirst, k.to(k.Say("button.digit_first"), func(p *Pad) {
			p.DigitFirst, p.Highlight, p.Area, p.Spot = !p.DigitFirst, 0, 0, 0
		})),
		ticked(k.Stay, k.to(k.Say("button.stay"), func(p *Pad) { p.Stay = !p.Stay })),
		disabledIf(k.DigitFirst, ticked(k.Highlight != 0 && !k.DigitFirst, k.to(k.Say("button.highlight"), func(p *Pad) { p.Choosing = true }))),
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
		disabledIf(!k.Files || k.shaped, ticked(k.pictures(), button(k.Say("button.picture"), "pad-prefer", k.g.ID, style))),
		disabledIf(!k.Files || k.shaped, ticked(k.Own.Dark, button(k.Say("button.dark"), "pad-prefer", k.g.ID, theme))),
	}
}
