// Package view turns a game, a hint or a refusal into a Discord message.
//
// Every view is a pure function, and most are methods of a [Painter]. The package
// also owns the custom IDs of its buttons, which package handler asks it to decode.
package view

import (
	"bytes"
	"cmp"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A Painter makes messages in one language, for one place.
type Painter struct {
	locale.Language
	Style game.Style
	Files bool // Without Attach Files a picture falls back to text.
	Now   time.Time
	Zone  game.Zone // Where the days turn.
	User  game.User // The player who is being answered, if any.
	// Own is set for a player's private messages. It goes before the style of the server and of the game.
	Own game.Preferences
	// starterDecides says that a game's messages are in the language of whoever started it.
	starterDecides bool
	// bySetter says that the puzzle has rules that only its setter's solution shows.
	bySetter bool
	// shaped says that the board has shapes, which only a picture shows.
	shaped bool
	// TouchBoard says that the operator serves the touch board, so boards and pads offer it.
	TouchBoard bool
}

// ForChannel returns a painter of a server's public messages. Their language is the one
// that its managers chose, or else Discord's for the server. But Discord says en-US for
// every server that is no Community, and there a game is in the language of whoever started it.
func (p Painter) ForChannel(s game.Settings, discordLocale string) Painter {
	p.Language, _ = locale.Match(cmp.Or(s.Language, discordLocale))
	p.starterDecides = s.Language == "" && discordLocale == "en-US"
	p.Style, p.Zone = s.Style, s.Zone
	return p
}

// Text returns a message of words alone.
func Text(content string) discord.Message { return message(content) }

// message makes the custom IDs of its rows differ, so two buttons may lead to the same place.
func message(content string, rows ...discord.Row) discord.Message {
	used := make([]string, 0, 25)
	for _, r := range rows {
		for i := range r.Buttons {
			id := &r.Buttons[i].CustomID
			for slices.Contains(used, *id) {
				*id += repeatMark
			}
			used = append(used, *id)
		}
	}
	return discord.Message{Content: content, Rows: rows}
}

// in returns a painter with the style and the language that suit g.
func (p Painter) in(g *game.Game) Painter {
	p.Style, p.bySetter = cmp.Or(g.Choices.Style, p.Style), g.BySetter
	if p.starterDecides {
		p.Language, _ = locale.Match(g.Language)
	}
	return p.under(g.Rules)
}

// under returns a painter of boards with some rules.
func (p Painter) under(r sudoku.Rules) Painter {
	p.shaped = r != sudoku.Rules{} && len(r.Shapes()) > 0
	return p
}

func (p Painter) pictures() bool {
	return p.Files && (p.shaped || cmp.Or(p.Own.Style, p.Style) == game.Picture)
}

// theme returns the colours of p's pictures.
func (p Painter) theme() render.Theme {
	if p.Own.Dark {
		return render.Dark
	}
	return render.Light
}

// paint returns a message with a board between two texts. A picture comes after both.
func (p Painter) paint(above string, v render.View, below string, rows ...discord.Row) discord.Message {
	var png bytes.Buffer
	p, v.Theme = p.under(v.Rules), p.theme()
	if !p.pictures() || render.PNG(&png, v) != nil {
		return message(p.asText(above, v, below), rows...)
	}
	m := message(lines(above, below), rows...)
	m.File = &discord.File{Name: "board.png", Description: explain.BoardOf(p.Language, v.Rules, game.Overlay(v.Givens, v.Entries)), Data: png.Bytes()}
	return m
}

// marksAround returns the pencil marks of the area around a cell, which a picture has no need of.
func (p Painter) marksAround(v render.View, c sudoku.Cell) string {
	if p.pictures() {
		return ""
	}
	return fenced(render.NotesOf(v, Picker{}.on(v.Rules.Size()).at(c).cells()))
}

// viewOf returns g as it stands, with its last move.
func viewOf(g *game.Game) render.View {
	v := render.View{Rules: g.Rules, Givens: g.Givens, Entries: g.Entries(), Notes: g.Notes()}
	if n := len(g.Log); n > 0 {
		v.Last = lastCells(g.Log[n-1])
	}
	return v
}

// solutionOf returns a puzzle with its solution filled in.
func solutionOf(p *game.Puzzle) render.View {
	return render.View{Rules: p.Rules, Givens: p.Givens, Entries: game.Without(p.Solution, p.Givens)}
}

// lastCells returns the cells that a board shows as its last move: none, if an event changed many.
func lastCells(e game.Event) []sudoku.Cell {
	if e.Brief().More > 0 {
		return nil
	}
	return e.Cells()
}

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
		return message(p.asText(words, v, lines(d.marks, legend, when(d.markEntries, small(p.Say("offer.entries"))))), rows...)
	}
	m := message(lines(words, when(p.Own.Style == game.Text, d.marks)), rows...)
	m.File = &discord.File{Name: "step.png", Description: explain.AltText(p.Language, f), Data: png.Bytes()}
	return m
}
