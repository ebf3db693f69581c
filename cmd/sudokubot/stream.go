package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/batch"
	"github.com/sudokubot/sudokubot/sudoku"
)

// The words that stand in place of an answer, or after one.
const (
	invalid    = "invalid"
	unsolvable = "unsolvable"
	multiple   = "multiple"
)

// maxJobs bounds the memory that --jobs can ask for.
const maxJobs = 1024

// streamFlags holds what the commands that write one answer after another share.
type streamFlags struct {
	batch.Stream
	path   string
	format format
}

func (s *streamFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&s.path, "output", "o", "", "write to `FILE`, which a failed run leaves as it was")
	s.Jobs = runtime.GOMAXPROCS(0)
	cmd.Flags().VarP(decimal[int]{&s.Jobs}, "jobs", "j", "work on `N` cores")
}

func (s *streamFlags) registerFormat(cmd *cobra.Command) {
	s.format = formatLine
	cmd.Flags().Var(choose(&s.format, formatLine, formatGrid, formatPretty, formatPNG, formatJSON, formatLink), "format", "how to write a puzzle")
}

// answer writes an answer for each puzzle in the named files.
func (s *streamFlags) answer(cmd *cobra.Command, files []string, answer batch.Answer) error {
	in, err := batch.NewInput(files, cmd.InOrStdin())
	if err != nil {
		return err
	}
	if in.Includes(s.path) {
		return misuse("%s is an input, and the output would replace it", s.path)
	}
	if each := answer; s.format == formatPNG {
		answer = func(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
			if t.Index > 0 {
				return nil, errOnePicture
			}
			return each(ctx, dst, t)
		}
	}
	failed := 0
	err = s.write(cmd, func(stream batch.Stream) (err error) {
		failed, err = stream.Puzzles(cmd.Context(), in, answer)
		if err == nil && failed > 0 && s.format == formatPNG {
			return errors.New("no picture, as the puzzle is invalid or has no solution")
		}
		return err
	})
	if err == nil && failed > 0 {
		return errReported
	}
	return err
}

// produce writes n things that answer makes from their numbers.
func (s *streamFlags) produce(cmd *cobra.Command, n uint64, answer batch.Answer) error {
	if s.format == formatPNG && n != 1 {
		return errOnePicture
	}
	return s.write(cmd, func(stream batch.Stream) error { return stream.Numbered(cmd.Context(), n, answer) })
}

// write calls run with a stream that leads to the chosen output.
func (s *streamFlags) write(cmd *cobra.Command, run func(batch.Stream) error) (err error) {
	if s.Jobs < 1 || s.Jobs > maxJobs {
		return misuse("--jobs is %d, want 1 to %d", s.Jobs, maxJobs)
	}
	if s.path == "" && cmd.Flags().Changed("output") {
		return misuse("--output needs a file's name")
	}
	if cores := runtime.GOMAXPROCS(0); s.Jobs < cores { // Else reading and writing would take a core more.
		runtime.GOMAXPROCS(s.Jobs)
		defer runtime.GOMAXPROCS(cores)
	}
	stream := s.Stream
	stream.Log = cmd.ErrOrStderr()
	if s.format == formatGrid || s.format == formatPretty {
		stream.Separator = "\n"
	}
	to := func(out io.Writer) error {
		if s.format == formatPNG {
			return writePicture(out, stream, run)
		}
		stream.Out = out
		return run(stream)
	}
	if out := cmd.OutOrStdout(); s.path == "" || s.path == "-" || isFile(out, s.path) {
		err = to(out)
	} else {
		err = batch.WriteFile(s.path, to)
	}
	if errors.Is(err, syscall.EPIPE) { // The reader has all that it wants.
		return nil
	}
	return err
}

// isFile reports whether w writes to path, as standard output does to /dev/stdout.
func isFile(w io.Writer, path string) bool {
	f, ok := w.(*os.File)
	if !ok {
		return false
	}
	a, errA := f.Stat()
	b, errB := os.Stat(path)
	return errA == nil && errB == nil && os.SameFile(a, b)
}

// writePicture holds the picture back until the run has shown that it is the only one.
func writePicture(out io.Writer, stream batch.Stream, run func(batch.Stream) error) error {
	if batch.IsTerminal(out) {
		return misuse("a picture cannot go to the terminal; add -o FILE")
	}
	var picture bytes.Buffer
	stream.Out = &picture
	if err := run(stream); err != nil {
		return err
	}
	if picture.Len() == 0 {
		return errors.New("no picture, as there is no puzzle")
	}
	_, err := picture.WriteTo(out)
	return err
}

// readable returns an Answer that says "invalid" for an unreadable puzzle, and
// leaves the others to answer.
func readable(answer batch.Answer) batch.Answer {
	return func(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
		if t.Unreadable != nil {
			return append(dst, invalid+"\n"...), nil
		}
		return answer(ctx, dst, t)
	}
}

// solvable returns an Answer that first refuses a puzzle whose rules are not all known, unless the known ones settle it.
func solvable(answer batch.Answer) batch.Answer {
	return func(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
		if t.IsBare() {
			return answer(ctx, dst, t)
		}
		if s := t.Saved(); s.Solution != (sudoku.Grid{}) || s.Unread != "" || s.Rules.Setup().Drawings != nil {
			switch d, err := s.Decide(ctx); {
			case err != nil:
				return nil, err
			case d.BySetter:
				t.Refuse(errors.New("the rules that can be read do not lead to the setter's solution, so the others must be drawn or in words; the bot can play it"))
			case d.Solutions == sudoku.OneSolution || !d.Incomplete:
				warnOfUnread(t)
			case s.Unread != "":
				t.Refuse(fmt.Errorf("without its unknown keys (%s) the puzzle has %v", s.Unread, d.Solutions))
			default:
				t.Refuse(fmt.Errorf("the puzzle's drawings cannot be read as rules, and without them it has %v", d.Solutions))
			}
		}
		return answer(ctx, dst, t)
	}
}

func warnOfUnread(t *batch.Task) {
	if keys := t.Saved().Unread; keys != "" {
		t.Warn("unknown keys were left out: " + keys)
	}
}

// failUnsolvable counts t as failed, and names the rule that its givens break if that is the cause.
func failUnsolvable(t *batch.Task) {
	t.Failed = true
	if breach, ok := t.Rules.Breach(t.Puzzle); ok {
		t.Warn(breach.String())
	}
}
