package main

import (
	"context"
	"errors"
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
		flags streamFlags
		form  scanForm
	)
	cmd := &cobra.Command{
		Use:   "scan [FILE...]",
		Short: "Read puzzles from screenshots and photos",
		Long: `Scan prints each picture's large digits as 81 characters, or "invalid".
It reads PNG, JPEG, WebP and GIF, and with no file it reads standard input.
Cells that it is not sure of are named on standard error.`,
		Example: "  sudokubot scan screenshot.png | sudokubot solve",
		RunE: func(cmd *cobra.Command, files []string) error {
			if form.givens && form.marks {
				return misuse("--marks prints the givens too; leave out --givens")
			}
			return scanFiles(cmd, &flags, files, form)
		},
	}
	flags.register(cmd)
	cmd.Flags().BoolVar(&form.givens, "givens", false, "leave out the player's entries, where they look different")
	cmd.Flags().BoolVar(&form.marks, "marks", false, "print the givens, the entries and the pencil marks, as the bot exports a game")
	return cmd
}

// A scanForm says what is printed of a reading. By default, that is every large digit.
type scanForm struct{ givens, marks bool }

func (f scanForm) line(r *scan.Reading) fmt.Stringer {
	switch {
	case f.marks:
		return r.SavedGame()
	case f.givens:
		return r.Givens
	}
	return r.Digits
}

// remarks returns what a person should know before trusting the line.
func (f scanForm) remarks(r *scan.Reading) (remarks []string) {
	if r.OtherGrid {
		remarks = append(remarks, "read the unfinished grid, not the finished one beside it")
	}
	if cells := r.DoubtfulCells(); len(cells) > 0 {
		remarks = append(remarks, "not sure of "+strings.Trim(fmt.Sprintf("%v", cells), "[]"))
	}
	if f.marks && r.SkippedMarks {
		remarks = append(remarks, "skipped pencil marks that are too small or handwritten")
	}
	return remarks
}

func scanFiles(cmd *cobra.Command, flags *streamFlags, files []string, form scanForm) error {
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
	remarks := make([]string, len(files))
	var failed atomic.Bool
	err = flags.produce(cmd, uint64(len(files)), func(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
		r, err := scanFile(ctx, files[t.Index], cmd.InOrStdin())
		if err != nil {
			remarks[t.Index] = err.Error()
			if errors.Is(err, scan.ErrNoGrid) || errors.Is(err, scan.ErrUnclear) {
				remarks[t.Index] += "; a variant or another size can be read only from its link"
			}
			failed.Store(true)
			return append(dst, invalid+"\n"...), ctx.Err()
		}
		remarks[t.Index] = strings.Join(form.remarks(&r), "; ")
		return fmt.Appendln(dst, form.line(&r)), nil
	})
	if err != nil {
		return err
	}
	printRemarks(cmd, files, remarks)
	if failed.Load() {
		return errReported
	}
	return nil
}

// printRemarks puts each remark on standard error, under its file's name.
func printRemarks(cmd *cobra.Command, files, remarks []string) {
	for i, name := range files {
		if name == "-" {
			name = "stdin"
		}
		if remarks[i] != "" {
			cmd.PrintErrf("%s: %s\n", name, remarks[i])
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
