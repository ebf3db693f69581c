package main

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/batch"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
)

// A method is a way to make full grids.
type method string

const (
	methodTransform method = "transform"
	methodRandom    method = "random"
)

func (m method) String() string { return string(m) }

func newGrids() *cobra.Command {
	var (
		flags makeFlags
		first sudoku.Digit
		how   = methodTransform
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
			if how == methodRandom {
				most = serials(first)
				grid = func(i uint64) sudoku.Grid {
					return serialOf(i, flags.seed, first).stamp(generate.RandomGrid(flags.random(i)), first)
				}
			}
			if flags.n > most {
				return misuse("-n is %d, but the %v method has only %d distinct grids", flags.n, how, most)
			}
			flags.Chunk = 512
			return flags.produce(cmd, flags.n, func(_ context.Context, dst []byte, t *batch.Task) ([]byte, error) {
				g := grid(t.Index)
				return flags.format.appendGrid(dst, sudoku.Rules{}, &g, &g)
			})
		},
	}
	flags.register(cmd, "grids")
	cmd.Flags().Var(choose(&first, slices.Collect(sudoku.AllDigits.All())...), "first", "the top-left digit `D` (default: any)")
	cmd.Flags().Var(choose(&how, methodTransform, methodRandom), "method", "how to make them")
	return cmd
}
