package sudoku

import (
	"slices"
	"strings"
)

// A listState tells titles from broken puzzles. A word or a short number is a
// title in most files, but in a bare list of one puzzle a line it has taken a
// puzzle's place, and to skip it would shift the answers after it.
type listState struct {
	titled   bool  // A title came before the first puzzle, so more may follow.
	lastBare int   // The last line that held 81 characters and nothing else.
	lastGrid int   // The line of the last puzzle that was read from rows.
	number   int   // The last number that was taken for a title.
	strays   []int // The lines of text that directly follow lastBare.
}

// maxStrays is the most lines of text in a row that can pass for broken puzzles.
const maxStrays = 100

// title notes a line of text.
func (l *listState) title(line int, text string, first bool) {
	l.titled = l.titled || first
	if l.titled || l.lastBare == 0 || strings.HasSuffix(text, ":") || strings.HasPrefix(text, "```") || slices.ContainsFunc(strings.Fields(text), rating.MatchString) {
		return
	}
	if line == l.lastBare+len(l.strays)+1 && len(l.strays) < maxStrays {
		l.strays = append(l.strays, line)
	}
}

// enter notes a puzzle of one line, and returns the lines of text before it
// that stand in the place of puzzles.
func (l *listState) enter(line int, bare bool) (strays []int) {
	if bare && line == l.lastBare+len(l.strays)+1 {
		strays = l.strays
	}
	l.strays = nil
	if bare {
		l.lastBare = line
	}
	return strays
}

// isTitle reports whether a row that stands alone is a title or a header.
// The last puzzle was on line last.
func (l *listState) isTitle(row textRow, last int, beforeGrid bool) bool {
	if row.isHeader() && (beforeGrid || last != 0 && last == l.lastGrid) {
		return true
	}
	if !row.doubtful || row.rating || !row.usualBlank() || row.nearlyNine() {
		return row.doubtful
	}
	number := 0
	for _, d := range row.cells {
		number = 10*number + int(d)
	}
	if row.blank == '.' { // As in "2."
		number /= 10
	}
	amongLines := last != 0 && last != l.lastGrid && !beforeGrid
	if amongLines && (l.number == 0 || number != l.number+1) {
		return false
	}
	l.number = number
	return true
}
