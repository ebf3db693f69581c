package sudoku

import (
	"fmt"
	"strconv"
)

// A Cell is one of the 81 squares, numbered from 0 in reading order.
type Cell uint8

// NumCells is the number of cells, so that "for c := range NumCells" visits each.
const NumCells Cell = 81

// CellAt returns the cell in the given row and column, both counted from 0.
func CellAt(row, column int) Cell { return Cell(row*9 + column) }

// ParseCell reads a cell's name as [Cell.String] writes it, in either letter
// case: a row from A to I, then a column from 1 to 9, and nothing else.
func ParseCell(name string) (Cell, error) {
	if len(name) == 2 {
		const lowerCase = 'a' - 'A'
		row, column := (name[0]|lowerCase)-'a', name[1]-'1'
		if row < 9 && column < 9 {
			return CellAt(int(row), int(column)), nil
		}
	}
	return 0, fmt.Errorf("%q is not a cell: want A1 to I9", name)
}

// Row returns the cell's row, 0 to 8 from the top.
func (c Cell) Row() int { return int(c / 9) }

// Column returns the cell's column, 0 to 8 from the left.
func (c Cell) Column() int { return int(c % 9) }

// Box returns the cell's box, 0 to 8 in reading order.
func (c Cell) Box() int { return int(c/27*3 + c%9/3) }

// Houses returns the cell's row, column and box, in that order.
func (c Cell) Houses() [3]House {
	return [3]House{Row.House(c.Row()), Column.House(c.Column()), Box.House(c.Box())}
}

// Sees reports whether other is a different cell that shares a house with c.
func (c Cell) Sees(other Cell) bool {
	return c != other && (c.Row() == other.Row() || c.Column() == other.Column() || c.Box() == other.Box())
}

// Peers returns the 20 cells that c sees, in reading order.
func (c Cell) Peers() [20]Cell { return [20]Cell(classic.peers[c]) }

// String returns the row's letter and the column's number, as in "C5".
func (c Cell) String() string { return string([]byte{'A' + byte(c.Row()), '1' + byte(c.Column())}) }

// A HouseKind tells rows, columns, boxes and the houses of variants apart.
type HouseKind uint8

// The kinds of house. The classic sudoku has the first three.
const (
	Row HouseKind = iota
	Column
	Box
	Diagonal // The falling one, then the rising one.
	Group    // The cells at the same place in each box.
	Region   // Shaded cells.
)

var kindNames = []string{Row: "row", Column: "column", Box: "box", Diagonal: "diagonal", Group: "group", Region: "region"}

// House returns the house of this kind with index i, counted from 0.
func (k HouseKind) House(i int) House { return House(int(k)*9 + i) }

// A House is cells that must hold each digit once. Houses are numbered
// from 0, nine to a kind: the rows, then the columns, then the boxes.
type House uint8

// NumHouses is the number of classic houses, so that "for h := range NumHouses" visits each.
const NumHouses House = 27

// MaxHouses is above the number of any house of any [Rules].
const MaxHouses = House(Region+1) * 9

// Kind returns what kind of house h is.
func (h House) Kind() HouseKind { return HouseKind(h / 9) }

// Index returns the place of h among the houses of its kind, 0 to 8.
func (h House) Index() int { return int(h % 9) }

// Cells returns the cells of a classic house in reading order. For other boards, see [Rules.CellsOf].
func (h House) Cells() [9]Cell { return [9]Cell(classic.houseCells[h]) }

// String returns a name such as "row C", "column 5" or "box 2".
func (h House) String() string {
	if h.Kind() == Row {
		return "row " + string(rune('A'+h.Index()))
	}
	return kindNames[min(h.Kind(), Region)] + " " + strconv.Itoa(h.Index()+1)
}
