// Package digit cuts a cell out of a picture, and says what digit it shows.
package digit

import (
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/scan/internal/raster"
)

// Side is the width and height of a patch, in samples.
const Side = 28

const (
	span         = 0.9 // The part of a cell's width that its patch covers.
	chromaWeight = 0.6 // Cameras and JPEG keep hue less well than brightness, so it counts for less.
)

// A Patch is one cell, upright and freed of its colors: dark on light and light
// on dark give the same patch.
type Patch struct {
	Paper    raster.Color // The color behind the digit.
	Contrast float32      // The strongest ink near the center.

	toInk raster.Color         // The direction from Paper to the digit's color. Its length is 1.
	ink   [Side * Side]float32 // How far each sample is from Paper in that direction.
	odds  Odds                 // Zero until it is classified.
}

// The samples that tell the paper's color, and those that tell the digit's.
// Both leave out the grid's lines, and the corners around a round highlight.
var paperDisc, inkDisc = disc(0.42), disc(0.3)

// disc lists the samples within a radius, given in cells, of the center.
func disc(radius float64) (samples []int) {
	for i := range Side * Side {
		if math.Hypot(offset(i%Side), offset(i/Side)) <= radius {
			samples = append(samples, i)
		}
	}
	return samples
}

// offset returns how far, in cells, a row or column of samples is from the center.
func offset(i int) float64 { return ((float64(i)+0.5)/Side - 0.5) * span }

// Cut returns the patch of the cell at f.
func Cut(picture raster.Pyramid, f raster.Frame) *Patch {
	colors := sample(picture, f)
	p := &Patch{Paper: medianColor(colors)}
	for _, i := range inkDisc { // The samples furthest from the paper's color count most.
		c := p.fromPaper(colors[i])
		for channel, v := range c {
			p.toInk[channel] += v * dot(c, c)
		}
	}
	length := float32(math.Sqrt(float64(dot(p.toInk, p.toInk)))) + 1e-6
	p.toInk = raster.Color{p.toInk[0] / length, p.toInk[1] / length, p.toInk[2] / length}
	for i, c := range colors {
		p.ink[i] = dot(p.fromPaper(c), p.toInk)
	}
	for _, i := range inkDisc {
		p.Contrast = max(p.Contrast, p.ink[i])
	}
	return p
}

func (p *Patch) fromPaper(c raster.Color) raster.Color {
	return raster.Color{c[0] - p.Paper[0], (c[1] - p.Paper[1]) * chromaWeight, (c[2] - p.Paper[2]) * chromaWeight}
}

// sample averages two points for each sample, so that no thin stroke slips between them.
func sample(picture raster.Pyramid, f raster.Frame) *[Side * Side]raster.Color {
	const quarter = span / Side / 4
	m, f := picture.Fit(f, 2.2*Side)
	var colors [Side * Side]raster.Color
	for i := range colors {
		x, y := offset(i%Side), offset(i/Side)
		a, b := m.At(f.At(x-quarter, y-quarter)), m.At(f.At(x+quarter, y+quarter))
		colors[i] = raster.Color{(a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (a[2] + b[2]) / 2}
	}
	return &colors
}

func medianColor(colors *[Side * Side]raster.Color) (median raster.Color) {
	for channel := range median {
		var counts raster.Histogram
		for _, i := range paperDisc {
			counts[uint8(colors[i][channel]+0.5)]++
		}
		median[channel] = float32(counts.Nth(len(paperDisc) / 2))
	}
	return median
}

func dot(a, b raster.Color) float32 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

// Brightness returns how much brighter than the paper the strongest ink is.
func (p *Patch) Brightness() float32 { return p.Contrast * p.toInk[0] }

// Height returns the height, in cells, of the tallest symbol in the patch's middle
// columns. Pencil marks above one another count apart, by the gaps between them.
func (p *Patch) Height() float64 {
	const rim, flank = 2, 5 // The samples that are left out, above and at the left.
	tallest, rows := 0, 0
	for y := rim; y < Side-rim; y++ {
		rows++
		if slices.Max(p.ink[y*Side+flank:(y+1)*Side-flank]) < 0.25*p.Contrast {
			rows = 0
		}
		tallest = max(tallest, rows)
	}
	return float64(tallest) * span / Side
}

// Classify returns the odds for the patch's [Patch.Input]. The first answer is kept, so faint must not change.
func (p *Patch) Classify(faint float32) Odds {
	if p.odds == (Odds{}) {
		p.odds = Trained().Classify(p.Input(faint))
	}
	return p.odds
}

// Input returns the patch as the network takes it, with its strongest ink at 1.
// Ink weaker than faint stays below 1, so that noise is not made to look like a digit.
func (p *Patch) Input(faint float32) []float32 {
	scale := 1 / max(p.Contrast, faint)
	input := slices.Clone(p.ink[:])
	for i, v := range input {
		input[i] = min(max(v*scale, -0.5), 1.2)
	}
	return input
}
