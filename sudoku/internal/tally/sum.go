package tally

import (
	"context"

	"github.com/sudokubot/sudokubot/sudoku/internal/pause"
)

// sum adds up the product of the bands' weights over the stacks' arrangements,
// until it has enough or ctx ends. The digits in unused are interchangeable.
func (b *board) sum(ctx context.Context, unused ties, enough uint64) (uint64, error) {
	var scales [3]*scale
	for i, band := range b.bands {
		if err := pause.Check(ctx); err != nil {
			return 0, err
		}
		scales[i] = newScale(band, [3][]split{b.stacks[0].splits[i], b.stacks[1].splits[i], b.stacks[2].splits[i]})
	}
	last := newInner(b.stacks[2])
	orders := unused.orders()

	var total uint64
	var next batch
	for _, first := range b.stacks[0].arrangements {
		tied, ok := unused.after(b.stacks[0], first)
		if !ok {
			continue
		}
		for i, s := range scales {
			s.setFirst(first[i])
		}
		for seconds := b.stacks[1].arrangements; len(seconds) > 0; {
			for next.n = 0; next.n < lanes && len(seconds) > 0; seconds = seconds[1:] {
				if left, ok := tied.after(b.stacks[1], seconds[0]); ok {
					next.add(&scales, seconds[0], orders/left.orders())
				}
			}
			if next.n > 0 {
				total += last.sum(&next)
			}
			if total >= enough {
				return total, nil
			}
			if err := pause.Check(ctx); err != nil {
				return total, err
			}
		}
	}
	return total, nil
}

// add gives a lane to an arrangement of the second stack, unless some band has no weight for it.
func (b *batch) add(scales *[3]*scale, second arrangement, copies uint64) {
	for i, s := range scales {
		weights := s.row(second[i])
		if weights == &nothing {
			return
		}
		b.rows[i][b.n] = weights
	}
	b.copies[b.n] = copies
	b.n++
}
