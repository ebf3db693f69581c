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

// A WordsPage is a page of the board in words, counted from 0.
type WordsPage int

func (w *WordsPage) code(c *codec) { number(c, w, anyCount) }

// InWords puts all that a board shows into words. Many clues or marks take several pages.
func (p Painter) InWords(g *game.Game, page WordsPage) discord.Message {
	text := []string{p.heading(g), explain.BoardOf(p.Language, g.Rules, g.Board())}
	for _, clue := range p.clues(g.Rules, nil) {
		text = append(text, paginate(clue)...)
	}
	if entries := game.MovesOf(g.Entries()); len(entries) > 0 {
		text = append(text, p.Say("board.entries", "Moves", list(p.Language, MoveNames(entries))))
	}
	text = append(text, p.digitsInWords("board.notes", "board.marks", g.Notes())...)
	text = append(text, p.digitsInWords("board.ruled_out", "board.not", g.RuledOut())...)
	for _, e := range g.Log {
		text = append(text, p.event(g, e))
	}

	pages := []string{""}
	for _, line := range text {
		if width(pages[len(pages)-1])+width(line) >= wordsPageSize {
			pages = append(pages, "")
		}
		pages[len(pages)-1] = lines(pages[len(pages)-1], line)
	}
	if len(pages) == 1 {
		return message(pages[0])
	}
	page %= WordsPage(len(pages))
	return message(lines(p.page(int(page)+1, len(pages)), pages[page]), row(button(p.Say("button.next"), "words", g.ID, new(page+1))))
}

// digitsInWords lists some digits of each cell, in a line for each row that has any. The first has a heading.
func (p Painter) digitsInWords(heading, item string, digits [sudoku.NumCells]sudoku.Digits) (text []string) {
	for r := range 9 {
		var items []string
		for _, c := range sudoku.Row.House(r).Cells() {
			if digits[c] != 0 {
				spaced := strings.Join(names(slices.Collect(digits[c].All())), " ") // Or they are read as one number.
				items = append(items, p.Say(item, "Cell", c.String(), "Digits", spaced))
			}
		}
		if items != nil {
			text = append(text, list(p.Language, items))
		}
	}
	if text != nil {
		text[0] = p.Say(heading, "Notes", text[0])
	}
	return text
}
