package bot

import (
	"context"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A button carries all that it needs in its custom ID, so that it works after a
// restart and on any replica:
//
//	VERSION:ROUTE:GAME[:FIELD...]
//
// Give a route a new name if its fields change. Raise idVersion only to disown every old button.
const idVersion = "1"

// A payload is the fields of a custom ID. Its one method both writes and reads them.
type payload interface{ code(c *codec) }

type codec struct {
	fields  []string
	reading bool
	bad     bool
}

func customID(route string, id game.ID, p payload) string {
	c := codec{fields: []string{idVersion, route, strconv.FormatInt(int64(id), 36)}}
	if p != nil {
		p.code(&c)
	}
	return strings.Join(c.fields, ":")
}

// splitID takes a custom ID apart. The route of one that is not ours is "".
func splitID(customID string) (route string, id game.ID, fields []string) {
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

// with makes a handler of one that takes a payload.
func with[P any, Pointer interface {
	*P
	payload
}](handle func(*bot, context.Context, *request, P) (reply, error)) handler {
	return func(b *bot, ctx context.Context, r *request) (reply, error) {
		var p P
		c := codec{fields: r.args, reading: true}
		if Pointer(&p).code(&c); c.bad || len(c.fields) > 0 {
			return reply{}, errOldButton
		}
		return handle(b, ctx, r, p)
	}
}

func button(label, route string, id game.ID, p payload) discord.Button {
	return discord.Button{Label: label, CustomID: customID(route, id, p)}
}

func styled(style discord.Style, b discord.Button) discord.Button {
	b.Style = style
	return b
}

func disabledIf(disabled bool, b discord.Button) discord.Button {
	b.Disabled = disabled
	return b
}

func row(buttons ...discord.Button) discord.Row { return discord.Row{Buttons: buttons} }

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
func number[N ~int | ~int64 | ~uint8](c *codec, n *N, limit N) {
	s := strconv.FormatInt(int64(*n), 36)
	if c.word(&s); c.reading {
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
	if c.word(&s); !c.reading {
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

// moves codes moves on distinct cells, in 48 characters at most. Their order is not kept.
func (c *codec) moves(moves *[]game.Move) {
	var values sudoku.Grid
	for _, m := range *moves {
		values[m.Cell] = m.Digit + 1
	}
	if c.cells(&values, 11); !c.reading {
		return
	}
	for cell := range sudoku.NumCells {
		if v := values[cell]; v != 0 {
			*moves = append(*moves, game.Move{Cell: cell, Digit: v - 1})
		}
	}
}
