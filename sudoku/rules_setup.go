package sudoku

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// A Setup describes [Rules].
type Setup struct {
	Size int `json:"size"`
	// Boxes gives the box of each of the board's cells, from 0, in reading order.
	// Without it the boxes are the usual ones, of which sizes 5 and 7 have none.
	Boxes    []int         `json:"boxes,omitempty"`
	NoBoxes  bool          `json:"noBoxes,omitzero"` // Rows and columns only.
	Clues    []Clue        `json:"clues,omitempty"`
	Drawings []shape.Shape `json:"drawings,omitempty"` // Shapes that demand nothing.
}

// The limits of a setup, which are well above what setters use.
const (
	MinSize        = 4
	MaxSize        = 9
	MaxClues       = 500
	MaxClueCells   = 2000   // In all clues together. A line's leap over n rows or columns counts as n squared.
	MaxConstraints = 3000   // That all clues make.
	MaxDrawings    = 2000   // Shapes.
	MaxDrawnPoints = 10_000 // In all drawings together. Each byte of text counts as one.
	MaxDrawnArea   = 2000   // The sum of [shape.Shape.Area] over all drawings.
	MaxDrawnText   = 200    // Bytes in one drawing.
	MaxMargin      = 4      // How many cells outside the grid a drawing's points may lie.
)

// NewRules returns the rules that s describes. The error is a [*ParseError].
func NewRules(s Setup) (Rules, error) {
	s, err := s.tidied()
	if err != nil {
		return Rules{}, err
	}
	if s.Size == 9 && !s.NoBoxes && len(s.Boxes)+len(s.Clues)+len(s.Drawings) == 0 {
		return Rules{}, nil
	}
	text, err := json.Marshal(s)
	if known := inUse(string(text)); known != nil || err != nil {
		return Rules{known}, err
	}
	b := newBuilder(s)
	b.constraints = slices.Grow(b.constraints, 2*len(s.Clues))
	for i := range s.Clues {
		if err := b.add(i); err != nil {
			return Rules{}, err
		}
	}
	return intern(string(text), b.finish()), nil
}

// ObeyedBy returns the rules of s that a solution obeys. Any other clue is only
// drawn, and so are the walls of boxes in which a digit repeats. It fails as [NewRules] does,
// but not for a clue that cannot be met. A digit that repeats in a row or a column is left for [Rules.Breach] to find.
func (s Setup) ObeyedBy(solution Grid) (Rules, error) {
	s, err := s.tidied()
	if err != nil {
		return Rules{}, err
	}
	obeyed, b := Setup{Size: s.Size, Boxes: s.Boxes, NoBoxes: s.NoBoxes}, newBuilder(s)
	for i, clue := range s.Clues {
		b.constraints = nil
		if b.add(i) == nil && !slices.ContainsFunc(b.constraints, func(k Constraint) bool { return !k.metBy(&solution, s.Size) }) {
			obeyed.Clues = append(obeyed.Clues, clue)
		} else {
			obeyed.Drawings = append(obeyed.Drawings, clue.shapes(s.Size)...)
		}
	}
	boxes := b.houseCells[Box.House(0):Box.House(s.Size)]
	if slices.ContainsFunc(boxes, func(cells []Cell) bool { return !(&Constraint{Kind: Distinct, Cells: cells}).metBy(&solution, s.Size) }) {
		obeyed.Boxes, obeyed.NoBoxes = nil, true
		for _, cells := range boxes {
			obeyed.Drawings = append(obeyed.Drawings, shape.Walls(centres(cells))...)
		}
	}
	obeyed.Drawings = append(obeyed.Drawings, s.Drawings...)
	return NewRules(obeyed)
}

// usualBoxRows gives the height of a usual box, by size.
var usualBoxRows = map[int]int{4: 2, 6: 2, 8: 2, 9: 3}

// UsualBox returns the box of c on a board of a size, or -1 if that size has no usual boxes.
func UsualBox(size int, c Cell) int {
	rows := usualBoxRows[size]
	if rows == 0 {
		return -1
	}
	return c.Row()/rows*rows + c.Column()/(size/rows)
}

