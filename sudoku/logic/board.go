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
	links   [10]linkMemo    // By digit.
	idle    []idleness      // By demand, or nil where boards are copied.
	ceiling Rating          // The highest rating that the present search has a use for.
	unique  bool            // Whether the grid has exactly one solution.
	givens  cellSet         // The filled cells that an argument from uniqueness may not swap.
	ctx     context.Context // Ends when the slow finders should give up.
}

// newBoard returns p as a board. It does not ask whether there is a solution.
func newBoard(ctx context.Context, p *Position) *board {
	b := &board{layout: layoutOf(p.Rules), grid: p.Grid, givens: filledCells(&p.Grid), ctx: ctx}
	for _, c := range p.Rules.Cells() {
		if p.Grid[c] == 0 {
			b.open, b.marks[c] = b.open.with(c), p.Candidates(c)
			b.places.add(only(c), b.marks[c])
		} else {
			b.placed.add(only(c), sudoku.DigitsOf(p.Grid[c]))
		}
	}
	return b
}

func (b *board) cancelled() bool { return pause.Check(b.ctx) != nil }

func (b *board) apply(s Step) {
	for _, c := range s.Eliminate {
		b.eliminate(c)
	}
	for _, c := range s.Place {
		b.place(c)
	}
}

func (b *board) eliminate(c Candidate) {
	b.marks[c.Cell] &^= 1 << c.Digit
	b.places[c.Digit] = b.places[c.Digit].minus(only(c.Cell))
}

func (b *board) place(c Candidate) {
	for d := range b.marks[c.Cell].All() {
		b.eliminate(Candidate{c.Cell, d})
	}
	for peer := range b.places[c.Digit].and(b.peersOf[c.Cell]).all() {
		b.eliminate(Candidate{peer, c.Digit})
	}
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
