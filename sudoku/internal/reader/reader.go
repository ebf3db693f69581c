// Package reader splits input into lines, and hands each to the decoder of the
// format whose signature it bears, or else to the free-text parser.
package reader

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/format"
	"github.com/sudokubot/sudokubot/sudoku/internal/freetext"
	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// A Reader reads puzzles from a stream.
type Reader struct {
	lines   *lineReader
	ahead   []line // Lines that a decoder has looked at, and nothing has taken yet.
	number  int    // Of the last line that was taken.
	formats format.Decoder
	parser  freetext.Parser
	handed  int   // How many of the parser's puzzles Next has returned.
	err     error // What ended the stream.

	lookedAhead, classicsAhead bool // See [Reader.AmongClassics].
}

type line struct {
	text string
	err  error
}

// New returns a Reader of source.
func New(source io.Reader, forms puzzle.Forms) *Reader {
	return &Reader{lines: newLineReader(source, readSize), formats: format.Decoder{Forms: forms}}
}

// Next returns the next puzzle, whole or broken, which is valid until the next
// call. After the last it returns [io.EOF], or the error that ended the stream.
func (r *Reader) Next() (*puzzle.Puzzle, error) {
	for r.handed == len(r.parser.Found) {
		if r.err != nil {
			return nil, r.err
		}
		r.parser.Found, r.handed = r.parser.Found[:0], 0
		r.advance()
	}
	r.handed++
	return &r.parser.Found[r.handed-1], nil
}

// advance takes one line, or the several that a decoder claims.
func (r *Reader) advance() {
	first := r.number + 1
	if len(r.ahead) == 0 {
		text, err := r.lines.next()
		if err == nil && r.parser.PlainLine(text, first) {
			r.number++
			return
		}
		r.hold(text, err)
	}
	switch next := r.ahead[0]; {
	case errors.Is(next.err, errLongLine):
		r.Skip(1)
		r.parser.Add([]puzzle.Puzzle{puzzle.Broken(puzzle.Error{Problem: puzzle.TooLong})}, first, first)
	case next.err != nil:
		r.err = next.err
		if errors.Is(r.err, io.EOF) {
			r.parser.End()
		}
	default:
		if found := r.formats.Decode(r); found != nil {
			r.parser.Add(found, first, r.number)
			r.err = r.formats.CountText(0) // The decoder may have counted some.
			return
		}
		if r.Skip(1); !r.parser.PlainLine([]byte(next.text), first) {
			if r.err = r.formats.CountText(len(next.text) + 1); r.err != nil {
				return
			}
			r.parser.Line(next.text, first)
		}
		if len(r.ahead) == 0 && r.lines.idle() {
			r.parser.Pause()
		}
	}
}

// hold keeps a line for later.
func (r *Reader) hold(text []byte, err error) { r.ahead = append(r.ahead, line{string(text), err}) }

// Peek implements [format.Lines].
func (r *Reader) Peek(i int) (string, bool) {
	for len(r.ahead) <= i {
		r.hold(r.lines.next())
	}
	return r.ahead[i].text, r.ahead[i].err == nil
}

// AmongClassics implements [format.Lines].
func (r *Reader) AmongClassics() bool {
	const lookahead = 100
	for i := 1; !r.lookedAhead && i < lookahead && (i < len(r.ahead) || !r.lines.idle()); i++ {
		line, ok := r.Peek(i)
		if !ok {
			break
		}
		r.classicsAhead = r.classicsAhead || len(line) < 4*puzzle.Size && !strings.ContainsAny(line, "{/:") && slices.ContainsFunc(freetext.ReadLine(line), isWhole)
	}
	r.lookedAhead = true
	return r.classicsAhead || r.parser.HasClassics
}

// Skip implements [format.Lines].
func (r *Reader) Skip(n int) { r.ahead, r.number = r.ahead[n:], r.number+n }
