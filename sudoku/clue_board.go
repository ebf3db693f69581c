package sudoku

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// This file defines the clues that hold for the whole board.

func init() {
	definitions["diagonal-"] = diagonal(0, func(i, _ int) int { return i })
	definitions["diagonal+"] = diagonal(1, func(i, last int) int { return last - i })
	definitions["disjointgroups"] = definition{form: OnBoard, demand: disjointGroups}
	definitions["antiknight"] = antiChess([][2]int{{1, -2}, {1, 2}, {2, -1}, {2, 1}})
	definitions["antiking"] = antiChess([][2]int{{1, -1}, {1, 1}})
	definitions["nonconsecutive"] = negative(dots, func(_ *builder, x, y int) bool { return differBy(x, y, 1) })
	definitions["negative-ratio"] = negative(dots, inDottedRatio)
	definitions["negative-xv"] = negative([]ClueKind{"xv"}, func(_ *builder, x, y int) bool { return x+y == 5 || x+y == 10 })
}

// diagonal allows no repeat on the line whose row is a function of its column.
func diagonal(index int, row func(column, last int) int) definition {
	return definition{
		form: OnBoard,
		demand: func(b *builder, _ Clue) {
			var cells []Cell
			for i := range b.size {
				cells = append(cells, CellAt(row(i, b.size-1), i))
			}
			b.house(Diagonal.House(index), cells)
		},
		draw: func(_ Clue, size int) []shape.Shape {
			ends := []shape.Point{{0, float64(row(0, size))}, {float64(size), float64(row(size, size))}}
			return []shape.Shape{shape.Line(ends, 0x6cc8eeff, 0.04)}
		},
	}
}

// disjointGroups allows no repeat among the cells at the same place in each box.
func disjointGroups(b *builder, _ Clue) {
	if !b.require(!b.setup.NoBoxes, impossible) {
		return
	}
	for place := range b.size {
		var cells []Cell
		for box := range b.size {
			cells = append(cells, b.houseCells[Box.House(box)][place])
		}
		b.house(Group.House(place), cells)
	}
}

// antiChess makes cells differ that lie a chess piece's move apart.
func antiChess(moves [][2]int) definition {
	return definition{form: OnBoard, demand: func(b *builder, _ Clue) {
		b.eachPair(moves, func(first, second Cell) { b.distinct(first, second) })
	}}
}

var dots = []ClueKind{"difference", "ratio"}

// negative forbids a relation between side neighbours, unless one of these marks stands between them.
func negative(marks []ClueKind, related func(b *builder, x, y int) bool) definition {
	return definition{form: OnBoard, demand: func(b *builder, _ Clue) {
		var forbidden Relation
		for x := 1; x <= b.size; x++ {
			forbidden[x] = b.digits(func(y int) bool { return related(b, x, y) })
		}
		b.eachPair(sides, func(first, second Cell) {
			if !b.has(marks, first, second) {
				b.pair(first, second, func(x, y int) bool { return !forbidden[x].Has(Digit(y)) })
			}
		})
	}}
}

// inDottedRatio reports whether x and y are in the ratio of some black dot, or one is twice the other if there is no such dot.
func inDottedRatio(b *builder, x, y int) bool {
	isDot := func(c Clue) bool { return c.Kind == "ratio" }
	if !slices.ContainsFunc(b.setup.Clues, isDot) {
		return inRatio(x, y, 2)
	}
	return slices.ContainsFunc(b.setup.Clues, func(c Clue) bool { return isDot(c) && inRatio(x, y, c.Value) })
}
