package format

import (
	"errors"
	"math/bits"
	"strings"
	"unicode/utf16"
)

var errNotLZString = errors.New("not lz-string data")

// unpackLZString undoes lz-string's compressToBase64, up to limit UTF-16 units.
// It stops at the end mark, so other text may follow.
//
// The data is LZW. Codes 0 and 1 are followed by a new character of 8 or 16 bits,
// code 2 is the end, and each higher code stands for a stretch of the output so far.
func unpackLZString(packed string, limit int) (string, error) {
	type stretch struct{ start, end int }
	in := bitReader{text: packed}
	dictionary := make([]stretch, 3)
	var out []uint16
	var previous stretch
	for len(out) <= limit {
		start := len(out)
		// A code is wide enough for the entry that this step adds, which it may already name.
		code := in.read(bits.Len(uint(len(dictionary))))
		switch {
		case in.failed || code > len(dictionary) || code > 2 && start == 0:
			return string(utf16.Decode(out)), errNotLZString
		case code == 2:
			return string(utf16.Decode(out)), nil
		case code < 2:
			out = append(out, uint16(in.read(8<<code)))
			dictionary = append(dictionary, stretch{start, start + 1})
		case code == len(dictionary):
			out = append(append(out, out[previous.start:previous.end]...), out[previous.start])
		default:
			out = append(out, out[dictionary[code].start:dictionary[code].end]...)
		}
		if start > 0 {
			dictionary = append(dictionary, stretch{previous.start, previous.end + 1})
		}
		previous = stretch{start, len(out)}
	}
	return string(utf16.Decode(out)), errTooLarge
}

// A bitReader reads base 64 from each character's high bit, into numbers from their low bit.
// It takes a space for +, as a form leaves it, and - for /, as in lz-string's alphabet for links.
type bitReader struct {
	text   string
	at     int // In bits.
	failed bool
}

func (r *bitReader) read(width int) (n int) {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/ -"
	for i := range width {
		value := -1
		if r.at/6 < len(r.text) {
			value = strings.IndexByte(alphabet, r.text[r.at/6])
		}
		if value < 0 {
			r.failed = true
			return 0
		}
		if value >= 64 {
			value -= 2
		}
		n |= value >> (5 - r.at%6) & 1 << i
		r.at++
	}
	return n
}
