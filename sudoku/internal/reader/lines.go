package reader

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxLine    = 1 << 20  // The longest line that is read.
	maxSkipped = 1 << 30  // Past this, a line is taken to have no end.
	readSize   = 64 << 10 // What is asked of a stream at a time.
)

var (
	errLongLine    = errors.New("long line")
	errEndlessLine = errors.New("a line has gone on for 1 GiB")
)

// A lineReader splits text at LF, CRLF or CR. Unlike a [bufio.Scanner], it
// carries on after a line that is too long.
type lineReader struct {
	source    io.Reader
	shortRead bool          // The source last gave less than was asked.
	raw, text *bufio.Reader // Before and after decoding.
	joined    []byte        // A line that spans several reads.
	afterCR   bool          // An LF that comes next belongs to the last line.
	skipped   int           // Bytes passed of a line that was refused.
	err       error         // What ended the text.
}

func newLineReader(source io.Reader, size int) *lineReader {
	l := &lineReader{source: source}
	l.raw = bufio.NewReaderSize(l, size)
	l.text = bufio.NewReader(transform.NewReader(l.raw, unicode.BOMOverride(transform.Nop)))
	return l
}

// Read reads the source, and records whether it had less to give than was asked.
func (l *lineReader) Read(p []byte) (int, error) {
	n, err := l.source.Read(p)
	l.shortRead = n < len(p)
	return n, err
}

// idle reports whether the next line may be long in coming.
func (l *lineReader) idle() bool {
	n := l.text.Buffered() + l.raw.Buffered()
	return l.shortRead && (n == 0 || n == 1 && l.afterCR)
}

// next returns a line that is valid until the next call. It returns
// errLongLine as soon as a line passes maxLine, without waiting for its end.
func (l *lineReader) next() ([]byte, error) {
	l.joined = l.joined[:0]
	for l.err == nil {
		part, ended := l.part()
		switch size := len(l.joined) + len(part); {
		case l.skipped > maxSkipped:
			l.err = errEndlessLine
		case l.skipped > 0 && ended:
			l.skipped = 0
		case l.skipped > 0:
			l.skipped += size
		case size > maxLine:
			if !ended {
				l.skipped = size
			}
			return nil, errLongLine
		case ended && len(l.joined) == 0:
			return part, nil
		default:
			l.joined = append(l.joined, part...)
			if ended {
				return l.joined, nil
			}
		}
	}
	if len(l.joined) > 0 && errors.Is(l.err, io.EOF) {
		return l.joined, nil
	}
	return nil, l.err
}

// part takes what is buffered of the current line, reading once if nothing is.
func (l *lineReader) part() (part []byte, ended bool) {
	_, l.err = l.text.Peek(1)
	if l.err != nil {
		return nil, false
	}
	part, _ = l.text.Peek(min(l.text.Buffered(), 1024)) // A small window keeps the search for LF short in a file that has only CR.
	used := len(part)
	if l.afterCR && (part[0] == '\n' || bytes.HasPrefix(part, []byte("\r\n"))) {
		l.afterCR = part[0] != '\n' // CR CR LF is one line's end too.
		_, _ = l.text.Discard(1)
		return nil, false
	}
	l.afterCR = false
	if i := bytes.IndexByte(part, '\n'); i >= 0 {
		part, used, ended = part[:i], i+1, true
	}
	if i := bytes.IndexByte(part, '\r'); i >= 0 {
		part, used, ended, l.afterCR = part[:i], i+1, true, true
	}
	_, _ = l.text.Discard(used) // It is buffered, so this cannot fail.
	return part, ended
}
