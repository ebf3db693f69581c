package sudoku

import "slices"

// readBlock reads rows as one grid.
func readBlock(rows []textRow) reading {
	line := rows[0].line
	rows = trimColumns(trimRows(rows))
	blank := commonBlank(rows)
	cells := make([]Digit, 0, NumCells)
	var label byte
	labelled := countFunc(rows, func(r textRow) bool { return r.label != 0 }) > 4
	for i, r := range rows {
		var fault ParseError
		switch {
		case r.stray != 0:
			fault.Problem, fault.Symbol = StraySymbol, r.stray
		case len(rows) != 9:
		case len(r.cells) != 9:
			fault.Problem, fault.Row, fault.Count = WrongRowLength, Row.House(i), len(r.cells)
		case !r.usualBlank() && r.blank != blank:
			fault.Problem, fault.Symbol = StraySymbol, r.blank
		case labelled && !labelFollows(r.label, label):
			fault.Problem = Ambiguous
		}
		if fault.Problem != 0 {
			return failed(fault).at(r.line)
		}
		cells, label = append(cells, r.cells...), r.label
	}
	sideBySide := rows[0].abreast && (len(rows) > 12 || len(cells) == 81 && clashes(cells))
	if len(cells) == 81 && len(rows) != 9 || sideBySide {
		return failed(ParseError{Problem: Ambiguous}).at(line)
	}
	// A header may also be set apart, by a rule or by a blank that the grid does not use.
	if len(rows) == 9 && opensWithHeader(cells, rows[1].gap > rows[2].gap || rows[0].blank == '0' && blank != '0') {
		cells = cells[9:]
	}
	return readingOf(cells).at(line)
}

// opensWithHeader reports whether the first nine of 81 cells are the labels of
// the columns. A row that only counts like them clashes once for a typo, not more.
func opensWithHeader(cells []Digit, apart bool) bool {
	if !isColumnHeader(cells[:9]) {
		return false
	}
	repeats := 0
	for c, d := range cells[9:] {
		if box := c % 9 / 3 * 3; d != 0 && (d == cells[c%9] || c < 18 && slices.Contains(cells[box:box+3], d)) {
			repeats++
		}
	}
	return repeats > 1 || apart && !isProper(cells)
}

// trimRows drops from more than nine rows a header, and a spreadsheet's empty
// rows if they are all at one end.
func trimRows(rows []textRow) []textRow {
	spacer := func(r textRow) bool { return r.isEmpty() && r.blank == emptyField }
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
func trimColumns(rows []textRow) []textRow {
	if countFunc(rows, func(r textRow) bool { return len(r.cells) > 9 }) < 5 {
		return rows
	}
	numbers := func(side func(textRow) Digit) bool {
		return side(rows[0]) <= 1 && slices.IsSortedFunc(rows, func(a, b textRow) int { return int(side(a)) - int(side(b)) }) &&
			len(slices.CompactFunc(slices.Clone(rows), func(a, b textRow) bool { return side(a) == side(b) })) == len(rows)
	}
	// A full row does not show whether a delimiter at its end opened a field.
	full := func(r textRow) bool { return len(r.cells) == 9 && r.blank == 0 }
	empty := func(side func(textRow) Digit) bool {
		return !slices.ContainsFunc(rows, func(r textRow) bool { return !full(r) && (side(r) != 0 || r.blank != emptyField) })
	}
	left := func(r textRow) Digit { return r.cells[0] }
	right := func(r textRow) Digit { return r.cells[len(r.cells)-1] }
	from, to, numbered := 0, 0, numbers(left)
	switch {
	case numbered && numbers(right):
		from, to = 1, 1
	case numbered, empty(left) && !empty(right):
		from = 1
	case numbers(right), empty(right) && !empty(left):
		to = 1
	}
	rows = slices.Clone(rows)
	for i, r := range rows {
		if len(r.cells) > 2 && (numbered || !full(r)) {
			rows[i].cells = r.cells[from : len(r.cells)-to]
		}
	}
	return rows
}
