package shape

import (
	"cmp"
	"math"
	"slices"
)

// Cage returns a dashed outline inside the cells with these centres, and the label, if any, in the first cell's corner.
func Cage(centres []Point, label string, colour Colour) []Shape {
	var shapes []Shape
	for _, loop := range Outline(centres, 0.08) {
		shapes = append(shapes, Shape{Kind: Path, Points: loop, Stroke: colour, Thickness: 0.026, Dashed: true})
	}
	if label != "" && len(centres) > 0 {
		const size = 0.27
		first := slices.MinFunc(centres, func(p, q Point) int { return cmp.Or(cmp.Compare(p[1], q[1]), cmp.Compare(p[0], q[0])) })
		shapes = append(shapes, Label(first.Plus(-0.44+0.29*size*float64(len([]rune(label))), -0.34), label, size))
	}
	return shapes
}

// Walls returns thick lines round the cells with these centres, as round a box.
func Walls(centres []Point) (shapes []Shape) {
	for _, loop := range Outline(centres, 0) {
		shapes = append(shapes, Shape{Kind: Path, Points: loop, Stroke: Black, Thickness: 0.07, Over: true})
	}
	return shapes
}

// Outline returns the closed loops that run round the cells with these centres, a distance inside their edges.
func Outline(centres []Point, inset float64) (loops [][]Point) {
	type edge struct{ cell, out [2]int } // A cell's side, and the way out through it.
	cells, inside := make([][2]int, len(centres)), make(map[[2]int]bool)
	for i, p := range centres {
		cells[i] = [2]int{int(math.Floor(p[0])), int(math.Floor(p[1]))}
		inside[cells[i]] = true
	}
	step := func(from, by [2]int) [2]int { return [2]int{from[0] + by[0], from[1] + by[1]} }
	walked := make(map[edge]bool)
	for _, cell := range cells {
		var loop []Point
		// Every loop has a cell's top side on it. Walk from there, with the inside on the right.
		for e := (edge{cell, [2]int{0, -1}}); !walked[e] && !inside[step(e.cell, e.out)]; {
			walked[e] = true
			ahead := [2]int{-e.out[1], e.out[0]}
			corner := func(along float64) Point {
				return Centre(e.cell[1], e.cell[0]).Plus(float64(e.out[0])*(0.5-inset)+float64(ahead[0])*along, float64(e.out[1])*(0.5-inset)+float64(ahead[1])*along)
			}
			switch next := step(e.cell, ahead); {
			case !inside[next]:
				loop, e = append(loop, corner(0.5-inset)), edge{e.cell, ahead}
			case inside[step(next, e.out)]:
				loop, e = append(loop, corner(0.5+inset)), edge{step(next, e.out), [2]int{-ahead[0], -ahead[1]}}
			default:
				e.cell = next
			}
		}
		if loop != nil {
			loops = append(loops, append(loop, loop[0]))
		}
	}
	return loops
}
