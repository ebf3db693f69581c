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

// Even if the random generator gave the same grid every time, the serials would tell them apart.
func TestSerialsMakeOneGridDistinct(t *testing.T) {
	g, _ := sudoku.Parse(easySolution)
	for _, first := range []sudoku.Digit{0, 4} {
		boxes := serials(first) / (72 * 72)
		seen := make(map[sudoku.Grid]bool)
		for layout := range uint64(72 * 72) {
			for _, box := range []uint64{0, 1, boxes - 1} {
				wantNewFullGrid(t, seen, serial(layout*boxes+box).stamp(g, first), first)
			}
		}
	}
}

func TestEachIndexHasItsOwnSerial(t *testing.T) {
	for _, first := range []sudoku.Digit{0, 4} {
		// The serials go round in equal steps, so they repeat early only if the step shares a factor with their number.
		a, b := serials(first), uint64(serialOf(1, 0, first))
		for b != 0 {
			a, b = b, a%b
		}
		if a != 1 {
			t.Errorf("first %v: serials repeat after a %dth of them", first, a)
		}
	}
}
