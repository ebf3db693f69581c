package view

import (
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/sudoku"
)

const classicSize = 9

// A Picker chooses a cell in two taps, on buttons laid out like the grid: an area, then a spot in it.
// The pad, corrections and practice each hold one, and add a third tap for the digit.
//
// Areas are the usual boxes of a board of 4, 6 or 9. Any other board, and a jigsaw, is cut
// the same way whatever its boxes are, so that the buttons always fit in three rows of three.
type Picker struct {
	Area, Spot int // Each counts from 1 in reading order, and is 0 until it is chosen.
	size       int // Of the board. Buttons do not hold it: [Picker.on] sets it.
}

// on returns the picker for a board of a size. It forgets a choice that the board does not have.
func (k Picker) on(size int) Picker {
	k.size = size
	if k.Area > k.areas() || k.Spot > len(k.cells()) {
		return Picker{size: size}
	}
	return k
}

// shape returns the height and the width of an area, and how many stand side by side.
func (k Picker) shape() (height, width, across int) {
	switch k.size {
	case 4:
		return 2, 2, 2
	case 6:
		return 2, 3, 2
	}
	return 3, 3, (k.size + 2) / 3
}

func (k Picker) areasAreBoxes(r sudoku.Rules) bool {
	height, width, _ := k.shape()
	rows, columns := r.BoxSize()
	return rows == height && columns == width
}

func (k Picker) areas() int {
	height, _, across := k.shape()
	return (k.size + height - 1) / height * across
}

// cells returns those of the chosen area, if there is one.
func (k Picker) cells() (cells []sudoku.Cell) {
	if k.Area == 0 {
		return nil
	}
	height, width, across := k.shape()
	top, left := (k.Area-1)/across*height, (k.Area-1)%across*width
	for row := top; row < min(top+height, k.size); row++ {
		for column := left; column < min(left+width, k.size); column++ {
			cells = append(cells, sudoku.CellAt(row, column))
		}
	}
	return cells
}

// cell returns the chosen cell. There must be one.
func (k Picker) cell() sudoku.Cell { return k.cells()[k.Spot-1] }

// selected returns what has been chosen so far: nothing, an area or a cell.
func (k Picker) selected() []sudoku.Cell {
	if k.Spot != 0 {
		return []sudoku.Cell{k.cell()}
	}
	return k.cells()
}

// at returns the picker with a cell of the board chosen.
func (k Picker) at(c sudoku.Cell) Picker {
	height, width, across := k.shape()
	k.Area = c.Row()/height*across + c.Column()/width + 1
	k.Spot = slices.Index(k.cells(), c) + 1
	return k
}

// back takes back the last choice.
func (k Picker) back() Picker {
	if k.Spot == 0 {
		k.Area = 0
	}
	k.Spot = 0
	return k
}

// label names the chosen area by its corners, or the chosen cell with its digit on a board.
func (k Picker) label(board sudoku.Grid) string {
	switch cells := k.selected(); {
	case k.Spot == 0:
		return cells[0].String() + "–" + cells[len(cells)-1].String()
	case board[cells[0]] != 0:
		return cells[0].String() + "=" + board[cells[0]].String()
	}
	return k.cell().String()
}

// style makes the button of an empty cell stand out.
func (k Picker) style(board sudoku.Grid) discord.Style {
	if k.Spot != 0 && board[k.cell()] == 0 {
		return discord.Primary
	}
	return discord.Secondary
}

// keys returns the buttons for the next tap: those of an area or a cell, or else those of a digit.
func (k Picker) keys(board sudoku.Grid, choose func(label string, to Picker) discord.Button, digit func(sudoku.Digit) discord.Button) []discord.Row {
	if k.Spot != 0 {
		return k.digitKeys(digit)
	}
	return k.choiceKeys(board, choose)
}

// choiceKeys returns a button for each area or, if one is chosen, for each of its cells.
func (k Picker) choiceKeys(board sudoku.Grid, choose func(label string, to Picker) discord.Button) []discord.Row {
	_, _, across := k.shape()
	choice, choices := &k.Area, k.areas()
	if cells := k.cells(); cells != nil {
		choice, choices, across = &k.Spot, len(cells), cells[len(cells)-1].Column()-cells[0].Column()+1
	}
	buttons := make([]discord.Button, choices)
	for i := range buttons {
		*choice = i + 1
		buttons[i] = choose(k.label(board), k)
	}
	return inRows(across, buttons)
}

// digitKeys returns a button for each of the board's digits.
func (k Picker) digitKeys(digit func(sudoku.Digit) discord.Button) []discord.Row {
	buttons := make([]discord.Button, k.size)
	for i := range buttons {
		buttons[i] = digit(sudoku.Digit(i + 1))
	}
	_, width, _ := k.shape()
	return inRows(width, buttons)
}
