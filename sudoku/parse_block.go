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
	block = rows[:max(blockLength(rows), abreastLength(rows))]
	switch last := len(block) - 1; {
	case countFunc(block, textRow.nearlyNine) < 2, last >= 9 && misfit(block[0]):
		block = block[:1]
	case last >= 9 && (misfit(block[last]) || block[last].isHeader() && !block[0].isHeader()):
		block = block[:last]
	}
	// A line with three rows is never split, as they stand or fall together.
	next := slices.IndexFunc(queue, func(r textRow) bool { return r.line > block[len(block)-1].line })
	if next < 0 {
		return block, nil
	}
	return block, queue[next:]
}

// abreastLength returns how many of rows stand three to a line in the first
// paragraph. More than nine may be grids side by side, and are not split.
func abreastLength(rows []textRow) (n int) {
	for n < len(rows) && rows[n].abreast && rows[n].paragraph == rows[0].paragraph {
		n++
	}
	return n
}

func misfit(r textRow) bool { return r.doubtful || !r.nearlyNine() }

func countFunc[T any](rows []T, match func(T) bool) (n int) {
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

// withoutRules turns the lines that are rules or headers in the first grid into gaps.
func withoutRules(queue []textRow) []textRow {
	blank := commonBlank(queue)
	// Empty rows of a spreadsheet are spacers where nine rows do without them.
	first := slices.IndexFunc(queue, func(r textRow) bool { return !r.isEmpty() && !misfit(r) })
	spacers := blank == emptyField && isSound(queue[first:]) &&
		!slices.ContainsFunc(queue[first+1:first+9], func(r textRow) bool { return r.isEmpty() || r.gap > ruleWeight }) &&
		(first+9 == len(queue) || queue[first+9].isEmpty() || queue[first+9].gap > 0)
	rows := make([]textRow, 0, len(queue))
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

// isSound reports whether the first nine of rows make a grid with no clash.
func isSound(rows []textRow) bool {
	if len(rows) < 9 {
		return false
	}
	found := readBlock(rows[:9])
	return found.err == nil && !clashes(found.givens[:])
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
	if n == 1 && (misfit(rows[0]) || len(rows) > 1 && rows[0].isHeader() && rows[1].isHeader()) {
		return 1
	}
	want, gap, last := 9, 0, n
	if rows[0].isHeader() && n < 9 {
		want++
	}
	for n < len(rows) {
		next, size := rows[n], paragraph(rows[n:])
		switch {
		case n == want && size == 1 && next.gap <= gap && isLeftOver(rows[n:], gap):
			return n + 1
		case next.gap == gap && 5 <= min(n, size) && max(n, size) <= 7: // The last band touches the next grid.
			if isSound(rows) {
				return 9
			}
			return n + size - 3
		case size >= 9, distance(n+size, want) >= distance(n, want):
			return n
		case next.titled && (n+size >= want || next.hasLabel() && !labelFollows(next.label, rows[n-1].label)):
			return n
		case next.doubtful && size == 1 && n < want-1, want > 9 && next.isHeader() && 0 < gap && gap < next.gap && size == 1:
			return n
		case gap > 0 && next.gap > gap && size == last && (size == 3 || n > 3):
			return n
		}
		n, gap, last = n+size, max(gap, next.gap), size
	}
	return n
}

// isLeftOver reports whether the first of rows, which stands alone, is a tenth
// row of the grid before it rather than the start of the next.
func isLeftOver(rows []textRow, gap int) bool {
	if len(rows) == 1 || rows[1].gap > gap {
		return true
	}
	return !misfit(rows[0]) && !rows[0].isHeader() && paragraph(rows[1:]) > 1
}

// packedLength is blockLength for grids with nothing between them. A row that
// is missing or extra shows only as clashes, from that grid on.
func packedLength(rows []textRow) int {
	switch {
	case misfit(rows[0]) && isSound(rows[1:]):
		return 1
	case rows[0].isHeader() && rows[10].isHeader() && !rows[9].isHeader():
		return 10
	case isSound(rows) && !slices.Equal(rows[8].cells, rows[9].cells):
		return 9
	}
	best, most := 9, 0
	for _, n := range []int{9, 8, 10} {
		sound := 0
		for n+9*sound < len(rows) && isSound(rows[n+9*sound:]) {
			sound++
		}
		if sound > most {
			best, most = n, sound
		}
	}
	return best
}
