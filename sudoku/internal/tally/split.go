package tally

import "math/bits"

// A split deals the nine digits to a box's three rows, or to its three columns,
// three digits to each. Bit 10*line+digit is set, with digits counted from 0;
// the spare bit above each line catches the carries of [probe.crosses].
type split uint32

const (
	lineBits  = 10
	allDigits = 1<<9 - 1
	eachLine  = 1 | 1<<lineBits | 1<<(2*lineBits) // Times a set of digits, puts it on every line.
	anyLine   = allDigits * eachLine
	numSplits = 1680
)

// allSplits holds every split, in ascending order.
var allSplits = func() (all [numSplits]split) {
	var triples []split
	for digits := range split(allDigits) {
		if bits.OnesCount32(uint32(digits)) == 3 {
			triples = append(triples, digits)
		}
	}
	found := all[:0]
	for _, last := range triples {
		for _, middle := range triples {
			if last&middle == 0 {
				found = append(found, last<<(2*lineBits)|middle<<lineBits|allDigits^last^middle)
			}
		}
	}
	return all
}()

// line returns the digits on line i.
func (s split) line(i int) uint32 { return uint32(s) >> (lineBits * i) & allDigits }

// A probe is a split laid out for [probe.crosses]: its first line three times, then its second.
type probe uint64

func (s split) probe() probe {
	return probe(s.line(0)*eachLine) | probe(s.line(1)*eachLine)<<32
}

// crosses returns 1 if the splits behind p and s can be the rows and columns of
// one box, and otherwise 0. They can if each row shares a digit with each
// column, and where two rows do, so does the third.
func (p probe) crosses(s split) int {
	const (
		twice   = 1 | 1<<32
		carries = eachLine << 9 * twice
	)
	if (uint64(p)&(uint64(s)*twice)+anyLine*twice)&carries == carries {
		return 1
	}
	return 0
}
