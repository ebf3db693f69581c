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
	var allowed [NumCells]uint16
	for c, d := range g {
		if allowed[c] = uint16(r.Allowed(Cell(c))); d != 0 {
			if allowed[c] &= 1 << d; allowed[c] == 0 {
				return Grid{}, 0, nil
			}
		}
	}
	var houses [][]uint8
	for _, h := range r.Houses() {
		houses = append(houses, converted[uint8](r.CellsOf(h)))
	}
	s := general.New(r.Size(), houses, &allowed)
	for kind := Distinct; kind <= Sequence; kind++ {
		for i := range r.Constraints() {
			switch k := &r.Constraints()[i]; {
			case k.Kind != kind:
			case kind == Distinct:
				s.Distinct(converted[uint8](k.Cells), converted[uint16](k.Sets))
			case kind == Pair:
				s.Pair(uint8(k.Cells[0]), uint8(k.Cells[1]), [10]uint16(converted[uint16](k.Relation[:])))
			case kind == Sum:
				s.Sum(converted[uint8](k.Cells), k.Weights, k.Total)
			case kind == Sequence:
				s.Sequence(converted[uint8](k.Cells), k.Automaton.Next, k.Automaton.Accepts)
			}
		}
	}
	solution, found, err := s.Search(ctx, limit)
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
