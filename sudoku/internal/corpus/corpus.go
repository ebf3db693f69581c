// Package corpus gives tests and benchmarks the public puzzle sets, and
// disguises a puzzle so that no result depends on how it happens to be written.
package corpus

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// An Entry is one line of a puzzle set.
type Entry[G any] struct {
	Grid   G
	Remark string // What follows the puzzle on its line, such as a count or a rating.
}

// Read returns the named file of the folder that SUDOKU_PUBLIC_DATA names.
// It skips the test where that is unset.
func Read(tb testing.TB, name string) string {
	tb.Helper()
	folder := os.Getenv("SUDOKU_PUBLIC_DATA")
	if folder == "" {
		tb.Skipf("set SUDOKU_PUBLIC_DATA to a folder that holds %s", name)
	}
	data, err := os.ReadFile(filepath.Join(folder, name)) //nolint:gosec // Whoever runs the tests chooses the folder.
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// Entries returns the lines of the file that [Read] finds. Each starts with 81 digits and dots.
func Entries[G ~[81]D, D ~uint8](tb testing.TB, name string) []Entry[G] {
	tb.Helper()
	var entries []Entry[G]
	for line := range strings.Lines(Read(tb, name)) {
		puzzle, remark, _ := strings.Cut(strings.TrimSpace(line), " ")
		entries = append(entries, Entry[G]{Grid[G](tb, puzzle), remark})
	}
	if len(entries) == 0 {
		tb.Fatalf("%s holds no puzzle", name)
	}
	return entries
}

// Grids returns the grids of [Entries], as in Grids[sudoku.Grid](t, "top1465.txt").
func Grids[G ~[81]D, D ~uint8](tb testing.TB, name string) []G {
	tb.Helper()
	var grids []G
	for _, e := range Entries[G](tb, name) {
		grids = append(grids, e.Grid)
	}
	return grids
}

// Grid reads 81 digits and dots, and fails the test on anything else.
func Grid[G ~[81]D, D ~uint8](tb testing.TB, text string) G {
	tb.Helper()
	var g G
	if len(text) != len(g) || strings.Trim(text, ".0123456789") != "" {
		tb.Fatalf("%q is not 81 digits and dots", text)
	}
	for c := range len(g) {
		if text[c] != '.' {
			g[c] = D(text[c] - '0')
		}
	}
	return g
}

// Transform returns g with its digits, rows, columns, bands and stacks
// shuffled, and transposed half the time. The number of solutions is unchanged.
func Transform[G ~[81]D, D ~uint8](r *rand.Rand, g G) G {
	digits, rows, columns := r.Perm(9), lines(r), lines(r)
	down, across := 9, 1
	if r.IntN(2) == 0 {
		down, across = across, down
	}
	var out G
	for c := range len(g) {
		if d := g[rows[c/9]*down+columns[c%9]*across]; d != 0 {
			out[c] = D(digits[d-1] + 1)
		}
	}
	return out
}

// lines returns a random order of nine lines that keeps each three together.
func lines(r *rand.Rand) []int {
	order := make([]int, 0, 9)
	for _, group := range r.Perm(3) {
		for _, line := range r.Perm(3) {
			order = append(order, group*3+line)
		}
	}
	return order
}
