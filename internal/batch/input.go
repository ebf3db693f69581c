package batch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// An Input is the files that a run reads, in order.
type Input struct {
	names []string
	stdin io.Reader
}

// stdinName is the file name that stands for standard input.
const stdinName = "-"

// NewInput returns the named files, or stdin if there are none. It fails at
// once for a file that is missing, so that no long run ends on a slip.
func NewInput(names []string, stdin io.Reader) (Input, error) {
	if len(names) == 0 {
		names = []string{stdinName}
	}
	in := Input{names, stdin}
	for _, name := range names {
		switch info, err := in.stat(name); {
		case name == stdinName:
		case err != nil:
			return Input{}, fmt.Errorf("%s: %w", name, errors.Unwrap(err))
		case info.IsDir():
			return Input{}, fmt.Errorf("%s is a folder, not a file of puzzles", name)
		}
	}
	return in, nil
}

func (in Input) stat(name string) (os.FileInfo, error) {
	if name != stdinName {
		return os.Stat(name)
	}
	if f, ok := in.stdin.(*os.File); ok {
		return f.Stat()
	}
	return nil, errors.ErrUnsupported
}

// Includes reports whether path is a regular file that the run reads, under any name.
func (in Input) Includes(path string) bool {
	target, err := os.Stat(path)
	return err == nil && target.Mode().IsRegular() && slices.ContainsFunc(in.names, func(name string) bool {
		info, err := in.stat(name)
		return err == nil && os.SameFile(info, target)
	})
}

// each calls add for each puzzle, and beforeRead whenever it may have to wait for more.
func (in Input) each(beforeRead func(), add func(Task) error) error {
	for _, name := range in.names {
		beforeRead() // Opening a named pipe waits too.
		if err := in.eachIn(name, beforeRead, add); err != nil {
			return err
		}
	}
	return nil
}

func (in Input) eachIn(name string, beforeRead func(), add func(Task) error) error {
	source := in.stdin
	if name == stdinName {
		name = "stdin"
	} else {
		f, err := os.Open(name)
		if err != nil {
			return err
		}
		defer f.Close()
		source = f
	}
	puzzles := sudoku.NewReader(hookedReader{source, beforeRead})
	for {
		g, err := puzzles.Read()
		t := Task{Puzzle: g, file: name, line: puzzles.Line()}
		if err != nil {
			if errors.Is(err, io.EOF) {
				return nil
			}
			if _, ok := errors.AsType[*sudoku.ParseError](err); !ok {
				return fmt.Errorf("%s: %w", name, err)
			}
			t.Unreadable, t.Failed, t.note = err, true, err.Error()
		}
		if err := add(t); err != nil {
			return err
		}
	}
}

type hookedReader struct {
	source     io.Reader
	beforeRead func()
}

func (h hookedReader) Read(p []byte) (int, error) {
	h.beforeRead()
	return h.source.Read(p)
}

// count reads the input a second time to count its puzzles. It returns -1 for
// one that cannot be read twice.
func (in Input) count(ctx context.Context) (n int64) {
	for _, name := range in.names {
		if info, err := os.Stat(name); name == stdinName || err != nil || !info.Mode().IsRegular() {
			return -1
		}
	}
	if in.each(func() {}, func(Task) error { n++; return ctx.Err() }) != nil {
		return -1
	}
	return n
}

// Puzzles answers each puzzle of in, the unreadable ones too, and returns how
// many failed. Answers to slow input are written as the puzzles come.
func (s Stream) Puzzles(ctx context.Context, in Input, answer Answer) (failed int, err error) {
	total := in.count
	if slices.Contains(in.names, stdinName) && IsTerminal(in.stdin) {
		total = nil // A bar would get in the way of the typing.
	}
	return s.run(ctx, answer, total, func(f *feeder) error { return in.each(f.send, f.add) })
}
