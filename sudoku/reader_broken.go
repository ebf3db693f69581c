package sudoku

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// This file sees to it that a puzzle which cannot be read gives one error:
// not none, as a title does, and not one for each of its lines.

// fragments follows a paragraph of lines that are each too long or too short for a row.
type fragments struct {
	open      bool      // The paragraph has been reported.
	paragraph int       // Its number.
	held      []reading // Its later lines.
	listEnd   int       // The last line of a list of one puzzle a line.
}

func (f *fragments) continues(paragraph int) bool { return f.open && f.paragraph == paragraph }

// emitFragment reports a paragraph by its first line. Where it touches a list
// of one puzzle a line, each of its lines has a puzzle's place, and is reported.
func (r *Reader) emitFragment(found reading, paragraph int) {
	switch f := &r.fragments; {
	case f.listEnd > 0 && found.line == f.listEnd+1:
		f.listEnd++
		r.emit(found)
	case !f.continues(paragraph):
		*f = fragments{open: true, paragraph: paragraph}
		r.emit(found)
	case len(f.held) < maxStrays:
		f.held = append(f.held, found)
	}
}

// enterLine comes before a puzzle of one line is made ready.
func (r *Reader) enterLine(line int) {
	if held := r.fragments.held; len(held) > 0 && held[len(held)-1].line == line-1 {
		r.ready = append(r.ready, held...)
	}
	r.fragments, r.unread = fragments{listEnd: line}, unreadRows{}
	r.paragraph++
}

// isPencilledRow reports whether a broken puzzle of one line is more likely a
// row with the candidates of its nine cells.
func isPencilledRow(text string, found reading) bool {
	if found.err == nil || strings.ContainsAny(text, ".0") {
		return false
	}
	marks := number.FindAllString(text, 10)
	return len(marks) == 9 && len(strings.Join(marks, "")) < 72
}

// opensColumn reports whether a lone number has so many more below it, in
// rest, that they are a grid's cells rather than titles.
func opensColumn(rest []textRow) bool {
	const least = 8
	return len(rest) >= least && !slices.ContainsFunc(rest[:least], func(r textRow) bool { return len(r.cells) > 1 || r.gap > 0 })
}

// shortPuzzle returns the cells of a run among words that is too long for a
// row, and has too many blanks for a number.
func shortPuzzle(text string) []Digit {
	for _, blank := range append([]rune{'0'}, blankSymbols(text)...) {
		for _, t := range tokenize(text, blank) {
			blanks := strings.Count(t.text, string(blank))
			if t.size >= 15 && 5*blanks >= 2*t.size && t.size-blanks >= 3 {
				return cellsOf([]token{t})
			}
		}
	}
	return nil
}

// unreadRows follows lines of text that may be a grid in an unknown form. Each
// has the pieces for nine cells, and unlike prose they use few words between them.
type unreadRows struct {
	first, count int
	words        []string
}

const (
	leastUnreadRows = 7
	mostUnreadWords = 16 // The names of ten cells, and some markup.
)

var piece = regexp.MustCompile(`\pL+|\pN|\.`)

// add notes a line. Once for each grid, it returns the grid's first line and true.
func (u *unreadRows) add(text string, line int) (first int, isGrid bool) {
	if u.count == 0 || u.count == 9 {
		*u = unreadRows{first: line}
	}
	pieces := piece.FindAllString(text, 200)
	for _, p := range pieces {
		if strings.ContainsFunc(p, unicode.IsLetter) && len(p) > 1 && !slices.Contains(u.words, p) {
			u.words = append(u.words, p)
		}
	}
	if u.count++; len(pieces) < 9 || len(u.words) > mostUnreadWords {
		u.count = 0
	}
	return u.first, u.count == leastUnreadRows
}

// pause notes an empty line, which ends a grid but not one of its first bands.
func (u *unreadRows) pause() {
	if u.count >= leastUnreadRows || u.count%3 != 0 {
		u.count = 0
	}
}
