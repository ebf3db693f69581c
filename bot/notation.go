package bot

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A cell is "c5", "r3c5" or "3 5", and any punctuation may separate. Each item
// must end where a digit does not follow, so that a slip is never read as
// another move.
const (
	gap      = "[\\s\\pZ\\pP\\p{Cf}=>→|+`]"
	cellForm = `(?:r` + gap + `*([1-9])` + gap + `*c|([a-i])|([1-9]))` + gap + `*([1-9])`
	itemEnd  = `(?:$|[^0-9])`
)

var (
	leadingGaps = regexp.MustCompile(`^` + gap + `*`)
	cellItem    = regexp.MustCompile(`^` + cellForm + `()` + itemEnd)
	moveItem    = regexp.MustCompile(`^` + cellForm + gap + `*([1-9])` + itemEnd)
	noteItem    = regexp.MustCompile(`^` + cellForm + gap + `*([1-9]+)` + itemEnd)
	// After a lettered cell, marks may be spaced out: "C5 1 2 7".
	spacedMark = regexp.MustCompile(`^` + gap + `+([1-9])` + itemEnd)
)

type item struct {
	cell   sudoku.Cell
	digits []sudoku.Digit
}

// readItems reads the whole of text as items of one form, or complains of the first that is not.
func readItems(text string, form *regexp.Regexp, complaint string) (items []item, err error) {
	rest := strings.ToLower(norm.NFKC.String(text)) // NFKC folds full-width forms.
	for {
		if rest = rest[len(leadingGaps.FindString(rest)):]; rest == "" && len(items) > 0 {
			return items, nil
		}
		at := form.FindStringSubmatchIndex(rest)
		if at == nil {
			if len(items) == 0 {
				rest = text
			}
			return nil, complain(complaint, "Text", quote(rest))
		}
		group := func(n int) string { return rest[max(0, at[2*n]):max(0, at[2*n+1])] }
		rowName, digits, lettered := group(1)+group(3), group(5), group(3) == ""
		rowIndex := strings.Index("123456789", rowName)
		if rowName == "" {
			rowIndex = int(group(2)[0] - 'a')
		}
		it := item{cell: sudoku.CellAt(rowIndex, int(group(4)[0]-'1'))}
		rest = rest[at[11]:]
		for spaced := form == noteItem && lettered && len(digits) == 1; spaced; {
			if at = spacedMark.FindStringSubmatchIndex(rest); at == nil {
				break
			}
			digits, rest = digits+group(1), rest[at[3]:]
		}
		for _, d := range digits {
			it.digits = append(it.digits, sudoku.Digit(d-'0'))
		}
		items = append(items, it)
	}
}

// readMoves reads "C5 7", "c57", "r3c5=7", "3 5 7" or "357", once or several times.
func readMoves(text string) (moves []game.Move, err error) {
	items, err := readItems(text, moveItem, "notation.moves")
	for _, it := range items {
		moves = append(moves, game.Move{Cell: it.cell, Digit: it.digits[0]})
	}
	return moves, err
}

// readErasures reads cells as the moves that erase them.
func readErasures(text string) (moves []game.Move, err error) {
	items, err := readItems(text, cellItem, "notation.cells")
	for _, it := range items {
		moves = append(moves, game.Move{Cell: it.cell})
	}
	return moves, err
}

// readCell reads exactly one cell.
func readCell(text string) (sudoku.Cell, error) {
	items, err := readItems(text, cellItem, "notation.cell")
	if err != nil || len(items) != 1 {
		return 0, complain("notation.cell", "Text", quote(text))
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

// moveNames writes moves as "C5 = 7", or erasures as "C5". They read back as they are.
func moveNames(moves []game.Move) []string {
	all := make([]string, len(moves))
	for i, m := range moves {
		if all[i] = m.Cell.String(); m.Digit != 0 {
			all[i] += " = " + m.Digit.String()
		}
	}
	return all
}
