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
	text        string
	held, count int // The bits that have been taken from text but not read, the next lowest.
	failed      bool
}

func (r *bitReader) read(width int) int {
	for ; r.count < width; r.count, r.text = r.count+6, r.text[1:] {
		value := -1
		if r.text != "" {
			value = strings.IndexByte(base64Digits+" -", r.text[0])
		}
		if value < 0 {
			r.failed = true
			return 0
		}
		if value >= 64 {
			value -= 2
		}
		r.held |= reversed(value) << r.count
	}
	n := r.held & (1<<width - 1)
	r.held, r.count = r.held>>width, r.count-width
	return n
}

// reversed returns the low six bits of n in the opposite order.
func reversed(n int) int { return int(bits.Reverse8(uint8(n << 2))) }

// A bitWriter writes what a [bitReader] reads.
type bitWriter struct {
	text        []byte
	held, count int // The bits that do not yet fill a character.
}

func (w *bitWriter) write(n, width int) {
	for w.held, w.count = w.held|n<<w.count, w.count+width; w.count >= 6; w.held, w.count = w.held>>6, w.count-6 {
		w.text = append(w.text, base64Digits[reversed(w.held)])
	}
}

// packLZString does what lz-string's compressToBase64 does, which [unpackLZString] explains.
func packLZString(text string) string {
	units := make([]uint16, 0, len(text))
	for _, r := range text {
		units = utf16.AppendRune(units, r)
	}
	// An entry is the code of all but its last unit, or 0, and that unit. The
	// codes stand in a hash table that never fills, which is far quicker than a map.
	entries, table := make([]uint64, 3, 3+len(units)/3), make([]int32, 1<<bits.Len(uint(2*len(units))))
	find := func(prefix int32, unit uint16) (code *int32, entry uint64) {
		entry = uint64(prefix)<<16 | uint64(unit)
		for i := entry * 0x9e3779b97f4a7c15 >> 32; ; i++ {
			if code = &table[i&uint64(len(table)-1)]; *code == 0 || entries[*code] == entry {
				return code, entry
			}
		}
	}
	add := func(code *int32, entry uint64) { *code, entries = int32(len(entries)), append(entries, entry) }
	out := bitWriter{text: make([]byte, 0, len(text)/2)}
	for previous := int32(0); len(units) > 0; {
		first, width := units[0], bits.Len(uint(len(entries)))
		code, entry := find(0, first)
		known := *code != 0
		if !known {
			wide := min(int(first>>8), 1)
			out.write(wide, width)
			out.write(int(first), 8<<wide)
			add(code, entry)
		}
		if previous != 0 {
			add(find(previous, first))
		}
		for units = units[1:]; len(units) > 0; units = units[1:] {
			longer, _ := find(*code, units[0])
			if *longer == 0 {
				break
			}
			code = longer
		}
		if previous = *code; known {
			out.write(int(*code), width)
		}
	}
	out.write(2, bits.Len(uint(len(entries)))+6) // The end, a spare bit that lz-string reads ahead, and enough to fill a character.
	return string(out.text) + "==="[:-len(out.text)&3]
}
