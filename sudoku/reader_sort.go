package sudoku

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file tells what a line is: a puzzle, a row, a comment, a title or a rule.

// oneCell matches a line of indented JSON that holds one cell and is not the last.
var oneCell = regexp.MustCompile(`^\s*"?[\d.]"?,\s*$`)

// sheetError matches a record whose first field is a spreadsheet's error, such as #N/A or #DIV/0!.
var sheetError = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?])[,;\t]`)

// take sorts a line that readPlain could not read.
func (r *Reader) take(line []byte) {
	if len(line) >= leastCells {
		r.dropCarried()
	}
	s := r.carried + tidy(line)
	if len(s) < 1024 && strings.HasSuffix(s, ",") && oneCell.MatchString(s[len(r.carried):]) {
		r.carried, r.carriedLine = strings.TrimSpace(s), r.lines.number
		return
	}
	r.carried = ""
	r.sort(s, r.lines.number)
}

// dropCarried sorts the carried lines, as nothing continues them.
func (r *Reader) dropCarried() {
	if s := r.carried; s != "" {
		r.carried = ""
		r.sort(s, r.carriedLine)
	}
}

func (r *Reader) sort(s string, line int) {
	text := strings.TrimSpace(s)
	found, ok := r.readRecord(s)
	if !ok {
		r.part(titleWeight)
		r.skip(failed(ParseError{Problem: NoPuzzle}).at(line))
		return
	}
	if len(found) > 0 {
		r.takePuzzles(text, found, line)
		return
	}
	row, ok := readRow(s)
	switch {
	case isComment(text, row.blank), isComment(text, 0) && len(row.cells) < 7:
		r.part(spaceWeight)
	case ok && row.isEmpty() && !row.usualBlank() && !row.nearlyNine():
		r.part(ruleWeight)
	case ok && distance(len(row.cells), 27) <= 1: // A band on one line.
		abreast := utf8.RuneCountInString(text) > len(row.cells)
		for _, cells := range [][]Digit{row.cells[:9], row.cells[9:18], row.cells[18:]} {
			r.queue(textRow{cells: cells, blank: row.blank, abreast: abreast}, line)
		}
		return
	case ok:
		r.queue(row, line)
		return
	case text == "":
		r.part(spaceWeight)
		r.unread.pause()
		return
	case strings.ContainsFunc(text, unicode.IsLetter):
		r.takeText(text, line)
	default:
		r.part(ruleWeight)
	}
	r.skip(failed(ParseError{Problem: NoPuzzle}).at(line))
}

// part notes a line that stands between rows.
func (r *Reader) part(weight int) {
	r.gap, r.titled = r.gap+weight, r.titled || weight == titleWeight
	if weight > ruleWeight {
		r.paragraph++
	}
}

// skip notes a line that was passed over. A puzzle in a comment is read only
// if the stream holds nothing else, as a paste that lost its line breaks may.
func (r *Reader) skip(found reading) {
	switch {
	case r.fallback.line == 0:
		r.fallback = found
	case r.fallback.err == nil:
		r.fallback = failed(ParseError{Problem: NoPuzzle}).at(r.fallback.line)
	}
}

// isComment reports whether text opens with a comment's mark, and not with its blanks.
func isComment(text string, blank rune) bool {
	if !strings.HasPrefix(text, "#") {
		return strings.HasPrefix(text, "//") && blank != '/'
	}
	tooShortForARow := len(text) < 17 && strings.HasPrefix(text, "# ") && strings.Count(text, "#") == 1
	return (blank != '#' || tooShortForARow) && !sheetError.MatchString(text)
}

// takeText takes a line that is neither a puzzle nor a row, and so most likely a title.
func (r *Reader) takeText(text string, line int) {
	if cells := shortPuzzle(text); cells != nil {
		r.takePuzzles(text, []reading{readingOf(cells)}, line)
		return
	}
	if first, isGrid := r.unread.add(text, line); isGrid {
		r.flush()
		r.emit(failed(ParseError{Problem: NoPuzzle}).at(first))
		r.list.strays = nil
	}
	r.part(titleWeight)
	r.list.title(line, text, r.last.line == 0)
}

// takePuzzles makes ready the puzzles that were found in one line of text.
func (r *Reader) takePuzzles(text string, found []reading, line int) {
	first := found[0].at(line)
	if isComment(text, first.blank) {
		r.part(spaceWeight)
		r.skip(first)
		return
	}
	r.flush()
	if isPencilledRow(text, first) {
		r.emitFragment(first, r.paragraph)
		return
	}
	r.enterLine(line)
	if len(found) == 1 && first.isFull() && r.last.line != 0 && !r.last.isFull() && strings.Contains(strings.ToLower(text), "solution") {
		switch {
		case extends(first.givens, r.last.givens) && (r.last.err == nil || !r.last.solved):
			r.last.solved = true
			return
		case r.last.solved: // Solutions follow puzzles here, and this one follows none.
			found[0] = failed(ParseError{Problem: MissingPuzzle})
			found[0].solved = true
		}
	}
	for _, f := range found {
		r.emit(f.at(line))
	}
}

func (r *Reader) queue(row textRow, line int) {
	row.line, row.paragraph, row.gap, row.titled = line, r.paragraph, r.gap, r.titled
	r.rows, r.gap, r.titled, r.unread = append(r.rows, row), 0, false, unreadRows{}
	r.model = r.model[:0]
}
