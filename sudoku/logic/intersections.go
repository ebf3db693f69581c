package logic

import "github.com/sudokubot/sudokubot/sudoku"

// A crossing is a box and a line that share three cells, in either order.
type crossing struct{ base, cover sudoku.House }

// crossings lists those whose base is a box, then those whose base is a line.
var crossings = func() (list []crossing) {
	for _, base := range scanOrder {
		for _, cover := range scanOrder {
			if cellsOf[base].and(cellsOf[cover]).size() == 3 {
				list = append(list, crossing{base, cover})
			}
		}
	}
	return list
}()

// intersections finds pointing, then claiming.
func intersections(b *board, yield func(Step) bool) {
	for _, x := range crossings {
		inside := cellsOf[x.base].and(cellsOf[x.cover])
		for d := range b.digitsIn(inside).All() {
			cells, victims := b.in(x.base, d), b.in(x.cover, d).minus(inside)
			if !cells.within(inside) || cells.size() < 2 || victims.empty() {
				continue
			}
			s := Step{
				Technique: Pointing, Rating: 26, Houses: []sudoku.House{x.base, x.cover},
				Cells: cells.list(), Digits: []sudoku.Digit{d}, Eliminate: b.among(victims, 1<<d),
			}
			if x.base.Kind() != sudoku.Box {
				s.Technique, s.Rating = Claiming, 28
			}
			if !yield(s) {
				return
			}
		}
	}
}

// directIntersections finds those that leave a single in a house of the base's kind.
func directIntersections(b *board, yield func(Step) bool) {
	intersections(b, func(s Step) bool {
		base, cover, d := s.Houses[0], s.Houses[1], s.Digits[0]
		for i := range 9 {
			h := base.Kind().House(i)
			left := b.in(h, d).minus(cellsOf[cover])
			if left.size() != 1 || left == b.in(h, d) {
				continue
			}
			direct := single(DirectPointing, 17, Candidate{left.first(), d}, base, cover, h)
			direct.Cells = s.Cells
			if s.Technique == Claiming {
				direct.Technique, direct.Rating = DirectClaiming, 19
			}
			if !yield(direct) {
				return false
			}
		}
		return true
	})
}

// crossingsOf returns the crossings whose base is h: six for a box, three for a line.
func crossingsOf(h sudoku.House) []crossing {
	switch i := h.Index(); h.Kind() {
	case sudoku.Box:
		return crossings[6*i:][:6]
	case sudoku.Column:
		return crossings[54+3*i:][:3]
	default:
		return crossings[81+3*i:][:3]
	}
}
