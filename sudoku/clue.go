package sudoku

import (
	"fmt"
	"maps"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/internal/format"
	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// A Clue is one cage, line, dot, or rule for the whole board.
type Clue struct {
	Kind   ClueKind `json:"kind"`
	Cells  []Cell   `json:"cells,omitempty"`  // A line's are in order, and an outside clue's run away from it.
	Other  []Cell   `json:"other,omitempty"`  // An arrow's circle, or a clone's copy.
	Value  int      `json:"value,omitzero"`   // Its number. Zero leaves a cage without a sum, and gives other clues their usual value.
	Digits []Digit  `json:"digits,omitempty"` // A quadruple's, or a cell's given pencil marks.
	Place  [2]int   `json:"place,omitzero"`   // An outside clue's row and column from 0, one or both being -1 or the size.
	Hidden bool     `json:"hidden,omitzero"`  // It is not drawn.
}

// String names the clue, as in "killercage 12 at A1".
func (c Clue) String() string {
	name := string(c.Kind)
	if c.Value != 0 {
		name += fmt.Sprint(" ", c.Value)
	}
	if len(c.Cells) > 0 {
		name += " at " + c.Cells[0].String()
	}
	return name
}

// A ClueKind is the key that f-puzzles gives a kind of clue, such as "killercage".
// Its negative constraints are "negative-ratio" and "negative-xv".
type ClueKind string

// ClueKinds returns every known kind, in alphabetical order.
func ClueKinds() []ClueKind { return slices.Sorted(maps.Keys(definitions)) }

// Form returns where clues of this kind stand, or zero if the kind is unknown.
func (k ClueKind) Form() Form { return definitions[k].form }

// A Form says where a kind of clue stands.
type Form uint8

// The forms.
const (
	OnBoard Form = iota + 1 // It holds everywhere, and has no cells.
	OnCell                  // One cell.
	OnEdge                  // Between two cells.
	OnCells                 // Any cells.
	OnLine                  // Cells in order. A loop ends on its first cell.
	Outside                 // At Place. Unless it lists its cells, they are the row or the column beside it.
)

// A definition is all that the library knows of a kind of clue.
type definition struct {
	form   Form
	usual  func(size int) int // The value of a clue that states none. It may be nil.
	demand func(b *builder, c Clue)
	draw   func(c Clue, size int) []shape.Shape // It may be nil.
}

// definitions holds every kind of clue. Each file of kinds adds its own.
var definitions = make(map[ClueKind]definition)

func (c Clue) shapes(size int) []shape.Shape {
	if draw := definitions[c.Kind].draw; draw != nil && !c.Hidden {
		return draw(c, size)
	}
	return nil
}

// tidied checks what all clues of c's form have in common, and returns a copy with nothing left implied.
func (c Clue) tidied(size int) (Clue, error) {
	def, known := definitions[c.Kind]
	c.Cells, c.Other, c.Digits = append([]Cell(nil), c.Cells...), append([]Cell(nil), c.Other...), append([]Digit(nil), c.Digits...)
	if c.Value == 0 && def.usual != nil {
		c.Value = def.usual(size)
	}
	row, column := c.Place[0], c.Place[1]
	inward := func(i int) int { return map[int]int{-1: 1, size: -1}[i] }
	beside := def.form != Outside || min(row, column) >= -1 && max(row, column) <= size && (inward(row) != 0 || inward(column) != 0)
	if def.form == Outside && c.Cells == nil && beside && inward(row)*inward(column) == 0 {
		for i := 1; i <= size; i++ {
			c.Cells = append(c.Cells, CellAt(row+i*inward(row), column+i*inward(column)))
		}
	}
	count, fixed := map[Form]int{OnBoard: 0, OnCell: 1, OnEdge: 2}[def.form]

	switch {
	case !known:
		return c, &ParseError{Problem: BadClue, Name: format.SafeName(string(c.Kind)), Cause: fmt.Errorf("%.40q is no known kind of clue", string(c.Kind))}
	case !beside || slices.ContainsFunc(slices.Concat(c.Cells, c.Other), func(cell Cell) bool { return max(cell.Row(), cell.Column()) >= size }):
		return c, badClue(c, offGrid)
	case fixed && len(c.Cells) != count || !fixed && len(c.Cells) == 0:
		return c, badClue(c, wrongCells)
	case c.Value < 0 || c.Value > 1e9 || len(c.Digits) > 9 || slices.ContainsFunc(c.Digits, func(d Digit) bool { return !digitsUpTo(size).Has(d) }):
		return c, badClue(c, wrongValue)
	}
	return c, nil
}

// always returns a usual value that does not depend on the size.
func always(value int) func(int) int { return func(int) int { return value } }

func centre(c Cell) shape.Point { return shape.Centre(c.Row(), c.Column()) }

func centres(cells []Cell) []shape.Point {
	points := make([]shape.Point, len(cells))
	for i, c := range cells {
		points[i] = centre(c)
	}
	return points
}

// over returns s drawn over the grid's lines.
func over(s shape.Shape) shape.Shape {
	s.Over = true
	return s
}
