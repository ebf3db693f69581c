package view

import (
	"bytes"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// PadMore is the pad's second page: the marks of the whole board, and the tools that the first has no room for.
func (p Painter) PadMore(g *game.Game, user game.User, state Pad) discord.Message {
	k := p.keypad(g, user, state)
	if g.Late(p.Now) {
		return k.ended()
	}
	var otherDay []discord.Button
	if g.Mode == game.Daily {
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
