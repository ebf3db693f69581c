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

// Lowest returns the smallest digit in s, which must not be empty.
func (s Digits) Lowest() Digit { return Digit(bits.TrailingZeros16(uint16(s))) }

// Highest returns the largest digit in s, which must not be empty.
func (s Digits) Highest() Digit { return Digit(bits.Len16(uint16(s)) - 1) }

// Single returns the only digit in s, if there is exactly one.
func (s Digits) Single() (d Digit, ok bool) {
	if s.Len() != 1 {
		return 0, false
	}
	return s.Lowest(), true
}

// All yields the digits of s in ascending order.
func (s Digits) All() iter.Seq[Digit] {
	return func(yield func(Digit) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.Lowest()) {
				return
			}
		}
	}
}

// Subsets yields each set of n of the digits in s.
func (s Digits) Subsets(n int) iter.Seq[Digits] {
	return func(yield func(Digits) bool) {
		for _, set := range setsOfLength[n] {
			if set&^s == 0 && !yield(set) {
				return
			}
		}
	}
}

var setsOfLength = func() (sets [10][]Digits) {
	for set := Digits(0); set <= AllDigits; set += 2 {
		sets[set.Len()] = append(sets[set.Len()], set)
	}
	return sets
}()

// String returns the digits in ascending order, as in "127".
func (s Digits) String() string {
	text := make([]byte, 0, 9)
	for d := range s.All() {
		text = append(text, '0'+byte(d))
	}
	return string(text)
}
