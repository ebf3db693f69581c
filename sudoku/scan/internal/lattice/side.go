package lattice

import (
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/scan/internal/raster"
)

// A side is looked for along several probes, which cross it at right angles.
const (
	probes    = 7
	probeGap  = 0.105 // Between two probes, in cells.
	reach     = 12    // Steps of a probe, on either side of where the line is expected.
	stepLen   = 0.025 // In cells.
	faintEdge = 1.2   // The least change of brightness over two steps that counts.
)

// A side is what was found at one of a cell's four sides: a line, a gap between
// tiles, or a change of shade. The zero value is nothing.
type side struct {
	distance float64 // From the center of the cell's frame, in cells.
	strength float64 // Grows with the line's contrast and width.
}

func (s side) found() bool { return s.strength > 0 }

// findSides returns the sides of the cell near f: right, bottom, left and top.
func findSides(picture raster.Pyramid, f raster.Frame) (sides [4]side) {
	m, f := picture.Fit(f, 60)
	for i := range sides {
		sides[i] = findRightSide(m, f)
		f = f.Turned()
	}
	return sides
}

func findRightSide(m *raster.Image, f raster.Frame) side {
	edges := straightEdges(m, f)
	// A line has two edges, so climb to the middle of the edges nearby.
	const spread = 0.13 / stepLen
	var middle, strength float64
	for range 3 {
		var sum, total float64
		strength = 0
		for i, edge := range edges {
			if edge < faintEdge {
				continue
			}
			step := float64(i - reach)
			near := math.Exp(-(step - middle) * (step - middle) / (2 * spread * spread))
			weight := near * math.Sqrt(edge)
			sum, total, strength = sum+weight*step, total+weight, strength+near*edge
		}
		if total == 0 {
			return side{}
		}
		middle = sum / total
	}
	return side{0.5 + middle*stepLen, strength}
}

// straightEdges returns, for each step, the change of brightness that all
// probes but one see there. Digits and pencil marks are too short to count.
func straightEdges(m *raster.Image, f raster.Frame) (edges [2*reach + 1]float64) {
	var brightness [probes][len(edges) + 2]float32
	for probe := range brightness {
		at, step := f.At(0.5-(reach+1)*stepLen, float64(probe-probes/2)*probeGap), f.Right.Times(stepLen)
		for i := range brightness[probe] {
			brightness[probe][i] = m.Brightness(at)
			at = at.Add(step)
		}
	}
	var scatter [len(edges)]float32
	for i := range edges {
		var changes [probes]float32
		for probe := range changes {
			changes[probe] = brightness[probe][i+2] - brightness[probe][i]
		}
		slices.Sort(changes[:])
		edges[i] = float64(max(changes[1], -changes[probes-2], 0))
		scatter[i] = changes[probes-2] - changes[1]
	}
	slices.Sort(scatter[:])
	grain := 0.55 * float64(scatter[reach]) // What the paper's grain alone can make of an edge.
	for i := range edges {
		edges[i] -= grain
	}
	return edges
}

// fit returns f moved and stretched to lie between the sides. It needs three of them.
func fit(f raster.Frame, sides [4]side) (_ raster.Frame, ok bool) {
	missing := 0
	for i, s := range sides {
		if !s.found() {
			missing++
			sides[i].distance = 1 - sides[(i+2)%4].distance
		}
	}
	right, bottom, left, top := sides[0].distance, sides[1].distance, sides[2].distance, sides[3].distance
	return raster.Frame{
		Center: f.At((right-left)/2, (bottom-top)/2),
		Right:  f.Right.Times(left + right),
		Down:   f.Down.Times(top + bottom),
	}, missing <= 1
}
