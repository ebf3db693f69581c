package generate

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A draft is one try at a puzzle of some [Kind]: first its solution and its rules, then its givens.
type draft struct {
	ctx context.Context
	err error // The first error, after which the draft is worthless and its searches do nothing.
	*rand.Rand
	sudoku.Setup
	recipe
	level    logic.Level // Zero if any will do.
	symmetry Symmetry

	rules            sudoku.Rules
	solution, givens sudoku.Grid
	rating           logic.Rating // Of the givens. Zero until there are some, or the setter has found that it needs none.
}

// ok records err, and reports whether the draft has had no error.
func (d *draft) ok(err error) bool {
	d.err = cmp.Or(d.err, err)
	return d.err == nil
}

// useClues gives the draft the rules of its setup with these clues.
func (d *draft) useClues(clues []sudoku.Clue) {
	d.Clues = clues
	if rules, err := sudoku.NewRules(d.Setup); d.ok(err) {
		d.rules = rules
	}
	if d.hasLocalClues() {
		d.ceiling = min(d.ceiling, clueCeiling)
	}
}

// fill finds a random solution of the draft's rules, which must treat all digits alike.
func (d *draft) fill() {
	if d.rules.IsClassic() {
		d.solution = RandomGrid(d.Rand)
		return
	}
	var g sudoku.Grid
	var err error
	if d.Size == 9 && slices.Contains(d.rules.Houses(), sudoku.Diagonal.House(0)) {
		g = diagonalGrid(d.Rand)
	} else {
		order := d.Perm(d.Size) // Any order of one house has a solution.
		for i, c := range d.rules.CellsOf(pick(d, d.rules.Houses())) {
			g[c] = sudoku.Digit(order[i] + 1)
		}
		g, _, err = d.rules.Solve(d.ctx, g)
	}
	if names := d.Perm(d.Size); d.ok(err) { // Solvers favour low digits, so those are renamed.
		for _, c := range d.rules.Cells() {
			d.solution[c] = sudoku.Digit(names[g[c]-1] + 1)
		}
	}
}

// rate gives the draft its rating, which is Beyond if it is too hard for its level, and returns it.
func (d *draft) rate() logic.Rating {
	rating, _, err := logic.Position{Rules: d.rules, Givens: d.givens, Grid: d.givens}.Rate(d.ctx, d.ceiling)
	if d.rating = rating; !d.ok(err) {
		d.rating = logic.Beyond
	}
	return d.rating
}

// hasLocalClues reports whether some clue stands on cells, and so offers a way in.
func (d *draft) hasLocalClues() bool {
	return slices.ContainsFunc(d.rules.Clues(), func(c sudoku.Clue) bool { return c.Cells != nil })
}

// needsRule reports whether the draft is plain, or its givens would not do without its rule.
func (d *draft) needsRule() bool {
	doesWithout := func(noBoxes bool) bool {
		plain, err := sudoku.NewRules(sudoku.Setup{Size: d.Size, NoBoxes: noBoxes})
		_, solutions, solveErr := plain.Solve(d.ctx, d.givens)
		return !d.ok(cmp.Or(err, solveErr)) || solutions == sudoku.OneSolution
	}
	// A jigsaw's givens must do neither with the usual boxes nor with none.
	return d.rules.IsPlain() || !doesWithout(false) && (d.Boxes == nil || !doesWithout(true))
}

func pick[T any](d *draft, all []T) T { return all[d.IntN(len(all))] }

func shuffled[T any](d *draft, all []T) []T {
	all = slices.Clone(all)
	d.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

// A step is a move in rows and columns.
type step [2]int

var (
	sideSteps = []step{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	allSteps  = append([]step{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}, sideSteps...)
)

// around returns the cells of the board that lie one of these steps from c.
func (d *draft) around(c sudoku.Cell, steps []step) []sudoku.Cell {
	cells := make([]sudoku.Cell, 0, 8)
	for _, s := range steps {
		if row, column := c.Row()+s[0], c.Column()+s[1]; min(row, column) >= 0 && max(row, column) < d.Size {
			cells = append(cells, sudoku.CellAt(row, column))
		}
	}
	return cells
}

// digitsOf returns the solution's digits in some cells.
func (d *draft) digitsOf(cells []sudoku.Cell) (digits sudoku.Digits) {
	for _, c := range cells {
		digits |= 1 << d.solution[c]
	}
	return digits
}
