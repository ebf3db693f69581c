package view

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math/bits"
	"reflect"
	"slices"
	"sync"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// checksums is the base of a payload's last digit. It is a prime, so that every bit of [codec.checksum] counts.
const checksums = 65521

// pack returns a payload as text.
func pack(payload any) string {
	c := codec{data: make([]byte, 0, 64)}
	c.value(settable(payload))
	c.digit(uint64(c.checksum)%checksums, checksums)
	return base64.RawURLEncoding.EncodeToString(bytes.TrimRight(c.data, "\x00"))
}

// Decode unpacks the payload that [SplitID] returned. It fails with [ErrOldButton] if that is no P.
func Decode[P any](payload string) (p P, err error) {
	data, _ := base64.RawURLEncoding.DecodeString(payload)
	c := codec{reading: true, data: data}
	c.value(reflect.ValueOf(&p).Elem())
	if pack(p) != payload { // Then its checksum is wrong.
		return p, ErrOldButton
	}
	return p, nil
}

// A codec packs values as the digits of 64-bit numbers, each in the base that its range needs, so that a whole
// board fits Discord's 100 characters: the cell 40 of 82 and then the digit 7 of 10 are the number 40 + 82×7.
// One method both writes a value and, if reading is set, reads it, so that the two cannot differ.
type codec struct {
	reading  bool
	data     []byte
	end      int    // Of the current number in data.
	place    uint64 // The worth of that number's next digit.
	checksum uint32 // Of the digits so far and of what they mean: the names of their types, fields and words.
}

// digit writes d or reads a digit, and returns it. A d that is too large for its base reads back with another checksum.
func (c *codec) digit(d, base uint64) uint64 {
	if overflow, _ := bits.Mul64(c.place, base); overflow != 0 || c.end == 0 {
		c.data, c.end, c.place = append(c.data, make([]byte, 8)...), c.end+8, 1
	}
	number := c.data[c.end-8:]
	if n := binary.LittleEndian.Uint64(number); c.reading {
		d = n / c.place % base
	} else {
		binary.LittleEndian.PutUint64(number, n+d*c.place)
	}
	c.checksum = c.checksum*31 + uint32(d)
	c.place *= base
	return d
}

// typeSums remembers the checksum of each type that has been coded.
var typeSums sync.Map

// sumType adds a type's name and its fields' to the checksum.
func (c *codec) sumType(t reflect.Type) {
	sum, ok := typeSums.Load(t)
	if !ok {
		sum, _ = typeSums.LoadOrStore(t, crc32.ChecksumIEEE(fmt.Appendf(nil, "%#v", reflect.Zero(t))))
	}
	c.checksum += sum.(uint32)
}

// value codes v. Whatever is read is within the range of its type.
func (c *codec) value(v reflect.Value) {
	switch p := v.Addr().Interface().(type) {
	case *bool:
		*p = c.flag(*p)
	case *game.ID:
		*p = game.ID(c.number(uint64(*p), 63))
	case *sudoku.Cell:
		upTo(c, p, play.AnyCell)
	case *sudoku.Digit:
		upTo(c, p, 9)
	case *logic.Level:
		upTo(c, p, logic.Master)
	case *play.Span:
		upTo(c, p, play.AllTime)
	case *play.Stage:
		upTo(c, p, play.Result)
	case *game.Verb:
		word(c, p, game.Replaced, game.Restarted, game.GaveUp)
	case *game.Checking:
		word(c, p, "", game.Clashes, game.Instant)
	case *game.Style:
		word(c, p, "", game.Text, game.Picture)
	case *generate.Variant:
		word(c, p, append(generate.Variants(), "")...)
	case *logic.Technique:
		word(c, p, generate.PracticeTechniques()...)
	case *game.Action:
		c.action(p)
	case *game.Paste:
		c.paste(p)
	case *[]game.Move:
		c.moves(p)
	case *game.Reopen:
		c.cells(p)
	default:
		c.byKind(v)
	}
}

