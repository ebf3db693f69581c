package sudoku

import (
	"fmt"
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// This file defines the clues that are lines.

func init() {
	definitions["thermometer"] = definition{form: OnLine, demand: thermometer, draw: bulb(shape.Grey, shape.Grey)}
	definitions["slowthermometer"] = definition{form: OnLine, demand: slowThermometer, draw: bulb(0x8fb2f2ff, shape.White)}
	definitions["whispers"] = definition{form: OnLine, usual: usualWhisper, demand: whispers, draw: drawWhispers}
	definitions["renban"] = definition{form: OnLine, demand: renban, draw: lettered(0xefb8f5ff, "R")}
	definitions["nabner"] = definition{form: OnLine, demand: nabner, draw: lettered(0xf0dc82ff, "N")}
	definitions["palindrome"] = definition{form: OnLine, demand: palindrome, draw: lettered(shape.Grey, "P")}
	definitions["entropicline"] = definition{form: OnLine, demand: entropic, draw: lettered(0xffccaaff, "E")}
	definitions["modularline"] = definition{form: OnLine, demand: modular, draw: lettered(0x8fdcd2ff, "M")}
	definitions["betweenline"] = definition{form: OnLine, demand: between, draw: circledEnds("")}
	definitions["arrow"] = definition{form: OnLine, demand: arrow, draw: drawArrow}
	definitions["doublearrow"] = definition{form: OnLine, demand: doubleArrow, draw: circledEnds("D")}
	definitions["regionsumline"] = definition{form: OnLine, demand: regionSum, draw: lettered(0x9cd2ffff, "S")}
	definitions["zipperline"] = definition{form: OnLine, demand: zipper, draw: lettered(0xcfc0f5ff, "Z")}
}

// lettered draws a line with a letter on its first stretch, so that kinds differ by more than colour.
func lettered(colour shape.Colour, letter string) func(Clue, int) []shape.Shape {
	return func(c Clue, _ int) []shape.Shape {
		points := centres(c.Cells)
		return append([]shape.Shape{shape.Line(points, colour, 0.2)}, tag(points, colour, letter)...)
	}
}

// tag puts a few letters, if any, midway between a line's first two points.
func tag(points []shape.Point, colour shape.Colour, letters string) []shape.Shape {
	if letters == "" {
		return nil
	}
	at := shape.Middle(points[:min(2, len(points))]...)
	label := shape.Label(at, letters, 0.21)
	label.Stroke = 0
	return []shape.Shape{over(shape.Circle(at, 0.2+0.1*float64(len(letters)), colour, 0)), label}
}

// bulb draws a line that starts from a disc.
func bulb(colour, fill shape.Colour) func(Clue, int) []shape.Shape {
	return func(c Clue, _ int) []shape.Shape {
		disc := shape.Circle(centre(c.Cells[0]), 0.68, fill, colour)
		disc.Thickness = 0.1
		return []shape.Shape{shape.Line(centres(c.Cells), colour, 0.26), disc}
	}
}

const thinGrey shape.Colour = 0x9a9a9aff

// circledEnds draws a thin line between two circles.
func circledEnds(letter string) func(Clue, int) []shape.Shape {
	return func(c Clue, _ int) []shape.Shape {
		points := centres(c.Cells)
		return append([]shape.Shape{
			shape.Line(points, thinGrey, 0.06),
			shape.Circle(points[0], 0.8, shape.White, thinGrey), shape.Circle(points[len(points)-1], 0.8, shape.White, thinGrey),
		}, tag(points, shape.Grey, letter)...)
	}
}

// thermometer makes digits rise from the bulb.
func thermometer(b *builder, c Clue) {
	b.distinct(c.Cells...)
	b.along(c.Cells, 1, func(x, y int) bool { return x < y })
}

// slowThermometer lets no digit fall from the bulb.
func slowThermometer(b *builder, c Clue) { b.along(c.Cells, 1, func(x, y int) bool { return x <= y }) }

// whispers makes neighbours differ by at least its value.
func whispers(b *builder, c Clue) {
	b.along(c.Cells, 1, func(x, y int) bool { return max(x-y, y-x) >= c.Value })
}

func usualWhisper(size int) int { return (size + 1) / 2 }

func drawWhispers(c Clue, size int) []shape.Shape {
	letters := "W"
	if c.Value != usualWhisper(size) {
		letters += fmt.Sprint(c.Value)
	}
	return lettered(0x8fe88fff, letters)(c, size)
}

// renban makes the digits consecutive, in any order.
func renban(b *builder, c Clue) {
	b.oneOf(c.Cells, func(set Digits) bool { return int(set.Highest()-set.Lowest()) == set.Len()-1 })
}

// nabner lets no two digits be equal or consecutive.
func nabner(b *builder, c Clue) { b.oneOf(c.Cells, func(set Digits) bool { return set&(set<<1) == 0 }) }

// palindrome makes the digits read the same from both ends.
func palindrome(b *builder, c Clue) {
	for i := range len(c.Cells) / 2 {
		b.pair(c.Cells[i], c.Cells[len(c.Cells)-1-i], equal)
	}
}

// entropic makes any three digits in a row a low, a middle and a high one.
func entropic(b *builder, c Clue) {
	// Where the size does not divide by three, the low and the high digits stay equal in number.
	outer := (b.size + 1) / 3
	b.threeClasses(c.Cells, func(d int) int { return min((d-1)/outer, 1) + d/(b.size-outer+1) })
}

// modular makes any three digits in a row differ modulo 3.
func modular(b *builder, c Clue) { b.threeClasses(c.Cells, func(d int) int { return d % 3 }) }

func (b *builder) threeClasses(line []Cell, class func(d int) int) {
	differ := func(x, y int) bool { return class(x) != class(y) }
	b.along(line, 1, differ)
	b.along(line, 2, differ)
	b.along(line, 3, func(x, y int) bool { return !differ(x, y) }) // Implied, but not by any two cells alone.
}

// between puts the middle digits strictly between the two ends.
func between(b *builder, c Clue) {
	last := len(c.Cells) - 1
	if last < 2 {
		return
	}
	// The ends are read first. The memory is the first end, and then the lower and the higher as a number's two digits.
	inside := func(ends, d int) (int, int) {
		switch {
		case ends < 10:
			return 10*min(ends, d) + max(ends, d), 0
		case ends/10 < d && d < ends%10:
			return ends, 1
		}
		return ends, 0
	}
	b.sequence(slices.Concat(c.Cells[last:], c.Cells[:last]), nil, inside, last-1, func(s state, d int) (state, bool) {
		ends, points := inside(s[0], d)
		return state{ends}, ends != s[0] || points == 1
	}, func(state) bool { return true })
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
