package logic

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Position is a puzzle part of the way through: its digits, and the candidates
// that have been ruled out although no digit on the board shows why.
type Position struct {
	// Givens are the digits of Grid that the puzzle began with. An argument from
	// uniqueness may swap the others, which are called entries. If Givens alone
	// have several solutions, as the empty grid does, all of Grid counts as given.
	Givens   sudoku.Grid
	Grid     sudoku.Grid // The givens and the entries.
	RuledOut [sudoku.NumCells]sudoku.Digits
}

// NewPosition returns the position in which a puzzle starts.
func NewPosition(givens sudoku.Grid) Position { return Position{Givens: givens, Grid: givens} }

// Candidates returns the digits that c can still hold: none if it is filled.
func (p Position) Candidates(c sudoku.Cell) sudoku.Digits {
	return p.Grid.Candidates(c) &^ p.RuledOut[c]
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
	return !s.Technique.Places() || s.scope().and(p.ruledOut()) != (candidateSet{})
}

// ruledOut returns those of RuledOut that the digits on the board would allow.
func (p *Position) ruledOut() (set candidateSet) {
	for c := range sudoku.NumCells {
		if p.RuledOut[c] != 0 {
			set.add(only(c), p.RuledOut[c]&p.Grid.Candidates(c))
		}
	}
	return set
}

// MarshalText returns Givens, Grid and then each cell's digits ruled out, with
// spaces between them, as in ".47.8... .47389... B4<>7 B5<>16". It never fails.
func (p Position) MarshalText() ([]byte, error) {
	text := fmt.Append(nil, p.Givens, " ", p.Grid)
	for c := range sudoku.NumCells {
		if digits := p.RuledOut[c] & sudoku.AllDigits; digits != 0 {
			text = fmt.Appendf(text, " %v<>%v", c, digits)
		}
	}
	return text, nil
}

// UnmarshalText reads what [Position.MarshalText] writes.
func (p *Position) UnmarshalText(text []byte) error {
	words := strings.Fields(string(text))
	if len(words) < 2 {
		return errors.New("a position starts with two grids")
	}
	var read Position
	for i, g := range []*sudoku.Grid{&read.Givens, &read.Grid} {
		if len(words[i]) != len(g) || strings.Trim(words[i], ".123456789") != "" {
			return fmt.Errorf("grid %d of a position is not 81 digits and dots", i+1)
		}
		for c, symbol := range words[i] {
			if symbol != '.' {
				g[c] = sudoku.Digit(symbol - '0')
			}
		}
	}
	for _, word := range words[2:] {
		name, digits, _ := strings.Cut(word, "<>")
		c, err := sudoku.ParseCell(name)
		if err != nil || digits == "" || strings.Trim(digits, "123456789") != "" {
			return fmt.Errorf("a position has %.20q, want a cell and digits, as in B4<>7", word)
		}
		for _, symbol := range digits {
			read.RuledOut[c] |= 1 << (symbol - '0')
		}
	}
	*p = read
	return nil
}

// board returns p as a board, if it has a solution.
func (p *Position) board(ctx context.Context) (*board, error) {
	b, err := newBoard(ctx, p.Grid)
	if err != nil {
		return nil, err
	}
	for c := range sudoku.NumCells {
		if p.Givens[c] != 0 && p.Givens[c] != p.Grid[c] {
			return nil, fmt.Errorf("the given in %v is not in the position's grid", c)
		}
	}
	ruledOut := p.ruledOut().list()
	b.apply(Step{Eliminate: ruledOut})
	if !b.unique {
		return b, nil
	}
	if slices.ContainsFunc(ruledOut, b.solvableWith) {
		return nil, ErrNoSolution
	}
	_, solutions, err := sudoku.Solve(ctx, p.Givens)
	if solutions == sudoku.OneSolution {
		b.givens = filledCells(&p.Givens)
	}
	return b, err
}

func filledCells(g *sudoku.Grid) (cells cellSet) {
	for c := range sudoku.NumCells {
		if g[c] != 0 {
			cells = cells.with(c)
		}
	}
	return cells
}
