package render

import (
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Result tells how a solve went. It has no words, so it suits every language,
// and none of the puzzle's digits, so it spoils nothing.
type Result struct {
	Rules    sudoku.Rules  // For the number of boxes.
	Boxes    []int         // The boxes, from 0, in the order in which they were completed. Any other is left blank.
	Time     time.Duration // Shown beside a clock, up to 99:59:59.
	Streak   int           // Days in a row, beside a flame; left out if 0.
	Assisted bool          // Shown as a light bulb.
	Date     time.Time     // The puzzle's day, in its own location; left out if zero.
	Theme    Theme
}

// Lengths in pixels. A phone shows the result at half its size.
const (
	resultWidth  = 760
	resultHeight = 400
	resultMargin = 34
	tileSize     = 104
	tileGap      = 10
	iconSize     = 64
)

var (
	headlineFace = &typeface{font: bold, size: 64}
	dateFace     = &typeface{font: medium, size: 36}

	clockIcon = disc(23).border(5).plus(line(0, 0, 0, -13, 5)).plus(line(0, 0, 9, 6, 5))
	flameIcon = flame(19).moved(0, 10).minus(flame(8).moved(0, 17))
	bulbIcon  = disc(16).border(5).moved(0, -8).plus(line(-7, 14, 7, 14, 5)).plus(line(-4, 22, 4, 22, 5))
)

// ResultPNG writes result to w as a small, wide picture. Each box is a tile that bears
// its place in the order, and is the deeper in colour the later it was completed.
func ResultPNG(w io.Writer, result Result) error {
	return writePNG(w, layout{rules: result.Rules, size: image.Pt(resultWidth, resultHeight)}, result.Theme, func(c *canvas) {
		c.fill(c.Rect, c.paper)
		c.drawTiles(result.Boxes)
		c.drawFacts(result)
	})
}

func (c *canvas) drawTiles(order []int) {
	size := c.rules.Size()
	across, tile := (size+2)/3, roundedBox(tileSize/2, tileSize/2, 16)
	for box := range size {
		centre := image.Pt(box%across, box/across).Mul(tileSize + tileGap).Add(image.Pt(1, 1).Mul(resultMargin + tileSize/2))
		place := slices.Index(order[:min(len(order), size)], box)
		if place < 0 {
			c.paint(tile, centre, tileSize/2, c.margin)
			continue
		}
		colour := mix(c.firstBox, c.lastBox, place, size-1)
		c.paint(tile, centre, tileSize/2, colour)
		c.paint(tileLines, centre, tileSize/2, mix(colour, c.paper, 2, 5))
		c.paint(disc(27), centre, tileSize/2, c.paper)
		c.print(givenFace.glyph('1'+rune(place)), centre, c.given)
	}
}

// tileLines divide a tile into nine, so that it reads as a box and not as a cell.
func tileLines(x, y float64) float64 {
	lines := min(math.Abs(math.Abs(x)-tileSize/6), math.Abs(math.Abs(y)-tileSize/6)) - 1
	return max(lines, math.Abs(x)-tileSize/2, math.Abs(y)-tileSize/2)
}

// drawFacts writes the date, the time and the streak, each level with a row of tiles.
func (c *canvas) drawFacts(result Result) {
	const left, indent = resultMargin + 3*(tileSize+tileGap) + 22, 68
	row := func(i int) int { return resultMargin + tileSize/2 + i*(tileSize+tileGap) }
	if !result.Date.IsZero() {
		c.write(result.Date.Format(time.DateOnly), dateFace, left, row(0), c.label)
	}
	if result.Assisted {
		c.paint(bulbIcon, image.Pt(resultWidth-resultMargin-20, row(0)), iconSize/2, c.cellLine)
	}
	c.paint(clockIcon, image.Pt(left+26, row(1)), iconSize/2, c.entry)
	c.write(clockTime(result.Time), headlineFace, left+indent, row(1), c.given)
	if result.Streak > 0 {
		c.paint(flameIcon, image.Pt(left+26, row(2)), iconSize/2, c.flame)
		c.write(strconv.Itoa(result.Streak), headlineFace, left+indent, row(2), c.given)
	}
}

// write prints text from left onwards, centred on the height y.
func (c *canvas) write(text string, t *typeface, left, y int, colour color.RGBA) {
	g := t.line(text, 0)
	c.print(g, image.Pt(left+g.width/2, y), colour)
}

// clockTime returns d as 4:07 or 1:04:07.
func clockTime(d time.Duration) string {
	seconds := int(min(max(d, 0), 100*time.Hour-time.Second) / time.Second)
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
