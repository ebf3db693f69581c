package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/time/rate"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/batch"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func newGenerate() *cobra.Command {
	var (
		flags    makeFlags
		kind     = generate.Kind{}.Filled()
		level    logic.Level
		symmetry generate.Symmetry
		search   techniqueSearch
	)
	cmd := &cobra.Command{
		Use:     "generate",
		Short:   "Make puzzles that have one solution",
		Example: "  sudokubot generate -n 100 --level hard\n  sudokubot generate --size 6 --variant killer\n  sudokubot generate --technique w-wing\n  sudokubot generate --format png -o puzzle.png",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := checkKind(kind, level, search.technique, flags.format); err != nil {
				return err
			}
			makePuzzle := kind.Puzzle
			if search.technique != "" {
				if err := generate.CheckTechnique(search.technique, level); err != nil {
					return misuse("%v", err)
				}
				search.log, search.progress.Interval = cmd.ErrOrStderr(), reportEvery
				makePuzzle = search.puzzle
			}
			return flags.run(cmd, batch.Numbered(flags.n), func(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
				rules, givens, err := makePuzzle(ctx, flags.random(t.Index), level, symmetry)
				if err != nil {
					return nil, err
				}
				s := sudoku.SavedGame{Rules: rules, Givens: givens}
				if !rules.IsPlain() { // Other programs explain no rule by themselves.
					s.Ruleset = strings.Join(explain.Rules(explain.English, rules), "\n")
				}
				return flags.format.appendPuzzle(dst, &s)
			})
		},
	}
	flags.register(cmd, "puzzles")
	cmd.Flags().Var(choose(&kind.Size, generate.Sizes()...), "size", "the number of rows")
	cmd.Flags().Var(choose(&kind.Variant, generate.Variants()...), "variant", "the rules")
	cmd.Flags().Var(choose(&level, logic.Levels()...), "level", "the level (default: unrated, which is quicker)")
	cmd.Flags().Var(choose(&symmetry, generate.Rotate, generate.Mirror, generate.None), "symmetry", "the pattern of the givens")
	cmd.Flags().Var(choose(&search.technique, logic.Techniques()...), "technique", "make puzzles whose explanation uses the technique with this `ID`, such as x-wing")
	return cmd
}

// checkKind refuses the flags that do not go with a size and a variant.
func checkKind(kind generate.Kind, level logic.Level, technique logic.Technique, f format) error {
	switch levels := kind.Levels(); {
	case len(levels) == 0:
		return misuse("%v puzzles cannot be made", kind)
	case level != 0 && !slices.Contains(levels, level):
		return misuse("%v puzzles cannot be %v: want one of %s", kind, level, listed(levels))
	case technique != "" && kind != (generate.Kind{}).Filled():
		return misuse("--technique makes only classic 9x9 puzzles")
	case kind.Variant != generate.Classic && f.hasRows():
		return errOnlyDigits
	}
	return nil
}

const (
	searchLimit = 20 * time.Second // How long to look for one puzzle.
	reportEvery = 2 * time.Second
	batchTries  = 50 // How many puzzles are tried between two looks at the clock.
)

// A techniqueSearch makes the puzzles of generate --technique, on several goroutines at once.
type techniqueSearch struct {
	technique logic.Technique
	log       io.Writer

	progress rate.Sometimes // Lets one of the goroutines write to the log.
}

// puzzle is like [generate.Kind.Puzzle], for the technique. It gives up after searchLimit.
func (s *techniqueSearch) puzzle(ctx context.Context, r *rand.Rand, level logic.Level, symmetry generate.Symmetry) (sudoku.Rules, sudoku.Grid, error) {
	tried := 0
	for start := time.Now(); time.Since(start) < searchLimit; tried += batchTries {
		g, err := generate.PuzzleUsing(ctx, r, s.technique, level, symmetry, batchTries)
		if !errors.Is(err, generate.ErrNotFound) {
			return sudoku.Rules{}, g, err
		}
		if time.Since(start) >= reportEvery {
			s.progress.Do(func() { fmt.Fprintf(s.log, "still looking for %s: %d puzzles tried\n", s.technique, tried+batchTries) })
		}
	}
	return sudoku.Rules{}, sudoku.Grid{}, fmt.Errorf("found no puzzle that uses %s among %d in %v: it is rare, or an easier technique does its work", s.technique, tried, searchLimit)
}
