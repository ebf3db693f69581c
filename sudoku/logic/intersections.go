package logic

import "github.com/sudokubot/sudokubot/sudoku"

// intersections finds pointing, then claiming.
func intersections(b *board, yield func(Step)) {
	for _, base := range b.scanOrder {
		for _, cover := range b.crossing[base] {
			inside := b.cellsOf[base].and(b.cellsOf[cover])
			for d := range b.digitsIn(inside).All() {
				cells, victims := b.in(base, d), b.in(cover, d).minus(inside)
				if !cells.within(inside) || cells.size() < 2 || victims.empty() || b.ceiling == 0 {
					continue
				}
				s := Step{Houses: []sudoku.House{base, cover}, Cells: cells.list(), Digits: []sudoku.Digit{d}, Eliminate: b.among(victims, 1<<d)}
				if base.Kind() != sudoku.Box {
					s.Technique, s.Rating = Claiming, 28
				}
				yield(s)
			}
		}
	}
}

// directIntersections finds those that leave a single in a house of the base's kind.
func directIntersections(b *board, yield func(Step)) {
	intersections(b, func(s Step) {
		base, cover, d := s.Houses[0], s.Houses[1], s.Digits[0]
		for i := range 9 {
			h := base.Kind().House(i)
			left := b.in(h, d).minus(b.cellsOf[cover])
			if left.size() != 1 || left == b.in(h, d) {
				continue
			}
			direct := single(Candidate{left.first(), d}, base, cover, h)
			direct.Cells = s.Cells
			if s.Technique == Claiming {
				direct.Technique, direct.Rating = DirectClaiming, 19
			}
			yield(direct)
		}
	})
}

// commonPeers finds the cells that see every place of a digit in a house.
func commonPeers(b *board, yield func(Step)) {
	for _, h := range b.scanOrder {
		for d := range b.digitsIn(b.cellsOf[h]).All() {
			places := b.in(h, d)
			if victims := b.victims(places, d); places.size() > 1 && !victims.empty() {
				yield(subset(h, places, 1<<d, b.among(victims, 1<<d)))
			}
		}
	}
}
