package freetext

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// readWithBlank returns the puzzles in a line, taking blank as the symbol for a
// blank. A puzzle is nine rows behind labels that are in order, or a stretch of
// runs of one length (1, 3, 9, 27 or 81) that add up to 81 cells.
func readWithBlank(s string, blank rune) (found []puzzle.Puzzle) {
	tokens := tokenize(s, blank)
	unread := 0
	for i := 0; i < len(tokens); {
		cells, end := labelledRows(tokens, i)
		if cells == nil {
			cells, end = evenRuns(tokens, i)
		}
		if cells != nil && !mixesBlanks(tokens[i:end], blank) {
			found = appendLeftovers(found, tokens[unread:i], blank)
			for grid := range slices.Chunk(cells, puzzle.Size) {
				found = append(found, puzzle.Of(grid))
			}
			unread = end
		}
		i = end
	}
	found = appendLeftovers(found, tokens[unread:], blank)
	if len(found) > 0 && found[0].IsBroken() {
		for field := range strings.FieldsSeq(s) {
			if symbol := straySymbol(field, puzzle.Size, blank); symbol != 0 {
				return []puzzle.Puzzle{puzzle.Broken(puzzle.Error{Problem: puzzle.StraySymbol, Symbol: symbol})}
			}
		}
	}
	return found
}

// mixesBlanks reports whether a few full stops or hyphens make up for cells that are missing among zeros.
func mixesBlanks(tokens []token, blank rune) bool {
	zeros, others := 0, 0
	for _, t := range tokens {
		if !t.isWord() {
			zeros += strings.Count(t.text, "0")
			others += strings.Count(t.text, string(blank))
		}
	}
	return blank != '0' && zeros >= 4 && 0 < others && others < 4
}

// labelledRows reads nine rows, each behind its label, starting at tokens[i].
func labelledRows(tokens []token, i int) (cells []uint8, end int) {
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
		for i++; len(cells) < 9*(row+1) && i < len(tokens) && !tokens[i].isWord(); i++ {
			cells = append(cells, cellsOf(tokens[i:i+1])...)
		}
		repeated := i < len(tokens) && tokens[i].label() == label
		bothSides = bothSides || repeated && row == 0
		if len(cells) != 9*(row+1) || bothSides && !repeated {
			return nil, 0
		}
		if bothSides {
			i++
		}
	}
	rest := tokens[i:min(i+9, len(tokens))]
	tenthRow := slices.ContainsFunc(rest[:min(2, len(rest))], func(t token) bool {
		return t.label() == 'j' || strings.Trim(t.text, "r.") == "10" && label == '9'
	})
	// A figure after the grid is a tenth cell, unless it opens a sentence ("5 cells left") or the columns' labels.
	sentence := len(rest) > 1 && rest[1].isWord() && strings.IndexFunc(rest[1].text, unicode.IsUpper) != 0
	tenthCell := len(rest) > 0 && rest[0].size > 0 && rest[0].size == tokens[i-1].size && !sentence && !isColumnHeader(cellsOf(rest))
	if tenthRow || tenthCell {
		return nil, 0
	}
	return cells, i
}

// evenRuns reads the stretch of runs of one length that starts at tokens[i], if
// it makes whole grids. In any case, end says where to look next.
func evenRuns(tokens []token, i int) (cells []uint8, end int) {
	size := tokens[i].size
	if size == 0 || puzzle.Size%size != 0 {
		return nil, i + 1
	}
	for end = i + 1; end < len(tokens) && tokens[end].size == size; end++ {
		if labelled, _ := labelledRows(tokens, end); labelled != nil {
			break
		}
	}
	runs := tokens[i:end]
	if len(runs)*size%puzzle.Size != 0 {
		runs = trimRuns(runs, i > 0 && tokens[i-1].isWord())
	}
	if runs == nil || len(runs)*size == puzzle.Size && size < 9 && !evenWalls(runs) {
		return nil, end
	}
	cells = cellsOf(runs)
	if len(runs) == puzzle.Size && size == 1 {
		switch {
		case opensWithHeader(cells, false):
			cells = cells[9:]
		case (isSetApart(runs, 1, " ") || isSetApart(runs, 80, " ")) && !hasOneSolution(cells): // An ID or a rating stands in for a cell.
			cells = cells[1:]
		}
	}
	return cells, end
}

