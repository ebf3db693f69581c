package general

import "math/bits"

// A bitSet is a set of the numbers 0 to 127: of cells, or of places in a [catalog].
type bitSet struct{ low, high uint64 }

// only[n] is the set of the one number n.
var only = func() (sets [128]bitSet) {
	for n := range 64 {
		sets[n].low, sets[64+n].high = 1<<n, 1<<n
	}
	return sets
}()

func setOf(cells []uint8) (s bitSet) {
	for _, c := range cells {
		s = s.or(only[c])
	}
	return s
}

func (s bitSet) and(t bitSet) bitSet     { return bitSet{s.low & t.low, s.high & t.high} }
func (s bitSet) or(t bitSet) bitSet      { return bitSet{s.low | t.low, s.high | t.high} }
func (s bitSet) without(t bitSet) bitSet { return bitSet{s.low &^ t.low, s.high &^ t.high} }
func (s bitSet) has(n uint8) bool        { return !s.and(only[n]).empty() }
func (s bitSet) empty() bool             { return s.low|s.high == 0 }
func (s bitSet) len() int                { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// next returns the first number of s, which must have one, and the rest of s.
func (s bitSet) next() (uint8, bitSet) {
	inHigh := ^unlessZero(s.low)
	n := bits.TrailingZeros64(s.low|s.high&inHigh) + int(64&inHigh)
	return uint8(n & 127), bitSet{s.low & (s.low - 1), s.high & (s.high + inHigh)}
}

// first returns the first number of s, which must have one.
func (s bitSet) first() uint8 {
	n, _ := s.next()
	return n
}

// last returns the last number of s, which must have one.
func (s bitSet) last() uint8 {
	return uint8(max(bits.Len64(s.low), (64+bits.Len64(s.high))&int(unlessZero(s.high)))-1) & 127
}

// all visits the numbers of s in order.
func (s bitSet) all(yield func(uint8) bool) {
	for n := uint8(0); !s.empty(); {
		if n, s = s.next(); !yield(n) {
			return
		}
	}
}

// unlessZero returns all ones, or 0 for 0. It stands in for branches that a processor cannot predict.
func unlessZero(x uint64) uint64 { return uint64(int64(x|-x) >> 63) }

// lowest returns the lowest of some digits.
func lowest(digits uint16) int { return bits.TrailingZeros16(digits) }

// highest returns the highest of some digits.
func highest(digits uint16) int { return bits.Len16(digits) - 1 }

// several returns all ones if there are two or more digits, and otherwise 0.
func several(digits uint16) uint64 { return uint64(-int64(digits&(digits-1)) >> 63) }
