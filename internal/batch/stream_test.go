package batch_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/sudokubot/sudokubot/internal/batch"
)

const puzzle = "..4.....7.9...28..6...7..1..2.5...3....8.1....7...3.9..1..4...2..96...5.3.....4.."

func index(_ context.Context, dst []byte, t *batch.Task) ([]byte, error) {
	return fmt.Appendln(dst, t.Index), nil
}

func givens(_ context.Context, dst []byte, t *batch.Task) ([]byte, error) {
	return fmt.Appendln(dst, t.Puzzle.Filled()), nil
}

func stdin(t *testing.T, r io.Reader) batch.Input {
	t.Helper()
	in, err := batch.NewInput(nil, r)
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func TestAnswersKeepTheirOrder(t *testing.T) {
	var want []string
	for i := range 3000 {
		want = append(want, fmt.Sprintln(i))
	}
	for _, jobs := range []int{1, 2, 7} {
		for _, chunk := range []int{0, 1, 64, 5000} {
			var out strings.Builder
			s := batch.Stream{Out: &out, Separator: "-\n", Jobs: jobs, Chunk: chunk}
			_, err := s.Run(t.Context(), batch.Numbered(3000), func(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
				if t.Index%7 == 0 {
					runtime.Gosched()
				}
				return index(ctx, dst, t)
			})
			if err != nil || out.String() != strings.Join(want, "-\n") {
				t.Errorf("%d jobs, chunks of %d: output differs, error %v", jobs, chunk, err)
			}
		}
	}
}

func TestSlowTasksSpreadOverCores(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		s := batch.Stream{Out: io.Discard, Jobs: 4, Chunk: 1}
		_, err := s.Run(t.Context(), stdin(t, strings.NewReader(strings.Repeat(puzzle+"\n", 8))).Puzzles(),
			func(_ context.Context, dst []byte, _ *batch.Task) ([]byte, error) {
				time.Sleep(time.Second)
				return dst, nil
			})
		if took := time.Since(start); err != nil || took != 2*time.Second {
			t.Errorf("8 tasks of a second on 4 cores took %v by a fake clock, error %v", took, err)
		}
	})
}

func TestSlowInputIsAnsweredAsItComes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, typist := io.Pipe()
		screen, out := io.Pipe()
		var run sync.WaitGroup
		run.Go(func() {
			if _, err := (batch.Stream{Out: out, Jobs: 2, Chunk: 256}).Run(t.Context(), stdin(t, in).Puzzles(), givens); err != nil {
				t.Error(err)
			}
		})
		answers, start := bufio.NewScanner(screen), time.Now()
		for range 3 {
			fmt.Fprintln(typist, puzzle)
			if !answers.Scan() || answers.Text() != "24" || time.Since(start) != 0 {
				t.Errorf("answer %q after %v", answers.Text(), time.Since(start))
			}
		}
		typist.Close()
		run.Wait()
	})
}

func TestOneSlowTaskHoldsBackNeitherEarlierAnswersNorUnboundedWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		screen, out := io.Pipe()
		var started atomic.Int64
		ended := make(chan error)
		go func() {
			_, err := batch.Stream{Out: out, Jobs: 2, Chunk: 1}.Run(ctx, batch.Numbered(1e9), func(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
				if started.Add(1); t.Index == 1 {
					<-ctx.Done()
					return nil, ctx.Err()
				}
				return index(ctx, dst, t)
			})
			ended <- err
		}()
		if line, _ := bufio.NewReader(screen).ReadString('\n'); line != "0\n" {
			t.Errorf("first answer is %q", line)
		}
		synctest.Wait()
		if n := started.Load(); n < 100 || n > 300 {
			t.Errorf("%d tasks started behind a stuck one, want a window of a few hundred", n)
		}
		cancel()
		if err := <-ended; !errors.Is(err, context.Canceled) {
			t.Errorf("run ended with %v", err)
		}
	})
}

func TestCancellingDoesNotWaitForInput(t *testing.T) {
	in, typist := io.Pipe()
	defer typist.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (batch.Stream{Out: io.Discard, Jobs: 1}).Run(ctx, stdin(t, in).Puzzles(), givens); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

type failingWriter struct{ error }

func (w failingWriter) Write([]byte) (int, error) { return 0, w.error }

func TestFailuresEndTheRun(t *testing.T) {
	failure := errors.New("failure")
	for _, n := range []uint64{1, 1e12} {
		if _, err := (batch.Stream{Out: failingWriter{failure}, Jobs: 2, Chunk: 8}).Run(t.Context(), batch.Numbered(n), index); !errors.Is(err, failure) {
			t.Errorf("failed write of %d answers: got %v", n, err)
		}
	}

	var out strings.Builder
	s := batch.Stream{Out: &out, Jobs: 2, Chunk: 2}
	_, err := s.Run(t.Context(), batch.Numbered(1e12), func(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
		if t.Index == 3 {
			return nil, failure
		}
		return index(ctx, dst, t)
	})
	if !errors.Is(err, failure) || out.String() != "0\n1\n2\n" {
		t.Errorf("failed answer: got %q, %v", &out, err)
	}

	out.Reset()
	_, err = s.Run(t.Context(), stdin(t, io.MultiReader(strings.NewReader(puzzle+"\n"), iotest.ErrReader(failure))).Puzzles(), givens)
	if !errors.Is(err, failure) || out.String() != "24\n" {
		t.Errorf("failed read: got %q, %v", &out, err)
	}
}

func TestUnreadablePuzzlesAreNotedByFileAndLine(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("a.txt", []byte(puzzle+"\n"+puzzle[1:]), 0o666)
	in, err := batch.NewInput([]string{"a.txt", "-"}, strings.NewReader("\n\n"+puzzle+"1\n"+puzzle))
	if err != nil {
		t.Fatal(err)
	}
	var out, log strings.Builder
	failed, err := batch.Stream{Out: &out, Log: &log, Jobs: 2}.Run(t.Context(), in.Puzzles(), givens)
	if want := "a.txt:2: 80 cells, want 81\nstdin:3: 82 cells, want 81\n"; failed != 2 || err != nil || log.String() != want || out.String() != "24\n0\n0\n24\n" {
		t.Errorf("got %d, %v, output %q, log %q", failed, err, &out, &log)
	}
}

func TestNewInputRefusesWhatCannotBeRead(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{dir, filepath.Join(dir, "missing")} {
		if _, err := batch.NewInput([]string{name}, nil); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// BenchmarkPuzzles measures the cost of a puzzle to the stream itself.
func BenchmarkPuzzles(b *testing.B) {
	in, _ := batch.NewInput(nil, strings.NewReader(strings.Repeat(puzzle+"\n", b.N)))
	b.ReportAllocs()
	b.ResetTimer()
	_, err := batch.Stream{Out: io.Discard, Jobs: 1, Chunk: 256}.Run(b.Context(), in.Puzzles(),
		func(_ context.Context, dst []byte, _ *batch.Task) ([]byte, error) { return append(dst, puzzle...), nil })
	if err != nil {
		b.Fatal(err)
	}
}
