// Package batch answers streams of puzzles on all cores, in order and in
// constant memory, and writes output files that a failed run leaves untouched.
package batch

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Stream says how a run is spread over cores and where its answers go.
type Stream struct {
	Out       io.Writer // Takes the answers.
	Log       io.Writer // Takes the warnings, and the progress bar if it is a terminal.
	Separator string    // Stands between two answers.

	Jobs int // How many answers are worked on at once; at least 1.
	// Chunk is how many tasks a core takes at a time: hundreds where each takes
	// microseconds, and 1 where any may be slow.
	Chunk int
	// Lockstep starts no task until the last answer is written, and shows no
	// progress bar. It is for work that draws on the terminal itself.
	Lockstep bool
}

// An Answer appends the answer to a task to dst. It is called from several
// goroutines at once. An error ends the run.
type Answer func(ctx context.Context, dst []byte, t *Task) ([]byte, error)

// A Task is one puzzle to answer, or one thing to make.
type Task struct {
	Index      uint64      // Its place in the run, from 0.
	Puzzle     sudoku.Grid // Its givens.
	Rules      sudoku.Rules
	Unreadable error // Why there is no Puzzle. It has been logged already.
	Failed     bool  // Set by an Answer to have the task counted as a failure.

	saved   *sudoku.SavedGame // Nil if there is nothing but the givens, which keeps large files quick.
	file    string
	line    int // 0 for a picture.
	warning string
}

// Warn puts a remark in the log, under the puzzle's file and line.
func (t *Task) Warn(text string) { t.warning = strings.TrimPrefix(t.warning+"; "+text, "; ") }

// WarnOfDoubts names the cells of a picture that may have been misread, if there are any.
func (t *Task) WarnOfDoubts(cells []sudoku.Cell) {
	if len(cells) > 0 {
		t.Warn("not sure of " + strings.Trim(fmt.Sprintf("%v", cells), "[]"))
	}
}

// Refuse makes the puzzle an unreadable one.
func (t *Task) Refuse(cause error) { t.Unreadable, t.Failed, t.warning = cause, true, cause.Error() }

// Saved returns all that was read of the puzzle.
func (t *Task) Saved() *sudoku.SavedGame {
	if t.saved == nil {
		return &sudoku.SavedGame{Givens: t.Puzzle}
	}
	return t.saved
}

// IsBare reports whether the puzzle is nothing but the givens of a classic one.
func (t *Task) IsBare() bool { return t.saved == nil }

// Tasks are what a run answers.
type Tasks struct {
	feed  func(*feeder) error
	count func(context.Context) int64 // For the progress bar, which is not shown if it is nil. It may be slow, and returns 0 if it cannot tell.
}

// Numbered returns n tasks that have an Index and nothing else.
func Numbered(n uint64) Tasks {
	return Tasks{
		count: func(context.Context) int64 { return int64(n) },
		feed: func(f *feeder) (err error) {
			for f.next < n && err == nil {
				err = f.add(Task{})
			}
			return err
		},
	}
}

// A chunk is some neighbouring tasks. It goes from the feeder to a worker, to
// the writer, and back to the feeder.
type chunk struct {
	tasks    []Task
	text     []byte
	warnings []byte
	failed   int
	err      error
	done     chan struct{} // Signalled by the worker.
}

// A feeder packs tasks into chunks, and waits while all chunks are in use.
type feeder struct {
	ctx               context.Context
	free, work, order chan *chunk
	open              *chunk
	size              int
	next              uint64
	remarks           string // For the log, once all is answered.
}

func (f *feeder) add(t Task) error {
	if f.open == nil {
		select {
		case f.open = <-f.free:
			f.open.tasks = f.open.tasks[:0]
		case <-f.ctx.Done():
			return f.ctx.Err()
		}
	}
	t.Index = f.next
	f.next++
	if f.open.tasks = append(f.open.tasks, t); len(f.open.tasks) >= f.size || t.saved != nil && !t.Rules.IsPlain() { // A variant may be slow.
		f.send()
	}
	return nil
}

