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
			if most := transforms.Len(); flags.n > most {
				return misuse("-n is %d, but the %v method has only %d distinct grids", flags.n, method, most)
			}
			grid := transforms.At
			if method == "random" {
				grid = func(i uint64) sudoku.Grid { return transforms.Rearrange(i, generate.RandomGrid(flags.random(i))) }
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
