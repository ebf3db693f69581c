// Package puzzle holds the plain types in which the text reader and the
// decoders of outside formats report. Package sudoku converts them.
package puzzle

import (
	"context"
	"reflect"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/internal/band"
	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// Size is the number of cells in a grid.
const Size = 81

// A Grid holds a digit, or 0 for a blank, for each cell in reading order.
type Grid [Size]uint8

// Full reports whether g has no blank.
func (g Grid) Full() bool { return !slices.Contains(g[:], 0) }

// Extends reports whether g holds every digit of base.
func (g Grid) Extends(base Grid) bool {
	for c, d := range base {
		if d != 0 && g[c] != d {
			return false
		}
	}
	return true
}

// PeerDigits returns the digits in the other cells of c's row, column and box, with bit d for digit d.
func (g *Grid) PeerDigits(c int) (digits uint16) {
	for i := range 9 {
		for _, peer := range [...]int{c/9*9 + i, i*9 + c%9, c/27*27 + c%9/3*3 + i/3*9 + i%3} {
			if peer != c {
				digits |= 1 << g[peer]
			}
		}
	}
	return digits & AllDigits
}

// Clashes reports whether a digit stands twice in a row, column or box.
func (g Grid) Clashes() bool {
	var rows, columns, boxes [9]uint16
	for c, d := range g {
		row, column, box, digit := &rows[c/9], &columns[c%9], &boxes[c/27*3+c%9/3], uint16(1)<<d&AllDigits
		if (*row|*column|*box)&digit != 0 {
			return true
		}
		*row, *column, *box = *row|digit, *column|digit, *box|digit
	}
	return false
}

// Solutions returns 0, 1, or 2 for several.
func (g Grid) Solutions() int {
	n, _ := band.Search(context.Background(), band.Cells(&g), 2, nil) // Only a context can fail it.
	return n
}

// AllDigits is the set of the digits 1 to 9, with bit d for digit d.
const AllDigits = 0b11_1111_1110

// Marks are what a player has pencilled in one cell. Each set has bit d for digit d.
type Marks struct {
	Center, Corner, RuledOut uint16
	Complete                 bool // Center lists every candidate that is left.
}

// A Puzzle is one puzzle of the input, or the reason why it could not be read.
type Puzzle struct {
	Givens   Grid
	Progress Grid         // The givens and the digits that a player has entered.
	Marks    *[Size]Marks // Nil if there are none.
	Details  *Details     // Nil for a classic puzzle that has none.
	Line     int          // Counted from 1.
	Err      *Error
}

// Of returns the puzzle with these givens, which is broken unless there are 81.
func Of(cells []uint8) Puzzle {
	if len(cells) != Size {
		return Broken(Error{Problem: WrongCellCount, Count: len(cells)})
	}
	return Puzzle{Givens: Grid(cells), Progress: Grid(cells)}
}

// Broken returns a puzzle that could not be read.
func Broken(err Error) Puzzle { return Puzzle{Err: &err} }

// At returns p placed on a line.
func (p Puzzle) At(line int) Puzzle {
	p.Line = line
	return p
}

// IsBroken reports whether p could not be read.
func (p Puzzle) IsBroken() bool { return p.Err != nil }

// Has reports whether p could not be read for one of these reasons.
func (p Puzzle) Has(problems ...Problem) bool {
	return p.Err != nil && slices.Contains(problems, p.Err.Problem)
}

// IsOpen reports whether p was read and has blanks, as a solution has not.
func (p Puzzle) IsOpen() bool { return p.Err == nil && !p.Givens.Full() }

// An Error has the fields of sudoku.ParseError, which explains them.
type Error struct {
	Problem    Problem
	Count, Row int
	Symbol     rune
	Name       string
	Cause      error
}

// A Problem has the value of the sudoku.Problem of the same name.
type Problem uint8

// The problems.
const (
	NoPuzzle Problem = iota + 1
	WrongCellCount
	WrongRowLength
	StraySymbol
	Ambiguous
	SeveralPuzzles
	TooLong
	MissingPuzzle
	OtherSize
	Variant
	EmptyLink
	Damaged
	TooLarge
	OtherFormat
	ShortLink
	BadClue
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
