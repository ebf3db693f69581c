package sudoku

import (
	"errors"
	"io"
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

	rows        []textRow // Lines that wait for their grid to end.
	gap         int       // The weight of the lines since the last row.
	titled      bool      // Those lines hold a title.
	carried     string    // Lines of one cell each, which the next line continues.
	carriedLine int       // The last of them.
	fallback    reading   // What to report if the stream holds nothing better.

	paragraph int // Counts what ends one: empty lines, titles, comments and puzzles.
	list      listState
	fragments fragments
	unread    unreadRows
	model     []byte // The last line that may show the columns of a table.
	table     cellTable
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
		if readPlain(&g, line) && r.admit(&g, line) {
			r.flush()
			r.enterLine(r.lines.number)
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

// settled reports whether the waiting rows should be read without a look at
// the next line, for the sake of someone who is typing.
func (r *Reader) settled() bool {
	block, rest := firstBlock(r.rows)
	if len(block) == 0 || len(rest) > 0 || block[0].abreast {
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
	r.dropCarried()
	for len(r.rows) > 0 {
		r.cut()
	}
}

// cut reads the first grid among the rows that wait.
func (r *Reader) cut() {
	block, rest := firstBlock(r.rows)
	if len(block) > 0 {
		found := readBlock(block)
		switch {
		case len(block) == 1 && !opensColumn(rest) && r.list.isTitle(block[0], r.last.line, len(rest) >= 8):
			r.skip(found)
		case len(block) == 1, found.err != nil && r.fragments.continues(block[0].paragraph):
			r.emitFragment(found, block[0].paragraph)
			r.list.lastGrid = found.line
		default:
			r.emit(found)
			r.list.lastGrid, r.fragments = found.line, fragments{}
		}
	}
	r.rows = append(r.rows[:0], rest...)
}

func (r *Reader) emit(found reading) {
	r.ready, r.last = append(r.ready, found), found
}
