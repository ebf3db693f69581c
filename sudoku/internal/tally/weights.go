package tally

import "math"

// A row holds a band's weights for given splits of its first two boxes, indexed
// by the split of the third. Its length is a power of two so that a mask can
// stand in for a bounds check.
type row [rowLen]uint16

const rowLen = 2048

// A scale weighs one band. Its weight for a column split in each box is the
// number of its arrangements that cross all three, which is at most 288.
type scale struct {
	band    *chute
	columns [3][]split // The column splits of the band's boxes.

	// crossings has a run of blocks for each row split of the third box, with a
	// byte for each column split: 1 where the two cross. A row of weights is a sum of runs.
	crossings []block
	run       int

	first   int         // The column split of the first box that the fields below are for.
	crossed []candidate // The arrangements that cross it.
	rows    []*row      // By column split of the second box; nil until needed.
	store   []uint16    // Backs rows.
	starts  []uint32    // Scratch for weigh.
}

// A candidate is what is still to be checked of a band's arrangement.
type candidate struct {
	second probe
	third  uint32 // The start of its run in scale.crossings.
}

// nothing is the row whose weights are all zero.
var nothing row

func newScale(band *chute, columns [3][]split) *scale {
	run := (len(columns[2]) + blockLen - 1) / blockLen
	s := &scale{
		band:      band,
		columns:   columns,
		crossings: make([]block, len(band.splits[2])*run),
		run:       run,
		first:     -1,
		rows:      make([]*row, len(columns[1])),
		store:     make([]uint16, len(columns[1])*run*blockLen+rowLen),
		starts:    make([]uint32, len(band.arrangements)),
	}
	for i, rows := range band.splits[2] {
		p, blocks := rows.probe(), s.crossings[i*run:]
		for j, column := range columns[2] {
			blocks[uint(j)/blockLen][uint(j)/8%4] |= uint64(p.crosses(column)) << (uint(j) % 8 * 8)
		}
	}
	return s
}

// setFirst chooses the column split of the first box.
func (s *scale) setFirst(first uint16) {
	if s.first == int(first) {
		return
	}
	s.first = int(first)
	clear(s.rows)
	s.crossed = s.crossed[:0]
	p, splits := s.columns[0][first].probe(), &s.band.splits
	for _, a := range s.band.arrangements {
		if p.crosses(splits[0][a[0]]) != 0 {
			s.crossed = append(s.crossed, candidate{splits[1][a[1]].probe(), uint32(int(a[2]) * s.run)})
		}
	}
}

// row returns the weights for a column split of the second box, or &nothing. They hold until the next setFirst.
func (s *scale) row(second uint16) *row {
	if s.rows[second] == nil {
		s.rows[second] = s.weigh(second)
	}
	return s.rows[second]
}

func (s *scale) weigh(second uint16) *row {
	column, starts, n := s.columns[1][second], s.starts, 0
	for _, c := range s.crossed {
		starts[n] = c.third
		n += c.second.crosses(column)
	}
	if n == 0 {
		return &nothing
	}
	// Rows overlap in the store, as no index reaches past a run's worth of weights.
	weights := (*row)(s.store[int(second)*s.run*blockLen:])
	clear(weights[:s.run*blockLen])
	for from := 0; from < n; from += math.MaxUint8 { // No more than a byte can count.
		addRuns(weights[:s.run*blockLen], s.crossings, starts[from:min(n, from+math.MaxUint8)])
	}
	return weights
}