// send hands over the open chunk. It never blocks, as each channel can hold all chunks.
func (f *feeder) send() {
	if f.open != nil {
		f.order <- f.open
		f.work <- f.open
		f.open = nil
	}
}

// window returns how many chunks may be under way, which is how far the other
// cores can run ahead of one slow task.
func (s Stream) window() int {
	if s.Lockstep {
		return 1
	}
	return max(4*s.Jobs, min(256, 16384/max(s.Chunk, 1)))
}

// Run answers the tasks, and returns how many of them failed.
func (s Stream) Run(ctx context.Context, tasks Tasks, answer Answer) (failed int, err error) {
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	n := s.window()
	f := &feeder{ctx: ctx, size: s.Chunk, free: make(chan *chunk, n), work: make(chan *chunk, n), order: make(chan *chunk, n)}
	for range n {
		f.free <- &chunk{done: make(chan struct{}, 1)}
	}
	// Nothing waits for the feeder after a failure, since a read cannot be cancelled.
	fed := make(chan error, 1)
	go func() {
		fed <- tasks.feed(f)
		f.send()
		close(f.order)
	}()
	for range s.Jobs {
		workers.Go(func() {
			for {
				select {
				case c := <-f.work:
					s.answerChunk(ctx, c, answer)
					c.done <- struct{}{}
				case <-ctx.Done():
					return
				}
			}
		})
	}
	if failed, err = s.write(ctx, f, s.newProgress(ctx, tasks.count)); err != nil {
		return failed, err
	}
	if err = <-fed; f.remarks != "" {
		fmt.Fprint(s.Log, f.remarks)
	}
	return failed, err
}

func (s Stream) answerChunk(ctx context.Context, c *chunk, answer Answer) {
	c.text, c.warnings, c.failed = c.text[:0], c.warnings[:0], 0
	for i := range c.tasks {
		t, text := &c.tasks[i], c.text
		if t.Index > 0 {
			text = append(text, s.Separator...)
		}
		if text, c.err = answer(ctx, text, t); c.err != nil {
			return
		}
		c.text = text
		if t.Failed {
			c.failed++
		}
		switch {
		case t.warning == "":
		case t.line == 0:
			c.warnings = fmt.Appendf(c.warnings, "%s: %s\n", t.file, t.warning)
		default:
			c.warnings = fmt.Appendf(c.warnings, "%s:%d: %s\n", t.file, t.line, t.warning)
		}
	}
}

// flushDelay is the longest that a finished answer stays in the buffer.
const flushDelay = 50 * time.Millisecond

// write puts out the chunks in order, until the last or the first that failed.
func (s Stream) write(ctx context.Context, f *feeder, bar *progress) (failed int, err error) {
	defer bar.clear()
	out := bufio.NewWriterSize(bar, 64<<10)
	defer func() {
		if flushErr := out.Flush(); err == nil {
			err = flushErr
		}
	}()
	tick := time.NewTicker(flushDelay)
	defer tick.Stop()

	var c *chunk
	var more bool
	order, done := f.order, chan struct{}(nil) // One of the two is nil.
	for err == nil {
		select {
		case c, more = <-order:
			if !more {
				return failed, nil
			}
			order, done = nil, c.done
		case <-done:
			order, done = f.order, nil
			failed += c.failed
			bar.done += int64(len(c.tasks))
			_, err = out.Write(c.text)
			if err == nil && (len(order) == 0 || len(c.warnings) > 0) {
				err = out.Flush()
			}
			if len(c.warnings) > 0 {
				bar.clear()
				_, _ = s.Log.Write(c.warnings) // There is nowhere to report that the log failed.
			}
			if err == nil {
				err = c.err
			}
			f.free <- c
		case <-tick.C:
			err = out.Flush()
			bar.draw()
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	return failed, err
}
