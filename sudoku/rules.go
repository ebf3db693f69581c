package sudoku

import (
	"encoding/json"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// Rules are all of a puzzle but its givens: its size, its boxes, its clues and
// its drawings. The zero value is the classic sudoku, and [NewRules] makes the rest.
//
// A board smaller than 9 by 9 lies at the top left of a [Grid], so its cells keep their names.
//
// Rules never change, and are safe for concurrent use. The slices that their
// methods return are shared, so do not write to them. Rules made from the same setup are ==.
type Rules struct{ built *built }

// built is what [NewRules] works out from a setup.
type built struct {
	setup       Setup
	cells       []Cell
	houses      []House
	houseCells  [MaxHouses][]Cell
	cellHouses  [NumCells][]House
	allowed     [NumCells]Digits
	sees        [NumCells][NumCells]bool
	peers       [NumCells][]Cell
	constraints []Constraint
}

var classic = newBuilder(Setup{Size: 9}).finish()

func (r Rules) get() *built {
	if r.built == nil {
		return classic
	}
	return r.built
}

// Setup returns what r was made from, in a tidy form.
func (r Rules) Setup() Setup { return r.get().setup }

// IsClassic reports whether r is plain and 9 by 9.
func (r Rules) IsClassic() bool { return r.built == nil || r.Size() == 9 && r.IsPlain() }

// IsPlain reports whether r has the usual boxes of its size, and no clue. It may have drawings.
func (r Rules) IsPlain() bool {
	rows, _ := r.BoxSize()
	return rows < r.Size() && len(r.Clues()) == 0
}

// Size returns the number of rows, of columns and of digits: 4 to 9.
func (r Rules) Size() int { return r.get().setup.Size }

// BoxSize returns the rows and columns of each usual box. Where the boxes are
// irregular or there are none, both are the size, and [Rules.Shapes] draws any walls.
func (r Rules) BoxSize() (rows, columns int) {
	s := &r.get().setup
	if s.NoBoxes || s.Boxes != nil {
		return s.Size, s.Size
	}
	return usualBoxRows[s.Size], s.Size / usualBoxRows[s.Size]
}

// Digits returns the digits from 1 to the size.
func (r Rules) Digits() Digits { return digitsUpTo(r.Size()) }

func digitsUpTo(n int) Digits { return 2<<n - 2 }

// Cells returns the board's cells in reading order.
func (r Rules) Cells() []Cell { return r.get().cells }

// Has reports whether c is on the board.
func (r Rules) Has(c Cell) bool { return c.Row() < r.Size() && c.Column() < r.Size() }

// Houses returns the rows, the columns, the boxes if there are any, and then the houses that clues add.
func (r Rules) Houses() []House { return r.get().houses }

// CellsOf returns the cells of h in reading order, or none if the board has no such house.
func (r Rules) CellsOf(h House) []Cell {
	if h >= MaxHouses {
		return nil
	}
	return r.get().houseCells[h]
}

// HousesOf returns the houses that hold c, in the order of [Rules.Houses].
func (r Rules) HousesOf(c Cell) []House { return r.get().cellHouses[c] }

// Sees reports whether a and b are peers: different cells that share a house or a [Distinct] constraint.
func (r Rules) Sees(a, b Cell) bool { return r.get().sees[a][b] }

// Peers returns the cells that c sees, in reading order.
func (r Rules) Peers(c Cell) []Cell { return r.get().peers[c] }

// Allowed returns the digits that c may hold on an empty board, by its [Allowed] constraints alone.
// A cell off the board may hold none.
func (r Rules) Allowed(c Cell) Digits { return r.get().allowed[c] }

// Candidates returns the allowed digits that no peer of c holds in g, or the empty set if c is filled.
// It does none of the clues' arithmetic.
func (r Rules) Candidates(g Grid, c Cell) Digits {
	if g[c] != 0 {
		return 0
	}
	left := r.Allowed(c)
	for _, peer := range r.Peers(c) {
		left &^= 1 << g[peer]
	}
	return left
}

// Clues returns the clues in the order of the setup.
func (r Rules) Clues() []Clue { return r.get().setup.Clues }

// Constraints returns all that the clues demand, clue by clue. The houses that
// clues add are among them; rows, columns and boxes are not.
func (r Rules) Constraints() []Constraint { return r.get().constraints }

// Shapes returns all that is drawn on the grid: the clues, the setup's drawings
// and the walls of irregular boxes. Rules with no shapes can be shown as text.
func (r Rules) Shapes() []shape.Shape {
	setup := r.Setup()
	var shapes []shape.Shape
	for _, clue := range setup.Clues {
		shapes = append(shapes, clue.shapes(setup.Size)...)
	}
	shapes = append(shapes, setup.Drawings...)
	// Tints go beneath the lines that cross them.
	isTint := func(s shape.Shape) bool { return s.Kind == shape.Box && s.Width == 1 && !s.Round && !s.Over }
	tints := slices.DeleteFunc(slices.Clone(shapes), func(s shape.Shape) bool { return !isTint(s) })
	var boxes []shape.Shape
	for box := range min(len(setup.Boxes), setup.Size) {
		boxes = append(boxes, shape.Walls(centres(r.CellsOf(Box.House(box))))...)
	}
	return slices.Concat(boxes, tints, slices.DeleteFunc(shapes, isTint))
}

// Format returns the board's cells of g in reading order, with a dot for each blank: the size squared in characters.
func (r Rules) Format(g Grid) string {
	text := make([]byte, 0, NumCells)
	for _, c := range r.Cells() {
		text = append(text, g[c].String()[0])
	}
	return string(text)
}

// MarshalJSON returns the setup. Later releases read it, so it is fit to store.
func (r Rules) MarshalJSON() ([]byte, error) { return json.Marshal(r.Setup()) }

// UnmarshalJSON reads what MarshalJSON writes, and fails as [NewRules] does.
func (r *Rules) UnmarshalJSON(data []byte) error {
	if known := inUse(string(data)); known != nil {
		r.built = known
		return nil
	}
	var setup Setup
	if err := json.Unmarshal(data, &setup); err != nil {
		return err
	}
	rules, err := NewRules(setup)
	if err == nil {
		*r = rules
	}
	return err
}
