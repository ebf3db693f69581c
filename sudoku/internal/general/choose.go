package general

import "math/bits"

// scores say where the search has lately met dead ends. Before it has met any, they say where the constraints are.
type scores struct {
	ofCell     [128]float32
	inflation  float32 // What a dead end counts for. It grows, so that old ones fade.
	candidates float32 // About how many the board has had at recent dead ends.
}

// suspect shares an amount among the scores of cells.
func (s *scores) suspect(cells bitSet, amount float32) {
	share := amount / float32(cells.len())
	for c := range cells.all {
		s.ofCell[c] += share
	}
}

// blame records that a guess about cell c, on the board before, has just led to a dead end.
func (s *Solver) blame(c uint8, before *board) {
	var n float32
	for _, places := range &before.places {
		n += float32(places.len())
	}
	if s.candidates == 0 {
		s.candidates = n
	}
	s.candidates += (n - s.candidates) / 64
	// A dead end on an emptier board than usual saves far more work, so it counts for far more.
	cube := n * n * n / (s.candidates * s.candidates * s.candidates)
	amount := s.inflation * cube * cube

	s.ofCell[c] += amount
	s.suspect(s.culprit.and(before.open), amount)
	s.suspect(before.open.without(s.open), 3*amount)
	s.culprit = bitSet{}
	if s.inflation *= 1.003; s.inflation > 1e9 {
		for c := range s.ofCell {
			s.ofCell[c] = s.ofCell[c]/s.inflation + 1e-9
		}
		s.inflation = 1
	}
}

// byCount[n] is n to the power of -1.5, which scales the score of a choice among n.
var byCount = [17]float32{2: 0.354, 0.192, 0.125, 0.089, 0.068, 0.054, 0.044, 0.037}

// choose returns the candidate to guess next: one of the cell with the best
// score for its number of candidates, or one of the two places of a digit in a house.
func (s *Solver) choose() (cell uint8, digit int) {
	best := float32(-1)
	for c := range s.open.all {
		if score := s.ofCell[c] * byCount[bits.OnesCount16(s.digits[c])]; score > best {
			best, cell = score, c
		}
	}
	digit = lowest(s.digits[cell])
	if bits.OnesCount16(s.digits[cell]) == 2 {
		return cell, digit
	}
	var promising uint64 // The houses with a cell that could do better.
	for c := range s.open.all {
		if s.ofCell[c]*byCount[2] > best {
			promising |= s.housesOf[c]
		}
	}
	for d := 1; d <= s.size; d++ {
		for houses := promising & s.missing[d]; houses != 0; houses &= houses - 1 {
			places := s.places[d].and(s.houseCells[bits.TrailingZeros64(houses)&63])
			if places.len() != 2 {
				continue
			}
			a, b := places.first(), places.last()
			if score := (s.ofCell[a] + s.ofCell[b]) / 2 * byCount[2]; score > best {
				best, cell, digit = score, a, d
				if s.ofCell[b] > s.ofCell[a] {
					cell = b
				}
			}
		}
	}
	return cell, digit
}
