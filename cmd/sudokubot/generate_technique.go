package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

const (
	searchLimit = 20 * time.Second // How long to look for one puzzle.
	reportEvery = 2 * time.Second
	batchTries  = 50 // How many puzzles are tried between two looks at the clock.
)

// A techniqueSearch makes the puzzles of generate --technique, on several goroutines at once.
type techniqueSearch struct {
	technique logic.Technique
	log       io.Writer

	mu       sync.Mutex
	tried    int       // In vain, since the last find.
	reported time.Time // When the log last had a line, or a puzzle was last found.
}

func (s *techniqueSearch) set(id string) error {
	s.technique = logic.Technique(strings.ToLower(id))
	if !slices.Contains(logic.Techniques(), s.technique) {
		return fmt.Errorf("want one of %v", logic.Techniques())
	}
	return nil
}

// puzzle is like [generate.Kind.Puzzle], for the technique. It gives up after searchLimit.
func (s *techniqueSearch) puzzle(ctx context.Context, r *rand.Rand, level logic.Level, symmetry generate.Symmetry) (sudoku.Rules, sudoku.Grid, error) {
	tried := 0
	for start := time.Now(); time.Since(start) < searchLimit; tried += batchTries {
		g, err := generate.PuzzleUsing(ctx, r, s.technique, level, symmetry, batchTries)
		missed := errors.Is(err, generate.ErrNotFound)
		s.report(missed)
		if !missed {
			return sudoku.Rules{}, g, err
		}
	}
	return sudoku.Rules{}, sudoku.Grid{}, fmt.Errorf("found no puzzle that uses %s among %d in %v: it is rare, or an easier technique does its work", s.technique, tried, searchLimit)
}

// report counts a batch, and writes a line of progress if nothing has been found for a while.
func (s *techniqueSearch) report(missed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !missed {
		s.tried, s.reported = 0, time.Now()
		return
	}
	s.tried += batchTries
	if time.Since(s.reported) >= reportEvery {
		fmt.Fprintf(s.log, "still looking for %s: %d puzzles tried\n", s.technique, s.tried)
		s.reported = time.Now()
	}
}
