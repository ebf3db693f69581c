package generate

import (
	"math/rand/v2"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

var inOrder = [9]sudoku.Digit{1, 2, 3, 4, 5, 6, 7, 8, 9}

func TestTransformsAreFullAndDistinct(t *testing.T) {
	for first := range sudoku.Digit(10) {
		grids := NewTransforms(uint64(first), first)
		seen := make(map[sudoku.Grid]bool)
		for n := range uint64(1000) {
			for _, i := range []uint64{n, grids.Len() - 1 - n} {
				g := grids.At(i)
				checkFull(t, g, first)
				if seen[g] {
					t.Fatalf("first %v: grid %d repeats %v", first, i, g)
				}
				seen[g] = true
			}
		}
	}
}

// The next three tests are the proof of distinctness by exhaustion: a grid is a
// layout under a top row, layouts differ under any one top row, top rows
// differ, and indexes give different pairs of the two.

func TestLayoutsAreEveryRearrangementOnce(t *testing.T) {
	seed := NewTransforms(1, 0).seed
	seen := make(map[sudoku.Grid]bool)
	for _, rows := range centredOrders {
		for _, columns := range centredOrders {
			seen[rearrange(&seed, &rows, &columns, inOrder)] = true
		}
	}
	if len(seen) != layouts {
		t.Fatalf("%d layouts give %d grids", layouts, len(seen))
	}

	// With transposing, these moves generate every rearrangement, so a set that they cannot leave is complete.
	still := lineOrder{0, 1, 2, 3, 4, 5, 6, 7, 8}
	moves := []lineOrder{still, {1, 0, 2, 3, 4, 5, 6, 7, 8}, {1, 2, 0, 3, 4, 5, 6, 7, 8}, {3, 4, 5, 0, 1, 2, 6, 7, 8}, {3, 4, 5, 6, 7, 8, 0, 1, 2}}
	for g := range seen {
		var transposed sudoku.Grid
		for c := range sudoku.NumCells {
			transposed[c] = g[sudoku.CellAt(c.Column(), c.Row())]
		}
		for _, move := range moves {
			if moved := rearrange(&transposed, &move, &still, inOrder); !seen[moved] {
				t.Fatalf("no layout gives %v", moved)
			}
		}
	}
}

func TestTopRowsAreDistinct(t *testing.T) {
	for first, want := range map[sudoku.Digit]int{0: 362_880, 1: 40_320, 9: 40_320} {
		grids := NewTransforms(1, first)
		seen := make(map[[9]sudoku.Digit]bool, want)
		for labeling := range uint32(grids.labelings) {
			top := grids.topRow(labeling)
			if sudoku.DigitsOf(top[:]...) != sudoku.AllDigits || first != 0 && top[0] != first {
				t.Fatalf("first %v: labeling %d gives %v", first, labeling, top)
			}
			seen[top] = true
		}
		if len(seen) != want || grids.Len() != uint64(want)*layouts {
			t.Errorf("first %v: %d top rows and %d grids, want %d and %d times that", first, len(seen), grids.Len(), want, layouts)
		}
	}
}

func TestScatterIsOneToOne(t *testing.T) {
	for _, labelings := range []uint64{1, 7, 120} { // The network is the same at any size, and the real ones take too long.
		grids := NewTransforms(labelings, 0)
		grids.labelings = labelings
		seen := make([]bool, grids.Len())
		for i := range grids.Len() {
			layout, labeling := grids.scatter(i)
			if layout >= layouts || labeling >= labelings || seen[labeling*layouts+layout] {
				t.Fatalf("%d labelings: index %d gives (%d, %d), which is taken or out of range", labelings, i, layout, labeling)
			}
			seen[labeling*layouts+layout] = true
		}
	}
}

// Even if the random generator gave one grid every time, in any disguise, the numbers would tell the results apart.
func TestRearrangingMakesOneGridDistinct(t *testing.T) {
	for _, first := range []sudoku.Digit{0, 4} {
		r := rand.New(rand.NewPCG(1, 0))
		g, grids := RandomGrid(r), NewTransforms(1, first)
		seen := make(map[sudoku.Grid]bool)
		for n := range uint64(layouts) {
			disguised := rearrange(&g, &centredOrders[n/lineOrders], &centredOrders[n%lineOrders], shuffledDigits(r))
			for _, i := range []uint64{n, grids.Len() - 1 - n} {
				got := grids.Rearrange(i, g)
				checkFull(t, got, first)
				if seen[got] || grids.Rearrange(i, disguised) != got {
					t.Fatalf("first %v: grid %d repeats another, or depends on its disguise", first, i)
				}
				seen[got] = true
			}
		}
	}
}

func TestTransformsDependOnTheSeed(t *testing.T) {
	a, again, b := NewTransforms(1, 0), NewTransforms(1, 0), NewTransforms(2, 0)
	for i := range uint64(100) {
		if a.At(i) != again.At(i) || a.At(i) == b.At(i) {
			t.Fatalf("grid %d: seeds 1, 1 and 2 give %v, %v and %v", i, a.At(i), again.At(i), b.At(i))
		}
	}
}

func TestConsecutiveTransformsLookUnrelated(t *testing.T) {
	grids, i := NewTransforms(0, 0), uint64(0)
	checkEven(t, func() sudoku.Grid { i++; return grids.At(i) })
}

func BenchmarkTransforms(b *testing.B) {
	grids := NewTransforms(1, 9)
	b.ReportAllocs()
	for i := uint64(0); b.Loop(); i++ {
		grids.At(i % grids.Len())
	}
}
