package generate

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/internal/band"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A hole is a cell that stands for itself and its partner, since those are given or dug together.
type hole = sudoku.Cell

// holesIn returns a hole for each of cells whose partner does not come before it.
func (d *draft) holesIn(cells []sudoku.Cell) []hole {
	var seen [sudoku.NumCells]bool
	return slices.DeleteFunc(cells, func(c sudoku.Cell) bool {
		repeated := seen[c]
		seen[d.symmetry.partner(c, d.Size)] = true
		return repeated
	})
}

// copyHoles gives the cells of some holes in g the digits that they have in from.
func (d *draft) copyHoles(g, from *sudoku.Grid, holes ...hole) {
	for _, c := range holes {
		partner := d.symmetry.partner(c, d.Size)
		g[c], g[partner] = from[c], from[partner]
	}
}

// dig takes the givens from each hole in turn, unless the puzzle needs them.
// One that is needed still is after more digging, so none is tried twice.
func (d *draft) dig(holes []hole) {
	for n := len(holes); len(holes) > 0 && d.err == nil; {
		if n > 1 { // While over half of the board is given, most holes can go, so many are tried together.
			n = min(max((d.givens.Filled()-d.Size*d.Size/2)/2, 1), len(holes))
		}
		for !d.tryDigging(holes[:n]) && n > 1 {
			n /= 2
		}
		holes = holes[n:]
	}
}

// tryDigging digs all of holes, if the puzzle can do without them.
func (d *draft) tryDigging(holes []hole) bool {
	givens := d.givens
	d.copyHoles(&givens, &sudoku.Grid{}, holes...)
	ok := (d.fewest == 0 || givens.Filled() >= d.fewest) && d.solves(&givens, holes)
	if ok {
		d.givens = givens
	}
	return ok
}

// solves reports whether some givens still lead to the solution, now that holes have been
// dug: by the solver for a classic puzzle, and by steps of its level for any other.
func (d *draft) solves(givens *sudoku.Grid, holes []hole) bool {
	if d.rules == (sudoku.Rules{}) {
		if c := holes[0]; len(holes) == 1 && givens.Candidates(c).Len() == 1 && givens.Candidates(d.symmetry.partner(c, 9)).Len() == 1 {
			return true
		}
		found, err := band.Search(d.ctx, band.Cells(givens), 2, nil)
		return d.ok(err) && found == 1
	}
	p := logic.Position{Rules: d.rules, Givens: *givens, Grid: *givens}
	if d.rules.IsPlain() { // Its level goes by the scale, which lacks some steps of hints.
		rating, _, err := p.Rate(d.ctx, d.ceiling)
		return d.ok(err) && rating != logic.Beyond
	}
	p, err := p.Advance(d.ctx, d.ceiling)
	return d.ok(err) && p.Grid == d.solution
}

// digClassic digs for as long as one solution remains. A puzzle that is then too hard
// gets its latest holes back, which is quicker than starting again.
func (d *draft) digClassic() {
	holes := d.holesIn(d.order(d))
	d.givens, d.rating = d.solution, logic.Beyond
	d.dig(holes)
	if d.level == 0 {
		d.rating = 0
		return
	}
	for _, c := range slices.Backward(holes) {
		if d.givens[c] != 0 {
			continue
		}
		if d.givens.Filled() > d.most || d.rate() != logic.Beyond {
			return
		}
		d.copyHoles(&d.givens, &d.solution, c)
	}
}

// digVariant digs for as long as steps of the draft's level still solve it.
func (d *draft) digVariant() {
	holes := d.holesIn(scattered(d))
	if d.hasLocalClues() { // Few givens will be left, so it is quicker to start from none.
		d.fewest = 0
		d.dig(d.seed())
	} else {
		d.givens, d.fewest = d.solution, d.Size*d.Size*d.percent/100
		d.dig(holes)
	}
	d.rate()
	// A puzzle that is too easy often lies near a harder one: put two holes back, and dig the others first.
	for round := 0; round < 20 && d.rating.Level() < d.level; round++ {
		givens, rating := d.givens, d.rating
		var dug, kept []hole
		for _, c := range shuffled(d, holes) {
			if givens[c] != 0 {
				kept = append(kept, c)
			} else if len(dug) < 2 {
				dug = append(dug, c)
			}
		}
		d.copyHoles(&d.givens, &d.solution, dug...)
		d.dig(append(kept, dug...))
		if d.rate() < rating {
			d.givens, d.rating = givens, rating
		}
	}
}

// seed fills a hole wherever the steps of the draft's level come to a stop.
// It returns those that later ones may have made needless.
func (d *draft) seed() (spare []hole) {
	for p := (logic.Position{Rules: d.rules}); ; {
		var err error
		if p, err = p.Advance(d.ctx, d.ceiling); !d.ok(err) || p.Grid == d.solution {
			return spare[:max(len(spare)-1, 0)]
		}
		stuck := pick(d, slices.DeleteFunc(slices.Clone(d.rules.Cells()), func(c sudoku.Cell) bool { return p.Grid[c] != 0 }))
		spare = append(spare, stuck)
		d.copyHoles(&d.givens, &d.solution, stuck)
		d.copyHoles(&p.Grid, &d.solution, stuck)
	}
}

// scattered returns the cells in any order.
func scattered(d *draft) []sudoku.Cell { return shuffled(d, d.rules.Cells()) }

// boxByBox returns the cells of a classic board in nine rounds, each of which visits every box once.
func boxByBox(d *draft) []sudoku.Cell {
	var visits, filled [9]int // By box, and by round.
	order := make([]sudoku.Cell, sudoku.NumCells)
	for _, c := range scattered(d) {
		round := visits[c.Box()]
		order[9*round+filled[round]] = c
		visits[c.Box()]++
		filled[round]++
	}
	return order
}