// tidied checks s, and returns a copy that shares nothing with it and says each thing in one way.
func (s Setup) tidied() (Setup, error) {
	if s.Size < MinSize || s.Size > MaxSize {
		return s, &ParseError{Problem: OtherSize, Count: s.Size}
	}
	tidy := Setup{Size: s.Size}
	var err error
	if !s.NoBoxes {
		if tidy.Boxes, err = tidyBoxes(s.Size, s.Boxes); err != nil {
			return s, err
		}
	}
	tidy.NoBoxes = s.NoBoxes || tidy.Boxes == nil && usualBoxRows[s.Size] == 0

	cells, points, area := 0, 0, 0.0
	tidy.Clues = slices.Grow(tidy.Clues, min(len(s.Clues), MaxClues))
	for _, clue := range s.Clues {
		if cells += clue.extent(); len(s.Clues) > MaxClues || cells > MaxClueCells {
			return s, tooManyClues()
		}
		if clue, err = clue.tidied(s.Size); err != nil {
			return s, err
		}
		tidy.Clues = append(tidy.Clues, clue)
	}
	for i, drawing := range s.Drawings {
		if !drawable(drawing, s.Size) {
			return s, &ParseError{Problem: BadClue, Name: fmt.Sprint("shape ", i+1), Cause: fmt.Errorf("shape %d is malformed, too large or too far from the grid", i+1)}
		}
		if points, area = points+len(drawing.Points)+len(drawing.Text), area+drawing.Area(); len(s.Drawings) > MaxDrawings || points > MaxDrawnPoints || area > MaxDrawnArea {
			return s, &ParseError{Problem: TooLarge, Cause: fmt.Errorf("there are over %d shapes, or over %d points in them, or they would cover over %d cells", MaxDrawings, MaxDrawnPoints, MaxDrawnArea)}
		}
		drawing.Points = slices.Clone(drawing.Points)
		tidy.Drawings = append(tidy.Drawings, drawing)
	}
	return tidy, nil
}

// extent returns how much c counts towards [MaxClueCells].
func (c Clue) extent() (n int) {
	isLine := c.Kind.Form() == OnLine
	for _, cells := range [][]Cell{c.Cells, c.Other} {
		for i, cell := range cells {
			leap := 1
			if before := cells[max(i-1, 0)]; isLine {
				rows, columns := cell.Row()-before.Row(), cell.Column()-before.Column()
				leap = max(1, rows*rows, columns*columns)
			}
			n += leap
		}
	}
	return n
}

// tidyBoxes numbers the boxes in the order of their first cells, or returns none if they are the usual ones.
func tidyBoxes(size int, boxes []int) ([]int, error) {
	if len(boxes) == 0 {
		return nil, nil
	}
	counts := make(map[int]int)
	for _, box := range boxes {
		counts[box]++
	}
	var order, tidy []int
	usual := true
	for i, box := range boxes {
		cell := CellAt(i/size, i%size)
		if counts[box] != size || len(boxes) != size*size {
			return nil, &ParseError{Problem: BadClue, Name: "region at " + cell.String(), Cause: fmt.Errorf("the region of %v has %d cells, which is not the grid's size", cell, counts[box])}
		}
		if !slices.Contains(order, box) {
			order = append(order, box)
		}
		tidy = append(tidy, slices.Index(order, box))
		usual = usual && tidy[i] == UsualBox(size, cell)
	}
	if usual {
		return nil, nil
	}
	return tidy, nil
}

// drawable reports whether s is a known kind of shape, of a bounded size, on or near the grid.
func drawable(s shape.Shape, size int) bool {
	ok := s.Kind == shape.Path && len(s.Points) > 0 || (s.Kind == shape.Box || s.Kind == shape.Text) && len(s.Points) == 1
	within := func(n, least, most float64) { ok = ok && n >= least && n <= most } // Which NaN never is.
	for _, p := range s.Points {
		within(p[0], -MaxMargin, float64(size+MaxMargin))
		within(p[1], -MaxMargin, float64(size+MaxMargin))
	}
	within(s.Width, 0, float64(size+2*MaxMargin))
	within(s.Height, 0, float64(size+2*MaxMargin))
	within(s.Thickness, 0, 2)
	within(math.Abs(s.Angle), 0, 360)
	return ok && len(s.Text) <= MaxDrawnText && utf8.ValidString(s.Text)
}
