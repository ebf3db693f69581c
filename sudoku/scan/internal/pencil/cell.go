package pencil

import (
	"image"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/scan/internal/digit"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/raster"
)

// Lengths in this package are in samples.
const (
	side   = 64 // Of a cell.
	margin = 7  // How far into a cell the grid's lines, or a ring around the cell, may reach.

	lowestMark, tallestMark = 5, 27
)

var whole = image.Rect(0, 0, side, side)

// A plane has a value for each sample of a cell, in reading order.
type plane [side * side]uint8

// A cell is the ink in a blank cell.
type cell struct {
	ink   plane // How far each sample's brightness is from the paper around it.
	blots []blot
}

// A blot is a connected patch of ink as high as a mark: one mark, or several that touch.
type blot struct {
	image.Rectangle
	peak uint8 // Its strongest ink.
}

// cutCell returns the cell at f, or nil if it has no ink. Ink is that of the large digits, as for [Read].
// What is weaker than faint is no ink.
func cutCell(picture raster.Pyramid, f raster.Frame, ink, faint int) *cell {
	var c cell
	m, f := picture.Fit(f, 2*side)
	for i := range c.ink {
		c.ink[i] = uint8(m.Brightness(f.At((float64(i%side)+0.5)/side-0.5, (float64(i/side)+0.5)/side-0.5)))
	}
	if ink < 0 {
		c.ink.invert()
		ink = -ink
	}
	darkest, paper, lightest := c.ink.levels()
	switch {
	case paper-darkest > max(lightest-paper, ink/3): // A selected cell may have its colors reversed.
		c.ink.invert()
	case lightest-paper < faint:
		return nil
	}
	c.ink.dropPaper()
	c.ink.dropLines(1, side)
	c.ink.dropLines(side, 1)
	_, grain, peak := c.ink.levels()
	if peak < faint+4*grain {
		return nil
	}
	c.findBlots(uint8(max(peak*3/10, faint*2/3)))
	return &c
}

// levels returns the least, the median and the greatest value inside the margin.
func (p *plane) levels() (least, median, most int) {
	const inner = side - 2*margin
	var counts raster.Histogram
	for y := range inner {
		for _, v := range p[(margin+y)*side+margin:][:inner] {
			counts[v]++
		}
	}
	return counts.Nth(0), counts.Nth(inner * inner / 2), counts.Nth(inner*inner - 1)
}

func (p *plane) invert() {
	for i, v := range p {
		p[i] = ^v
	}
}

// dropPaper leaves what is brighter than its surroundings and narrow, as strokes are and
// highlights are not. This is the top-hat transform, with an octagon 15 wide, which fills a disc too.
func (p *plane) dropPaper() {
	paper := *p
	for range 2 { // Shrink what is bright, and then grow back what is left.
		for _, step := range [...]int{1, 2, side, 2 * side, side - 1, side - 1, side + 1, side + 1} {
			was := paper
			for i := step; i < len(p)-step; i++ {
				paper[i] = min(was[i-step], was[i], was[i+step])
			}
		}
		paper.invert()
	}
	for i, v := range paper {
		p[i] -= min(v, p[i])
	}
}

// dropLines takes from each row, or each column, of the margin the ink that runs along most of it.
func (p *plane) dropLines(along, across int) {
	for n := range 2 * margin {
		first := (n + side - margin) % side * across
		var line [side]uint8
		for i := range line {
			line[i] = p[first+i*along]
		}
		slices.Sort(line[:])
		if line[side/4] > line[side*3/4]/3 {
			for i := range line {
				p[first+i*along] -= min(p[first+i*along], line[side*2/3])
			}
		}
	}
}

// findBlots finds the blots among the samples with at least this much ink.
func (c *cell) findBlots(least uint8) {
	left := c.ink
	for start := range left {
		if left[start] < least {
			continue
		}
		var b blot
		for next := []image.Point{{start % side, start / side}}; len(next) > 0; {
			at := next[len(next)-1]
			next = next[:len(next)-1]
			if i := at.Y*side + at.X; at.In(whole) && left[i] >= least {
				b = blot{b.Union(image.Rect(0, 0, 1, 1).Add(at)), max(b.peak, left[i])}
				left[i] = 0
				for n := range 9 {
					next = append(next, at.Add(image.Pt(n%3-1, n/3-1)))
				}
			}
		}
		isFlag := min(b.Min.X, side-b.Max.X) < 3 && b.Min.Y < 3 // It fills a top corner, as for the last move.
		if b.Dy() >= lowestMark && b.Dy() <= tallestMark && b.Overlaps(whole.Inset(margin)) && !isFlag {
			c.blots = append(c.blots, b)
		}
	}
}

// isInked reports whether most rows of r, inside the margin, have at least this much ink somewhere.
func (c *cell) isInked(r image.Rectangle, least uint8) bool {
	r = r.Intersect(whole.Inset(margin))
	rows := 0
	for y := r.Min.Y; y < r.Max.Y; y++ {
		if slices.Max(c.ink[y*side:][r.Min.X:r.Max.X]) >= least {
			rows++
		}
	}
	return 4*rows > 3*r.Dy()
}

// classify shows the network the ink of b alone, enlarged to the size of a large digit.
func (c *cell) classify(b blot) digit.Odds {
	const height = 16 // Of the blot, in the network's samples.
	kept := b.Inset(-1).Intersect(whole)
	alone := &raster.Image{W: side, H: side, Pix: make([][3]uint8, side*side)}
	for y := kept.Min.Y; y < kept.Max.Y; y++ {
		for x := b.Min.X; x < b.Max.X; x++ {
			alone.Pix[y*side+x][0] = c.ink[y*side+x]
		}
	}
	step, input := float64(b.Dy())/height, make([]float32, digit.Side*digit.Side)
	for i := range input {
		at := raster.Vec{X: float64(i%digit.Side) - (digit.Side-1)/2.0, Y: float64(i/digit.Side) - (digit.Side-1)/2.0}
		input[i] = alone.Brightness(b.center().Add(at.Times(step))) / float32(b.peak)
	}
	return digit.Trained().Classify(input)
}

func (b blot) center() raster.Vec {
	return raster.Vec{X: float64(b.Min.X+b.Max.X) / 2, Y: float64(b.Min.Y+b.Max.Y) / 2}
}
