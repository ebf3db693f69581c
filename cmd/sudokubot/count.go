package main

import (
	"context"
	"errors"
	"math/big"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/batch"
)

func newCount() *cobra.Command {
	var (
		flags streamFlags
		limit *big.Int
	)
	cmd := &cobra.Command{
		Use:   "count [FILE...]",
		Short: "Count the solutions of puzzles",
		Long: `Count prints each puzzle's exact number of solutions, or "invalid".
With no file it reads standard input.`,
		Example: "  sudokubot count --limit 1000 sparse.txt",
		RunE: func(cmd *cobra.Command, files []string) error {
			return flags.answer(cmd, files, solvable(countAnswer(limit)))
		},
	}
	flags.register(cmd)
	cmd.Flags().Func("limit", "stop at `N` solutions, and print N+", func(text string) error {
		var ok bool
		if limit, ok = new(big.Int).SetString(text, 10); !ok || limit.Sign() <= 0 {
			return errors.New("want a whole number from 1 up")
		}
		return nil
	})
	return cmd
}

// countAnswer counts up to limit, or to the end if that is nil.
func countAnswer(limit *big.Int) batch.Answer {
	return readable(func(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
		n, err := t.Rules.Count(ctx, t.Puzzle, limit)
		if err != nil {
			return nil, err
		}
		if n.Sign() == 0 {
			failUnsolvable(t)
		}
		if dst = n.Append(dst, 10); limit != nil && n.Cmp(limit) == 0 {
			dst = append(dst, '+')
		}
		return append(dst, '\n'), nil
	})
}
