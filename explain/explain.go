// Package explain puts sudoku reasoning into words. Its text is plain, with one
// thought to a line. [Teach] and [Page] are for a reader who is shown pencil marks,
// and [Steps] for one who has only the board. [Draw] gives a step's pictures, and
// [Rules], [Clue] and [Breach] put a variant's rules into words.
package explain

import (
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Language is one in which steps can be explained.
type Language = locale.Language

// The languages. The Chinese sentences are model-written.
const (
	English            = locale.English
	SimplifiedChinese  = locale.SimplifiedChinese
	TraditionalChinese = locale.TraditionalChinese
)

// Name returns the name by which players know t.
func Name(l Language, t logic.Technique) string {
	return l.Say("technique." + string(t) + ".name")
}

// Describe explains t in two or three plain sentences.
func Describe(l Language, t logic.Technique) string {
	return l.Say("technique." + string(t) + ".about")
}

// House is [HouseOf] for the classic board.
func House(l Language, h sudoku.House) string { return HouseOf(l, sudoku.Rules{}, h) }

// HouseOf returns a name such as "row C". The board does not number its boxes, so one
// is named by its position, as in "the top-left box", or else by its first cell.
func HouseOf(l Language, r sudoku.Rules, h sudoku.House) string {
	first := r.CellsOf(h)[0]
	rows, columns := r.BoxSize()
	id := [...]string{
		sudoku.Row: "row", sudoku.Column: "column", sudoku.Box: "box",
		sudoku.Diagonal: "diagonal-" + strconv.Itoa(h.Index()+1), sudoku.Group: "group", sudoku.Region: "region",
	}[h.Kind()]
	if h.Kind() == sudoku.Box && rows == r.Size() {
		id = "irregular-box"
	} else if h.Kind() == sudoku.Box && r.Size() <= 3*rows {
		// Of two boxes across or down, the second has the name of the third.
		third := func(i, width int) int { return 2 * i / (r.Size() - width) }
		id += "-" + strconv.Itoa(3*third(first.Row(), rows)+third(first.Column(), columns)+1)
	}
	return l.Say("explain.house."+id, "Letter", first.String()[:1], "Number", first.String()[1:], "Cell", first.String())
}

// BoardOf returns g in words for a screen reader, a line a row: "Row A: 1, blank, ...".
func BoardOf(l Language, r sudoku.Rules, g sudoku.Grid) string {
	blank, comma := l.Say("explain.board.blank"), l.Say("explain.list.comma")
	rows := make([]string, r.Size())
	for i := range rows {
		cells := r.CellsOf(sudoku.Row.House(i))
		digits := each(cells, func(c sudoku.Cell) string {
			if g[c] == 0 {
				return blank
			}
			return g[c].String()
		})
		rows[i] = l.Say("explain.board.row", "Letter", cells[0].String()[:1], "Digits", strings.Join(digits, comma))
	}
	return strings.Join(rows, "\n")
}
