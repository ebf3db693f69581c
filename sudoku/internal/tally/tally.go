// Package tally counts a grid's solutions without visiting them.
//
// A split deals the nine digits to a box's three rows, or to its three columns,
// and a filled box is a row split crossed with a column split. An arrangement
// of a band is a row split for each of its boxes that completes its rows; one
// of a stack does the same for columns.
//
// Once each stack has an arrangement, the bands no longer affect each other. A
// band's weight is then the number of its arrangements that cross the column
// splits of its boxes, and the three weights multiplied is a number of
// solutions. The count is the sum of that product over the stacks' arrangements.
//
// Two symmetries shorten the sum: the digits that no given uses can trade
// places, and so can the lines of a band or stack that hold no given.
package tally

import (
	"context"
	"math"
	"math/big"

	"github.com/sudokubot/sudokubot/sudoku/internal/pause"
)

// Count returns the number of solutions of g, whose cells hold 1 to 9 or 0 for
// a blank. If limit is not nil, it may stop early with any true lower bound
// that reaches limit. If ctx ends, it returns a lower bound with the context's error.
func Count(ctx context.Context, g *[81]uint8, limit *big.Int) (*big.Int, error) {
	relabelled, unused := relabel(*g)
	b, err := newBoard(ctx, &relabelled)
	if b == nil {
		return new(big.Int), err
	}

	// Reordering the lines within bands and stacks turns a solution into 6^6
	// different grids, of which no other is in the sum. So the sum is at most the
	// number of all grids over 6^6, or 1.5e17, and only this last product needs a big integer.
	copies := new(big.Int).SetUint64(b.copies())
	enough := uint64(math.MaxUint64)
	if limit != nil {
		if q := new(big.Int).Quo(limit, copies); q.IsUint64() && q.Uint64() < enough {
			enough = q.Uint64() + 1
		}
	}
	sum, err := b.sum(ctx, unused, enough)
	return copies.Mul(copies, new(big.Int).SetUint64(sum)), err
}

// A board is the six chutes of a grid. Box j of band i is box i of stack j.
type board struct {
	bands, stacks [3]*chute
}

// newBoard returns the board of g, ready to be summed. It is nil if ctx ends or if g clearly has no solution.
func newBoard(ctx context.Context, g *[81]uint8) (*board, error) {
	var inRows, inColumns [3][3]split
	var inBox [3][3]split
	for c, d := range g {
		if d == 0 {
			continue
		}
		row, column, digit := c/9, c%9, split(1)<<(d-1)
		inRow, inColumn := digit<<(row%3*lineBits), digit<<(column%3*lineBits)
		band, stack := &inRows[row/3], &inColumns[column/3]
		if inBox[row/3][column/3]&digit|(band[0]|band[1]|band[2])&inRow|(stack[0]|stack[1]|stack[2])&inColumn != 0 {
			return nil, nil
		}
		inBox[row/3][column/3] |= digit
		band[column/3] |= inRow
		stack[row/3] |= inColumn
	}

	b := new(board)
	for i := range 3 {
		var err error
		if b.bands[i], err = newChute(ctx, inRows[i]); err != nil {
			return nil, err
		}
		if b.stacks[i], err = newChute(ctx, inColumns[i]); err != nil {
			return nil, err
		}
	}
	for changed := true; changed; {
		changed = false
		for i := range 3 {
			changed = b.bands[i].prune(&b.stacks, i) || changed
			changed = b.stacks[i].prune(&b.bands, i) || changed
			if err := pause.Check(ctx); err != nil {
				return nil, err
			}
		}
	}
	if terms(b.stacks) == 0 {
		return nil, nil
	}
	b.orient()
	return b, nil
}

// orient transposes and reorders the board to make its sum cheap. The sum has
// few terms; the outermost stack, each of whose arrangements needs new weights,
// is the smallest; and the first band, whose zero weights skip terms, is the sparsest.
func (b *board) orient() {
	if terms(b.bands) < terms(b.stacks) {
		b.bands, b.stacks = b.stacks, b.bands
	}
	bandOrder, stackOrder := bySize(b.bands), bySize(b.stacks)
	b.bands, b.stacks = reordered(b.bands, bandOrder), reordered(b.stacks, stackOrder)
	for i := range 3 {
		b.bands[i].reorder(stackOrder)
		b.stacks[i].reorder(bandOrder)
	}
	b.stacks[0].groupBy(2) // The densest band's weights cost the most, so keep them the longest.
	b.stacks[1].groupBy(1)
}

// terms returns the number of ways to choose an arrangement for each chute.
func terms(chutes [3]*chute) uint64 {
	n := uint64(1)
	for _, c := range chutes {
		n *= uint64(len(c.arrangements))
	}
	return n
}

// copies returns how many solutions each one in the sum stands for.
func (b *board) copies() uint64 {
	n := uint64(1)
	for i := range 3 {
		n *= b.bands[i].copies * b.stacks[i].copies
	}
	return n
}
