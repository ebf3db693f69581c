package view

import (
	"bytes"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A diagram is a board with some reasoning on it, which can be shown as a picture or as text.
type diagram struct {
	figure render.Figure
	cells  []sudoku.Cell // Those that a text board marks.
	marks  string        // The candidates that matter, in words.
	// markEntries has a text board tell entries from givens, where the reasoning rests on that.
	markEntries bool
}

// illustrate returns a message with words and their diagram. Candidates cannot be read from
// a text board, so a diagram that has them is a picture in any style, wherever files are allowed.
// They are listed as well for a player who has asked for text.
func (p Painter) illustrate(words string, d diagram, rows ...discord.Row) discord.Message {
	f := d.figure
	p, f.Theme = p.under(f.Rules), p.theme()
	var png bytes.Buffer
	wanted := p.pictures() || p.Files && f.Candidates != [sudoku.NumCells]sudoku.Digits{}
	if !wanted || render.FigurePNG(&png, f) != nil {
		v := render.View{Rules: f.Rules, Givens: f.Givens, Entries: game.Overlay(f.Entries, f.Placed), Marked: d.cells, MarkEntries: d.markEntries}
		var legend string
		if len(d.cells) > 1 && len(d.cells) == f.Placed.Filled() {
			legend = small(p.Say("legend.placed"))
		} else if len(d.cells) > 0 {
			legend = small(p.Say("legend.step"))
		}
		if d.markEntries {
			legend = lines(legend, small(p.Say("offer.entries")))
		}
		return message(p.asText(words, v, lines(d.marks, legend)), rows...)
	}
	if p.Own.Style == game.Text {
		words = lines(words, d.marks)
	}
	m := message(words, rows...)
	m.File = &discord.File{Name: "step.png", Description: explain.AltText(p.Language, f), Data: png.Bytes()}
	return m
}

// marksOf lists the candidates that a figure shows in some cells, a line for each row.
func marksOf(f *render.Figure, cells []sudoku.Cell) string {
	var v render.View
	for _, c := range cells {
		v.Notes[c] = f.Candidates[c]
	}
	return marksByRow(&v)
}
