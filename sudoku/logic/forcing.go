package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A forcing search proves things by assumption: one that leads to a contradiction,
// or several that cover every case and agree.
type forcing struct {
	*board
	base   Rating
	infer  inferences
	trails [numLiterals]*trail // By assumption, made when first needed.
	yield  func(Step) bool
}

var (
	nishios             = forcingChains(75, inHouses|branching, (*forcing).refutations)
	staticForcingChains = forcingChains(80, inCells|inHouses, (*forcing).cells, (*forcing).houses)
	dynamicChains       = forcingChains(85, inCells|inHouses|branching, (*forcing).refutations, (*forcing).cells, (*forcing).houses, (*forcing).eitherWay)
)

func forcingChains(base Rating, r inferences, searches ...func(*forcing) bool) rung {
	return rung{base, func(b *board, yield func(Step) bool) {
		f := &forcing{board: b, base: base, infer: r, yield: yield}
		for _, search := range searches {
			if !search(f) {
				return
			}
		}
	}}
}

func (f *forcing) assume(l literal) *trail {
	if f.trails[l] == nil {
		f.trails[l] = new(trail)
		f.trails[l].follow(f.board, f.infer, l, f.longest(f.base))
	}
	return f.trails[l]
}

// refutations finds the assumptions that end in a contradiction.
func (f *forcing) refutations() bool {
	technique, t := Nishio, new(trail)
	if f.infer&inCells != 0 {
		technique = DynamicChain
	}
	for _, c := range f.among(f.open, sudoku.AllDigits) {
		for _, start := range [...]literal{holding(c.Cell, c.Digit), lacking(c.Cell, c.Digit)} {
			t.follow(f.board, f.infer, start, f.longest(f.base))
			if !t.clashed {
				continue
			}
			yes := t.clash | 1
			weight := t.weight(yes) + t.weight(yes.not())
			if weight > f.longest(f.base) {
				continue
			}
			var p proof
			p.branch()
			end := yes.not().fact(cause{reason: Contradiction}, p.prove(t, yes), p.prove(t, yes.not()))
			s := Step{Technique: technique, Cells: []sudoku.Cell{c.Cell}, Digits: []sudoku.Digit{c.Digit}, Chain: append(p.facts, end)}
			if !f.conclude(s, start.not(), weight) {
				return false
			}
		}
	}
	return !f.cancelled()
}

// cells takes the candidates of each cell as cases.
func (f *forcing) cells() bool {
	for c := range f.sized(2, 9).all() {
		s := Step{Technique: CellForcingChain, Cells: []sudoku.Cell{c}, Digits: slices.Collect(f.marks[c].All())}
		if !f.agree(s, 1, holdings(f.among(only(c), sudoku.AllDigits))) {
			return false
		}
	}
	return true
}

// houses takes the places of each digit in each house as cases.
func (f *forcing) houses() bool {
	for _, h := range f.scanOrder {
		for d := range sudoku.AllDigits.All() {
			// Below dynamic chains, the scale passes over a house whose first place has two candidates.
			places := f.in(h, d)
			if places.size() < 2 || f.infer&branching == 0 && f.marks[places.first()].Len() == 2 {
				continue
			}
			s := Step{Technique: HouseForcingChain, Houses: []sudoku.House{h}, Cells: places.list(), Digits: []sudoku.Digit{d}}
			if !f.agree(s, 2, holdings(f.among(places, 1<<d))) {
				return false
			}
		}
	}
	return true
}

// eitherWay takes each candidate's being true and its being false as cases.
// In a cell of two candidates, that would repeat [forcing.cells].
func (f *forcing) eitherWay() bool {
	for _, c := range f.among(f.sized(3, 9), sudoku.AllDigits) {
		s := Step{Cells: []sudoku.Cell{c.Cell}, Digits: []sudoku.Digit{c.Digit}}
		if !f.agree(s, 3, []literal{holding(c.Cell, c.Digit), lacking(c.Cell, c.Digit)}) {
			return false
		}
	}
	return true
}

func holdings(candidates []Candidate) []literal {
	literals := make([]literal, len(candidates))
	for i, c := range candidates {
		literals[i] = holding(c.Cell, c.Digit)
	}
	return literals
}

// agree yields s for each literal that follows from all of cases. Under branching
// inferences, s becomes the given form of [DynamicForcingChain].
func (f *forcing) agree(s Step, form int, cases []literal) bool {
	if f.infer&branching != 0 {
		s.Technique, s.Form = DynamicForcingChain, form
	}
	for _, truth := range [...]literal{1, 0} {
		common := f.places
		for _, l := range cases {
			common = common.and(f.assume(l).known[truth])
		}
		for _, c := range common.list() {
			result := lacking(c.Cell, c.Digit) | truth
			weight, wanted := f.weigh(cases, result)
			if !wanted {
				continue
			}
			var p proof
			for _, l := range cases {
				p.branch()
				p.prove(f.trails[l], result)
			}
			s.Chain = p.facts
			if !f.conclude(s, result, weight) {
				return false
			}
		}
	}
	return !f.cancelled()
}

// weigh returns the size of the proof of result from cases, if it is short enough to be wanted.
func (f *forcing) weigh(cases []literal, result literal) (weight int, wanted bool) {
	// Depths are at hand, and no proof is smaller, so they settle most calls.
	for _, l := range cases {
		weight += int(f.trails[l].causes[result].depth)
	}
	for _, l := range cases {
		if weight > f.longest(f.base) {
			break
		}
		weight += f.trails[l].weight(result) - int(f.trails[l].causes[result].depth)
	}
	return weight, weight <= f.longest(f.base)
}

func (f *forcing) conclude(s Step, result literal, weight int) bool {
	s.Rating = chainRating(f.base, weight)
	if result.holds() {
		s.Place = []Candidate{result.candidate()}
	} else {
		s.Eliminate = []Candidate{result.candidate()}
	}
	return f.yield(s)
}
