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
	*rand.Rand
	sudoku.Setup
	level logic.Level
	exact bool // Whether an easier level would not do.

	rules            sudoku.Rules
	solution, givens sudoku.Grid
	rating           logic.Rating // Of the givens. Zero until there are some, or the setter has found that it needs none.
}

// ceilings are the highest ratings allowed. A hard puzzle's leaves out the steps that try cases.
var ceilings = [...]logic.Rating{logic.Easy: 14, logic.Medium: 24, logic.Hard: 35, logic.Expert: 49}

// everywhere sets a puzzle whose clues hold for the whole board.
func everywhere(kinds ...sudoku.ClueKind) func(*draft) error {
	return func(d *draft) error {
		for _, kind := range kinds {
			d.Clues = append(d.Clues, sudoku.Clue{Kind: kind})
		}
		return d.fill()
	}
}

// onSolution sets a puzzle whose clues are read off a plain solution.
func onSolution(place func(*draft) []sudoku.Clue) func(*draft) error {
	return func(d *draft) (err error) {
		if err = d.fill(); err == nil {
			d.Clues = place(d)
			d.rules, err = sudoku.NewRules(d.Setup)
		}
		return err
	}
}

// fill finds a random solution of the setup, whose rules must treat all digits alike.
func (d *draft) fill() (err error) {
	if d.rules, err = sudoku.NewRules(d.Setup); err != nil {
		return err
	}
	if d.rules.IsClassic() {
		d.solution = RandomGrid(d.Rand)
		return nil
	}
	// Any order of one house has a solution. The solver favours low digits, so they are then renamed.
	var start sudoku.Grid
	order, names := d.Perm(d.Size), d.Perm(d.Size)
	for i, c := range d.rules.CellsOf(pick(d, d.rules.Houses())) {
		start[c] = sudoku.Digit(order[i] + 1)
	}
	if d.solution, _, err = d.rules.Solve(d.ctx, start); err != nil {
		return err
	}
	for _, c := range d.rules.Cells() {
		d.solution[c] = sudoku.Digit(names[d.solution[c]-1] + 1)
	}
	return nil
}

// dig takes givens away for as long as steps of the draft's level still solve it.
func (d *draft) dig(s Symmetry) error {
	var holes []sudoku.Cell // Each stands for itself and its partner.
	for _, c := range shuffled(d, d.rules.Cells()) {
		if c <= s.partner(c, d.Size) {
			holes = append(holes, c)
		}
	}
	d.givens = d.solution
	fewest := d.fewestGivens()
	var try func(holes []sudoku.Cell) error
	// try digs all the holes at once if it can, and else each half of them.
	try = func(holes []sudoku.Cell) error {
		givens := d.givens
		for _, c := range holes {
			givens[c], givens[s.partner(c, d.Size)] = 0, 0
		}
		if givens.Filled() >= fewest {
			if ok, err := d.solves(givens); err != nil || ok {
				d.givens = givens
				return err
			}
		}
		if half := len(holes) / 2; half > 0 {
			return cmp.Or(try(holes[:half]), try(holes[half:]))
		}
		return nil
	}
	first := holes
	var err error
	if d.hasLocalClues() { // Few givens will be left, so it is quicker to start from none.
		first, err = d.seed(s)
	}
	if len(first) > 0 {
		err = cmp.Or(err, try(first))
	}
	err = cmp.Or(err, d.rate())
	// A puzzle that is too easy often lies near a harder one: put two holes back, and dig the others first.
	for round := 0; round < 20 && err == nil && d.exact && d.rating.Level() < d.level; round++ {
		givens, rating := d.givens, d.rating
		var dug, kept []sudoku.Cell
		for _, c := range shuffled(d, holes) {
			if givens[c] != 0 {
				kept = append(kept, c)
			} else if len(dug) < 2 {
				dug = append(dug, c)
				d.givens[c], d.givens[s.partner(c, d.Size)] = d.solution[c], d.solution[s.partner(c, d.Size)]
			}
		}
		for _, c := range append(kept, dug...) {
			err = cmp.Or(err, try([]sudoku.Cell{c}))
		}
		if err = cmp.Or(err, d.rate()); d.rating < rating {
			d.givens, d.rating = givens, rating
		}
	}
	return err
}

// seed gives the draft a given and its partner wherever the steps of its level come to a stop.
// It returns those that later ones may have made needless.
func (d *draft) seed(s Symmetry) (spare []sudoku.Cell, err error) {
	d.givens = sudoku.Grid{}
	for p := (logic.Position{Rules: d.rules}); ; {
		if p, err = p.Advance(d.ctx, ceilings[d.level]); err != nil || p.Grid == d.solution {
			return spare[:max(len(spare)-1, 0)], err
		}
		stuck := pick(d, slices.DeleteFunc(slices.Clone(d.rules.Cells()), func(c sudoku.Cell) bool { return p.Grid[c] != 0 }))
		spare = append(spare, stuck)
		for _, c := range []sudoku.Cell{stuck, s.partner(stuck, d.Size)} {
			d.givens[c], p.Grid[c] = d.solution[c], d.solution[c]
		}
	}
}

// solves reports whether steps of the draft's level lead from some givens to its solution.
func (d *draft) solves(givens sudoku.Grid) (bool, error) {
	p := logic.Position{Rules: d.rules, Givens: givens, Grid: givens}
	if d.rules.IsPlain() { // Its level goes by the ladder, which lacks some steps of hints.
		rating, _, err := p.Rate(d.ctx, ceilings[d.level])
		return rating != logic.Beyond, err
	}
	p, err := p.Advance(d.ctx, ceilings[d.level])
	return p.Grid == d.solution, err
}

// rate gives the draft its rating, which is Beyond if it is too hard for its level.
func (d *draft) rate() (err error) {
	d.rating, _, err = logic.Position{Rules: d.rules, Givens: d.givens, Grid: d.givens}.Rate(d.ctx, ceilings[d.level])
	return err
}

// hasLocalClues reports whether some clue stands on cells, and so offers a way in.
func (d *draft) hasLocalClues() bool {
	return slices.ContainsFunc(d.rules.Clues(), func(c sudoku.Clue) bool { return c.Cells != nil })
}

// needsRule reports whether the draft is plain, or its givens would not do without its rule.
func (d *draft) needsRule() (bool, error) {
	if d.rules.IsPlain() {
		return true, nil
	}
	for _, noBoxes := range slices.Compact([]bool{false, d.Boxes != nil}) { // A jigsaw's givens must do neither with the usual boxes nor with none.
		plain, err := sudoku.NewRules(sudoku.Setup{Size: d.Size, NoBoxes: noBoxes})
		if err != nil {
			return false, err
		}
		if _, solutions, err := plain.Solve(d.ctx, d.givens); err != nil || solutions == sudoku.OneSolution {
			return false, err
		}
	}
	return true, nil
}

// fewestGivens leaves the gentler levels enough givens for there to be several ways in, where no clue offers one.
func (d *draft) fewestGivens() int {
	if d.level > logic.Medium || d.hasLocalClues() {
		return 0
	}
	return d.Size * d.Size * map[logic.Level]int{logic.Easy: 38, logic.Medium: 26}[d.level] / 100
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
