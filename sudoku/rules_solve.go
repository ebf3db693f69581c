package sudoku

import (
	"context"
	"math"
	"math/big"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/internal/general"
)

// Solve is like the function [Solve], but under r. A digit that the board
// has no place for, being too high or off its edge, leaves no solution.
func (r Rules) Solve(ctx context.Context, g Grid) (Grid, Solutions, error) {
	if r.IsClassic() {
		return Solve(ctx, g)
	}
	solution, found, err := r.search(ctx, g, int(ManySolutions))
	if err != nil {
		return Grid{}, NoSolution, err
	}
	return solution, Solutions(found), nil
}

// Count is like [CountUpTo], but under r. Unless r is classic it visits each
// solution, so a loose puzzle needs a limit or a deadline.
func (r Rules) Count(ctx context.Context, g Grid, limit *big.Int) (*big.Int, error) {
	if r.IsClassic() || limit != nil && limit.Sign() <= 0 {
		return CountUpTo(ctx, g, limit)
	}
	visits := math.MaxInt
	if limit != nil && limit.Cmp(big.NewInt(math.MaxInt)) < 0 {
		visits = int(limit.Int64())
	}
	_, found, err := r.search(ctx, g, visits)
	return big.NewInt(int64(found)), err
}

// search counts up to limit solutions with the general solver, and returns the first.
func (r Rules) search(ctx context.Context, g Grid, limit int) (Grid, int, error) {
	if err := g.checkDigits(); err != nil {
		return Grid{}, 0, err
	}
	p := general.Problem{Size: r.Size()}
	for c, d := range g {
		if p.Allowed[c] = uint16(r.Allowed(Cell(c))); d != 0 {
			if p.Allowed[c] &= 1 << d; p.Allowed[c] == 0 {
				return Grid{}, 0, nil
			}
		}
	}
	for _, h := range r.Houses() {
		p.Houses = append(p.Houses, converted[uint8](r.CellsOf(h)))
	}
	for i := range r.Constraints() {
		switch k := &r.Constraints()[i]; k.Kind {
		case Allowed: // These are in r.Allowed.
		case Distinct:
			p.Distincts = append(p.Distincts, general.Distinct{Cells: converted[uint8](k.Cells), Sets: converted[uint16](k.Sets)})
		case Pair:
			partners := [10]uint16(converted[uint16](k.Relation[:]))
			p.Pairs = append(p.Pairs, general.Pair{First: uint8(k.Cells[0]), Second: uint8(k.Cells[1]), Partners: partners})
		case Sum:
			p.Sums = append(p.Sums, general.Sum{Cells: converted[uint8](k.Cells), Weights: k.Weights, Total: k.Total})
		case Sequence:
			p.Sequences = append(p.Sequences, general.Sequence{Cells: converted[uint8](k.Cells), Next: k.Automaton.Next, Accepts: k.Automaton.Accepts})
		}
	}
	solution, found, err := general.Search(ctx, &p, limit)
	return Grid(converted[Digit](solution[:])), found, err
}

// converted returns a copy of numbers in another type, or nil for none.
func converted[To, From ~int | ~uint8 | ~uint16](numbers []From) []To {
	to := slices.Grow([]To(nil), len(numbers))
	for _, n := range numbers {
		to = append(to, To(n))
	}
	return to
}