// byKind codes a whole number, a string, or a list or a struct of what [codec.value] takes. Unexported fields are left out.
func (c *codec) byKind(v reflect.Value) {
	switch v.Kind() {
	case reflect.Int, reflect.Int32:
		v.SetInt(int64(c.number(uint64(v.Int()), 31)))
	case reflect.Uint8, reflect.Uint16:
		v.SetUint(c.number(v.Uint(), 16))
	case reflect.String:
		text := []byte(v.String())
		c.value(reflect.ValueOf(&text).Elem())
		v.SetString(string(text))
	case reflect.Slice:
		length := int(c.number(uint64(v.Len()), 7))
		v.Grow(length - v.Len())
		v.SetLen(length)
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			c.value(v.Index(i))
		}
	default:
		c.sumType(v.Type())
		for i := range v.NumField() { //nolint:modernize // Value.Fields looks up each name, which doubles the time to draw a pad.
			if field := v.Field(i); field.CanSet() {
				c.value(field)
			}
		}
	}
}

// number codes a number of at most some bits, after its length, so that a small one takes little room.
func (c *codec) number(n, most uint64) uint64 {
	return c.digit(n, 1<<c.digit(uint64(bits.Len64(n)), most+1))
}

func (c *codec) flag(set bool) bool {
	oneOf(c, &set, false, true)
	return set
}

func upTo[N ~int | ~uint8](c *codec, n *N, limit N) { *n = N(c.digit(uint64(*n), uint64(limit)+1)) }

func oneOf[T comparable](c *codec, v *T, all ...T) {
	*v = all[c.digit(uint64(slices.Index(all, *v)), uint64(len(all)))]
}

// word is [oneOf] for a list that another release may have in another order.
func word[W ~string](c *codec, w *W, all ...W) {
	oneOf(c, w, all...)
	c.checksum += crc32.ChecksumIEEE([]byte(*w))
}

// buttonActions are the types of action that a button can hold.
var buttonActions = []reflect.Type{
	reflect.TypeFor[game.Enter](), reflect.TypeFor[game.Note](), reflect.TypeFor[game.FillNotes](), reflect.TypeFor[game.Reopen](),
	reflect.TypeFor[game.Undo](), reflect.TypeFor[game.Redo](), reflect.TypeFor[game.GoBack](), reflect.TypeFor[game.BackToCheckpoint](),
	reflect.TypeFor[game.TakeBack](), reflect.TypeFor[game.PutBack](),
}

func (c *codec) action(a *game.Action) {
	t := reflect.TypeOf(*a)
	oneOf(c, &t, buttonActions...)
	if c.reading {
		*a = reflect.Zero(t).Interface().(game.Action)
	}
	v := settable(*a)
	c.value(v)
	*a = v.Interface().(game.Action)
}

// paste codes a pasted position. A cell takes one digit, for its given or else its entry.
func (c *codec) paste(p *game.Paste) {
	if !c.flag(p.Givens != sudoku.Grid{} || p.Entries != sudoku.Grid{}) {
		c.value(reflect.ValueOf(&p.Position).Elem())
		return
	}
	for cell, d := range p.Givens {
		if p.Entries[cell] != 0 {
			d = 9 + p.Entries[cell]
		}
		if upTo(c, &d, 18); d > 9 {
			p.Entries[cell] = d - 9
		} else {
			p.Givens[cell] = d
		}
	}
}

// moves codes moves on distinct cells. Their order is not kept.
func (c *codec) moves(moves *[]game.Move) {
	if c.flag(len(*moves) == 1) { // As on each key of a pad.
		if c.reading {
			*moves = make([]game.Move, 1)
		}
		c.value(reflect.ValueOf(*moves).Index(0))
		return
	}
	var values sudoku.Grid // One more than the digit, since an erasure's is zero.
	for _, m := range *moves {
		values[m.Cell] = m.Digit + 1
	}
	*moves = nil
	for cell := range sudoku.NumCells {
		if upTo(c, &values[cell], 10); values[cell] != 0 {
			*moves = append(*moves, game.Move{Cell: cell, Digit: values[cell] - 1})
		}
	}
}

// cells codes a set of cells.
func (c *codec) cells(cells *game.Reopen) {
	given := *cells
	*cells = nil
	for cell := range sudoku.NumCells {
		if c.flag(slices.Contains(given, cell)) {
			*cells = append(*cells, cell)
		}
	}
}

// settable returns a copy of x whose parts can be set.
func settable(x any) reflect.Value {
	v := reflect.New(reflect.TypeOf(x)).Elem()
	v.Set(reflect.ValueOf(x))
	return v
}
