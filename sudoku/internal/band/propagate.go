package band

// propagatePortable sets dst to src without the candidates drop in cell, applies the
// package's four rules until a round solves no cell, and gives its verdict.
// After a failed verdict dst means nothing. It may be the same board as src.
//
// It works on a word, the three boxes of a band, at a time.
func propagatePortable(dst, src *board, bias *bias, cell uint8, drop uint16) verdict {
	*dst = *src
	p := positions[cell]
	dst[p.place][p.band] &^= uint64(drop) << p.shift

	// The caller's change may have solved a cell, so rule 1 comes first, and then ends each round.
	var placed [3]uint64     // For each band, the digits that are solved in each box.
	var columns [3][3]uint64 // For each band, the candidates of its column segments.
	for band := range uint(3) {
		placed[band] = dst.nakedSingles(band)
	}
	for {
		for band := range uint(3) {
			dst.alignBand(band, &columns[band])
		}
		before := placed
		for band := range uint(3) {
			p, q := others(band)
			repeated := dst.alignStacks(band, &columns[p], &columns[q])
			dst.hiddenSingles(band, allDigits&^repeated)
			placed[band] = dst.nakedSingles(band)
			if repeated|placed[band] != allDigits {
				return deadEnd // A digit has no cell in some box, or shares its only cell with another.
			}
		}
		if placed == before {
			if placed[0]&placed[1]&placed[2] == allDigits {
				return solved
			}
			return dst.choose(bias)
		}
	}
}

// The rules below are written out for each of the nine places, because the
// compiler neither unrolls loops nor keeps arrays in registers. Each begins by
// masking band, which spares it the bounds checks.

// nakedSingles applies rule 1 to a band, and returns the digits that are solved in each box.
// Two cells solved with the same digit cancel each other there, and both lose the digit.
func (b *board) nakedSingles(band uint) (placed uint64) {
	band &= 3
	s0, s1, s2 := single(b[0][band]), single(b[1][band]), single(b[2][band])
	s3, s4, s5 := single(b[3][band]), single(b[4][band]), single(b[5][band])
	s6, s7, s8 := single(b[6][band]), single(b[7][band]), single(b[8][band])
	placed = s0 ^ s1 ^ s2 ^ s3 ^ s4 ^ s5 ^ s6 ^ s7 ^ s8
	strike := func(x *uint64, own uint64) { *x = *x&^placed ^ own }
	strike(&b[0][band], s0)
	strike(&b[1][band], s1)
	strike(&b[2][band], s2)
	strike(&b[3][band], s3)
	strike(&b[4][band], s4)
	strike(&b[5][band], s5)
	strike(&b[6][band], s6)
	strike(&b[7][band], s7)
	strike(&b[8][band], s8)
	return placed
}

// alignBand applies rule 2 to a band, and reports what is left in its column segments.
func (b *board) alignBand(band uint, columns *[3]uint64) {
	band &= 3
	r0 := b[0][band] | b[1][band] | b[2][band]
	r1 := b[3][band] | b[4][band] | b[5][band]
	r2 := b[6][band] | b[7][band] | b[8][band]
	n0, n1, n2 := nextStack(r0), nextStack(r1), nextStack(r2)

	var c0, c1, c2 uint64
	keep := func(place int, digits uint64) {
		b[place][band] &= digits
		b[place+1][band] &= digits
		b[place+2][band] &= digits
		c0, c1, c2 = c0|b[place][band], c1|b[place+1][band], c2|b[place+2][band]
	}
	keep(0, nextStack(r1&n2|n1&r2))
	keep(3, nextStack(r0&n2|n0&r2))
	keep(6, nextStack(r0&n1|n0&r1))
	columns[0], columns[1], columns[2] = c0, c1, c2
}

// alignStacks applies rule 3 to a band, given the column segments of the two
// others. It returns the digits that still have two cells or more in each box.
func (b *board) alignStacks(band uint, p, q *[3]uint64) (repeated uint64) {
	band &= 3
	var seen uint64
	keep := func(x *uint64, digits uint64) {
		*x &= digits
		repeated |= seen & *x
		seen |= *x
	}
	digits := p[1]&q[2] | p[2]&q[1]
	keep(&b[0][band], digits)
	keep(&b[3][band], digits)
	keep(&b[6][band], digits)
	digits = p[0]&q[2] | p[2]&q[0]
	keep(&b[1][band], digits)
	keep(&b[4][band], digits)
	keep(&b[7][band], digits)
	digits = p[0]&q[1] | p[1]&q[0]
	keep(&b[2][band], digits)
	keep(&b[5][band], digits)
	keep(&b[8][band], digits)
	return repeated
}

// hiddenSingles applies rule 4 to a band, given the digits that are not repeated in each box.
func (b *board) hiddenSingles(band uint, unique uint64) {
	band &= 3
	take := func(x *uint64) { *x &= unique | whereEmpty(*x&unique) }
	take(&b[0][band])
	take(&b[1][band])
	take(&b[2][band])
	take(&b[3][band])
	take(&b[4][band])
	take(&b[5][band])
	take(&b[6][band])
	take(&b[7][band])
	take(&b[8][band])
}

// whereEmpty returns all nine digits in each lane of word that has none, and
// only the tenth bit in the others.
func whereEmpty(word uint64) uint64 { return (word+allDigits)>>9&lanes + allDigits }

// single clears each lane of word that has more than one digit.
// Within nine bits, adding allDigits subtracts one, and borrows from no other lane.
func single(word uint64) uint64 { return word & whereEmpty(word&(word+allDigits)) }

// nextStack gives each box the lane of the next box in its band, wrapping round.
func nextStack(word uint64) uint64 { return word>>16 | word<<48>>16 }

// others returns the two bands that are not the given one.
func others(band uint) (p, q uint) { return 1 >> band, 2 - band>>1 }
