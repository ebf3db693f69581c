package generate

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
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

// solves reports whether some givens still lead to the solution, now that holes
// have been dug: by the solver under plain rules, and by steps of the draft's level under any others.
func (d *draft) solves(givens *sudoku.Grid, holes []hole) bool {
	if !d.rules.IsPlain() {
		p, err := logic.Position{Rules: d.rules, Grid: *givens}.Advance(d.ctx, d.ceiling)
		return d.ok(err) && p.Grid == d.solution
	}
	obvious := func(c sudoku.Cell) bool { return d.rules.Candidates(*givens, c).Len() == 1 }
	if len(holes) == 1 && obvious(holes[0]) && obvious(d.symmetry.partner(holes[0], d.Size)) {
		return true
	}
	_, solutions, err := d.rules.Solve(d.ctx, *givens)
	return d.ok(err) && solutions == sudoku.OneSolution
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

// digVariant digs a puzzle of any other kind, and rates it.
func (d *draft) digVariant() {
	if d.hasLocalClues() { // Few givens will be left, so it is quicker to start from none.
		d.fewest = 0
		d.dig(d.seed())
	} else {
		d.givens, d.fewest = d.solution, d.Size*d.Size*d.percent/100
		d.dig(d.holesIn(scattered(d)))
	}
	if d.level == logic.Easy && !d.rules.IsPlain() {
		d.rating = d.ceiling // Easy steps have just solved it, and there are none easier.
	} else {
		d.rate()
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
