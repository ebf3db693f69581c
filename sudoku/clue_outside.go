package sudoku

import (
	"cmp"
	"fmt"

	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// This file defines the clues that stand outside the grid.

func init() {
	definitions["littlekillersum"] = definition{form: Outside, demand: littleKiller, draw: drawLittleKiller}
	definitions["sandwichsum"] = definition{form: Outside, demand: sandwich, draw: number(nil)}
	definitions["xsum"] = definition{form: Outside, demand: xSum, draw: number(&shape.Shape{Round: true})}
	definitions["skyscraper"] = definition{form: Outside, demand: skyscraper, draw: number(&shape.Shape{})}
}

// number draws a clue's value beside the grid, in a frame if there is one.
func number(frame *shape.Shape) func(Clue, int) []shape.Shape {
	return func(c Clue, _ int) (shapes []shape.Shape) {
		at := shape.Centre(c.Place[0], c.Place[1]).Towards(centre(c.Cells[0]), 0.1)
		if frame != nil {
			box := shape.Circle(at, 0.62, 0, thinGrey)
			box.Round = frame.Round
			shapes = append(shapes, box)
		}
		return append(shapes, shape.Label(at, fmt.Sprint(c.Value), 0.42))
	}
}

// littleKiller makes the digits of a diagonal, which may repeat, add up to its value.
func littleKiller(b *builder, c Clue) { b.sum(c.Cells, nil, c.Value) }

func drawLittleKiller(c Clue, _ int) []shape.Shape {
	at, first := shape.Centre(c.Place[0], c.Place[1]), centre(c.Cells[0])
	return []shape.Shape{
		shape.Arrow([]shape.Point{at.Towards(first, 0.38), at.Towards(first, 0.64)}, shape.Black, 0.035, 0.14),
		shape.Label(at.Towards(first, 0.06), fmt.Sprint(c.Value), 0.42),
	}
}

// sandwich makes the digits between the 1 and the highest digit add up to its value.
func sandwich(b *builder, c Clue) {
	size := b.size
	score := func(crusts, d int) (int, int) {
		if d == 1 || d == size {
			return crusts + 1, 0
		}
		return crusts, crusts % 2 * d
	}
	// The state is how many of those two have been read, and the set of digits between them.
	b.sequence(c.Cells, c.Value, score, c.Value, func(s state, d int) (state, bool) {
		crusts, filling := s[0], Digits(s[1])
		switch {
		case d == 1 || d == b.size:
			return state{crusts + 1}, crusts == 0 || crusts == 1 && filling.Sum() == c.Value
		case crusts == 1:
			return state{1, int(filling | 1<<d)}, !filling.Has(Digit(d)) && filling.Sum()+d <= c.Value
		}
		return s, true
	}, func(s state) bool { return s[0] == 2 })
	b.addsUp(c.Value, func(set Digits) bool { return !set.Has(1) && !set.Has(Digit(b.size)) })
}

// xSum makes the first x digits add up to its value, where x is the first.
func xSum(b *builder, c Clue) {
	score := func(left, d int) (int, int) { // The memory is one more than the number of digits still to add.
		if left == 1 {
			return 1, 0
		}
		return cmp.Or(left, d+1) - 1, d
	}
	// The state is x and the set of digits so far, until they are x in number.
	done := state{-1}
	b.sequence(c.Cells, c.Value, score, c.Value, func(s state, d int) (state, bool) {
		if s == done {
			return s, true
		}
		x, before := s[0], Digits(s[1])
		if x == 0 {
			x = d
		}
		set := before | 1<<d
		if set.Len() == x {
			return done, set != before && set.Sum() == c.Value
		}
		return state{x, int(set)}, set != before && set.Sum() < c.Value
	}, func(s state) bool { return s == done })
	b.addsUp(c.Value, func(set Digits) bool { return set.Has(Digit(set.Len())) })
}

// addsUp gives the sequence just added its Addends: the sets that fit and reach total.
func (b *builder) addsUp(total int, fits func(set Digits) bool) {
	for set := Digits(2); set <= digitsUpTo(b.size) && b.fault == ""; set += 2 {
		if k := &b.constraints[len(b.constraints)-1]; set.Sum() == total && fits(set) {
			k.Addends = append(k.Addends, set)
		}
	}
}

// skyscraper makes as many digits as its value higher than all before them.
func skyscraper(b *builder, c Clue) {
	see := func(highest, d int) (int, int) {
		if d > highest {
			return d, 1
		}
		return highest, 0
	}
	// The state is the highest digit so far, and how many have been the highest.
	b.sequence(c.Cells, c.Value, see, c.Value, func(s state, d int) (state, bool) {
		highest, seen := see(s[0], d)
		return state{highest, s[1] + seen}, d != s[0] && s[1]+seen <= c.Value
	}, func(s state) bool { return s == state{b.size, c.Value} })
}
