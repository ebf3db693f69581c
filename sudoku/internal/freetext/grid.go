package freetext

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// readBlock reads rows as one grid.
func readBlock(rows []row) puzzle.Puzzle {
	line := rows[0].line
	rows = trimColumns(trimRows(rows))
	blank := commonBlank(rows)
	labelled := countFunc(rows, func(r row) bool { return r.label != 0 }) > 4
	cells := make([]uint8, 0, puzzle.Size)
	var label byte
	for i, r := range rows {
		var fault puzzle.Error
		switch {
		case r.stray != 0:
			fault.Problem, fault.Symbol = puzzle.StraySymbol, r.stray
		case len(rows) != 9:
		case len(r.cells) != 9:
			fault.Problem, fault.Row, fault.Count = puzzle.WrongRowLength, i, len(r.cells)
		case !r.usualBlank() && r.blank != blank:
			fault.Problem, fault.Symbol = puzzle.StraySymbol, r.blank
		case labelled && !labelFollows(r.label, label):
			fault.Problem = puzzle.Ambiguous
		}
		if fault.Problem != 0 {
			return puzzle.Broken(fault).At(r.line)
		}
		cells, label = append(cells, r.cells...), r.label
	}
	// Three rows on a line that clash may be three grids side by side.
	if len(cells) == puzzle.Size && (len(rows) != 9 || rows[0].inBand && puzzle.Grid(cells).Clashes()) {
		return broken(puzzle.Ambiguous).At(line)
	}
	if len(rows) == 9 && opensWithHeader(cells, rows[1].gap > rows[2].gap || rows[0].blank == '0' && blank != '0') {
		cells = cells[9:]
	}
	return puzzle.Of(cells).At(line)
}

// opensWithHeader reports whether the first nine of 81 cells are the columns'
// labels, above a grid that lacks a row. They are if they clash more often than a
// typo would, or if they are set apart and the grid lacks a single solution.
func opensWithHeader(cells []uint8, setApart bool) bool {
	if !isColumnHeader(cells[:9]) {
		return false
	}
	clashes := 0
	for c, d := range cells[9:] {
		if box := c % 9 / 3 * 3; d != 0 && (d == cells[c%9] || c < 18 && slices.Contains(cells[box:box+3], d)) {
			clashes++
		}
	}
	return clashes > 1 || setApart && !hasOneSolution(cells)
}

// trimRows drops from more than nine rows a header, and a spreadsheet's empty
// rows if they are all at one end.
func trimRows(rows []row) []row {
	spacer := func(r row) bool { return r.isEmpty() && r.blank == emptyField }
	for len(rows) > 9 {
		switch first, last := rows[0], rows[len(rows)-1]; {
		case first.isHeader() && len(rows) == 10, spacer(first) && !spacer(last):
			rows = rows[1:]
		case spacer(last) && !spacer(first):
			rows = rows[:len(rows)-1]
		default:
			return rows
		}
	}
	return rows
}

// trimColumns drops a column at either side that numbers the rows or is empty.
func trimColumns(rows []row) []row {
	if countFunc(rows, func(r row) bool { return len(r.cells) > 9 }) < 5 {
		return rows
	}
	// A full row does not show whether a delimiter at its end opened a field.
	isFull := func(r row) bool { return len(r.cells) == 9 && r.blank == 0 }
	edge := func(cell func(row) uint8) (numbered, empty bool) {
		numbered, empty = cell(rows[0]) <= 1, true
		for i, r := range rows {
			numbered = numbered && (i == 0 || cell(r) > cell(rows[i-1]))
			empty = empty && (isFull(r) || cell(r) == 0 && r.blank == emptyField)
		}
		return numbered, empty
	}
	leftNumbered, leftEmpty := edge(func(r row) uint8 { return r.cells[0] })
	rightNumbered, rightEmpty := edge(func(r row) uint8 { return r.cells[len(r.cells)-1] })
	left, right := 0, 0
	switch {
	case leftNumbered && rightNumbered:
		left, right = 1, 1
	case leftNumbered, leftEmpty && !rightEmpty:
		left = 1
	case rightNumbered, rightEmpty && !leftEmpty:
		right = 1
	}
	rows = slices.Clone(rows)
	for i, r := range rows {
		if len(r.cells) > 2 && (leftNumbered || !isFull(r)) {
			rows[i].cells = r.cells[left : len(r.cells)-right]
		}
	}
	return rows
}
