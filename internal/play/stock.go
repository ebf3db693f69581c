package play

import (
	"context"
	crand "crypto/rand"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A stock holds puzzles made ahead of time, so that a new game does not wait for one.
type stock struct {
	shelves map[logic.Level]shelf
	waiting *semaphore.Weighted // Orders for costly puzzles that have run out.
}

// A shelf holds the puzzles of one level. It stays empty until the first is ordered, so that a start is quick.
type shelf struct {
	puzzles chan game.Puzzle
	ordered chan struct{}
}

func newStock() stock {
	s := stock{make(map[logic.Level]shelf), semaphore.NewWeighted(queueSize)}
	for _, level := range logic.Levels() {
		size := 16
		if costly(level) {
			size = 3
		}
		s.shelves[level] = shelf{make(chan game.Puzzle, size), make(chan struct{}, 1)}
	}
	return s
}

// costly reports whether a level takes so much work that a flood of orders could starve moves.
func costly(level logic.Level) bool { return level > logic.Medium }

// take returns a puzzle, or [ErrBusy] if none comes soon.
func (s stock) take(ctx context.Context, level logic.Level) (game.Puzzle, error) {
	shelf := s.shelves[level]
	select {
	case shelf.ordered <- struct{}{}:
	default:
	}
	if costly(level) && len(shelf.puzzles) == 0 {
		if !s.waiting.TryAcquire(1) {
			return game.Puzzle{}, ErrBusy
		}
		defer s.waiting.Release(1)
	}
	select {
	case p := <-shelf.puzzles:
		return p, nil
	case <-time.After(searchTime):
	case <-ctx.Done():
	}
	return game.Puzzle{}, ErrBusy
}

// Restock keeps the stock of puzzles full until ctx ends.
func (s *Service) Restock(ctx context.Context) {
	var makers errgroup.Group
	for level, shelf := range s.stock.shelves {
		makers.Go(func() error { return s.fill(ctx, level, shelf) })
	}
	_ = makers.Wait() // They fail only when ctx ends.
}

func (s *Service) fill(ctx context.Context, level logic.Level, shelf shelf) (err error) {
	select {
	case <-shelf.ordered:
	case <-ctx.Done():
		return ctx.Err()
	}
	var seed [32]byte
	crand.Read(seed[:]) // So that no daily can be foretold from the source, or from other puzzles.
	r := rand.New(rand.NewChaCha8(seed))
	for {
		p, search := game.Puzzle{Level: level}, ctx
		if costly(level) {
			search = pausing(ctx, &s.moves)
		}
		p.Givens, err = generate.Puzzle(search, r, level, generate.Rotate)
		if err != nil {
			return err
		}
		p.Solution, _, err = sudoku.Solve(ctx, p.Givens)
		if err != nil {
			return err
		}
		select {
		case shelf.puzzles <- p:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
