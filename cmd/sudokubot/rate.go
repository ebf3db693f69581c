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
			return flags.answer(cmd, files, solvable(readable(rateAnswer)))
		},
	}
	flags.register(cmd)
	return cmd
}

func rateAnswer(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
	_, found, err := t.Rules.Solve(ctx, t.Puzzle)
	switch {
	case err != nil:
		return nil, err
	case found == sudoku.NoSolution:
		failUnsolvable(t)
		return append(dst, unsolvable+"\n"...), nil
	}
	if dst, err = formatLine.appendPuzzle(dst, t.Saved()); err != nil {
		return nil, err
	}
	dst[len(dst)-1] = ' '
	if found == sudoku.ManySolutions {
		return fmt.Appendln(dst, multiple), nil
	}
	rating, hardest, err := startOf(t).Rate(ctx, logic.Beyond)
	return fmt.Appendln(dst, rating, rating.Level(), cmp.Or(hardest, "-")), err
}

func startOf(t *batch.Task) logic.Position {
	return logic.Position{Rules: t.Rules, Givens: t.Puzzle, Grid: t.Puzzle}
}
