package sudoku

import (
	"slices"
	"strings"
	"unicode"
)

// labelledRows reads nine rows, each behind its label, starting at tokens[i].
func labelledRows(tokens []token, i int) (cells []Digit, end int) {
	var label byte
	bothSides := false
	rowWord := "row" // Or whatever word stands before the first label.
	if i > 0 && tokens[i-1].isWord() && tokens[i-1].label() == 0 {
		rowWord = tokens[i-1].text
	}
	for row := range 9 {
		if row > 0 && i < len(tokens) && strings.EqualFold(tokens[i].text, rowWord) {
			i++
		}
		if i == len(tokens) || !labelFollows(tokens[i].label(), label) {
			return nil, 0
		}
		label = tokens[i].label()
		i++
		start, size := i, 0
		for ; size < 9 && i < len(tokens) && !tokens[i].isWord(); i++ {
			size += tokens[i].size
		}
		if size != 9 {
			return nil, 0
		}
		cells = append(cells, cellsOf(tokens[start:i])...)
		again := i < len(tokens) && tokens[i].label() == label
		if bothSides = bothSides || again && row == 0; bothSides && !again {
			return nil, 0
		}
		if bothSides {
			i++
		}
	}
	for _, next := range tokens[i:min(i+2, len(tokens))] {
		if next.label() == 'j' || strings.Trim(next.text, "r.") == "10" && label == '9' { // A tenth row.
			return nil, 0
		}
	}
	if rest := tokens[i:]; len(rest) > 0 && rest[0].size > 0 && rest[0].size == tokens[i-1].size {
		// One more cell would be a tenth in the last row, unless it opens a
		// sentence ("5 cells left") or the labels of the columns.
		sentence := len(rest) > 1 && rest[1].isWord() && strings.IndexFunc(rest[1].text, unicode.IsUpper) != 0
		if !sentence && !isColumnHeader(cellsOf(rest[:min(9, len(rest))])) {
			return nil, 0
		}
	}
	return cells, i
}

// evenRuns reads the stretch of runs of one length that starts at tokens[i],
// if it makes whole grids or only seems to. Otherwise end says where to look next.
func evenRuns(tokens []token, i int) (cells []Digit, end int) {
	size := tokens[i].size
	if size == 0 || 81%size != 0 {
		return nil, i + 1
	}
	for end = i + 1; end < len(tokens) && tokens[end].size == size; end++ {
		if labelled, _ := labelledRows(tokens, end); labelled != nil {
			break
		}
	}
	runs := tokens[i:end]
	if len(runs)*size%81 != 0 {
		runs = trimRuns(runs, i > 0 && tokens[i-1].isWord())
	}
	if runs == nil || len(runs)*size == 81 && size < 9 && !evenWalls(runs) {
		return nil, end
	}
	cells = cellsOf(runs)
	switch {
	case size > 1 || len(cells) != 81:
	case opensWithHeader(cells, false):
		cells = cells[9:]
	case (setApart(runs, 1) || setApart(runs, 80)) && !isProper(cells): // A number makes up for a cell.
		cells = cells[1:]
	}
	return cells, end
}

// setApart reports whether the gap before runs[i] is like no other, however many its spaces.
func setApart(runs []token, i int) bool {
	gap := strings.Trim(runs[i].gap, " ")
	return countFunc(runs[1:], func(t token) bool { return strings.Trim(t.gap, " ") == gap }) == 1
}

// trimRuns returns the grid in a stretch that is a little too long, or nil.
// What it drops is a guess, so the grid must be free of clashes.
func trimRuns(runs []token, titled bool) []token {
	size := runs[0].size
	if len(runs)*size < 81 || len(runs)*size > 100 || len(runs) < 3 {
		return nil
	}
	once := func(gap string) bool {
		return countFunc(runs[1:], func(t token) bool { return t.gap == gap }) == 1
	}
	last := len(runs) - 1
	dropFirst, dropLast := once(runs[1].gap), once(runs[last].gap)
	if dropLast { // A count or a rating, set apart.
		runs = runs[:last]
	}
	titled = titled && !strings.ContainsAny(runs[0].gap, framing) && strings.HasPrefix(runs[1].gap, " ")
	if dropFirst || titled && size == 1 && len(runs)%9 == 1 { // The number in a title.
		runs = runs[1:]
	}
	if len(runs)*size == 90 && isColumnHeader(cellsOf(runs[:9/size])) {
		runs = runs[9/size:]
	}
	if len(runs)*size != 81 || clashes(cellsOf(runs)) {
		return nil
	}
	return runs
}

func clashes(cells []Digit) bool {
	_, found := Grid(cells).Clash()
	return found
}

// evenWalls reports whether walls stand between boxes and row breaks between
// rows. They do not where one row is short and another long.
func evenWalls(runs []token) bool {
	var walls []int
	places := make(map[string][]int)
	for i, t := range runs[1:] {
		at := (i + 1) * t.size
		places[t.gap] = append(places[t.gap], at)
		if strings.Contains(t.gap, "|") {
			walls = append(walls, at)
		}
	}
	if len(walls) < 30 && slices.ContainsFunc(walls, func(at int) bool { return at%3 != 0 }) {
		return false
	}
	for _, breaks := range places {
		worst := 0
		for i, at := range breaks {
			worst = max(worst, distance(at, 9*(i+1)))
		}
		if len(breaks) == 8 && 0 < worst && worst <= 3 {
			return false
		}
	}
	return true
}
