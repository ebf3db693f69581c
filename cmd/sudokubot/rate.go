package main

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/batch"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func newRate() *cobra.Command {
	var flags streamFlags
	cmd := &cobra.Command{
		Use:   "rate [FILE...]",
		Short: "Rate puzzles by the hardest step that they need",
		Long: `Rate prints each puzzle with its rating, its level and its hardest technique.
A puzzle with several solutions has "multiple" in their place; others are
"unsolvable" or "invalid". With no file it reads standard input.`,
		Example: "  sudokubot generate -n 5 | sudokubot rate",
		RunE: func(cmd *cobra.Command, files []string) error {
			return flags.answer(cmd, files, readable(rateAnswer))
		},
	}
	flags.register(cmd)
	return cmd
}

func rateAnswer(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
	_, found, err := sudoku.Solve(ctx, t.Puzzle)
	switch {
	case err != nil:
		return nil, err
	case found == sudoku.NoSolution:
		failUnsolvable(t)
		return append(dst, unsolvable+"\n"...), nil
	case found == sudoku.ManySolutions:
		return fmt.Appendln(dst, t.Puzzle, multiple), nil
	}
	rating, hardest, err := logic.Rate(ctx, t.Puzzle)
	return fmt.Appendln(dst, t.Puzzle, rating, rating.Level(), cmp.Or(hardest, "-")), err
}
