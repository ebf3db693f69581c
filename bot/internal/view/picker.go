package view

import (
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/sudoku"
)

const classicSize = 9

// A picker chooses a cell in two taps, on buttons laid out like the grid: an area, then a spot in it.
// The pad, corrections and practice each hold one, and add a third tap for the digit.
//
// Areas are the usual boxes of a board of 4, 6 or 9. Any other board, and a jigsaw, is cut
// the same way whatever its boxes are, so that the buttons always fit in three rows of three.
type picker struct {
	area, spot int // Each counts from 1 in reading order, and is 0 until it is chosen.
	size       int // Of the board. Buttons do not hold it: [picker.on] sets it.
}

func (k *picker) code(c *codec) {
	number(c, &k.area, 9)
	number(c, &k.spot, 9)
	c.bad = c.bad || k.area == 0 && k.spot != 0
}

// on returns the picker for a board of a size. It forgets a choice that the board does not have.
func (k picker) on(size int) picker {
	k.size = size
	if k.area > k.areas() || k.spot > len(k.cells()) {
		return picker{size: size}
	}
	return k
}

// shape returns the height and the width of an area, and how many stand side by side.
func (k picker) shape() (height, width, across int) {
	switch k.size {
	case 4:
		return 2, 2, 2
	case 6:
		return 2, 3, 2
	}
	return 3, 3, (k.size + 2) / 3
}

func (k picker) areasAreBoxes(r sudoku.Rules) bool {
	height, width, _ := k.shape()
	rows, columns := r.BoxSize()
	return rows == height && columns == width
}

func (k picker) areas() int {
	height, _, across := k.shape()
	return (k.size + height - 1) / height * across
}

// cells returns those of the chosen area, if there is one.
func (k picker) cells() (cells []sudoku.Cell) {
	if k.area == 0 {
		return nil
	}
	height, width, across := k.shape()
	top, left := (k.area-1)/across*height, (k.area-1)%across*width
	for row := top; row < min(top+height, k.size); row++ {
		for column := left; column < min(left+width, k.size); column++ {
			cells = append(cells, sudoku.CellAt(row, column))
		}
	}
	return cells
}

// cell returns the chosen cell. There must be one.
func (k picker) cell() sudoku.Cell { return k.cells()[k.spot-1] }

// selected returns what has been chosen so far: nothing, an area or a cell.
func (k picker) selected() []sudoku.Cell {
	if k.spot != 0 {
		return []sudoku.Cell{k.cell()}
	}
	return k.cells()
}

// at returns the picker with a cell of the board chosen.
func (k picker) at(c sudoku.Cell) picker {
	height, width, across := k.shape()
	k.area = c.Row()/height*across + c.Column()/width + 1
	k.spot = slices.Index(k.cells(), c) + 1
	return k
}

// back takes back the last choice.
func (k picker) back() picker {
	if k.spot == 0 {
		k.area = 0
	}
	k.spot = 0
	return k
}

// label names the chosen area by its corners, or the chosen cell with its digit on a board.
func (k picker) label(board sudoku.Grid) string {
	switch cells := k.selected(); {
	case k.spot == 0:
		return cells[0].String() + "–" + cells[len(cells)-1].String()
	case board[cells[0]] != 0:
		return cells[0].String() + "=" + board[cells[0]].String()
	}
	return k.cell().String()
}

// style makes the button of an empty cell stand out.
func (k picker) style(board sudoku.Grid) discord.Style {
	if k.spot != 0 && board[k.cell()] == 0 {
		return discord.Primary
	}
	return discord.Secondary
}

// keys returns the buttons for the next tap. Choose makes one that leads to another picker,
// and digit one for the chosen cell.
func (k picker) keys(board sudoku.Grid, choose func(label string, to picker) discord.Button, digit func(sudoku.Digit) discord.Button) []discord.Row {
	if k.spot != 0 {
		return k.digitKeys(digit)
	}
	_, _, across := k.shape()
	choice, choices := &k.area, k.areas()
	if cells := k.cells(); cells != nil {
		choice, choices, across = &k.spot, len(cells), cells[len(cells)-1].Column()-cells[0].Column()+1
	}
	buttons := make([]discord.Button, choices)
	for i := range buttons {
		*choice = i + 1
		buttons[i] = choose(k.label(board), k)
	}
	return inRows(across, buttons)
}

// digitKeys returns a button for each of the board's digits.
func (k picker) digitKeys(digit func(sudoku.Digit) discord.Button) []discord.Row {
	buttons := make([]discord.Button, k.size)
	for i := range buttons {
		buttons[i] = digit(sudoku.Digit(i + 1))
	}
	_, width, _ := k.shape()
	return inRows(width, buttons)
}

// inRows lays buttons out, so many to a row.
func inRows(across int, buttons []discord.Button) (rows []discord.Row) {
	for some := range slices.Chunk(buttons, across) {
		rows = append(rows, row(some...))
	}
	return rows
}
