package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/batch"
	"github.com/sudokubot/sudokubot/sudoku/scan"
)

func newScan() *cobra.Command {
	var (
		flags         streamFlags
		givens, marks bool
	)
	cmd := &cobra.Command{
		Use:   "scan [FILE...]",
		Short: "Read puzzles from screenshots and photos",
		Long: `Scan prints each picture's large digits as 81 characters, or "invalid".
It reads PNG, JPEG, WebP and GIF, and with no file it reads standard input.
Cells that it is not sure of are named on standard error.`,
		Example: "  sudokubot scan screenshot.png | sudokubot solve",
		RunE: func(cmd *cobra.Command, files []string) error {
			if givens && marks {
				return misuse("--marks prints the givens too; leave out --givens")
			}
			in, err := flags.input(cmd, files)
			if err != nil {
				return err
			}
			if in.IsTyped() {
				return misuse("a picture cannot be typed; name its file")
			}
			return flags.run(cmd, in.Files(), scanAnswer(in, givens, marks))
		},
	}
	flags.register(cmd)
	cmd.Flags().BoolVar(&givens, "givens", false, "leave out the player's entries, where they look different")
	cmd.Flags().BoolVar(&marks, "marks", false, "print the givens, the entries and the pencil marks, as the bot exports a game")
	return cmd
}

// scanAnswer prints every large digit of a picture, or only its givens, or all of it with its marks.
func scanAnswer(in batch.Input, givens, marks bool) batch.Answer {
	return func(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
		file, err := in.Open(t)
		if err != nil {
			return refuse(dst, t, err)
		}
		defer file.Close()
		r, err := scan.Read(ctx, file)
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case errors.Is(err, scan.ErrNoGrid), errors.Is(err, scan.ErrUnclear):
			return refuse(dst, t, fmt.Errorf("%w; a variant or another size can be read only from its link", err))
		case err != nil:
			return refuse(dst, t, err)
		}
		if r.OtherGrid {
			t.Warn("read the unfinished grid, not the finished one beside it")
		}
		t.WarnOfDoubts(r.DoubtfulCells())
		if marks && r.SkippedMarks {
			t.Warn("skipped pencil marks that are too small or handwritten")
		}
		switch {
		case marks:
			return fmt.Appendln(dst, r.SavedGame()), nil
		case givens:
			return fmt.Appendln(dst, r.Givens), nil
		}
		return fmt.Appendln(dst, r.Digits), nil
	}
}
