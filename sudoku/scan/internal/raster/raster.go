// Package raster holds a picture at several sizes, and samples it between pixels.
//
// The innermost loops, here and in the packages beside it, are marked go:norace. They write only what
// their own scan made, and would run some twenty times slower under the race detector.
package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math"
)

const (
	maxPixels = 2_200_000 // A larger picture is reduced: more detail reads no better.
	minSide   = 100       // A picture with a shorter side is not halved.
)

// A Color is brightness, blueness and redness (Y, Cb and Cr), each 0 to 255.
type Color [3]float32

// An Image is a picture as rows of Y, Cb and Cr.
type Image struct {
	W, H int
	Pix  [][3]uint8
}

// A Pyramid is a picture, then the same at half the size, and so on.
// Frames are measured in its first image.
type Pyramid []*Image

// NewPyramid returns the pyramid of src, with white behind what is transparent.
// It is empty if src is too thin to have a pixel left once reduced.
func NewPyramid(src image.Image) Pyramid {
	size := src.Bounds().Size()
	factor := int(math.Ceil(math.Sqrt(float64(size.X) * float64(size.Y) / maxPixels)))
	if factor == 0 || min(size.X, size.Y)/factor < 2 {
		return nil
	}
	if m, ok := src.(*image.NRGBA); ok && m.Opaque() { // As most screenshots are. Then its rows need only be copied.
		src = (*image.RGBA)(m)
	}
	p := Pyramid{reduce(src, factor)}
	for m := p[0]; min(m.W, m.H) >= minSide; {
		m = m.half()
		p = append(p, m)
	}
	return p
}

// Fit returns the largest image in which f is at most size pixels wide, and
// the place of f in it.
func (p Pyramid) Fit(f Frame, size float64) (*Image, Frame) {
	for len(p) > 1 && f.Size() > size {
		p, f = p[1:], f.Scaled(0.5)
	}
	return p[0], f
}

// reduce averages each square of k by k pixels. It converts k rows at a time,
// so that a large photo is never held twice.
//
//go:norace
func reduce(src image.Image, k int) *Image {
	b := src.Bounds()
	m := newImage(b.Dx()/k, b.Dy()/k)
	strip := image.NewRGBA(image.Rect(0, 0, m.W*k, k))
	share := (1<<16 + k*k/2) / (k * k) // Multiplying by it and shifting divides by k*k.
	for y := range m.H {
		draw.Draw(strip, strip.Rect, src, b.Min.Add(image.Pt(0, y*k)), draw.Src)
		last, converted := [3]int{-1}, [3]uint8{} // Most of a screenshot's pixels repeat the last.
		for x := range m.W {
			var r, g, b int
			for row := range k {
				for p := strip.Pix[row*strip.Stride+4*k*x:][:4*k]; len(p) >= 4; p = p[4:] {
					white := 255 - int(p[3])
					r, g, b = r+int(p[0])+white, g+int(p[1])+white, b+int(p[2])+white
				}
			}
			if last != [3]int{r, g, b} {
				last = [3]int{r, g, b}
				converted[0], converted[1], converted[2] = color.RGBToYCbCr(
					uint8(min(r*share>>16, 255)), uint8(min(g*share>>16, 255)), uint8(min(b*share>>16, 255)))
			}
			m.Pix[y*m.W+x] = converted
		}
	}
	return m
}

func newImage(w, h int) *Image { return &Image{w, h, make([][3]uint8, w*h)} }

//go:norace
func (m *Image) half() *Image {
	out := newImage(m.W/2, m.H/2)
	for y := range out.H {
		top, bottom := m.Pix[2*y*m.W:], m.Pix[(2*y+1)*m.W:]
		for x := range out.W {
			a, b, c, d := &top[2*x], &top[2*x+1], &bottom[2*x], &bottom[2*x+1]
			for i := range 3 {
				out.Pix[y*out.W+x][i] = uint8((int(a[i]) + int(b[i]) + int(c[i]) + int(d[i]) + 2) / 4)
			}
		}
	}
	return out
}

// At returns the color at p. Past the picture's edge, the edge repeats.
//
//go:norace
func (m *Image) At(p Vec) Color {
	i, fx, fy := m.locate(p)
	a, b, c, d := &m.Pix[i], &m.Pix[i+1], &m.Pix[i+m.W], &m.Pix[i+m.W+1]
	return Color{blend(a[0], b[0], c[0], d[0], fx, fy), blend(a[1], b[1], c[1], d[1], fx, fy), blend(a[2], b[2], c[2], d[2], fx, fy)}
}

// Brightness returns the first channel of [Image.At], in half the time.
//
//go:norace
func (m *Image) Brightness(p Vec) float32 {
	i, fx, fy := m.locate(p)
	return blend(m.Pix[i][0], m.Pix[i+1][0], m.Pix[i+m.W][0], m.Pix[i+m.W+1][0], fx, fy)
}

const pixel = 256 // Places between pixels are in 256ths of one.

// locate returns the top left of the four pixels around p, and how far p is toward the others.
func (m *Image) locate(p Vec) (i, fx, fy int) {
	x := min(max(int(p.X*pixel)-pixel/2, 0), (m.W-1)*pixel-1)
	y := min(max(int(p.Y*pixel)-pixel/2, 0), (m.H-1)*pixel-1)
	return y/pixel*m.W + x/pixel, x % pixel, y % pixel
}

// blend returns the value between a and b, above, and c and d, below.
func blend(a, b, c, d uint8, fx, fy int) float32 {
	top, bottom := int(a)*(pixel-fx)+int(b)*fx, int(c)*(pixel-fx)+int(d)*fx
	return float32(top*(pixel-fy)+bottom*fy) / (pixel * pixel)
}

// A Histogram counts how often each value of a channel occurs.
type Histogram [256]int

// Nth returns the value that has index n, were the values sorted.
func (h *Histogram) Nth(n int) (value int) {
	for seen := h[0]; seen <= n; seen += h[value] {
		value++
	}
	return value
}
