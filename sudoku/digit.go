package sudoku

import (
	"iter"
	"math/bits"
)

// A Digit is 1 to 9. The zero value is a blank.
type Digit uint8

// String returns the digit, or a dot for a blank.
func (d Digit) String() string {
	if d > 9 {
		return "?"
	}
	return ".123456789"[d : d+1]
}

// Digits is a set of the digits 1 to 9, with bit d standing for digit d.
// The zero value is the empty set, and &, | and &^ are set operations.
// The complement of s is AllDigits &^ s.
type Digits uint16

// AllDigits is the set of all nine digits.
const AllDigits Digits = 0b11_1111_1110

// DigitsOf returns the set of ds. Blanks are left out.
func DigitsOf(ds ...Digit) Digits {
	var s Digits
	for _, d := range ds {
		s |= 1 << d
	}
	return s & AllDigits
}

// Has reports whether d is in s.
func (s Digits) Has(d Digit) bool { return s&(1<<d) != 0 }

// Len returns the number of digits in s.
func (s Digits) Len() int { return bits.OnesCount16(uint16(s)) }

// Sum returns the sum of the digits in s.
func (s Digits) Sum() int {
	// Each mask has the digits with one binary place set.
	return (s & 0b1010101010).Len() + 2*(s&0b0011001100).Len() + 4*(s&0b0011110000).Len() + 8*(s&0b1100000000).Len()
}

// Single returns the only digit in s, if there is exactly one.
func (s Digits) Single() (d Digit, ok bool) {
	if s.Len() != 1 {
		return 0, false
	}
	return Digit(bits.TrailingZeros16(uint16(s))), true
}

// All yields the digits of s in ascending order.
func (s Digits) All() iter.Seq[Digit] {
	return func(yield func(Digit) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(Digit(bits.TrailingZeros16(uint16(rest)))) {
				return
			}
		}
	}
}

// String returns the digits in ascending order, as in "127".
func (s Digits) String() string {
	text := make([]byte, 0, 9)
	for d := range s.All() {
		text = append(text, '0'+byte(d))
	}
	return string(text)
}
