package sudoku

import (
	"slices"
	"strings"
)

// This file finds whole puzzles in one line, which may once have been many.
// The rule is that a puzzle is a stretch of runs of one length (1, 3, 9, 27 or
// 81) that add up to 81 cells, or nine rows behind labels that are in order.

// gridSize is [NumCells] as a count.
const gridSize = int(NumCells)

// leastCells is how many cells make a line a broken puzzle rather than a broken row.
const leastCells = 30

// readLine returns the puzzles in s, whole or broken.
func readLine(s string) []reading {
	if len(s) < leastCells {
		return nil
	}
	for _, text := range []string{s, strings.TrimSpace(s)} {
		if cells, blank, ok := bareCells(text, gridSize); ok && hasDigit(text) && !alternates(cells, blank) {
			found := readingOf(cells)
			found.blank = blank
			return []reading{found}
		}
	}
	// A puzzle may run straight into its progress or its solution.
	if cells, blank, ok := bareCells(strings.TrimSpace(s), 2*gridSize); ok && hasDigit(s[:gridSize]) {
		found, later := readingOf(cells[:gridSize]), readingOf(cells[gridSize:])
		if found.blank = blank; found.absorb(later, false) {
			return []reading{found}
		}
		if strings.Contains(s, "..") { // These dots do not merely part a full grid's digits.
			return []reading{readingOf(cells)}
		}
	}
	usual := strings.Count(s, ".")+strings.Count(s, "0") >= 12
	if found, ok := readFields(s); ok {
		return []reading{found}
	}
	blanks := []rune{'0', '.'}
	if !usual {
		blanks = append(blanks, blankSymbols(s)...)
	}
	best := bestReadings(s, blanks)
	// A phone turns two hyphens into a dash.
	if score(best) < wholeScore && strings.Contains(s, "—") && !usual {
		if other := bestReadings(strings.ReplaceAll(s, "—", "--"), []rune{'-'}); score(other) > score(best) {
			best = other
		}
	}
	if score(best) < wholeScore && !usual {
		if found, ok := brokenFields(s); ok {
			return []reading{found}
		}
	}
	return pairUp(best)
}

// alternates reports whether blank stands at every other place, as a separator does.
func alternates(cells []Digit, blank rune) bool {
	for i, d := range cells {
		if (d == 0) != (i%2 == 1) {
			return false
		}
	}
	return blank != '.' && blank != '0'
}

// bestReadings tries each symbol as the blank, and keeps the best account of s.
func bestReadings(s string, blanks []rune) (best []reading) {
	tied := false
	for _, blank := range blanks {
		found := scan(s, blank)
		switch a, b := score(found), score(best); {
		case a > b:
			best, tied = found, false
		case a == b && a >= wholeScore:
			tied = tied || !slices.EqualFunc(found, best, func(x, y reading) bool { return x.givens == y.givens })
		}
	}
	if tied {
		return []reading{failed(ParseError{Problem: Ambiguous})}
	}
	return best
}

// wholeScore is what a whole grid adds to a score; a broken one adds less.
const wholeScore = 100

func score(found []reading) (sum int) {
	for _, f := range found {
		switch {
		case f.err == nil:
			sum += wholeScore
		case f.err.Problem == WrongCellCount:
			sum += max(1, 81-distance(f.err.Count, 81))
		default:
			sum += 81
		}
	}
	return sum
}

func distance(a, b int) int { return max(a-b, b-a) }

// scan reads s on the supposition that blank stands for a blank.
func scan(s string, blank rune) (found []reading) {
	tokens := tokenize(s, blank)
	unread := 0
	for i := 0; i < len(tokens); {
		cells, end := labelledRows(tokens, i)
		if cells == nil {
			cells, end = evenRuns(tokens, i)
		}
		if cells != nil && soundBlanks(tokens[i:end], blank) {
			found = append(found, leftovers(tokens[unread:i], blank, len(found) > 0)...)
			for grid := range slices.Chunk(cells, gridSize) {
				found = append(found, readingOf(grid))
			}
			unread = end
		}
		i = end
	}
	found = append(found, leftovers(tokens[unread:], blank, len(found) > 0)...)
	for i := range found {
		found[i].blank = blank
	}
	if len(found) > 0 && found[0].err != nil {
		if symbol, ok := straySymbol(s, blank); ok {
			return []reading{failed(ParseError{Problem: StraySymbol, Symbol: symbol})}
		}
	}
	return found
}

// soundBlanks reports whether the runs keep to one blank, so that a full stop
// or a hyphen cannot make up for a cell that is missing among zeros.
func soundBlanks(tokens []token, blank rune) bool {
	zeros, others := 0, 0
	for _, t := range tokens {
		if !t.isWord() {
			zeros += strings.Count(t.text, "0")
			others += strings.Count(t.text, string(blank))
		}
	}
	return blank == '0' || zeros < 4 || others == 0 || others >= 4
}

// pairUp joins each puzzle with the solution or progress that stands beside it.
func pairUp(found []reading) (paired []reading) {
	for _, f := range found {
		if len(paired) == 0 || !paired[len(paired)-1].absorb(f, true) {
			paired = append(paired, f)
		}
	}
	return paired
}
