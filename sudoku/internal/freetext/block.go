package freetext

import "slices"

// This file decides where a grid ends before it is read, so that a broken one
// takes no row from the next. A paragraph is a run of rows with no gap between them.

// firstBlock returns the rows of the first grid in queue, whole or broken, and the rows after them.
func firstBlock(queue []row) (block, rest []row) {
	rows := withoutRules(queue)
	if len(rows) == 0 {
		return nil, nil
	}
	block = rows[:blockLength(rows)]
	switch last := len(block) - 1; {
	case countFunc(block, row.nearlyNine) < 2 && (last < 6 || block[1].gap > 0), last >= 9 && block[0].isUnlikely() && block[1].nearlyNine():
		block = block[:1]
	case last >= 9 && block[0].nearlyNine() && (block[last].isUnlikely() || block[last].isHeader() && !block[0].isHeader()):
		block = block[:last]
	}
	next := slices.IndexFunc(queue, func(r row) bool { return r.line > block[len(block)-1].line })
	if next < 0 {
		return block, nil
	}
	return block, queue[next:]
}

// commonBlank returns the blank of most of the first nine rows that have digits.
func commonBlank(rows []row) (blank rune) {
	votes, voters := make(map[rune]int), 0
	for _, r := range rows {
		if voters == 9 || r.isEmpty() || r.isUnlikely() {
			continue
		}
		voters++
		if r.blank != 0 {
			votes[r.blank]++
		}
		if votes[r.blank] > votes[blank] {
			blank = r.blank
		}
	}
	return blank
}

// withoutRules turns the lines that are rules or headers in the first grid into gaps.
func withoutRules(queue []row) []row {
	blank := commonBlank(queue)
	// Empty rows of a spreadsheet are spacers where nine rows do without them.
	first := slices.IndexFunc(queue, func(r row) bool { return !r.isEmpty() && !r.isUnlikely() })
	spacers := blank == emptyField && opensWithGrid(queue[first:]) &&
		!slices.ContainsFunc(queue[first+1:first+9], func(r row) bool { return r.isEmpty() || r.gap > ruleWeight }) &&
		(first+9 == len(queue) || queue[first+9].isEmpty() || queue[first+9].gap > 0)
	rows := make([]row, 0, len(queue))
	gap, titled := 0, false
	for _, r := range queue {
		gap, titled = gap+r.gap, titled || r.titled
		if r.isEmpty() && !r.usualBlank() && (r.blank != blank || spacers) {
			gap += ruleWeight
			continue
		}
		r.gap, r.titled, gap, titled = gap, titled, 0, false
		// Beside rows that have labels, the columns' labels cannot be a row.
		switch last := len(rows) - 1; {
		case last < 0:
		case rows[last].isHeader() && !r.isHeader() && r.hasLabel():
			r.gap, r.titled, rows = r.gap+rows[last].gap+titleWeight, true, rows[:last]
		case r.isHeader() && !rows[last].isHeader() && rows[last].hasLabel():
			gap, titled = r.gap+titleWeight, true
			continue
		}
		rows = append(rows, r)
	}
	return rows
}

// opensWithGrid reports whether the first nine of rows make a grid with no clash.
func opensWithGrid(rows []row) bool {
	if len(rows) < 9 {
		return false
	}
	found := readBlock(rows[:9])
	return found.Err == nil && !found.Givens.Clashes()
}

func paragraphLength(rows []row) int {
	n := 1
	for n < len(rows) && rows[n].gap == 0 {
		n++
	}
	return n
}

// blockLength returns how many rows belong to the first grid. Paragraphs are
// joined for as long as that brings it nearer to nine rows.
func blockLength(rows []row) int {
	n := paragraphLength(rows)
	switch {
	case rows[0].inBand && n > 3, countFunc(rows[:n], row.nearlyNine) == 0 && n > 6:
		return n
	case rows[0].maybeTitle && (!rows[0].nearlyNine() || n > 1 && rows[1].maybeTitle && !rows[1].nearlyNine()):
		return 1
	case n >= 14:
		return packedLength(rows[:n])
	case n == 1 && (rows[0].isUnlikely() || len(rows) > 1 && rows[0].isHeader() && rows[1].isHeader()):
		return 1
	}
	want, widestGap, lastSize := 9, 0, n
	if rows[0].isHeader() && n < 9 {
		want++
	}
	for n < len(rows) {
		next, size := rows[n], paragraphLength(rows[n:])
		tenthRow := n == want && size == 1 && next.gap <= widestGap &&
			(n+1 == len(rows) || rows[n+1].gap > widestGap || !next.isUnlikely() && !next.isHeader() && paragraphLength(rows[n+1:]) > 1)
		nextIsTitled := next.titled && (n+size >= want || next.hasLabel() && !labelFollows(next.label, rows[n-1].label))
		nextIsTitle := size == 1 && (next.maybeTitle && n < want-1 || want > 9 && next.isHeader() && 0 < widestGap && widestGap < next.gap)
		widerGap := 0 < widestGap && widestGap < next.gap && size == lastSize && (size == 3 || n > 3)
		switch {
		case tenthRow:
			return n + 1
		case next.gap == widestGap && 5 <= min(n, size) && max(n, size) <= 7: // The last band touches the next grid.
			if opensWithGrid(rows) {
				return 9
			}
			return n + size - 3
		case size >= 9, distance(n+size, want) >= distance(n, want), nextIsTitled, nextIsTitle, widerGap:
			return n
		}
		n, widestGap, lastSize = n+size, max(widestGap, next.gap), size
	}
	return n
}

// packedLength is blockLength for grids with nothing between them, where a row
// that is missing or extra shows only as clashes.
func packedLength(rows []row) int {
	switch {
	case rows[0].isUnlikely() && opensWithGrid(rows[1:]):
		return 1
	case rows[0].isHeader() && rows[10].isHeader() && !rows[9].isHeader():
		return 10
	case opensWithGrid(rows) && !slices.Equal(rows[8].cells, rows[9].cells), opensWithGrid(rows[9:]):
		return 9
	case opensWithGrid(rows[8:]):
		return 8
	case opensWithGrid(rows[10:]):
		return 10
	}
	return 9
}
