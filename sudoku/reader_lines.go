package sudoku

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxLine    = 1 << 20  // The longest line that is read.
	maxSkipped = 1 << 30  // Past this, a line is taken to have no end.
	readSize   = 64 << 10 // What is asked of the source at a time.
)

var (
	errLongLine    = errors.New("long line")
	errEndlessLine = errors.New("a line has gone on for 1 GiB")

	// CR CR LF, which Python's csv module writes on Windows, is one line's end.
	emptyLine = regexp.MustCompile(`(^|\n)[ \t]*[\r\n]|\r\r[^\n]`)
)

// A lineReader splits UTF-8 or UTF-16 text at LF, CRLF or CR. Unlike a
// [bufio.Scanner], it carries on after a line that is too long.
type lineReader struct {
	source  meteredReader
	text    *bufio.Reader
	size    int    // Of its buffer.
	number  int    // Of the last line returned.
	joined  []byte // A line that spans several reads.
	afterCR bool   // An LF that comes next belongs to the last line.
	skipped int    // Bytes passed of a line that was refused.
	err     error  // What ended the text.
}

// A meteredReader notes whether its source had less to give than was asked.
// It repeats an error, which a look ahead would use up: a terminal reports its end only once.
type meteredReader struct {
	io.Reader
	drained bool
	err     error
}

func (m *meteredReader) Read(p []byte) (n int, _ error) {
	if m.err == nil {
		n, m.err = m.Reader.Read(p)
	}
	m.drained = n < len(p)
	return n, m.err
}

// open tells the encoding from a byte order mark, or else from the zero byte
// that UTF-16 has in each ASCII character.
func (l *lineReader) open() {
	l.text = bufio.NewReaderSize(&l.source, l.size)
	head, err := l.text.Peek(2)
	if err != nil {
		l.joined, l.err = append(l.joined, head...), err
		return
	}
	var order unicode.Endianness
	switch {
	case string(head) == "\xff\xfe", head[0] != 0 && head[1] == 0:
		order = unicode.LittleEndian
	case string(head) == "\xfe\xff", head[0] == 0 && head[1] != 0:
		order = unicode.BigEndian
	default:
		return
	}
	decoder := unicode.UTF16(order, unicode.UseBOM).NewDecoder()
	l.text = bufio.NewReaderSize(transform.NewReader(l.text, decoder), l.size)
}

// idle reports whether the next line may be long in coming.
func (l *lineReader) idle() bool {
	n := l.text.Buffered()
	return l.source.drained && (n == 0 || n == 1 && l.afterCR)
}

// ahead returns up to n of the lines that come next, as far as an empty one. It
// does not wait out a pause, and it spoils the line that next returned.
func (l *lineReader) ahead(n int) (lines [][]byte) {
	size := min(n<<10, l.text.Size())
	for l.text.Buffered() < size && !l.source.drained {
		if _, err := l.text.Peek(l.text.Buffered() + 1); err != nil {
			break
		}
	}
	text, _ := l.text.Peek(min(l.text.Buffered(), size))
	if l.afterCR {
		text = bytes.TrimPrefix(bytes.TrimPrefix(text, []byte("\r\n")), []byte("\n"))
	}
	if at := emptyLine.FindIndex(text); at != nil {
		text = text[:at[0]]
	}
	for line := range bytes.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if lines = append(lines, line); len(lines) == n {
			break
		}
	}
	return lines
}

// next returns a line that is valid until the next call. It returns
// errLongLine as soon as a line passes maxLine, without waiting for its end.
func (l *lineReader) next() ([]byte, error) {
	l.joined = l.joined[:0]
	if l.text == nil {
		l.open()
	}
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
			l.number++
			return nil, errLongLine
		case ended:
			l.number++
			if len(l.joined) > 0 {
				part = append(l.joined, part...)
			}
			return part, nil
		default:
			l.joined = append(l.joined, part...)
		}
	}
	if len(l.joined) > 0 && errors.Is(l.err, io.EOF) {
		l.number++
		return l.joined, nil
	}
	return nil, l.err
}

// part takes what is buffered of the current line, reading once if nothing is.
func (l *lineReader) part() (part []byte, ended bool) {
	if _, l.err = l.text.Peek(1); l.err != nil {
		return nil, false
	}
	// A small window keeps the search for LF short in a file that has only CR.
	part, _ = l.text.Peek(min(l.text.Buffered(), 1024))
	used := len(part)
	if l.afterCR && part[0] == '\n' {
		part, used = nil, 1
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
