package digit

import (
	"math"

	"github.com/sudokubot/sudokubot/sudoku/scan/internal/raster"
)

// A Look is how a digit is drawn, as far as that can set givens apart from entries.
type Look struct {
	Paper, Ink raster.Color
	Stroke     float64 // The width of its strokes, in cells.
	Height     float64 // In cells.
}

// Measure returns the look of the digit at f.
func Measure(picture raster.Pyramid, f raster.Frame) Look {
	const (
		side = 56 // Samples across, which are finer than a patch's, to reach the middle of a stroke.
		span = 0.76
	)
	var (
		patch  = Cut(picture, f)
		look   = Look{Paper: patch.Paper}
		colors [side * side]raster.Color
		ink    [side * side]float32
		peak   float32
	)
	m, f := picture.Fit(f, 3*side)
	for i := range colors {
		x, y := (float64(i%side)/side-0.5)*span, (float64(i/side)/side-0.5)*span
		if 2*x*x+y*y < span*span/4 { // An upright oval, which leaves out most of a ring or a round highlight.
			colors[i] = m.At(f.At(x, y))
			ink[i] = max(dot(patch.fromPaper(colors[i]), patch.toInk), 0)
			peak = max(peak, ink[i])
		}
	}
	var area, outline, core float64
	top, bottom := side, 0
	for i, v := range ink[:len(ink)-side] {
		if v < peak/2 != (ink[i+1] < peak/2) || v < peak/2 != (ink[i+side] < peak/2) {
			outline++
		}
		if v >= peak/2 {
			area, top, bottom = area+1, min(top, i/side), i/side
		}
		if v >= 0.85*peak {
			core++
			for channel := range look.Ink {
				look.Ink[channel] += (colors[i][channel] - look.Ink[channel]) / float32(core)
			}
		}
	}
	look.Stroke = 2 * area / math.Max(outline, 1) * span / side
	look.Height = float64(bottom-top+1) * span / side
	return look
}
