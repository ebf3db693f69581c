package scan_test

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
)

// A game is what a screenshot shows.
type game struct {
	givens, digits sudoku.Grid
	marks          [sudoku.NumCells]sudoku.Digits
	selected       sudoku.Cell
}

// randomGame returns a puzzle that is partly solved, with no mistake.
func randomGame(r *rand.Rand) game {
	g := game{givens: must(generate.Puzzle(context.Background(), r, 0, 0)), selected: sudoku.Cell(r.IntN(81))}
	solution, _, _ := sudoku.Solve(context.Background(), g.givens)
	g.digits = g.givens
	progress, marked := r.Float64()*0.8, r.Float64()
	for c := range sudoku.NumCells {
		if r.Float64() < progress {
			g.digits[c] = solution[c]
		}
	}
	for c := range sudoku.NumCells {
		if r.Float64() < marked && g.digits[c] == 0 {
			g.marks[c] = g.digits.Candidates(c)
		}
	}
	return g
}

// A typeface has a regular and a bold weight.
type typeface struct{ regular, bold *opentype.Font }

// goFont is in no training set.
var goFont = typeface{must(opentype.Parse(goregular.TTF)), must(opentype.Parse(gobold.TTF))}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

type theme struct{ page, paper, thin, thick, given, entry, mark, related, selected color.RGBA }

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

var themes = []theme{
	{rgb(0xffffff), rgb(0xffffff), rgb(0xbec6d4), rgb(0x344861), rgb(0x222222), rgb(0x0072e3), rgb(0x6e7c8c), rgb(0xe2ebf3), rgb(0xbbdefb)},
	{rgb(0x121212), rgb(0x1e1e1e), rgb(0x383838), rgb(0x8a8a8a), rgb(0xeeeeee), rgb(0xffb74d), rgb(0x9e9e9e), rgb(0x2b2b2b), rgb(0x4a4030)},
	{rgb(0xe9dfc8), rgb(0xfaf3e0), rgb(0xd5c8a8), rgb(0x7a5c3a), rgb(0x3b2a1a), rgb(0x1b7f4b), rgb(0x8a7a60), rgb(0xf0e4c0), rgb(0xffd966)},
	{rgb(0x0b1d33), rgb(0x14304f), rgb(0x2c4d73), rgb(0x050d18), rgb(0xffffff), rgb(0x6fd6ff), rgb(0x9fb3c8), rgb(0x1b3d63), rgb(0x2f6bb0)},
	{rgb(0xf4f4f6), rgb(0xffffff), rgb(0xe6e6ea), rgb(0xb4b4bc), rgb(0x48484f), rgb(0x8e44ad), rgb(0x909098), rgb(0xf3edf9), rgb(0xdcc8f0)},
}

// A layout is where an app puts pencil marks.
type layout int

const (
	inNinths layout = iota
	inCenter
	alongTop
	inCorners
	layouts
)

// A style is how an app draws a game. Lengths are in pixels.
type style struct {
	theme
	typeface
	screen, corner image.Point // The screen's size, and where the grid starts.
	cell           int
	thinLine       int
	thickLine      int
	textSize       float64 // As a part of a cell.
	markSize       float64 // The same.
	layout         layout
	border         bool
	tiles          bool // The page shows between the cells, in place of lines.
	boldGivens     bool
	roundSelection bool
	quality        int // Of the JPEG, or 0 for a PNG.
}

// plain is a tight crop of a light app.
var plain = style{
	theme: themes[0], typeface: goFont, screen: image.Pt(400, 400), corner: image.Pt(10, 10),
	cell: 40, thinLine: 1, thickLine: 3, textSize: 0.7, markSize: 0.27, border: true,
}

func randomStyle(r *rand.Rand, faces []typeface) style {
	half := func() bool { return r.IntN(2) == 0 }
	s := style{
		theme: themes[r.IntN(len(themes))], typeface: faces[r.IntN(len(faces))], textSize: 0.52 + 0.3*r.Float64(),
		border: half(), tiles: r.IntN(4) == 0, boldGivens: half(), roundSelection: r.IntN(4) == 0, layout: layout(r.IntN(int(layouts))),
	}
	switch r.IntN(3) {
	case 0: // A phone.
		s.cell = 55 + r.IntN(55)
		s.screen, s.corner = image.Pt(s.cell*21/2, s.cell*22), image.Pt(s.cell/5, s.cell*(3+r.IntN(3)))
	case 1: // A desktop.
		s.cell = 36 + r.IntN(34)
		s.screen, s.corner = image.Pt(1440, 900), image.Pt(50+r.IntN(400), 100+r.IntN(60))
	default: // A crop.
		s.cell = 26 + r.IntN(50)
		s.screen, s.corner = image.Pt(s.cell*10+8, s.cell*10+8), image.Pt(6, 6)
	}
	if s.cell > 50 && r.IntN(3) == 0 {
		s.textSize = 0.28 + 0.24*r.Float64()
	}
	s.markSize = min(0.22+0.1*r.Float64(), 0.55*s.textSize)
	if s.cell > 60 && s.layout == inNinths && half() { // Marks are hardly smaller than the digits.
		s.textSize = 0.22 + 0.16*r.Float64()
		s.markSize = s.textSize * (0.7 + 0.15*r.Float64())
	}
	s.thinLine = 1 + r.IntN(1+s.cell/50)
	s.thickLine = s.thinLine + 1 + r.IntN(1+s.cell/25)
	if s.tiles {
		s.thinLine, s.thickLine = max(2, s.cell/20), s.cell/6
		s.page = s.thin
	}
	if half() {
		s.quality = 50 + r.IntN(40)
	}
	return s
}

