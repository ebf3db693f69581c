package generate_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func TestEverySearchPausesAndCanBeCancelledThere(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	g, err := generate.Puzzle(t.Context(), r, logic.Hard, generate.None)
	if err != nil {
		t.Fatal(err)
	}
	for name, search := range map[string]struct {
		pauses int // The pause at which to cancel.
		run    func(context.Context) error
	}{
		"Solve": {1, func(ctx context.Context) error { _, _, err := sudoku.Solve(ctx, g); return err }},
		"Count": {5, func(ctx context.Context) error { _, err := sudoku.Count(ctx, sudoku.Grid{1}); return err }},
		"Rate":  {3, func(ctx context.Context) error { _, _, err := logic.Rate(ctx, g); return err }},
		"Puzzle": {20, func(ctx context.Context) error {
			_, err := generate.Puzzle(ctx, r, logic.Master, generate.None)
			return err
		}},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		pauses := 0
		err := search.run(sudoku.WithPause(ctx, func() {
			pauses++
			if pauses == search.pauses {
				cancel()
			}
		}))
		cancel()
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v after %d pauses, want it cancelled at pause %d", name, err, pauses, search.pauses)
		}
	}
}
