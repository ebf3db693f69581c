package format

import (
	"errors"
	"math/bits"
	"strings"
	"unicode/utf16"
)

const base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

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
	for i := range width {
		value := -1
		if r.at/6 < len(r.text) {
			value = strings.IndexByte(base64Digits+" -", r.text[r.at/6])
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

// packLZString does what lz-string's compressToBase64 does, which [unpackLZString] explains.
func packLZString(text string) string {
	// An entry is the code of all but its last unit, or 0, and that unit. One number is a quicker key than two.
	entry := func(prefix, unit int) uint64 { return uint64(prefix)<<16 | uint64(unit) }
	codes, next := make(map[uint64]int, len(text)/3), 3
	var out []byte
	written := 0
	write := func(n, width int) {
		for i := range width {
			if written%6 == 0 {
				out = append(out, 0)
			}
			out[written/6] |= byte(n>>i&1) << (5 - written%6)
			written++
		}
	}
	units := utf16.Encode([]rune(text))
	for previous := 0; len(units) > 0; {
		first, width := int(units[0]), bits.Len(uint(next))
		code, known := codes[entry(0, first)]
		if !known {
			wide := min(first>>8, 1)
			write(wide, width)
			write(first, 8<<wide)
			code, codes[entry(0, first)], next = next, next, next+1
		}
		if previous != 0 {
			codes[entry(previous, first)], next = next, next+1
		}
		for units = units[1:]; len(units) > 0; units = units[1:] {
			longer := codes[entry(code, int(units[0]))]
			if longer == 0 {
				break
			}
			code = longer
		}
		if known {
			write(code, width)
		}
		previous = code
	}
	write(2, bits.Len(uint(next))+1) // The end, and a spare bit that lz-string reads ahead.
	for i, n := range out {
		out[i] = base64Digits[n]
	}
	return string(out) + "==="[:-len(out)&3]
}
