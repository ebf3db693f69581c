package sudoku

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// leftovers returns the puzzles, mostly broken, among tokens that scan passed over.
func leftovers(tokens []token, blank rune, afterPuzzle bool) (found []reading) {
	start := 0
	for i := 0; i <= len(tokens); i++ {
		if i < len(tokens) && (!tokens[i].isWord() || tokens[i].label() != 0 || tokens[i].isRowWord()) {
			continue
		}
		region := tokens[start:i]
		start = i + 1
		cells := cellsOf(region)
		switch {
		case len(cells) < leastCells:
		case afterPuzzle && isBrokenSolution(cells):
		case slices.Max(cells) == 0 && (blank != '.' && blank != '0' || distance(len(cells), 81) > 9): // A rule.
		case len(cells) == 81 && unevenButWhole(region) && soundBlanks(region, blank) && !clashes(cells):
			found = append(found, readingOf(cells))
		default:
			found = append(found, failed(diagnose(region, blank)))
		}
	}
	return found
}

// isBrokenSolution reports whether cells are digits alone, as a long count also
// is, or a grid's worth of them with the points of a number in between.
func isBrokenSolution(cells []Digit) bool {
	digits := countFunc(cells, func(d Digit) bool { return d != 0 })
	return digits == len(cells) || digits >= gridSize && len(cells) < gridSize*3/2
}

// unevenButWhole reports whether 81 cells were typed with careless spaces but
// whole rows, or are one line that was wrapped.
func unevenButWhole(runs []token) bool {
	at, rows, sizes := 0, 0, make(map[int]bool)
	for _, t := range runs {
		if at += t.size; at%9 == 0 {
			rows++
		}
		sizes[t.size] = true
	}
	wrapped := len(runs) <= 3 && !slices.ContainsFunc(runs, func(t token) bool { return t.size < 12 })
	return !sizes[0] && len(sizes) > 1 && (rows == 9 || wrapped)
}

// diagnose names what is wrong with the puzzle in tokens.
func diagnose(tokens []token, blank rune) ParseError {
	if first := slices.IndexFunc(tokens, token.isWord); first >= 0 && isColumnHeader(cellsOf(tokens[:first])) {
		tokens = tokens[first:]
	}
	runs := slices.DeleteFunc(slices.Clone(tokens), token.isWord)
	// Titles, ratings and counts at either end are unlike the runs between.
	usual := slices.MaxFunc(runs, func(a, b token) int { return a.size - b.size }).size
	if len(runs) > 6 {
		usual = runs[len(runs)/2].size
	}
	odd := func(t token) bool { return distance(t.size, usual) > max(1, usual/2) }
	for odd(runs[0]) {
		runs = runs[1:]
	}
	for odd(runs[len(runs)-1]) {
		runs = runs[:len(runs)-1]
	}
	if len(runs) == 9 {
		if row := slices.IndexFunc(runs, func(t token) bool { return t.size != 9 }); row >= 0 {
			return ParseError{Problem: WrongRowLength, Row: Row.House(row), Count: runs[row].size}
		}
	}
	count := len(cellsOf(runs))
	if count == 81 && soundBlanks(runs, blank) {
		return ParseError{Problem: Ambiguous}
	}
	if count == 81 {
		return ParseError{Problem: StraySymbol, Symbol: blank}
	}
	return ParseError{Problem: WrongCellCount, Count: count}
}

// straySymbol finds the symbol that spoils 81 characters which are nearly all cells.
func straySymbol(s string, blank rune) (rune, bool) {
	for field := range strings.FieldsSeq(s) {
		strays := []rune(strings.Map(func(r rune) rune {
			if isDigit(r) || r == blank {
				return -1
			}
			return r
		}, field))
		if utf8.RuneCountInString(field) == 81 && 0 < len(strays) && len(strays) <= 3 {
			return strays[0], true
		}
	}
	return 0, false
}
