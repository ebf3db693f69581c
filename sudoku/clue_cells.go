package sudoku

import (
	"fmt"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// This file defines the clues that stand on a cell, or on some cells in no order.

func init() {
	definitions["odd"] = parity(1, func(at shape.Point) shape.Shape { return shape.Circle(at, 0.76, shape.Grey, 0) })
	definitions["even"] = parity(0, func(at shape.Point) shape.Shape { return shape.Square(at, 0.72, shape.Grey) })
	definitions["givenPencilMarks"] = definition{form: OnCell, demand: givenMarks, draw: drawGivenMarks}
	definitions["minimum"] = extreme(func(own, other int) bool { return own < other }, 0.47, 0.39)
	definitions["maximum"] = extreme(func(own, other int) bool { return own > other }, 0.38, 0.46)
	definitions["killercage"] = definition{form: OnCells, demand: killerCage, draw: drawCage}
	definitions["extraregion"] = definition{form: OnCells, demand: extraRegion, draw: drawRegion}
	definitions["clone"] = definition{form: OnCells, demand: clone, draw: drawClone}
	definitions["quadruple"] = definition{form: OnCells, demand: quadruple, draw: drawQuadruple}
	definitions["columnindexer"] = indexer(0xf9d2d2ff, "C", func(c Cell) Cell { return c })
	definitions["rowindexer"] = indexer(0xcfe6f7ff, "R", func(c Cell) Cell { return CellAt(c.Column(), c.Row()) })
}

func parity(remainder int, mark func(shape.Point) shape.Shape) definition {
	return definition{
		form:   OnCell,
		demand: func(b *builder, c Clue) { b.allow(c.Cells[0], func(d int) bool { return d%2 == remainder }) },
		draw:   func(c Clue, _ int) []shape.Shape { return []shape.Shape{mark(centre(c.Cells[0]))} },
	}
}

func givenMarks(b *builder, c Clue) {
	b.allow(c.Cells[0], func(d int) bool { return slices.Contains(c.Digits, Digit(d)) })
}

func drawGivenMarks(c Clue, _ int) []shape.Shape {
	text := DigitsOf(c.Digits...).String()
	return []shape.Shape{shape.Label(centre(c.Cells[0]).Plus(0, -0.35), text, min(0.24, 1.6/float64(len(text)+1)))}
}

// extreme makes a cell beat each side neighbour that is not of its kind. It is
// drawn with an arrowhead at each side, whose tail and tip lie at these distances from the centre.
func extreme(beats func(own, other int) bool, tail, tip float64) definition {
	steps := [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	return definition{
		form: OnCell,
		demand: func(b *builder, c Clue) {
			b.eachPair(steps, func(own, other Cell) {
				if own == c.Cells[0] && !b.has([]ClueKind{c.Kind}, other) {
					b.pair(own, other, beats)
				}
			})
		},
		draw: func(c Clue, _ int) []shape.Shape {
			at, shapes := centre(c.Cells[0]), tint(c.Cells, 0xe2e2e2ff, "")
			for _, step := range steps {
				x, y := float64(step[0]), float64(step[1])
				head := []shape.Point{at.Plus(tail*x-0.1*y, tail*y-0.1*x), at.Plus(tip*x, tip*y), at.Plus(tail*x+0.1*y, tail*y+0.1*x)}
				shapes = append(shapes, shape.Line(head, 0x555555ff, 0.03))
			}
			return shapes
		},
	}
}

// tint shades cells, and puts a letter, if any, in a corner of each.
func tint(cells []Cell, colour shape.Colour, letter string) (shapes []shape.Shape) {
	for _, at := range centres(cells) {
		shapes = append(shapes, shape.Square(at, 1, colour))
		if letter != "" {
			shapes = append(shapes, shape.Label(at.Plus(0.38, 0.37), letter, 0.19))
		}
	}
	return shapes
}

// killerCage allows no repeat in its cells, which add up to its value if it has one.
func killerCage(b *builder, c Clue) {
	if c.Value == 0 {
		b.distinct(c.Cells...)
		return
	}
	b.oneOf(c.Cells, func(set Digits) bool { return set.Sum() == c.Value })
	b.sum(once(c.Cells), nil, c.Value)
}

func drawCage(c Clue, _ int) []shape.Shape {
	label := ""
	if c.Value != 0 {
		label = fmt.Sprint(c.Value)
	}
	return shape.Cage(centres(c.Cells), label, 0x333333ff)
}

func extraRegion(b *builder, c Clue) {
	free := Region.House(0)
	for free < MaxHouses && b.houseCells[free] != nil {
		free++
	}
	b.house(free, c.Cells)
}

// drawRegion outlines a region as well as shading it, since two may touch.
func drawRegion(c Clue, _ int) []shape.Shape {
	shapes := tint(c.Cells, 0xdfe8d8ff, "")
	for _, loop := range shape.Outline(centres(c.Cells), 0.05) {
		shapes = append(shapes, shape.Line(loop, 0x8fae7cff, 0.03))
	}
	return shapes
}

// clone makes each cell equal to the one at its place in Other.
func clone(b *builder, c Clue) {
	if b.require(len(c.Other) == len(c.Cells), wrongCells) {
		for i, cell := range c.Cells {
			b.pair(cell, c.Other[i], equal)
		}
	}
}

func equal(x, y int) bool { return x == y }

// drawClone names, in each copy's first cell, the first cell of the other.
func drawClone(c Clue, _ int) []shape.Shape {
	shapes := tint(slices.Concat(c.Cells, c.Other), 0xeadff5ff, "")
	if len(c.Other) > 0 {
		for _, ends := range [][2]Cell{{c.Cells[0], c.Other[0]}, {c.Other[0], c.Cells[0]}} {
			shapes = append(shapes, shape.Label(centre(ends[0]).Plus(0.27, 0.37), "="+ends[1].String(), 0.19))
		}
	}
	return shapes
}

// quadruple puts its digits, with their repeats, in its four cells.
func quadruple(b *builder, c Clue) {
	if !b.require(len(c.Cells) == 4, wrongCells) || !b.require(len(c.Digits) <= 4, wrongValue) {
		return
	}
	wanted := slices.Sorted(slices.Values(c.Digits))
	// The memory is the set of places in wanted that have been found.
	find := func(found, d int) (int, int) {
		for i, w := range wanted {
			if int(w) == d && found&(1<<i) == 0 {
				return found | 1<<i, 1
			}
		}
		return found, 0
	}
	b.sequence(c.Cells, string(wanted), find, len(wanted), func(s state, d int) (state, bool) {
		found, _ := find(s[0], d)
		return state{found}, true
	}, func(s state) bool { return s[0] == 1<<len(wanted)-1 })
}

func drawQuadruple(c Clue, _ int) []shape.Shape {
	at := shape.Middle(centres(c.Cells)...)
	shapes := []shape.Shape{over(shape.Circle(at, 0.56, shape.White, shape.Black))}
	rows := slices.Collect(slices.Chunk(c.Digits, 2))
	for i, row := range rows {
		text := row[0].String()
		if len(row) == 2 {
			text += row[1].String()
		}
		shapes = append(shapes, shape.Label(at.Plus(0, 0.2*(float64(i)-float64(len(rows)-1)/2)), text, 0.23))
	}
	return shapes
}

// indexer makes a digit d in column c put c in column d of the same row, on the board as turn shows it.
func indexer(colour shape.Colour, letter string, turn func(Cell) Cell) definition {
	return definition{
		form: OnCells,
		demand: func(b *builder, c Clue) {
			for _, cell := range c.Cells {
				row, own := turn(cell).Row(), turn(cell).Column()+1
				for column := 1; column <= b.size; column++ {
					if column != own {
						b.pair(cell, turn(CellAt(row, column-1)), func(x, y int) bool { return (x == column) == (y == own) })
					}
				}
			}
		},
		draw: func(c Clue, _ int) []shape.Shape { return tint(c.Cells, colour, letter) },
	}
}