// isSetApart reports whether the gap before runs[i] is like no other, the characters in ignored aside.
func isSetApart(runs []token, i int, ignored string) bool {
	gap := strings.Trim(runs[i].gap, ignored)
	return countFunc(runs[1:], func(t token) bool { return strings.Trim(t.gap, ignored) == gap }) == 1
}

// trimRuns drops a title's number, the columns' labels and a rating from a
// stretch that is a little too long. It returns nil unless a grid without a clash is left.
func trimRuns(runs []token, afterWord bool) []token {
	size, last := runs[0].size, len(runs)-1
	if len(runs)*size < puzzle.Size || len(runs)*size > 100 || len(runs) < 3 {
		return nil
	}
	dropFirst := isSetApart(runs, 1, "")
	if isSetApart(runs, last, "") {
		runs = runs[:last]
	}
	afterTitle := afterWord && !strings.ContainsAny(runs[0].gap, framing) && strings.HasPrefix(runs[1].gap, " ")
	if dropFirst || afterTitle && size == 1 && len(runs)%9 == 1 {
		runs = runs[1:]
	}
	if len(runs)*size == puzzle.Size+9 && isColumnHeader(cellsOf(runs[:9/size])) {
		runs = runs[9/size:]
	}
	if len(runs)*size != puzzle.Size || puzzle.Grid(cellsOf(runs)).Clashes() {
		return nil
	}
	return runs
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
	for _, breaks := range places {
		worst := 0
		for i, at := range breaks {
			worst = max(worst, distance(at, 9*(i+1)))
		}
		if len(breaks) == 8 && 0 < worst && worst <= 3 {
			return false
		}
	}
	return len(walls) >= 30 || !slices.ContainsFunc(walls, func(at int) bool { return at%3 != 0 })
}

// appendLeftovers adds a puzzle, most likely broken, for each stretch of many cells between words.
func appendLeftovers(found []puzzle.Puzzle, tokens []token, blank rune) []puzzle.Puzzle {
	afterPuzzle := len(found) > 0
	endsStretch := func(t token) bool { return t.isWord() && t.label() == 0 && !strings.EqualFold(t.text, "row") }
	for len(tokens) > 0 {
		end := slices.IndexFunc(tokens, endsStretch)
		if end < 0 {
			end = len(tokens)
		}
		runs := tokens[:end]
		tokens = tokens[min(end+1, len(tokens)):]
		cells := cellsOf(runs)
		digits := countFunc(cells, func(d uint8) bool { return d != 0 })
		isRule := digits == 0 && (blank != '.' && blank != '0' || distance(len(cells), puzzle.Size) > 9)
		isCountOrSolution := afterPuzzle && (digits == len(cells) || digits >= puzzle.Size && len(cells) < puzzle.Size*3/2)
		if len(cells) >= leastCells && !isRule && !isCountOrSolution {
			found = append(found, readUnevenRuns(runs, blank))
		}
	}
	return found
}

// readUnevenRuns reads 81 cells that are a wrapped line, or whole rows with
// careless spaces. Of anything else it names the fault.
func readUnevenRuns(runs []token, blank rune) puzzle.Puzzle {
	cells, rows, sizes := 0, 0, make([]int, len(runs))
	for i, t := range runs {
		cells, sizes[i] = cells+t.size, t.size
		if cells%9 == 0 {
			rows++
		}
	}
	least, most := slices.Min(sizes), slices.Max(sizes)
	wrapped := len(runs) <= 3 && least >= 12
	switch wrong := slices.IndexFunc(sizes, func(n int) bool { return n != 9 }); {
	case cells == puzzle.Size && mixesBlanks(runs, blank):
		return puzzle.Broken(puzzle.Error{Problem: puzzle.StraySymbol, Symbol: blank})
	case cells == puzzle.Size && 0 < least && least < most && (rows == 9 || wrapped) && !puzzle.Grid(cellsOf(runs)).Clashes():
		return puzzle.Of(cellsOf(runs))
	case len(runs) == 9 && wrong >= 0:
		return puzzle.Broken(puzzle.Error{Problem: puzzle.WrongRowLength, Row: wrong, Count: sizes[wrong]})
	case most > 60 && most != puzzle.Size: // The other runs are an ID or a rating.
		cells = most
	case cells == puzzle.Size:
		return broken(puzzle.Ambiguous)
	}
	return puzzle.Broken(puzzle.Error{Problem: puzzle.WrongCellCount, Count: cells})
}
