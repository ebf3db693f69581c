package sudoku

import (
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// This file defines the lines whose digits add up.

func init() {
	definitions["arrow"] = definition{form: OnLine, demand: arrow, draw: drawArrow}
	definitions["doublearrow"] = definition{form: OnLine, demand: doubleArrow, draw: circledEnds("D")}
	definitions["regionsumline"] = definition{form: OnLine, demand: regionSum, draw: lettered(0x9cd2ffff, "S")}
	definitions["zipperline"] = definition{form: OnLine, demand: zipper, draw: lettered(0xcfc0f5ff, "Z")}
}

// arrow makes its line, less the first cell, add up to the number in its circle.
// That is the cells of Other in reading order, or the line's first cell if there are none.
func arrow(b *builder, c Clue) {
	if !b.require(len(c.Other) <= 3, wrongCells) || len(c.Cells) == 1 {
		return
	}
	var number []Cell // Each cell as often as its place is worth.
	for _, cell := range circleOf(c) {
		number = append(slices.Repeat(number, 10), cell)
	}
	b.sum(c.Cells[1:], number, 0)
}

func circleOf(arrow Clue) []Cell {
	if arrow.Other == nil {
		return arrow.Cells[:1]
	}
	return slices.Sorted(slices.Values(arrow.Other))
}

func drawArrow(c Clue, _ int) (shapes []shape.Shape) {
	if points := centres(c.Cells); len(points) > 1 {
		last := len(points) - 1
		points[0], points[last] = points[0].Towards(points[1], 0.4), points[last].Towards(points[last-1], -0.12)
		shapes = append(shapes, shape.Arrow(points, thinGrey, 0.06, 0.26))
	}
	circle := centres(circleOf(c))
	from, to := circle[0], circle[len(circle)-1]
	pill := shape.Circle(shape.Middle(from, to), 0.8, shape.White, thinGrey)
	pill.Thickness = 0.06
	pill.Width += math.Hypot(to[0]-from[0], to[1]-from[1])
	pill.Angle = math.Round(math.Atan2(to[1]-from[1], to[0]-from[0]) * 180 / math.Pi)
	return append(shapes, pill)
}

// doubleArrow makes the middle digits add up to the sum of the two ends.
func doubleArrow(b *builder, c Clue) {
	if last := len(c.Cells) - 1; b.require(last >= 2, wrongCells) {
		b.sum(c.Cells[1:last], []Cell{c.Cells[0], c.Cells[last]}, 0)
	}
}

// regionSum gives each visit to a box the same sum.
func regionSum(b *builder, c Clue) {
	var visits [][]Cell
	for i, cell := range c.Cells {
		if i == 0 || b.box(cell) != b.box(c.Cells[i-1]) {
			visits = append(visits, nil)
		}
		visits[len(visits)-1] = append(visits[len(visits)-1], cell)
	}
	if last := len(visits) - 1; last > 0 && c.Cells[0] == c.Cells[len(c.Cells)-1] { // A loop's last visit goes on into its first.
		visits[0], visits = slices.Concat(visits[last], visits[0][1:]), visits[:last]
	}
	b.equalSums(visits)
}

// zipper gives cells that are equally far from the middle the same sum, which is the middle digit if there is one.
func zipper(b *builder, c Clue) {
	var parts [][]Cell
	for i, j := 0, len(c.Cells)-1; i <= j; i, j = i+1, j-1 {
		parts = append(parts, []Cell{c.Cells[i], c.Cells[j]}[:min(j-i+1, 2)])
	}
	b.equalSums(parts)
}

// equalSums ties each part to the shortest, whose sum is the easiest to know.
func (b *builder) equalSums(parts [][]Cell) {
	slices.SortStableFunc(parts, func(x, y []Cell) int { return len(x) - len(y) })
	for _, part := range parts[1:] {
		b.sum(part, parts[0], 0)
	}
}
