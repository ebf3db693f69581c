package view

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// wordsPageSize leaves room in a message's 2,000 characters for the page's number.
const wordsPageSize = 1970

// InWords puts all that a board shows into words. Many clues or marks take several pages.
func (p Painter) InWords(g *game.Game, page int) discord.Message {
	entries := game.MovesOf(g.Entries())
	text := []string{
		p.heading(g),
		explain.BoardOf(p.Language, g.Rules, g.Board()),
		lines(p.clues(g.Rules, nil)...),
		when(len(entries) > 0, p.Say("board.entries", "Moves", list(p.Language, MoveNames(entries)))),
		p.digitsInWords("board.notes", "board.marks", g.Notes()),
		p.digitsInWords("board.ruled_out", "board.not", g.RuledOut()),
	}
	for _, e := range g.Log {
		text = append(text, p.event(g, e))
	}
	return message(p.turnTo(page, "", paginate(lines(text...), wordsPageSize), func(label string, n int) discord.Button {
		return button(label, "words", g.ID, n)
	}))
}

// digitsInWords lists some digits of each cell, in a line for each row that has any. It is "" if none has.
func (p Painter) digitsInWords(heading, item string, digits [sudoku.NumCells]sudoku.Digits) string {
	var rows [9]string
	for c := range sudoku.NumCells {
		if digits[c] != 0 {
			spaced := strings.Join(names(slices.Collect(digits[c].All())), " ") // Or they are read as one number.
			rows[c.Row()] = joined(p.Say("comma"), []string{rows[c.Row()], p.Say(item, "Cell", c.String(), "Digits", spaced)})
		}
	}
	return when(rows != [9]string{}, p.Say(heading, "Notes", lines(rows[:]...)))
}
