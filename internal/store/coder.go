package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A coder writes the fields that it visits as varints, or reads them back, so
// that one description of a snapshot serves both ways.
type coder struct {
	data    []byte
	format  int
	reading bool
	bad     bool // The data ran out, or made no sense.
}

// marshal returns the present format's number, then the fields that visit writes.
func marshal(capacity int, visit func(*coder)) []byte {
	c := coder{data: make([]byte, 0, capacity), format: format}
	number(&c, &c.format)
	visit(&c)
	return c.data
}

// unmarshal has visit read all that a marshal of any format up to the present wrote.
func unmarshal(data []byte, visit func(*coder)) error {
	c := coder{data: data, reading: true}
	number(&c, &c.format)
	if c.format > format {
		return fmt.Errorf("it was saved by a newer release (format %d): upgrade sudokubot", c.format)
	}
	visit(&c)
	if c.bad || len(c.data) > 0 {
		return errors.New("its snapshot is damaged")
	}
	return nil
}

func (c *coder) fail() { c.bad, c.data = true, nil }

func number[N ~int | ~int32 | ~int64 | ~uint8 | ~uint16](c *coder, n *N) {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, uint64(*n))
		return
	}
	v, size := binary.Uvarint(c.data)
	if size <= 0 {
		c.fail()
		return
	}
	*n, c.data = N(v), c.data[size:]
}

// flags visits truth values, as the bits of one number.
func (c *coder) flags(flags ...*bool) {
	var bits int64
	for i, f := range flags {
		bits |= bit(*f) << i
	}
	number(c, &bits)
	if c.reading {
		for i, f := range flags {
			*f = bits>>i&1 != 0
		}
	}
}

// present writes whether an optional part follows, or reads that, and returns it.
func (c *coder) present(follows bool) bool {
	c.flags(&follows)
	return follows
}

func (c *coder) cell(cell *sudoku.Cell) {
	number(c, cell)
	if *cell >= sudoku.NumCells {
		c.fail()
	}
}

func (c *coder) time(t *time.Time) {
	if !c.present(!t.IsZero()) {
		return
	}
	n := t.UnixNano()
	number(c, &n)
	if c.reading {
		*t = time.Unix(0, n).UTC()
	}
}

// length visits the length of something whose items each take a byte or more.
func (c *coder) length(n int) int {
	number(c, &n)
	if c.reading && (n < 0 || n > len(c.data)) {
		c.fail()
		return 0
	}
	return n
}

func text[S ~string](c *coder, s *S) {
	n := c.length(len(*s))
	if c.reading {
		*s, c.data = S(c.data[:n]), c.data[n:]
	} else {
		c.data = append(c.data, *s...)
	}
}

func list[T any](c *coder, items *[]T, visit func(*T)) {
	n := c.length(len(*items))
	if c.reading && n > 0 {
		*items = make([]T, n)
	}
	for i := range *items {
		visit(&(*items)[i])
	}
}
