package format

import (
	"strconv"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// digitGrid reads exactly 81 characters, each a digit or a dot.
func digitGrid(text string) (g puzzle.Grid, ok bool) {
	if len(text) != puzzle.Size {
		return g, false
	}
	for c, b := range []byte(text) {
		switch {
		case '0' <= b && b <= '9':
			g[c] = b - '0'
		case b != '.':
			return g, false
		}
	}
	return g, true
}

// pairs reads exactly 81 numbers of two digits each.
func pairs(text string, base int) (numbers [puzzle.Size]int, ok bool) {
	if len(text) != 2*puzzle.Size {
		return numbers, false
	}
	for c := range numbers {
		n, err := strconv.ParseUint(text[2*c:2*c+2], base, 16)
		if err != nil {
			return numbers, false
		}
		numbers[c] = int(n)
	}
	return numbers, true
}

func refuse(err puzzle.Error) []puzzle.Puzzle { return []puzzle.Puzzle{puzzle.Broken(err)} }

func damaged(format string) []puzzle.Puzzle {
	return refuse(puzzle.Error{Problem: puzzle.Damaged, Name: format})
}
