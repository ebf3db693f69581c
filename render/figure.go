package render

import (
	"image"
	"image/color"
	"io"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Figure is a board with a piece of reasoning drawn on it. The zero value is
// an empty board. Cells, houses and digits that are not of the board are ignored.
type Figure struct {
	Rules      sudoku.Rules
	Givens     sudoku.Grid
	Entries    sudoku.Grid                    // A given in the same cell hides it.
	Candidates [sudoku.NumCells]sudoku.Digits // Like the marks below, they show in empty cells only.

	Houses     []sudoku.House // Where the pattern lies: a tint and, unless there are Links, a solid outline.
	Covers     []sudoku.House // Where it takes effect: a dashed outline.
	Cells      []sudoku.Cell  // The pattern's cells: a tint and, unless Links reach them all, a solid frame.
	OtherCells []sudoku.Cell  // Cells with another part in it, such as a pivot or a fin: a dashed frame.
	Crossed    []sudoku.Cell  // Cells where the digit in question cannot go: a cross, if they show no candidates.

	// A candidate is drawn as the first of these that holds it, whether or not Candidates does.
	Struck [sudoku.NumCells]sudoku.Digits // Ruled out: a ring with a slash.
	On     [sudoku.NumCells]sudoku.Digits // Those that carry the argument, or that a chain makes true: a filled disc.
	Off    [sudoku.NumCells]sudoku.Digits // Those with the opposite part, or that a chain makes false: an outlined square.

	Placed sudoku.Grid // Digits that the reasoning finds: large, in a ring.
	Links  []Link

	Theme Theme
}

// A Link is an arrow from one candidate to another. An end with several cells is
// a group, and is circled. Candidates that touch have no room for an arrow, and get none.
type Link struct {
	From, To           []sudoku.Cell
	FromDigit, ToDigit sudoku.Digit
	Strong             bool // A strong link is solid, and a weak one dashed.
}

var (
	largeGivenFace = &typeface{font: bold, size: 48}
	largeEntryFace = &typeface{font: regular, size: 47}
	candidateFace  = &typeface{font: medium, size: 23}
	markedFace     = &typeface{font: bold, size: 23}
)

// markRadius is half the size of the shape behind a candidate.
const markRadius = 13

// FigurePNG writes f to w as a picture with coordinates. It is larger than
// that of [PNG], so that candidates can be read on a phone.
func FigurePNG(w io.Writer, f Figure) error {
	return writePNG(w, newLayout(f.Rules, figureScale), f.Theme, func(c *canvas) {
		view := View{Rules: f.Rules, Givens: f.Givens, Entries: f.Entries, Notes: f.Candidates}
		squares := view.squares()
		for _, cell := range f.Rules.Cells() {
			c.fill(c.cellBounds(cell), c.tint(&f, cell))
		}
		c.drawBoard()
		c.outlineRegions(&f)
		c.drawLinks(&f, &squares)
		for _, cell := range f.Rules.Cells() {
			c.drawContents(&f, cell, squares[cell])
		}
	})
}

// outlineRegions outlines the houses and cells of f.
func (c *canvas) outlineRegions(f *Figure) {
	for _, h := range f.Rules.Houses() {
		switch cells := f.Rules.CellsOf(h); {
		case slices.Contains(f.Houses, h) && len(f.Links) == 0: // Beside arrows, it would look like one more.
			c.outline(cells, thickLine, false, c.houseLine)
		case slices.Contains(f.Covers, h):
			c.outline(cells, thickLine, false, c.cover) // Clears the grid's own line from between the dashes.
			c.outline(cells, thickLine, true, c.coverLine)
		}
	}
	needFrames := slices.ContainsFunc(f.Cells, func(cell sudoku.Cell) bool { return !f.linked(cell) })
	for _, cell := range f.Rules.Cells() {
		switch one := []sudoku.Cell{cell}; {
		case slices.Contains(f.OtherCells, cell):
			c.outline(one, thickLine, false, c.otherCell)
			c.outline(one, thickLine, true, c.otherCellLine)
		case slices.Contains(f.Cells, cell) && needFrames:
			c.outline(one, thickLine, false, c.cellLine)
		}
	}
}

func (c *canvas) tint(f *Figure, cell sudoku.Cell) color.RGBA {
	holdsCell := func(h sudoku.House) bool { return slices.Contains(f.Rules.HousesOf(cell), h) }
	switch {
	case slices.Contains(f.OtherCells, cell):
		return c.otherCell
	case slices.Contains(f.Cells, cell):
		return c.cell
	case slices.ContainsFunc(f.Houses, holdsCell):
		return c.house
	case slices.ContainsFunc(f.Covers, holdsCell):
		return c.cover
	}
	return c.paper
}

// marked returns the candidates of cell that have a shape behind them.
func (f *Figure) marked(cell sudoku.Cell) sudoku.Digits {
	return (f.Struck[cell] | f.On[cell] | f.Off[cell]) & f.Rules.Digits()
}

// linked reports whether cell is at an end of a link.
func (f *Figure) linked(cell sudoku.Cell) bool {
	return slices.ContainsFunc(f.Links, func(l Link) bool { return slices.Contains(l.From, cell) || slices.Contains(l.To, cell) })
}

func (f *Figure) places(cell sudoku.Cell) bool { return f.Rules.Digits().Has(f.Placed[cell]) }

// drawContents draws what stands in a cell: a digit, a cross or candidates.
func (c *canvas) drawContents(f *Figure, cell sudoku.Cell, s square) {
	centre, candidates := c.centre(cell), s.notes|f.marked(cell)
	switch {
	case f.places(cell):
		c.paint(disc(30).border(4), centre, 33, c.placed)
		c.print(largeGivenFace.digit(f.Placed[cell]), centre, c.placed)
	case s.digit != 0:
		c.drawDigit(s, centre, largeGivenFace, largeEntryFace)
	case candidates == 0 && slices.Contains(f.Crossed, cell):
		c.paint(line(-12, -12, 12, 12, 4).plus(line(-12, 12, 12, -12, 4)), centre, 15, c.struck)
	default:
		for d := range candidates.All() {
			c.drawCandidate(f, cell, d, c.noteCentre(cell, d))
		}
	}
}

func (c *canvas) drawCandidate(f *Figure, cell sudoku.Cell, d sudoku.Digit, at image.Point) {
	switch {
	case f.Struck[cell].Has(d):
		c.paint(disc(markRadius), at, markRadius, c.struckDisc)
		c.paint(disc(markRadius-0.5).border(2.2).plus(line(-12, -12, 12, 12, 2.6)), at, markRadius+1, c.struck)
		c.print(markedFace.digit(d), at, c.given)
	case f.On[cell].Has(d):
		c.paint(disc(markRadius), at, markRadius, c.on)
		c.print(markedFace.digit(d), at, c.paper)
	case f.Off[cell].Has(d):
		c.paint(roundedBox(11, 12, 4), at, markRadius, c.off)
		c.paint(roundedBox(11, 12, 4).border(2), at, markRadius, c.offLine)
		c.print(markedFace.digit(d), at, c.given)
	default:
		if len(f.Links) > 0 && !c.isBlank(image.Rect(-7, -9, 7, 9).Add(at)) { // A rim of background keeps the digit legible where an arrow passes.
			c.printRim(candidateFace.digit(d), at, 1, c.tint(f, cell))
		}
		c.print(candidateFace.digit(d), at, c.candidate)
	}
}
