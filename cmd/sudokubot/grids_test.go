package main

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

func wantNewFullGrid(t *testing.T, seen map[sudoku.Grid]bool, g sudoku.Grid, first sudoku.Digit) {
	t.Helper()
	if _, clash := g.Clash(); clash || g.Filled() != 81 || seen[g] || first != 0 && g[0] != first {
		t.Fatalf("%v is invalid, repeated or does not start with %v", g, first)
	}
	seen[g] = true
}

func TestGridsAreValidAndDistinct(t *testing.T) {
	for _, method := range []string{"transform", "random"} {
		seen := make(map[sudoku.Grid]bool)
		for line := range strings.Lines(sudokubot(t.Context(), "", "grids", "-n", "2000", "--first", "9", "--seed", "3", "--method", method).out) {
			g, _ := sudoku.Parse(line)
			wantNewFullGrid(t, seen, g, 9)
		}
		if len(seen) != 2000 {
			t.Errorf("%s made %d grids", method, len(seen))
		}
	}
}
