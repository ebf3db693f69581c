package game

import (
	"cmp"

	"github.com/sudokubot/sudokubot/sudoku"
)

// Overlay returns givens with entries filled into its empty cells.
func Overlay(givens, entries sudoku.Grid) sudoku.Grid {
	for c, d := range entries {
		givens[c] = cmp.Or(givens[c], d)
	}
	return givens
}

// Without returns the digits of board in the cells that givens leaves empty.
func Without(board, givens sudoku.Grid) sudoku.Grid {
	for c, d := range givens {
		if d != 0 {
			board[c] = 0
		}
	}
	return board
}
