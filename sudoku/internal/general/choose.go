package general

import "math/bits"

// scores say where the search has met dead ends. Before it has met any, they say where the constraints are.
type scores struct {
	ofCell [128]float32
}

// suspect shares an amount among the scores of cells.
func (s *scores) suspect(cells bitSet, amount float32) {
	share := amount / float32(cells.len())
	for c := range cells.all {
		s.ofCell[c] += share
	}
}

// blame records that a guess about cell c, on the board before, led to a dead end.
func (s *solver) blame(c uint8, _ int, before *board) {
	s.ofCell[c]++
	s.suspect(s.culprit.and(before.open), 1)
	s.suspect(before.open.without(s.open), 1)
	if s.guesses%256 == 0 {
		for c := range s.ofCell {
			s.ofCell[c] = s.ofCell[c]*0.8 + 0.01
		}
	}
}

// byCount is n to the power of -1.5, by which the score of a choice among n is multiplied.
var byCount = [17]float32{2: 0.354, 0.192, 0.125, 0.089, 0.068, 0.054, 0.044, 0.037}

// choose returns the candidate to guess next.
func (s *solver) choose() (cell uint8, digit int) {
	best := float32(-1)
	for c := range s.open.all {
		if score := s.ofCell[c] * byCount[bits.OnesCount16(s.digits[c])]; score > best {
			best, cell = score, c
		}
	}
	return cell, lowest(s.digits[cell])
}
