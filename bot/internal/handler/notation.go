package handler

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A cell is "c5", "r3c5" or "3 5", and any punctuation may separate. Each item
// must end where a digit does not follow, so that a slip is never read as
// another move.
const (
	gap      = "[\\s\\pZ\\pP\\p{Cf}=>→|+`]"
	cellForm = `(?i:r` + gap + `*([1-9])` + gap + `*c|([a-i])|([1-9]))` + gap + `*([1-9])`
	itemEnd  = `(?:$|[^0-9])`
)

// An item's groups are the item itself; its row as in "r3", "c" or "3"; its column; and its digits.
var (
	leadingGaps = regexp.MustCompile(`^` + gap + `*`)
	cellItem    = regexp.MustCompile(`^(` + cellForm + `())` + itemEnd)
	moveItem    = regexp.MustCompile(`^(` + cellForm + gap + `*([1-9]))` + itemEnd)
	noteItem    = regexp.MustCompile(`^(` + cellForm + gap + `*([1-9]+))` + itemEnd)
	// After a lettered cell, marks may be spaced out: "C5 1 2 7".
	spacedMark = regexp.MustCompile(`^(` + gap + `+([1-9]))` + itemEnd)
)

type item struct {
	cell   sudoku.Cell
	digits []sudoku.Digit
}

// scan reads items of one form from the start of text, and returns what is left.
func scan(text string, form *regexp.Regexp) (items []item, rest string) {
	rest = norm.NFKC.String(text) // NFKC folds full-width forms.
	for {
		rest = rest[len(leadingGaps.FindString(rest)):]
		m := form.FindStringSubmatch(rest)
		if m == nil {
			return items, rest
		}
		rest = rest[len(m[1]):]
		rowName, numbered, digits := strings.ToLower(m[2]+m[3]+m[4]), m[4] != "", m[6]
		if form == noteItem && !numbered && len(digits) == 1 {
			for more := spacedMark.FindStringSubmatch(rest); more != nil; more = spacedMark.FindStringSubmatch(rest) {
				digits, rest = digits+more[2], rest[len(more[1]):]
			}
		}
		it := item{cell: sudoku.CellAt(strings.Index("123456789abcdefghi", rowName)%9, int(m[5][0]-'1'))}
		for _, d := range digits {
			it.digits = append(it.digits, sudoku.Digit(d-'0'))
		}
		items = append(items, it)
	}
}

// readItems reads the whole of text as items of one form, or complains of the first that is not.
func readItems(text string, form *regexp.Regexp, complaint string) ([]item, error) {
	items, rest := scan(text, form)
	switch {
	case len(items) == 0:
		return nil, view.Unreadable(complaint, text)
	case rest != "":
		return nil, view.Unreadable(complaint, rest)
	}
	return items, nil
}

// movesOf returns a move for each item. One without a digit erases its cell.
func movesOf(items []item) (moves []game.Move) {
	for _, it := range items {
		m := game.Move{Cell: it.cell}
		if len(it.digits) > 0 {
			m.Digit = it.digits[0]
		}
		moves = append(moves, m)
	}
	return moves
}

// readMoves reads "C5 7", "c57", "r3c5=7", "3 5 7" or "357", once or several times.
func readMoves(text string) ([]game.Move, error) {
	items, err := readItems(text, moveItem, "notation.moves")
	return movesOf(items), err
}

// readErasures reads cells as the moves that erase them.
func readErasures(text string) ([]game.Move, error) {
	items, err := readItems(text, cellItem, "notation.cells")
	return movesOf(items), err
}

// readCell reads exactly one cell.
func readCell(text string) (sudoku.Cell, error) {
	items, err := readItems(text, cellItem, "notation.cell")
	if err != nil || len(items) != 1 {
		return 0, view.Unreadable("notation.cell", text)
	}
	return items[0].cell, nil
}

// readNotes reads pencil marks to toggle, as in "C5 127", or "all" for every candidate.
func readNotes(text string) (game.Action, error) {
	if strings.EqualFold(strings.TrimSpace(norm.NFKC.String(text)), "all") {
		return game.FillNotes{}, nil
	}
	items, err := readItems(text, noteItem, "notation.notes")
	var note game.Note
	for _, it := range items {
		note = append(note, game.Marks{Cell: it.cell, Toggle: sudoku.DigitsOf(it.digits...)})
	}
	return note, err
}
