package play

import (
	"context"
	crand "crypto/rand"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

const stockSize = 16

// A stock holds puzzles made ahead of time, so that a new game does not wait for one.
type stock map[logic.Level]chan game.Puzzle

func newStock() stock {
	s := make(stock)
	for _, level := range logic.Levels() {
		s[level] = make(chan game.Puzzle, stockSize)
	}
	return s
}

func (s stock) take(ctx context.Context, level logic.Level) (game.Puzzle, error) {
	select {
	case p := <-s[level]:
		return p, nil
	case <-time.After(searchTime):
	case <-ctx.Done():
	}
	return game.Puzzle{}, ErrBusy
}

// Restock keeps the stock of puzzles full until ctx ends.
func (s *Service) Restock(ctx context.Context) {
	var makers errgroup.Group
	for level, shelf := range s.stock {
		makers.Go(func() error { return fill(ctx, level, shelf) })
	}
	_ = makers.Wait() // They fail only when ctx ends.
}

func fill(ctx context.Context, level logic.Level, shelf chan<- game.Puzzle) (err error) {
	var seed [32]byte
	crand.Read(seed[:]) // So that no daily can be foretold from the source, or from other puzzles.
	r := rand.New(rand.NewChaCha8(seed))
	for {
		p, began := game.Puzzle{Level: level}, time.Now()
		if p.Givens, err = generate.Puzzle(ctx, r, level, generate.Rotate); err != nil {
			return err
		}
		if p.Solution, _, err = sudoku.Solve(ctx, p.Givens); err != nil {
			return err
		}
		took := time.Since(began)
		select {
		case shelf <- p:
		case <-ctx.Done():
			return ctx.Err()
		}
		if level > logic.Medium { // These take real work, and a flood of orders must not starve moves.
			select {
			case <-time.After(min(2*took, restTime)):
			case <-ctx.Done():
			}
		}
	}
}
