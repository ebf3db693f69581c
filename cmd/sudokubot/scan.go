package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/batch"
	"github.com/sudokubot/sudokubot/sudoku/scan"
)

func newScan() *cobra.Command {
	var (
		flags      streamFlags
		givensOnly bool
	)
	cmd := &cobra.Command{
		Use:   "scan [FILE...]",
		Short: "Read puzzles from screenshots and photos",
		Long: `Scan prints each picture's large digits as 81 characters, or "invalid".
It reads PNG, JPEG, WebP and GIF, and with no file it reads standard input.
Cells that it is not sure of are named on standard error.`,
		Example: "  sudokubot scan screenshot.png | sudokubot solve",
		RunE: func(cmd *cobra.Command, files []string) error {
			return scanFiles(cmd, &flags, files, givensOnly)
		},
	}
	flags.register(cmd)
	cmd.Flags().BoolVar(&givensOnly, "givens", false, "leave out the player's entries, where they look different")
	return cmd
}

func scanFiles(cmd *cobra.Command, flags *streamFlags, files []string, givensOnly bool) error {
	in, err := batch.NewInput(files, cmd.InOrStdin())
	if err != nil {
		return err
	}
	if in.Includes(flags.path) {
		return misuse("%s is an input, and the output would replace it", flags.path)
	}
	if len(files) == 0 {
		files = []string{"-"}
	}
	if slices.Contains(files, "-") && batch.IsTerminal(cmd.InOrStdin()) {
		return misuse("a picture cannot be typed; name its file")
	}
	notes := make([]string, len(files))
	var failed atomic.Bool
	err = flags.produce(cmd, uint64(len(files)), func(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
		r, err := scanFile(ctx, files[t.Index], cmd.InOrStdin())
		if err != nil {
			notes[t.Index] = err.Error()
			failed.Store(true)
			return append(dst, invalid+"\n"...), ctx.Err()
		}
		if cells := r.DoubtfulCells(); len(cells) > 0 {
			notes[t.Index] = "not sure of " + strings.Trim(fmt.Sprintf("%v", cells), "[]")
		}
		if givensOnly {
			r.Digits = r.Givens
		}
		return fmt.Appendln(dst, r.Digits), nil
	})
	if err != nil {
		return err
	}
	printNotes(cmd, files, notes)
	if failed.Load() {
		return errReported
	}
	return nil
}

// printNotes puts each note on standard error, under its file's name.
func printNotes(cmd *cobra.Command, files, notes []string) {
	for i, name := range files {
		if name == "-" {
			name = "stdin"
		}
		if notes[i] != "" {
			cmd.PrintErrf("%s: %s\n", name, notes[i])
		}
	}
}

func scanFile(ctx context.Context, name string, stdin io.Reader) (scan.Reading, error) {
	if name == "-" {
		return scan.Read(ctx, stdin)
	}
	f, err := os.Open(name)
	if err != nil {
		return scan.Reading{}, err
	}
	defer f.Close()
	return scan.Read(ctx, f)
}
