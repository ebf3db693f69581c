package band

import (
	"math/bits"
	"unsafe"
)

// A board holds every cell's candidates, with bit d-1 standing for digit d.
//
// The first index is the cell's place in its box, in reading order, and the
// second is its band. The word there has a 16-bit lane for each stack. The
// fourth word and each fourth lane stay zero: they pad a place to 256 bits,
// which is one vector register.
type board [9][4]uint64

const (
	lanes     = 1 | 1<<16 | 1<<32 // Multiplies one lane's value into all three.
	anyDigit  = 1<<9 - 1
	allDigits = anyDigit * lanes
)

// A position says where a board keeps a cell.
type position struct{ place, band, shift uint8 }

var positions = func() (table [81]position) {
	for c := range uint8(81) {
		row, column := c/9, c%9
		table[c] = position{place: row%3*3 + column%3, band: row / 3, shift: column / 3 * 16}
	}
	return table
}()

// at returns the lane of one cell.
func (b *board) at(cell uint8) uint16 {
	p := positions[cell]
	return uint16(b[p.place][p.band] >> p.shift)
}

// candidatesOf gives the candidates of a cell that holds a digit or a blank. A digit over 9 has none.
var candidatesOf = [256]uint16{anyDigit, 1, 1 << 1, 1 << 2, 1 << 3, 1 << 4, 1 << 5, 1 << 6, 1 << 7, 1 << 8}

// load sets b to the givens of g, and draws no conclusion from them.
func (b *board) load(g *[81]uint8) {
	word := func(left, middle, right uint8) uint64 {
		return uint64(candidatesOf[left]) | uint64(candidatesOf[middle])<<16 | uint64(candidatesOf[right])<<32
	}
	for band := range 3 {
		for line := range 3 {
			row, places := (*[9]uint8)(g[band*27+line*9:]), (*[3][4]uint64)(b[line*3:])
			places[0][band] = word(row[0], row[3], row[6])
			places[1][band] = word(row[1], row[4], row[7])
			places[2][band] = word(row[2], row[5], row[8])
		}
	}
}

// store writes a solved board to g.
func (b *board) store(g *[81]uint8) {
	digits := func(word uint64) (left, middle, right uint8) {
		return digitOf[word&anyDigit], digitOf[word>>16&anyDigit], digitOf[word>>32&anyDigit]
	}
	for band := range 3 {
		for line := range 3 {
			row, places := (*[9]uint8)(g[band*27+line*9:]), (*[3][4]uint64)(b[line*3:])
			row[0], row[3], row[6] = digits(places[0][band])
			row[1], row[4], row[7] = digits(places[1][band])
			row[2], row[5], row[8] = digits(places[2][band])
		}
	}
}

// digitOf gives the digit of a cell with one candidate.
var digitOf = func() (table [anyDigit + 1]uint8) {
	for candidates := range table {
		table[candidates] = uint8(bits.Len(uint(candidates)))
	}
	return table
}()

// Cells views a grid of any byte-sized digit type as the array that [Search] takes, without copying it.
func Cells[G ~[81]D, D ~uint8](g *G) *[81]uint8 {
	return (*[81]uint8)(unsafe.Pointer(g)) //nolint:gosec // The constraint makes the layouts identical.
}
