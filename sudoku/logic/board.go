package logic

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/internal/pause"
)

// ErrNoSolution means that the grid cannot be completed, so no step can be trusted.
var ErrNoSolution = errors.New("the puzzle has no solution")

// A board is a grid with its candidates, kept both by cell and by digit.
type board struct {
	*layout
	grid    sudoku.Grid
	open    cellSet // The empty cells.
	marks   [sudoku.NumCells]sudoku.Digits
	places  candidateSet
	placed  candidateSet    // The digits of grid.
	idle    []idleness      // By demand, or nil where boards are copied.
	ceiling Rating          // The highest rating that the present search has a use for.
	unique  bool            // Whether the grid has exactly one solution.
	givens  cellSet         // The filled cells that an argument from uniqueness may not swap.
	ctx     context.Context // Ends when the slow finders should give up.
}

// newBoard returns p as a board. It does not ask whether there is a solution.
func newBoard(ctx context.Context, p *Position) *board {
	b := &board{layout: layoutOf(p.Rules), grid: p.Grid, ctx: ctx}
	var seen candidateSet // By digit: the cells that see it.
	for _, c := range p.Rules.Cells() {
		if d := p.Grid[c]; d == 0 {
			b.open = b.open.with(c)
		} else if b.givens = b.givens.with(c); d <= 9 {
			b.placed[d], seen[d] = b.placed[d].with(c), seen[d].or(b.peersOf[c])
		}
	}
	for d := range p.Rules.Digits().All() {
		b.places[d] = b.open.minus(seen[d])
		for c := range b.places[d].all() {
			b.marks[c] |= 1 << d
		}
	}
	for c := range b.open.all() {
		b.keepOnly(c, p.Rules.Allowed(c)&^p.RuledOut[c])
	}
	return b
}

func (b *board) cancelled() bool { return pause.Check(b.ctx) != nil }

func (b *board) apply(s Step) {
	for _, c := range s.Eliminate {
		b.eliminate(c)
	}
	for _, c := range s.Place {
		if b.places.has(c) { // Steps that were found together may place the same digit.
			b.place(c)
		}
	}
}

func (b *board) eliminate(c Candidate) {
	b.marks[c.Cell] &^= 1 << c.Digit
	b.places[c.Digit] = b.places[c.Digit].minus(only(c.Cell))
}

// keepOnly eliminates the candidates of c that are not among digits.
func (b *board) keepOnly(c sudoku.Cell, digits sudoku.Digits) {
	for d := range (b.marks[c] &^ digits).All() {
		b.eliminate(Candidate{c, d})
	}
}

// clear eliminates d from cells.
func (b *board) clear(cells cellSet, d sudoku.Digit) {
	for c := range cells.and(b.places[d]).all() {
		b.marks[c] &^= 1 << d
	}
	b.places[d] = b.places[d].minus(cells)
}

func (b *board) place(c Candidate) {
	b.keepOnly(c.Cell, 0)
	b.clear(b.peersOf[c.Cell], c.Digit)
	b.grid[c.Cell], b.placed[c.Digit] = c.Digit, b.placed[c.Digit].with(c.Cell)
	b.open = b.open.minus(only(c.Cell))
}

// in returns the places of d in h.
func (b *board) in(h sudoku.House, d sudoku.Digit) cellSet { return b.places[d].and(b.cellsOf[h]) }

// victims returns the cells that lose d if one of cells holds it: its places that see all of its places among those.
func (b *board) victims(cells cellSet, d sudoku.Digit) cellSet {
	return b.watchers(cells.and(b.places[d])).and(b.places[d])
}

// digitsIn returns the candidates that the cells have between them.
func (b *board) digitsIn(cells cellSet) (digits sudoku.Digits) {
	for c := range cells.all() {
		digits |= b.marks[c]
	}
	return digits
}

// sized returns the cells that have from least to most candidates.
func (b *board) sized(least, most int) (cells cellSet) {
	for c := range b.open.all() {
		if n := b.marks[c].Len(); least <= n && n <= most {
			cells = cells.with(c)
		}
	}
	return cells
}

// among lists the candidates that the cells have among digits.
func (b *board) among(cells cellSet, digits sudoku.Digits) (list []Candidate) {
	for c := range cells.all() {
		for d := range (b.marks[c] & digits).All() {
			list = append(list, Candidate{c, d})
		}
	}
	return list
}
