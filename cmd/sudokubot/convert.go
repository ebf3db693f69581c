package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/batch"
)

func newConvert() *cobra.Command {
	var flags streamFlags
	cmd := &cobra.Command{
		Use:   "convert [FILE...]",
		Short: "Write puzzles in another format",
		Long: `Convert writes each puzzle again, unsolved, or prints "invalid". The formats json
and link keep its rules, credit, entries and marks. With no file it reads standard input.`,
		Example: "  sudokubot convert killer.json --format link\n  sudokubot convert link.txt --format png -o puzzle.png",
		RunE: func(cmd *cobra.Command, files []string) error {
			return flags.answer(cmd, files, readable(func(_ context.Context, dst []byte, t *batch.Task) ([]byte, error) {
				warnOfUnread(t)
				dst, err := flags.format.appendPuzzle(dst, t.Saved())
				if errors.Is(err, errOnlyDigits) {
					return refuse(dst, t, err)
				}
				return dst, err
			}))
		},
	}
	flags.register(cmd)
	flags.registerFormat(cmd)
	return cmd
}
