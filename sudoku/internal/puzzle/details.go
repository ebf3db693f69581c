package puzzle

import (
	"reflect"

	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// Details are all of a puzzle but its digits and marks. They have the fields of
// sudoku.Setup and sudoku.SavedGame, which explain them. Exports hold their JSON, so its keys stay.
type Details struct {
	Size     int           `json:"size,omitzero"`
	Boxes    []int         `json:"boxes,omitempty"`
	NoBoxes  bool          `json:"noBoxes,omitzero"`
	Clues    []Clue        `json:"clues,omitempty"`
	Drawings []shape.Shape `json:"drawings,omitempty"`

	Title    string `json:"title,omitzero"`
	Setter   string `json:"setter,omitzero"`
	Ruleset  string `json:"ruleset,omitzero"`
	Solution string `json:"solution,omitzero"` // As it is stored. If it is whole, it has a digit for each of the board's cells.
	Unread   string `json:"unread,omitzero"`
}

// IsClassic reports whether the details say nothing but that the size is 9.
func (d *Details) IsClassic() bool { return reflect.DeepEqual(d, &Details{Size: 9}) }

// A Clue has the fields of sudoku.Clue. Its cells are places in a [Grid].
type Clue struct {
	Kind   string `json:"kind"`
	Cells  []int  `json:"cells,omitempty"`
	Other  []int  `json:"other,omitempty"`
	Value  int    `json:"value,omitzero"`
	Digits []int  `json:"digits,omitempty"`
	Place  [2]int `json:"place,omitzero"`
	Hidden bool   `json:"hidden,omitzero"`
}

// A Form has the value of the sudoku.Form of the same name.
type Form uint8

// The forms.
const (
	OnBoard Form = iota + 1
	OnCell
	OnEdge
	OnCells
	OnLine
	Outside
)

// Forms returns the form of a kind of clue, or zero if the kind is unknown.
type Forms func(kind string) Form

// Place returns where the cell i of a board, counted in reading order, lies in a [Grid].
func Place(i, size int) int { return i/size*9 + i%size }

// UsualBox returns the box of a board's cell i. Where the size has no boxes, its rows stand in for them.
func UsualBox(i, size int) int {
	rows := [...]int{4: 2, 5: 1, 6: 2, 7: 1, 8: 2, 9: 3}[size]
	return i/size/rows*rows + i%size/(size/rows)
}
