package main

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/batch"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func newGenerate() *cobra.Command {
	var (
		flags    makeFlags
		level    logic.Level
		symmetry generate.Symmetry
		search   techniqueSearch
	)
	cmd := &cobra.Command{
		Use:     "generate",
		Short:   "Make puzzles that have one solution",
		Example: "  sudokubot generate -n 100 --level hard\n  sudokubot generate --technique w-wing\n  sudokubot generate --format png -o puzzle.png",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			makePuzzle := generate.Puzzle
			if search.technique != "" {
				if err := generate.CheckTechnique(search.technique, level); err != nil {
					return misuse("%v", err)
				}
				search.log, search.reported = cmd.ErrOrStderr(), time.Now()
				makePuzzle = search.puzzle
			}
			return flags.produce(cmd, flags.n, func(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
				puzzle, err := makePuzzle(ctx, flags.random(t.Index), level, symmetry)
				if err != nil {
					return nil, err
				}
				return flags.format.append(dst, &puzzle, &puzzle)
			})
		},
	}
	flags.register(cmd, "puzzles")
	cmd.Flags().Var(choose(&level, logic.Levels()...), "level", "the level (default: unrated, which is quicker)")
	cmd.Flags().Var(choose(&symmetry, generate.Rotate, generate.Mirror, generate.None), "symmetry", "the pattern of the givens")
	cmd.Flags().Func("technique", "make puzzles whose explanation uses the technique with this `ID`, such as x-wing", search.set)
	return cmd
}
