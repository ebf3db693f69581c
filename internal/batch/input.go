package batch

import (
	"bufio"
	"cmp"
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

// A visitor is told what an Input holds.
type visitor struct {
	beforeRead func() // Called whenever the input may be long in coming.
	add        func(Task) error
	empty      func(file string) // Called for a file of only white space.
	picture    func(io.Reader) Task
}

func (in Input) each(v visitor) error {
	for _, name := range in.names {
		v.beforeRead() // Opening a named pipe waits too.
		if err := in.eachIn(name, v); err != nil {
			return err
		}
	}
	return nil
}

func (in Input) eachIn(name string, v visitor) error {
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
	buffered := bufio.NewReaderSize(hookedReader{source, v.beforeRead}, 64<<10)
	if !IsTerminal(source) {
		head, err := buffered.Peek(scan.SniffLen)
		if err != nil && !errors.Is(err, io.EOF) {
			return fmt.Errorf("%s: %w", name, err)
		}
		if scan.IsPicture(head) {
			t := v.picture(buffered)
			t.file = name
			return v.add(t)
		}
	}
	return eachInText(name, sudoku.NewReader(buffered), v)
}

func eachInText(name string, puzzles *sudoku.Reader, v visitor) error {
	for {
		givens, saved, err := puzzles.Next()
		t := Task{Puzzle: givens, saved: saved, file: name, line: puzzles.Line()}
		if saved != nil {
			t.Rules = saved.Rules
		}
		if err != nil {
			if errors.Is(err, io.EOF) {
				break
			}
			if _, ok := errors.AsType[*sudoku.ParseError](err); !ok {
				return fmt.Errorf("%s: %w", name, err)
			}
			t.Refuse(err)
		}
		if err := v.add(t); err != nil {
			return err
		}
	}
	if puzzles.Line() == 0 {
		v.empty(name)
	}
	return nil
}

// readPicture returns the puzzle in a picture: its givens if they can be told
// from a player's entries and have one solution, or else all its large digits.
func readPicture(ctx context.Context, r io.Reader) Task {
	reading, err := scan.Read(ctx, r)
	if err != nil {
		return Task{Unreadable: err, Failed: true, warning: err.Error()}
	}
	t := Task{Puzzle: reading.Digits}
	if _, found, _ := sudoku.Solve(ctx, reading.Givens); found == sudoku.OneSolution { // An error here also ends the run.
		t.Puzzle = reading.Givens
	}
	for _, c := range reading.DoubtfulCells() {
		t.warning = cmp.Or(t.warning, "not sure of") + " " + c.String()
	}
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

// count reads the input a second time to count its puzzles. It returns -1 for
// one that cannot be read twice.
func (in Input) count(ctx context.Context) (n int64) {
	for _, name := range in.names {
		if info, err := os.Stat(name); name == stdinName || err != nil || !info.Mode().IsRegular() {
			return -1
		}
	}
	err := in.each(visitor{
		beforeRead: func() {},
		add:        func(Task) error { n++; return ctx.Err() },
		empty:      func(string) {},
		picture:    func(io.Reader) Task { return Task{} },
	})
	if err != nil {
		return -1
	}
	return n
}

// Puzzles answers each puzzle of in, from text or a picture, the unreadable ones too,
// and returns how many failed. Answers to slow input are written as the puzzles come.
func (s Stream) Puzzles(ctx context.Context, in Input, answer Answer) (failed int, err error) {
	total := in.count
	if slices.Contains(in.names, stdinName) && IsTerminal(in.stdin) {
		total = nil // A bar would get in the way of the typing.
	}
	var empty []string
	failed, err = s.run(ctx, answer, total, func(f *feeder) error {
		return in.each(visitor{
			beforeRead: f.send,
			add:        f.add,
			empty:      func(file string) { empty = append(empty, file) },
			picture:    func(r io.Reader) Task { return readPicture(f.ctx, r) },
		})
	})
	if err != nil {
		return failed, err
	}
	for _, file := range empty {
		fmt.Fprintf(s.Log, "%s: the input is empty\n", file)
	}
	return failed, nil
}
