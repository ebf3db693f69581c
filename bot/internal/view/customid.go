package view

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A button carries all that it needs in its custom ID, so that it works after a
// restart and on any replica:
//
//	VERSION:ROUTE:GAME[:FIELD...]
//
// Give a route a new name if its fields change. Raise idVersion only to disown every old button.
const idVersion = "1"

// A Payload is the fields of a custom ID. Its one method both writes and reads them.
type Payload interface{ code(c *codec) }

// A codec writes a payload's fields or, if reading, takes them one by one.
type codec struct {
	fields  []string
	reading bool
	bad     bool
}

func customID(route string, id game.ID, p Payload) string {
	c := codec{fields: []string{idVersion, route, strconv.FormatInt(int64(id), 36)}}
	if p != nil {
		p.code(&c)
	}
	return strings.Join(c.fields, ":")
}

// SplitID takes a custom ID apart. The route of one that is not ours is "".
func SplitID(customID string) (route string, id game.ID, fields []string) {
	parts := strings.Split(customID, ":")
	if len(parts) < 3 || parts[0] != idVersion || strings.HasPrefix(parts[1], "/") {
		return "", 0, nil
	}
	n, err := strconv.ParseInt(parts[2], 36, 64)
	if err != nil {
		return "", 0, nil
	}
	return parts[1], game.ID(n), parts[3:]
}

// Decode fills p from the fields that [SplitID] returned. It fails with [ErrOldButton] if they do not fit.
func Decode(fields []string, p Payload) error {
	c := codec{fields: fields, reading: true}
	p.code(&c)
	if c.bad || len(c.fields) > 0 {
		return ErrOldButton
	}
	return nil
}

// word codes text that holds no colon.
func (c *codec) word(s *string) {
	switch {
	case !c.reading:
		c.fields = append(c.fields, *s)
	case len(c.fields) == 0:
		c.bad = true
	default:
		*s, c.fields = c.fields[0], c.fields[1:]
	}
}

// anyCount is the limit for a number that has none of its own.
const anyCount = math.MaxInt32

// number codes a number from 0 to limit.
func number[N ~int | ~int32 | ~int64 | ~uint8](c *codec, n *N, limit N) {
	s := strconv.FormatInt(int64(*n), 36)
	c.word(&s)
	if c.reading {
		v, err := strconv.ParseInt(s, 36, 64)
		if err != nil || v < 0 || v > int64(limit) {
			c.bad, v = true, 0
		}
		*n = N(v)
	}
}

// flags codes up to five truth values in one character.
func (c *codec) flags(flags ...*bool) {
	n := 0
	for i, f := range flags {
		if *f {
			n |= 1 << i
		}
	}
	number(c, &n, 1<<len(flags)-1)
	for i, f := range flags {
		*f = n&(1<<i) != 0
	}
}

// cells codes a value below base for each cell, as one number.
func (c *codec) cells(values *sudoku.Grid, base int64) {
	n, radix := new(big.Int), big.NewInt(base)
	for _, v := range values {
		n.Add(n.Mul(n, radix), big.NewInt(int64(v)))
	}
	s := n.Text(62)
	c.word(&s)
	if !c.reading {
		return
	}
	if _, ok := n.SetString(s, 62); !ok || n.Sign() < 0 {
		c.bad = true
		return
	}
	for i := len(values) - 1; i >= 0; i-- {
		_, v := n.DivMod(n, radix, new(big.Int))
		values[i] = sudoku.Digit(v.Int64())
	}
	c.bad = c.bad || n.Sign() != 0
}

// board codes givens and entries together, in 58 characters at most.
func (c *codec) board(givens, entries *sudoku.Grid) {
	both := *givens
	for cell, d := range entries {
		if d != 0 {
			both[cell] = 9 + d
		}
	}
	c.cells(&both, 19)
	for cell, v := range both {
		if v > 9 {
			entries[cell] = v - 9
		} else {
			givens[cell] = v
		}
	}
}

// paste codes a pasted position, in 60 characters at most.
func (c *codec) paste(p *play.Paste) {
	stored := p.Position != 0
	c.flags(&stored)
	if stored {
		number(c, &p.Position, math.MaxInt64)
	} else {
		c.board(&p.Givens, &p.Entries)
	}
}

// moves codes moves on distinct cells, in 48 characters at most. Their order is not kept.
func (c *codec) moves(moves *[]game.Move) {
	var values sudoku.Grid
	for _, m := range *moves {
		values[m.Cell] = m.Digit + 1
	}
	c.cells(&values, 11)
	if !c.reading {
		return
	}
	for cell := range sudoku.NumCells {
		if v := values[cell]; v != 0 {
			*moves = append(*moves, game.Move{Cell: cell, Digit: v - 1})
		}
	}
}
