package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/batch"
	"github.com/sudokubot/sudokubot/sudoku"
)

type solver func(context.Context, sudoku.Grid) (sudoku.Grid, sudoku.Solutions, error)

func newSolve() *cobra.Command {
	var (
		flags     streamFlags
		algorithm sudoku.Algorithm
		watch     bool
	)
	cmd := &cobra.Command{
		Use:   "solve [FILE...]",
		Short: "Solve puzzles",
		Long: `Solve prints each puzzle's solution, with "multiple" after it where there are
more, or else "unsolvable" or "invalid". A file may be text, another program's
export or a picture. With no file it reads standard input.`,
		Example: "  sudokubot solve puzzles.txt -o solutions.txt\n  sudokubot generate | sudokubot solve --watch",
		RunE: func(cmd *cobra.Command, files []string) error {
			if watch && !cmd.Flags().Changed("algorithm") {
				algorithm = sudoku.Backtrack
			}
			var solve solver
			if algorithm != sudoku.Fast {
				solve = algorithm.Solve
			}
			switch screen := cmd.ErrOrStderr(); {
			case watch && algorithm == sudoku.Fast:
				return misuse("--watch needs --algorithm backtrack or fewest")
			case watch && batch.IsTerminal(screen):
				flags.Lockstep, solve = true, watcher(screen, algorithm)
			case watch:
				cmd.PrintErrln("sudokubot: nothing to watch, as standard error is not a terminal")
			case algorithm == sudoku.Fast:
				flags.Chunk = 256
			}
			return flags.answer(cmd, files, solveAnswer(solve, flags.format))
		},
	}
	flags.register(cmd)
	flags.registerFormat(cmd)
	cmd.Flags().Var(choose(&algorithm, sudoku.Fast, sudoku.Backtrack, sudoku.Fewest), "algorithm", "the solver")
	cmd.Flags().BoolVar(&watch, "watch", false, "animate a plain solver in the terminal (backtrack, unless another is chosen)")
	return cmd
}

// solveAnswer solves with a plain solver, or by each puzzle's rules if that is nil.
func solveAnswer(plain solver, f format) batch.Answer {
	return solvable(readable(func(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
		solve := plain
		if plain == nil {
			solve = t.Rules.Solve
		} else if !t.Rules.IsClassic() {
			return refuse(dst, t, errors.New("the algorithms backtrack and fewest solve only classic 9x9 puzzles"))
		}
		solution, found, err := solve(ctx, t.Puzzle)
		if err != nil {
			return nil, err
		}
		if found == sudoku.NoSolution {
			failUnsolvable(t)
			return append(dst, unsolvable+"\n"...), nil
		}
		if f == formatJSON || f == formatLink {
			s := *t.Saved()
			if s.Solution = solution; found == sudoku.ManySolutions {
				s.Solution = sudoku.Grid{}
				t.Warn("no solution is stored, as there are multiple")
			}
			return f.appendPuzzle(dst, &s)
		}
		dst, err = f.appendGrid(dst, t.Rules, &solution, &t.Puzzle)
		switch {
		case found == sudoku.OneSolution:
		case f == formatPNG:
			t.Warn("the picture shows one of multiple solutions")
		case f == formatLine:
			dst = append(dst[:len(dst)-1], " "+multiple+"\n"...)
		default:
			dst = append(dst, multiple+"\n"...)
		}
		return dst, err
	}))
}
