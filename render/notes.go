package render

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku"
)

// Notes returns the pencil marks of a box, from 0 in reading order, as [NotesOf] does.
func Notes(v View, box int) string {
	if box < 0 || box > 8 {
		return ""
	}
	return NotesOf(v, v.Rules.CellsOf(sudoku.Box.House(box)))
}

// NotesOf returns the pencil marks of some cells as a table with coordinates, at most
// 26 columns wide and with no final newline. A filled cell shows as =4, and an empty
// one without marks as a dot. Marks that do not fit their cell run on below it.
func NotesOf(v View, cells []sudoku.Cell) string {
	var rows, columns sudoku.Digits // Counted from 1.
	for _, c := range cells {
		if v.Rules.Has(c) {
			rows, columns = rows|2<<c.Row(), columns|2<<c.Column()
		}
	}
	if rows == 0 {
		return ""
	}
	squares, width := v.squares(), min(7, 25/columns.Len()-1)
	var lines []string
	addRow := func(label, wall string, text func(column int) string) {
		var texts []string
		for column := range columns.All() {
			texts = append(texts, text(int(column)-1))
		}
		for ; label != " " || strings.Join(texts, "") != ""; label = " " {
			parts := make([]string, len(texts))
			for i, t := range texts {
				n := len(t)
				if n > width {
					n = min(width, 5)
				}
				parts[i], texts[i] = strings.Repeat(" ", (width-n)/2)+t[:n]+strings.Repeat(" ", (width-n+1)/2), t[n:]
			}
			lines = append(lines, strings.TrimRight(label+" "+strings.Join(parts, wall), " "))
		}
	}
	addRow(" ", " ", func(column int) string { return sudoku.Digit(column + 1).String() })
	for row := range rows.All() {
		addRow(string('A'+rune(row-1)), "|", func(column int) string {
			if c := sudoku.CellAt(int(row)-1, column); slices.Contains(cells, c) {
				return squares[c].noteText()
			}
			return ""
		})
	}
	return strings.Join(lines, "\n")
}

func (s square) noteText() string {
	switch {
	case s.digit != 0:
		return "=" + s.digit.String()
	case s.notes == 0:
		return "."
	}
	return s.notes.String()
}
