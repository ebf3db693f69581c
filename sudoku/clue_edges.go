package sudoku

import (
	"fmt"

	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// This file defines the clues that stand between two cells.

func init() {
	definitions["difference"] = dot(1, differBy, shape.White, shape.Black)
	definitions["ratio"] = dot(2, inRatio, shape.Black, shape.White)
	definitions["xv"] = definition{form: OnEdge, demand: xv, draw: drawXV}
}

func differBy(x, y, difference int) bool { return x-y == difference || y-x == difference }

func inRatio(x, y, ratio int) bool { return x == y*ratio || y == x*ratio }

// dot relates two digits by its value, which is written on it unless it is the usual one.
func dot(usual int, related func(x, y, value int) bool, fill, ink shape.Colour) definition {
	return definition{
		form:  OnEdge,
		usual: always(usual),
		demand: func(b *builder, c Clue) {
			b.along(c.Cells, 1, func(x, y int) bool { return related(x, y, c.Value) })
		},
		draw: func(c Clue, _ int) []shape.Shape {
			at := shape.Middle(centres(c.Cells)...)
			if c.Value == usual {
				return []shape.Shape{over(shape.Circle(at, 0.22, fill, shape.Black))}
			}
			label := shape.Label(at, fmt.Sprint(c.Value), 0.24)
			label.Fill, label.Stroke = ink, 0
			return []shape.Shape{over(shape.Circle(at, 0.3, fill, shape.Black)), label}
		},
	}
}

// xv makes two digits add up to its value: 10 for an X, 5 for a V.
func xv(b *builder, c Clue) {
	if b.require(c.Value == 5 || c.Value == 10, wrongValue) {
		b.along(c.Cells, 1, func(x, y int) bool { return x+y == c.Value })
	}
}

func drawXV(c Clue, _ int) []shape.Shape {
	at := shape.Middle(centres(c.Cells)...)
	return []shape.Shape{over(shape.Circle(at, 0.3, shape.White, 0)), shape.Label(at, map[int]string{5: "V", 10: "X"}[c.Value], 0.34)}
}
