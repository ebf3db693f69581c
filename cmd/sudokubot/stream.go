package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/batch"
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

// input returns the named files, or standard input if there are none.
func (s *streamFlags) input(cmd *cobra.Command, files []string) (batch.Input, error) {
	in, err := batch.NewInput(files, cmd.InOrStdin())
	if err == nil && in.Includes(s.path) {
		err = misuse("%s is an input, and the output would replace it", s.path)
	}
	return in, err
}

// answer writes an answer for each puzzle in the named files.
func (s *streamFlags) answer(cmd *cobra.Command, files []string, answer batch.Answer) error {
	in, err := s.input(cmd, files)
	if err != nil {
		return err
	}
	return s.run(cmd, in.Puzzles(), answer)
}

// run writes the answer to each task to the chosen output.
func (s *streamFlags) run(cmd *cobra.Command, tasks batch.Tasks, answer batch.Answer) (err error) {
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
	s.Log = cmd.ErrOrStderr()
	if s.format.hasRows() {
		s.Separator = "\n"
	}
	failed := 0
	write := func(out io.Writer) (err error) {
		if s.Out = out; s.format == formatPNG {
			return writePicture(cmd.Context(), s.Stream, tasks, answer)
		}
		failed, err = s.Run(cmd.Context(), tasks, answer)
		return err
	}
	if out := cmd.OutOrStdout(); s.path == "" || s.path == "-" || isFile(out, s.path) {
		err = write(out)
	} else {
		err = batch.WriteFile(s.path, write)
	}
	if err != nil && !errors.Is(err, syscall.EPIPE) { // A reader that closes the pipe has all that it wants.
		return err
	}
	if failed > 0 {
		return errReported
	}
	return nil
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
func writePicture(ctx context.Context, stream batch.Stream, tasks batch.Tasks, answer batch.Answer) error {
	out, picture := stream.Out, new(bytes.Buffer)
	if batch.IsTerminal(out) {
		return misuse("a picture cannot go to the terminal; add -o FILE")
	}
	stream.Out = picture
	failed, err := stream.Run(ctx, tasks, func(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
		if t.Index > 0 {
			return nil, misuse("--format png takes exactly one puzzle")
		}
		return answer(ctx, dst, t)
	})
	switch {
	case err != nil:
		return err
	case failed > 0:
		return errors.New("no picture, as the puzzle is invalid or has no solution")
	case picture.Len() == 0:
		return errors.New("no picture, as there is no puzzle")
	}
	_, err = picture.WriteTo(out)
	return err
}
