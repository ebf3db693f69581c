package sudoku

import "slices"

// This file gathers rows into grids. It decides where a grid ends before it
// reads it, so that a broken one takes no row from the next.

// lookahead is how many lines of rows are enough to tell where the first grid ends.
const lookahead = 48

// firstBlock returns the rows of the first grid in queue, whole or broken, and
// the lines that come after them.
func firstBlock(queue []textRow) (block, rest []textRow) {
	rows := withoutRules(queue)
	if len(rows) == 0 {
		return nil, nil
	}
	block = rows[:blockLength(rows)]
	switch last := len(block) - 1; {
	case countFunc(block, textRow.nearlyNine) < 2, last >= 9 && misfit(block[0]):
		block = block[:1]
	case last >= 9 && misfit(block[last]):
		block = block[:last]
	}
	// A line with three rows is never split, as they stand or fall together.
	next := slices.IndexFunc(queue, func(r textRow) bool { return r.line > block[len(block)-1].line })
	if next < 0 {
		return block, nil
	}
	return block, queue[next:]
}

func misfit(r textRow) bool { return r.doubtful || !r.nearlyNine() }

func countFunc(rows []textRow, match func(textRow) bool) (n int) {
	for _, r := range rows {
		if match(r) {
			n++
		}
	}
	return n
}

// commonBlank returns the blank of most of the first nine rows that have digits.
func commonBlank(rows []textRow) (blank rune) {
	votes := make(map[rune]int)
	voters := 0
	for _, r := range rows {
		if r.isEmpty() || misfit(r) {
			continue
		}
		if r.blank != 0 {
			if votes[r.blank]++; votes[r.blank] > votes[blank] {
				blank = r.blank
			}
		}
		if voters++; voters == 9 {
			break
		}
	}
	return blank
}

// withoutRules turns the lines that are rules in the first grid into gaps.
func withoutRules(queue []textRow) []textRow {
	blank := commonBlank(queue)
	// Empty rows of a spreadsheet are spacers where nine rows do without them.
	first := slices.IndexFunc(queue, func(r textRow) bool { return !r.isEmpty() && !misfit(r) })
	spacers := blank == emptyField && first+9 <= len(queue) &&
		!slices.ContainsFunc(queue[first+1:first+9], func(r textRow) bool { return r.isEmpty() || r.gap > ruleWeight })
	rows := make([]textRow, 0, len(queue))
	gap, titled := 0, false
	for _, r := range queue {
		gap, titled = gap+r.gap, titled || r.titled
		if r.isEmpty() && !r.usualBlank() && (r.blank != blank || spacers || !r.nearlyNine()) {
			gap += ruleWeight
			continue
		}
		r.gap, r.titled, gap, titled = gap, titled, 0, false
		rows = append(rows, r)
	}
	return rows
}

// paragraph returns how many of rows follow the first with no gap, counting it.
func paragraph(rows []textRow) int {
	n := 1
	for n < len(rows) && rows[n].gap == 0 {
		n++
	}
	return n
}

// blockLength returns how many rows belong to the first grid. Paragraphs are
// joined for as long as that brings it nearer to nine rows.
func blockLength(rows []textRow) int {
	n := paragraph(rows)
	if n >= 14 {
		return packedLength(rows[:n])
	}
	want, gap, last := 9, 0, n
	if isColumnHeader(rows[0].cells) && n < 9 {
		want++
	}
	for n < len(rows) {
		next, size := rows[n], paragraph(rows[n:])
		switch {
		case size >= 9, distance(n+size, want) >= distance(n, want):
			return n
		case next.titled && n+size >= want, next.doubtful && size == 1 && n < want-1:
			return n
		case gap > 0 && next.gap > gap && size == last && (size == 3 || n > 3):
			return n
		case n == 1 && misfit(rows[0]):
			return n
		}
		n, gap, last = n+size, max(gap, next.gap), size
	}
	return n
}

// packedLength is blockLength for grids with nothing between them. A row that
// is missing or extra shows only as clashes, from that grid on.
func packedLength(rows []textRow) int {
	sound := func(start int) bool {
		if start+9 > len(rows) {
			return false
		}
		found := readBlock(rows[start : start+9])
		return found.err == nil && !clashes(found.givens[:])
	}
	if misfit(rows[0]) && sound(1) {
		return 1
	}
	if sound(9) || sound(0) && len(rows) != 17 && !sound(8) && !sound(10) {
		return 9
	}
	for _, n := range []int{8, 10} {
		if sound(n) {
			return n
		}
	}
	return 9
}

// readBlock reads rows as one grid.
func readBlock(rows []textRow) reading {
	line := rows[0].line
	if len(rows) > 1 && isHeader(rows[0]) && (len(rows) == 10 || rows[0].label == 0 && len(rows[1].cells) > 9 || rows[1].label != rows[0].label && rows[0].label == 0) {
		rows = rows[1:]
	}
	if len(rows) == 10 && isHeader(rows[9]) && rows[9].label != rows[8].label && rows[9].label == 0 {
		rows = rows[:9]
	}
	rows = trimColumns(rows)
	blank := commonBlank(rows)
	var cells []Digit
	var label byte
	labelled := countFunc(rows, func(r textRow) bool { return r.label != 0 }) == 9
	for i, r := range rows {
		fault := ParseError{Line: r.line}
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
	if len(cells) == 81 && len(rows) != 9 {
		return failed(ParseError{Problem: Ambiguous}).at(line)
	}
	return readingOf(cells).at(line)
}

// isHeader reports whether r may be the labels of the columns, with or without
// an empty corner.
func isHeader(r textRow) bool {
	return isColumnHeader(r.cells) || len(r.cells) == 10 && r.cells[0] == 0 && isColumnHeader(r.cells[1:])
}

// trimColumns drops a column at either side that numbers the rows or is empty.
func trimColumns(rows []textRow) []textRow {
	if countFunc(rows, func(r textRow) bool { return len(r.cells) > 9 }) < 5 {
		return rows
	}
	numbers := func(side func(textRow) Digit) bool {
		for i, r := range rows {
			if side(r) != side(rows[0])+Digit(i) && len(rows) == 9 || side(rows[0]) > 1 || i > 0 && side(r) <= side(rows[i-1]) {
				return false
			}
		}
		return true
	}
	empty := func(side func(textRow) Digit) bool {
		return countFunc(rows, func(r textRow) bool { return side(r) == 0 && r.blank == emptyField }) == len(rows)
	}
	left := func(r textRow) Digit { return r.cells[0] }
	right := func(r textRow) Digit { return r.cells[len(r.cells)-1] }
	from, to := 0, 0
	switch {
	case numbers(left) && numbers(right):
		from, to = 1, 1
	case numbers(left), empty(left) && !empty(right):
		from = 1
	case numbers(right), empty(right) && !empty(left):
		to = 1
	}
	rows = slices.Clone(rows)
	for i, r := range rows {
		if len(r.cells) > 2 {
			rows[i].cells = r.cells[from : len(r.cells)-to]
		}
	}
	return rows
}