// start returns where the cell with an index starts, from the grid's corner.
func (s style) start(i int) int { return i*s.cell + (i-i/3)*s.thinLine + i/3*s.thickLine }

func (s style) cellRect(c sudoku.Cell) image.Rectangle {
	return image.Rect(0, 0, s.cell, s.cell).Add(s.corner).Add(image.Pt(s.start(c.Column()), s.start(c.Row())))
}

// file returns the screenshot as the app saves it.
func (s style) file(g game) []byte { return encode(s.draw(g), s.quality) }

func encode(m image.Image, quality int) []byte {
	var file bytes.Buffer
	if quality == 0 {
		png.Encode(&file, m)
	} else {
		jpeg.Encode(&file, m, &jpeg.Options{Quality: quality})
	}
	return file.Bytes()
}

func (s style) draw(g game) *image.RGBA {
	m := image.NewRGBA(image.Rectangle{Max: s.screen})
	fill(m, m.Rect, s.page)
	board := s.cellRect(0).Union(s.cellRect(80))
	s.drawControls(m, board)
	if !s.tiles {
		if s.border {
			fill(m, board.Inset(-s.thickLine), s.thick)
		}
		fill(m, board, s.thick)
		for box := range 9 {
			cells := sudoku.Box.House(box).Cells()
			fill(m, s.cellRect(cells[0]).Union(s.cellRect(cells[8])), s.thin)
		}
	}
	for c := range sudoku.NumCells {
		s.drawCell(m, g, c)
	}
	return m
}

// drawControls draws a status line above the board, and number pads below and beside it.
func (s style) drawControls(m *image.RGBA, board image.Rectangle) {
	size := float64(s.cell)
	write(m, image.Pt(board.Min.X+4*s.cell, board.Min.Y-s.cell/2), "Mistakes 1/3    Score 4270    12:58", s.regular, 0.4*size, s.given)
	for i := range 9 {
		below := s.cellRect(sudoku.CellAt(8, i)).Add(image.Pt(0, s.cell*8/5)).Inset(2)
		beside := s.cellRect(sudoku.CellAt(i/3, i%3)).Add(image.Pt(board.Dx()+s.cell, 0)).Inset(2)
		for _, key := range []image.Rectangle{below, beside} {
			fill(m, key, s.related)
			write(m, middle(key), sudoku.Digit(i+1).String(), s.regular, 0.7*size, s.entry)
		}
	}
}

func (s style) drawCell(m *image.RGBA, g game, c sudoku.Cell) {
	rect, size, d := s.cellRect(c), float64(s.cell), g.digits[c]
	center := middle(rect)
	fill(m, rect, s.paper)
	if c.Sees(g.selected) {
		fill(m, rect, s.related)
	}
	if c == g.selected || d != 0 && d == g.digits[g.selected] {
		if s.roundSelection {
			fillDisc(m, center, 0.45*size, s.selected)
		} else {
			fill(m, rect, s.selected)
		}
	}
	switch {
	case g.givens[c] != 0 && s.boldGivens:
		write(m, center, d.String(), s.bold, s.textSize*size, s.given)
	case g.givens[c] != 0:
		write(m, center, d.String(), s.regular, s.textSize*size, s.given)
	case d != 0:
		write(m, center, d.String(), s.regular, s.textSize*size, s.entry)
	default:
		s.drawMarks(m, center, g.marks[c])
	}
}

func (s style) drawMarks(m *image.RGBA, center image.Point, marks sudoku.Digits) {
	text, size := marks.String(), s.markSize*float64(s.cell)
	if s.layout == inCenter && marks != 0 {
		write(m, center, text, s.regular, min(size, 1.4*float64(s.cell)/float64(len(text))), s.mark)
		return
	}
	for i, mark := range text {
		ninth := int(mark - '1')
		if s.layout == inCorners {
			ninth = [...]int{0, 2, 6, 8, 1, 7, 3, 5, 4}[i]
		}
		at := image.Pt(ninth%3-1, ninth/3-1).Mul(s.cell * 3 / 10)
		if s.layout == alongTop {
			at = image.Pt(int(0.6*size*float64(i%4))-s.cell/3, int(size)*(i/4)-s.cell*3/10)
		}
		write(m, center.Add(at), string(mark), s.regular, size, s.mark)
	}
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func fill(m draw.Image, r image.Rectangle, c color.Color) {
	draw.Draw(m, r, image.NewUniform(c), image.Point{}, draw.Src)
}

func fillDisc(m *image.RGBA, center image.Point, radius float64, c color.RGBA) {
	for y := -int(radius); y <= int(radius); y++ {
		for x := -int(radius); x <= int(radius); x++ {
			if math.Hypot(float64(x), float64(y)) < radius {
				m.SetRGBA(center.X+x, center.Y+y, c)
			}
		}
	}
}

func write(m draw.Image, center image.Point, text string, f *opentype.Font, size float64, ink color.Color) {
	pen := font.Drawer{Dst: m, Src: image.NewUniform(ink), Face: must(opentype.NewFace(f, &opentype.FaceOptions{Size: size, DPI: 72}))}
	pen.Dot = fixed.P(center.X, center.Y+int(0.36*size))
	pen.Dot.X -= pen.MeasureString(text) / 2
	pen.DrawString(text)
}
