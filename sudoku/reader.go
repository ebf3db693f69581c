package sudoku

import (
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode"
)

// A Reader reads puzzles from a stream, each in any form that [Parse] takes.
// It uses constant memory, and allocates nothing for a line of 81 characters.
type Reader struct {
	lines lineReader
	ready []reading // Read, and handed out up to taken.
	taken int
	last  reading // The last that was made ready.
	line  int     // Of the last that was handed out.
	err   error   // What ended the stream.

	rows     []textRow // Lines that wait for their grid to end.
	gap      int       // The weight of the lines since the last row.
	titled   bool      // Those lines hold a title.
	carried  string    // Lines of one cell each, which the next line continues.
	fallback reading   // What to report if the stream holds nothing better.

	list listState
}

// NewReader returns a Reader of r, which holds UTF-8, UTF-16 or Windows-1252
// text. It does its own buffering.
func NewReader(r io.Reader) *Reader {
	return &Reader{lines: lineReader{source: meteredReader{Reader: r}, size: readSize}}
}

// Read returns the next puzzle, or [io.EOF] after the last.
//
// A broken puzzle gives one [*ParseError], and the next call carries on with
// the puzzle after it. Text that holds no puzzle at all counts as a broken one.
// Any other error ends the stream.
func (r *Reader) Read() (Grid, error) {
	found, err := r.next()
	switch {
	case err != nil:
		return Grid{}, err
	case found.err != nil:
		return Grid{}, found.err
	}
	return found.givens, nil
}

// Line returns the line, counted from 1, of the puzzle that Read last returned.
func (r *Reader) Line() int { return r.line }

func (r *Reader) next() (*reading, error) {
	for r.taken == len(r.ready) {
		if r.err != nil {
			return nil, r.err
		}
		r.ready, r.taken = r.ready[:0], 0
		r.advance()
	}
	found := &r.ready[r.taken]
	r.taken++
	r.line = found.line
	return found, nil
}

// advance takes in one line.
func (r *Reader) advance() {
	line, err := r.lines.next()
	switch {
	case err == nil:
		var g Grid
		if readPlain(&g, line) {
			r.flush()
			for _, stray := range r.list.enter(r.lines.number, len(line) == len(g)) {
				r.emit(failed(ParseError{Problem: NoPuzzle}).at(stray))
			}
			r.emit(reading{givens: g, progress: g, line: r.lines.number})
			return
		}
		r.take(line)
		if len(r.rows) >= lookahead || len(r.rows) > 0 && r.lines.idle() && r.settled() {
			r.cut()
		}
	case errors.Is(err, errLongLine):
		r.flush()
		r.emit(failed(ParseError{Problem: TooLong}).at(r.lines.number))
	case errors.Is(err, io.EOF):
		r.flush()
		if r.last.line == 0 && r.fallback.line != 0 {
			r.emit(r.fallback)
		}
		fallthrough
	default:
		r.err = err
	}
}

// oneCell matches a line of indented JSON that holds one cell and is not the last.
var oneCell = regexp.MustCompile(`^\s*"?[\d.]"?,\s*$`)

// take sorts a line that readPlain could not read.
func (r *Reader) take(line []byte) {
	s := r.carried + tidy(line)
	if len(s) < 1024 && strings.HasSuffix(s, ",") && oneCell.MatchString(s[len(r.carried):]) {
		r.carried = strings.TrimSpace(s)
		return
	}
	r.carried = ""
	r.sort(s)
}

func (r *Reader) sort(s string) {
	text := strings.TrimSpace(s)
	if found := readLine(s); len(found) > 0 {
		r.takePuzzles(text, found)
		return
	}
	row, ok := readRow(s)
	switch {
	case isComment(text, row.blank):
		r.gap += spaceWeight
	case ok && row.isEmpty() && !row.usualBlank() && !row.nearlyNine():
		r.gap += ruleWeight
	case ok && distance(len(row.cells), 27) <= 1: // A band on one line.
		for _, cells := range [][]Digit{row.cells[:9], row.cells[9:18], row.cells[18:]} {
			r.queue(textRow{cells: cells, blank: row.blank})
		}
		return
	case ok:
		r.queue(row)
		return
	case text == "":
		r.gap += spaceWeight
		return
	case strings.ContainsFunc(text, unicode.IsLetter):
		r.gap, r.titled = r.gap+titleWeight, true
		r.list.title(r.lines.number, text, r.last.line == 0)
	default:
		r.gap += ruleWeight
	}
	if r.fallback.line == 0 {
		r.fallback = failed(ParseError{Problem: NoPuzzle}).at(r.lines.number)
	}
}

// isComment reports whether text opens with a comment's mark, and not with its blanks.
func isComment(text string, blank rune) bool {
	tooShortForARow := len(text) < 17 && strings.HasPrefix(text, "# ") && strings.Count(text, "#") == 1
	return strings.HasPrefix(text, "#") && (blank != '#' || tooShortForARow) || strings.HasPrefix(text, "//") && blank != '/'
}

// takePuzzles makes ready the puzzles that were found in one line of text.
func (r *Reader) takePuzzles(text string, found []reading) {
	first := found[0].at(r.lines.number)
	// A puzzle of 81 characters in a comment is switched off. A grid behind
	// one is a file's header, with the line breaks lost.
	if isComment(text, first.blank) && len(strings.Fields(text)) < 10 {
		if r.gap += spaceWeight; r.fallback.line == 0 || r.fallback.err != nil {
			r.fallback = first
		}
		return
	}
	r.flush()
	if len(found) == 1 && first.isFull() && r.last.line != 0 && extends(first.givens, r.last.givens) &&
		!r.last.isFull() && strings.Contains(strings.ToLower(text), "solution") {
		return
	}
	for _, f := range found {
		r.emit(f.at(r.lines.number))
	}
}

func (r *Reader) queue(row textRow) {
	row.line, row.gap, row.titled = r.lines.number, r.gap, r.titled
	r.rows, r.gap, r.titled = append(r.rows, row), 0, false
}

// settled reports whether the waiting rows should be read without a look at
// the next line, for the sake of someone who is typing.
func (r *Reader) settled() bool {
	block, rest := firstBlock(r.rows)
	if len(block) == 0 || len(rest) > 0 {
		return false
	}
	if len(block) == 1 {
		return !block[0].nearlyNine() && !block[0].doubtful
	}
	found := readBlock(block)
	return found.err == nil && (len(block) > 9 || !block[0].isHeader() || found.isFull())
}

// flush reads all the lines that wait.
func (r *Reader) flush() {
	if s := r.carried; s != "" {
		r.carried = ""
		r.sort(s)
	}
	for len(r.rows) > 0 {
		r.cut()
	}
}

// cut reads the first grid among the rows that wait.
func (r *Reader) cut() {
	block, rest := firstBlock(r.rows)
	if len(block) > 0 {
		found := readBlock(block)
		beforeGrid := len(rest) >= 8
		if len(block) > 1 || !r.list.isTitle(block[0], r.last.line, beforeGrid) {
			r.emit(found)
			r.list.lastGrid = found.line
		} else if r.fallback.line == 0 {
			r.fallback = found
		}
	}
	r.rows = append(r.rows[:0], rest...)
}

func (r *Reader) emit(found reading) {
	r.ready, r.last = append(r.ready, found), found
}
