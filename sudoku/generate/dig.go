package generate

import (
	"context"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/internal/band"
)

// A dig turns a full grid into a puzzle. Each hole is a cell and its partner.
type dig struct {
	solution, puzzle sudoku.Grid
	symmetry         Symmetry
	holes            []sudoku.Cell // In the order dug.
}

func newDig(solution sudoku.Grid, s Symmetry) dig {
	return dig{solution: solution, puzzle: solution, symmetry: s, holes: make([]sudoku.Cell, 0, sudoku.NumCells)}
}

// run digs in the given order wherever one solution and at least fewest givens
// remain. It gives up, reporting false, once more than most givens have had to stay.
func (d *dig) run(ctx context.Context, order [sudoku.NumCells]sudoku.Cell, fewest, most int) (bool, error) {
	// A hole that allows a second solution still would after more digging, so none is tried twice.
	var tried [sudoku.NumCells]bool
	givens, kept := int(sudoku.NumCells), 0
	for _, c := range order {
		if tried[c] {
			continue
		}
		partner, size := d.symmetry.partner(c, 9), 2
		tried[c], tried[partner] = true, true
		if partner == c {
			size = 1
		}
		d.puzzle[c], d.puzzle[partner], d.holes = 0, 0, append(d.holes, c)
		ok := givens-size >= fewest
		if ok && (d.puzzle.Candidates(c).Len() > 1 || d.puzzle.Candidates(partner).Len() > 1) {
			found, err := band.Search(ctx, band.Cells(&d.puzzle), 2, nil)
			if err != nil {
				return false, err
			}
			ok = found == 1
		}
		if ok {
			givens -= size
			continue
		}
		d.undo()
		kept += size
		if kept > most {
			return false, nil
		}
	}
	return true, nil
}

// undo fills the latest hole again.
func (d *dig) undo() {
	c := d.holes[len(d.holes)-1]
	partner := d.symmetry.partner(c, 9)
	d.puzzle[c], d.puzzle[partner] = d.solution[c], d.solution[partner]
	d.holes = d.holes[:len(d.holes)-1]
}

// scattered returns the cells in any order.
func scattered(r *rand.Rand) (order [sudoku.NumCells]sudoku.Cell) {
	for c := range sudoku.NumCells {
		order[c] = c
	}
	r.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	return order
}

// boxByBox returns the cells in nine rounds, each of which visits every box once.
func boxByBox(r *rand.Rand) (order [sudoku.NumCells]sudoku.Cell) {
	var visits, filled [9]int // By box, and by round.
	for _, c := range scattered(r) {
		round := visits[c.Box()]
		order[9*round+filled[round]] = c
		visits[c.Box()]++
		filled[round]++
	}
	return order
}
