package batch

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/scan"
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

// Files returns a task for each file, which it does not read.
func (in Input) Files() Tasks { return Numbered(uint64(len(in.names))) }

// Open opens the file that a task of [Input.Files] stands for, and names the task by it.
func (in Input) Open(t *Task) (io.ReadCloser, error) {
	t.file = shown(in.names[t.Index])
	return in.open(in.names[t.Index])
}

func (in Input) open(name string) (io.ReadCloser, error) {
	if name == stdinName {
		return io.NopCloser(in.stdin), nil
	}
	return os.Open(name)
}

// IsTyped reports whether a part of the input comes from a terminal.
func (in Input) IsTyped() bool { return slices.Contains(in.names, stdinName) && IsTerminal(in.stdin) }

// shown returns a file's name for the log.
func shown(name string) string {
	if name == stdinName {
		return "stdin"
	}
	return name
}

// Puzzles returns a task for each puzzle, from text or a picture, the unreadable ones too.
// Slow input is answered as it comes.
func (in Input) Puzzles() Tasks {
	tasks := Tasks{feed: in.feed, count: in.count}
	if in.IsTyped() {
		tasks.count = nil // A bar would get in the way of the typing.
	}
	return tasks
}

func (in Input) feed(f *feeder) error {
	for _, name := range in.names {
		f.send() // Opening a named pipe waits, as a read does.
		before := f.next
		if err := in.read(name, f.send, f.add, func(r io.Reader) Task { return readPicture(f.ctx, r) }); err != nil {
			return err
		}
		if f.next == before {
			f.remarks += shown(name) + ": the input is empty\n"
		}
	}
	return nil
}

// count reads the input a second time to count its puzzles. It returns 0 for one that cannot be read twice.
func (in Input) count(ctx context.Context) (n int64) {
	add := func(Task) error { n++; return ctx.Err() }
	for _, name := range in.names {
		info, err := os.Stat(name)
		if name == stdinName || err != nil || !info.Mode().IsRegular() || in.read(name, func() {}, add, func(io.Reader) Task { return Task{} }) != nil {
			return 0
		}
	}
	return n
}

// read calls add with each puzzle of a file, and beforeRead whenever the file may be long in coming.
func (in Input) read(name string, beforeRead func(), add func(Task) error, picture func(io.Reader) Task) error {
	source, err := in.open(name)
	if err != nil {
		return err
	}
	defer source.Close()
	file, buffered := shown(name), bufio.NewReaderSize(hookedReader{source, beforeRead}, 64<<10)
	if name != stdinName || !in.IsTyped() {
		head, err := buffered.Peek(scan.SniffLen)
		if err != nil && !errors.Is(err, io.EOF) {
			return fmt.Errorf("%s: %w", file, err)
		}
		if scan.IsPicture(head) {
			t := picture(buffered)
			t.file = file
			return add(t)
		}
	}
	for puzzles := sudoku.NewReader(buffered); ; {
		givens, saved, err := puzzles.Next()
		t := Task{Puzzle: givens, saved: saved, file: file, line: puzzles.Line()}
		switch _, unreadable := errors.AsType[*sudoku.ParseError](err); {
		case saved != nil:
			t.Rules = saved.Rules
		case unreadable:
			t.Refuse(err)
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return fmt.Errorf("%s: %w", file, err)
		}
		if err := add(t); err != nil {
			return err
		}
	}
}

// readPicture returns the puzzle in a picture: its givens if they can be told
// from a player's entries and have one solution, or else all its large digits.
func readPicture(ctx context.Context, r io.Reader) (t Task) {
	reading, err := scan.Read(ctx, r)
	if err != nil {
		t.Refuse(err)
		return t
	}
	t.Puzzle = reading.Digits
	if _, found, _ := sudoku.Solve(ctx, reading.Givens); found == sudoku.OneSolution { // An error here also ends the run.
		t.Puzzle = reading.Givens
	}
	t.WarnOfDoubts(reading.DoubtfulCells())
	return t
}

type hookedReader struct {
	source     io.Reader
	beforeRead func()
}

func (h hookedReader) Read(p []byte) (int, error) {
	h.beforeRead()
	return h.source.Read(p)
}
