package main

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/batch"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
)

func newGrids() *cobra.Command {
	var (
		flags  makeFlags
		first  sudoku.Digit
		method = "transform"
	)
	cmd := &cobra.Command{
		Use:   "grids",
		Short: "Make distinct full grids",
		Long: `Grids makes full grids, no two the same. The transform method rearranges one
seed grid, and is the quicker; the random method solves a few random cells.`,
		Example: "  sudokubot grids -n 1000000 --first 9 -o grids.txt",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			transforms := generate.NewTransforms(flags.seed, first)
			grid, most := transforms.At, transforms.Len()
			if method == "random" {
				most = serials(first)
				grid = func(i uint64) sudoku.Grid {
					return serialOf(i, flags.seed, first).stamp(generate.RandomGrid(flags.random(i)), first)
				}
			}
			if flags.n > most {
				return misuse("-n is %d, but the %v method has only %d distinct grids", flags.n, method, most)
			}
			flags.Chunk = 512
			return flags.run(cmd, batch.Numbered(flags.n), func(_ context.Context, dst []byte, t *batch.Task) ([]byte, error) {
				g := grid(t.Index)
				return flags.format.appendGrid(dst, sudoku.Rules{}, &g, &g)
			})
		},
	}
	flags.register(cmd, "grids")
	cmd.Flags().Var(choose(&first, slices.Collect(sudoku.AllDigits.All())...), "first", "the top-left digit `D` (default: any)")
	cmd.Flags().Var(choose(&method, "transform", "random"), "method", "how to make them")
	return cmd
}

// Random grids are made distinct without remembering any: each is rearranged so
// that it spells a serial number. Renaming the digits sets its top-left box, and
// reordering the last six columns and rows sets, in 72 ways each, the order of
// large and small digits along its top and left edges.

// serials returns how many serial numbers there are for a choice of top-left digit.
func serials(first sudoku.Digit) uint64 {
	const withFirstFixed = 8 * 7 * 6 * 5 * 4 * 3 * 2 * 72 * 72
	if first != 0 {
		return withFirstFixed
	}
	return 9 * withFirstFixed
}

// A serial is a number that is spent, in mixed radix, on a row of choices.
type serial uint64

// serialOf gives each index below serials(first) its own serial, far from its neighbours'.
func serialOf(index, seed uint64, first sudoku.Digit) serial {
	const stride = 1_162_621_489 // It shares no factor with n.
	n := serials(first)
	return serial((index*stride + seed%n) % n)
}

func (s *serial) pick(n int) int {
	choice := *s % serial(n)
	*s /= serial(n)
	return int(choice)
}

func (s *serial) shuffle(items []int) {
	for n := len(items); n > 1; n-- {
		i := s.pick(n)
		items[i], items[n-1] = items[n-1], items[i]
	}
}

// stamp returns the rearrangement of the full grid g that spells s.
func (s serial) stamp(g sudoku.Grid, first sudoku.Digit) (stamped sudoku.Grid) {
	box := []int{1, 2, 3, 4, 5, 6, 7, 8, 9}
	if first == 0 {
		s.shuffle(box)
	} else {
		box[0], box[first-1] = int(first), 1
		s.shuffle(box[1:])
	}
	var rename [10]sudoku.Digit
	for i, c := range sudoku.Box.House(0).Cells() {
		rename[g[c]] = sudoku.Digit(box[i])
	}
	for c, d := range g {
		g[c] = rename[d]
	}
	rows, columns := s.order(&g, sudoku.Column.House(0)), s.order(&g, sudoku.Row.House(0))
	for c := range sudoku.NumCells {
		stamped[c] = g[sudoku.CellAt(rows[c.Row()], columns[c.Column()])]
	}
	return stamped
}

// order sorts the last two threes of the places along edge by their digits,
// and from there shuffles them.
func (s *serial) order(g *sudoku.Grid, edge sudoku.House) []int {
	cells := edge.Cells()
	byDigit := func(a, b int) int { return int(g[cells[a]]) - int(g[cells[b]]) }
	second, third := []int{3, 4, 5}, []int{6, 7, 8}
	slices.SortFunc(second, byDigit)
	slices.SortFunc(third, byDigit)
	if descending := byDigit(second[0], third[0]) > 0; descending != (s.pick(2) == 1) {
		second, third = third, second
	}
	s.shuffle(second)
	s.shuffle(third)
	return slices.Concat([]int{0, 1, 2}, second, third)
}
