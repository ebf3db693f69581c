package digit

import (
	"image"

	"github.com/sudokubot/sudokubot/sudoku/scan/internal/raster"
)

// A Look is how a digit is drawn, as far as that can set givens apart from entries.
type Look struct {
	Paper, Ink    raster.Color
	Stroke        float64 // The width of its strokes, in cells.
	Width, Height float64 // In cells.
}

// Look measures the digit of p, which was cut from picture at f.
func (p *Patch) Look(picture raster.Pyramid, f raster.Frame) Look {
	const (
		side = 56  // Samples across. They are finer than a patch's, to reach the middle of a stroke.
		span = 0.8 // In cells.
	)
	var (
		colors [side * side]raster.Color
		ink    [side * side]float32
		peak   = float32(1)
	)
	m, f := picture.Fit(f, 3*side)
	for i := range colors {
		x, y := ((float64(i%side)+0.5)/side-0.5)*span, ((float64(i/side)+0.5)/side-0.5)*span
		if 1.6*x*x+y*y < span*span/4 { // An upright oval, which leaves out most of a ring or a round highlight.
			colors[i] = m.At(f.At(x, y))
			ink[i] = max(dot(p.fromPaper(colors[i]), p.toInk), 0)
			peak = max(peak, ink[i])
		}
	}
	var (
		look                = Look{Paper: p.Paper}
		area, outline, core float64
		bounds              image.Rectangle
	)
	solid := func(i int) float64 { return float64(min(max(2*ink[i]/peak-0.5, 0), 1)) } // Drops noise, keeps soft edges.
	for i, v := range ink[:len(ink)-side] {
		area += solid(i)
		outline += raster.Vec{X: solid(i+1) - solid(i), Y: solid(i+side) - solid(i)}.Len()
		if v >= peak/2 {
			bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%side, i/side)))
		}
		if v >= 0.8*peak {
			core++
			for channel := range look.Ink {
				look.Ink[channel] += (colors[i][channel] - look.Ink[channel]) / float32(core)
			}
		}
	}
	look.Stroke = 2 * area / outline * span / side
	look.Width, look.Height = float64(bounds.Dx())*span/side, float64(bounds.Dy())*span/side
	return look
}
