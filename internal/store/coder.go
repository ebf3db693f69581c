package store

import (
	"encoding/binary"
	"time"
)

// A coder writes the fields that it visits as varints, or reads them back, so
// that one description of a snapshot serves both ways.
type coder struct {
	data    []byte
	format  int
	reading bool
	bad     bool // The data ran out, or made no sense.
}

func number[N ~int | ~int64 | ~uint8 | ~uint16](c *coder, n *N) {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, uint64(*n))
		return
	}
	v, size := binary.Uvarint(c.data)
	if size <= 0 {
		c.bad, c.data = true, nil
		return
	}
	*n, c.data = N(v), c.data[size:]
}

// flag visits a truth value, and returns it.
func (c *coder) flag(b *bool) bool {
	n := bit(*b)
	if number(c, &n); c.reading {
		*b = n != 0
	}
	return *b
}

func (c *coder) time(t *time.Time) {
	if set := !t.IsZero(); c.flag(&set) {
		n := t.UnixNano()
		if number(c, &n); c.reading {
			*t = time.Unix(0, n).UTC()
		}
	}
}

// length visits the length of something whose items each take a byte or more.
func (c *coder) length(n int) int {
	if number(c, &n); c.reading && (n < 0 || n > len(c.data)) {
		c.bad, c.data = true, nil
		return 0
	}
	return n
}

func text[S ~string](c *coder, s *S) {
	if n := c.length(len(*s)); c.reading {
		*s, c.data = S(c.data[:n]), c.data[n:]
	} else {
		c.data = append(c.data, *s...)
	}
}

func list[T any](c *coder, items *[]T, visit func(*T)) {
	if n := c.length(len(*items)); c.reading && n > 0 {
		*items = make([]T, n)
	}
	for i := range *items {
		visit(&(*items)[i])
	}
}
