package band

import (
	"context"

	"github.com/sudokubot/sudokubot/sudoku/internal/pause"
)

// Search looks for the solutions of g, whose cells hold 1 to 9 or 0 for a
// blank, and returns how many it found, stopping at limit. If it finds any and
// first is not nil, it stores one there; first may be g. A grid with a clash or
// a digit over 9 has no solution. The only error is the context's.
//
// Search allocates nothing and is safe for concurrent use.
func Search(ctx context.Context, g *[81]uint8, limit int, first *[81]uint8) (found int, err error) {
	if err := pause.Check(ctx); err != nil || limit <= 0 {
		return 0, err
	}
	var givens board
	givens.load(g)
	var s search
	s.bias, s.limit, s.first = freshBias, limit, first
	err = s.explore(ctx, &givens, 0, 0)
	return s.found, err
}

const (
	// patience is how many guesses may lead to no solution before the search probes
	// the board that they began from. It is about what probing costs.
	patience = 256

	// pollEvery is how many guesses pass between looks at the context.
	pollEvery = 256
)

// A search is the state that outlives each guess.
type search struct {
	bias         bias
	first        *[81]uint8
	limit, found int
	guesses      uint
	culprit      uint8 // The cell at which probing last refuted a board.
}

// explore finds the solutions of parent in which cell holds none of the candidates in drop.
func (s *search) explore(ctx context.Context, parent *board, cell uint8, drop uint16) error {
	var b board
	for {
		v := propagate(&b, parent, &s.bias, cell, drop)
		if v.failed() {
			s.bias.blame(cell)
			return nil
		}
		if v == solved {
			if s.found++; s.found == 1 && s.first != nil {
				b.store(s.first)
			}
			return nil
		}
		if s.guesses++; s.guesses%pollEvery == 0 {
			if err := pause.Check(ctx); err != nil {
				return err
			}
		}

		cell = v.cell()
		candidates := b.at(cell)
		guess := candidates & -candidates
		found, guesses := s.found, s.guesses
		if err := s.explore(ctx, &b, cell, ^guess); err != nil || s.found == s.limit {
			return err
		}
		if s.found == found && s.guesses-guesses > patience && !s.probe(&b) {
			return nil
		}
		parent, drop = &b, guess
	}
}

// probe tries every candidate of b in turn, removes those that fail at once,
// and reports whether b may still have a solution.
//
// A sparse grid can hold a small contradiction that propagate does not see, such as
// three digits confined to two cells. Guesses elsewhere then run into it again
// and again, for seconds. Probing finds it wherever it is. The boards further up
// usually share it, so the next probe starts where this one ended.
func (s *search) probe(b *board) bool {
	var trial board
	for i := range uint8(81) {
		cell := (s.culprit + i) % 81
		candidates := b.at(cell)
		if candidates&(candidates-1) == 0 {
			continue
		}
		for ; candidates != 0; candidates &= candidates - 1 {
			guess := candidates & -candidates
			if propagate(&trial, b, &s.bias, cell, ^guess).failed() && propagate(b, b, &s.bias, cell, guess).failed() {
				s.culprit = cell
				return false
			}
		}
	}
	return true
}
