package logic

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Position is a puzzle part of the way through: its digits, and the candidates
// that have been ruled out although no digit on the board shows why.
type Position struct {
	Rules sudoku.Rules `json:",omitzero"` // The zero value is classic.
	// Givens are the digits of Grid that the puzzle began with. An argument from
	// uniqueness may swap the others, which are called entries. If Givens alone
	// have several solutions, as the empty grid does, all of Grid counts as given.
	Givens   sudoku.Grid
	Grid     sudoku.Grid                    // The givens and the entries.
	RuledOut [sudoku.NumCells]sudoku.Digits `json:",omitzero"`
}

// NewPosition returns the position in which a classic puzzle starts.
func NewPosition(givens sudoku.Grid) Position { return Position{Givens: givens, Grid: givens} }

// Candidates returns the digits that c can still hold: none if it is filled.
func (p Position) Candidates(c sudoku.Cell) sudoku.Digits {
	return p.Rules.Candidates(p.Grid, c) &^ p.RuledOut[c]
}

// Apply returns the position after s.
func (p Position) Apply(s Step) Position {
	for _, c := range s.Eliminate {
		p.RuledOut[c.Cell] |= 1 << c.Digit
	}
	for _, c := range s.Place {
		p.Grid[c.Cell], p.RuledOut[c.Cell] = c.Digit, 0
	}
	return p
}

// NeedsMarks reports whether a reader must see the candidates of p to follow s.
// The digits alone are enough for a single or a direct step, unless it rests on
// something ruled out.
func (p Position) NeedsMarks(s Step) bool {
	if s.Technique == Search {
		return false
	}
	if s.Demand != nil && len(s.Place) > 0 {
		return slices.ContainsFunc(s.Cells, func(c sudoku.Cell) bool { return p.Grid[c] == 0 })
	}
	return !s.Technique.Places() || layoutOf(p.Rules).scope(&s).and(p.ruledOut()) != (candidateSet{})
}

// ruledOut returns those of RuledOut that the digits on the board would allow.
func (p *Position) ruledOut() (set candidateSet) {
	for c := range sudoku.NumCells {
		if p.RuledOut[c] != 0 {
			set.add(only(c), p.RuledOut[c]&p.Rules.Candidates(p.Grid, c))
		}
	}
	return set
}

// board returns p as a board, or [ErrNoSolution] if the solver finds that it has none.
func (p *Position) board(ctx context.Context) (*board, error) {
	solution, solutions, err := p.Rules.Solve(ctx, p.Grid)
	if err != nil {
		return nil, err
	}
	if solutions == sudoku.NoSolution {
		return nil, ErrNoSolution
	}
	b := newBoard(ctx, p)
	b.unique = solutions == sudoku.OneSolution
	var entries cellSet
	for c := range sudoku.NumCells {
		if p.Givens[c] == 0 {
			entries = entries.with(c)
		} else if p.Givens[c] != p.Grid[c] {
			return nil, fmt.Errorf("the given in %v is not in the position's grid", c)
		}
		if b.unique && b.open.has(c) && !b.marks[c].Has(solution[c]) {
			return nil, ErrNoSolution
		}
	}
	if b.swappable() && p.Givens != p.Grid {
		if _, solutions, err = p.Rules.Solve(ctx, p.Givens); solutions == sudoku.OneSolution {
			b.givens = b.givens.minus(entries)
		}
	}
	return b, cmp.Or(err, ctx.Err())
}
