package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A forcing search proves things by assumption: one that leads to a contradiction,
// or several that cover every case and agree.
type forcing struct {
	*board
	base   Rating // The least that its steps are rated.
	infer  inferences
	trails [numLiterals]*trail // By assumption, made when first needed.
	yield  func(Step)
}

// The inferences of each family of forcing chains.
const (
	nishio  = inHouses | branching
	static  = inCells | inHouses
	dynamic = static | branching
)

var forcingRatings = [...]Rating{nishio: 75, static: 80, dynamic: 85}

func forcingChains(b *board, infer inferences, yield func(Step)) {
	f := &forcing{board: b, base: forcingRatings[infer], infer: infer, yield: yield}
	if infer&branching != 0 {
		f.refutations()
	}
	if infer&inCells != 0 {
		f.cases()
	}
}

func (f *forcing) assume(l literal) *trail {
	if f.trails[l] == nil {
		f.trails[l] = new(trail)
		f.trails[l].follow(f.board, f.infer, l, f.longest(f.base))
	}
	return f.trails[l]
}

// refutations finds the assumptions that end in a contradiction.
func (f *forcing) refutations() {
	t := new(trail)
	for _, c := range f.among(f.open, sudoku.AllDigits) {
		for _, start := range [...]literal{holding(c.Cell, c.Digit), lacking(c.Cell, c.Digit)} {
			if t.follow(f.board, f.infer, start, f.longest(f.base)); !t.clashed {
				continue
			}
			yes, no := t.clash|1, t.clash&^1
			if weight := t.weight(yes) + t.weight(no); weight <= f.longest(f.base) {
				s, at := Step{Cells: []sudoku.Cell{c.Cell}, Digits: []sudoku.Digit{c.Digit}}, map[literal]int{}
				end := no.fact(cause{reason: Contradiction}, t.prove(yes, &s.Chain, at), t.prove(no, &s.Chain, at))
				s.Chain = append(s.Chain, end)
				f.conclude(s, start.not(), weight)
			}
		}
	}
}

// cases tries each set of assumptions of which one must be true: the candidates of a
// cell, the places of a digit in a house, and a candidate's being true or false.
func (f *forcing) cases() {
	for c := range f.sized(2, 9).all() {
		f.agree(Step{Cells: []sudoku.Cell{c}, Digits: slices.Collect(f.marks[c].All())}, 1)
	}
	for _, h := range f.scanOrder {
		for d := range sudoku.AllDigits.All() {
			// Below dynamic chains, the scale passes over a house whose first place has two candidates.
			if places := f.in(h, d); places.size() >= 2 && (f.infer&branching != 0 || f.marks[places.first()].Len() != 2) {
				f.agree(Step{Technique: HouseForcingChain, Houses: []sudoku.House{h}, Cells: places.list(), Digits: []sudoku.Digit{d}}, 2)
			}
		}
	}
	if f.infer&branching != 0 {
		for _, c := range f.among(f.sized(3, 9), sudoku.AllDigits) { // A cell of two candidates has been tried.
			f.agree(Step{Cells: []sudoku.Cell{c.Cell}, Digits: []sudoku.Digit{c.Digit}}, 3)
		}
	}
}

// agree yields s for each literal that follows from all its cases, which are those of the given form of [DynamicForcingChain].
func (f *forcing) agree(s Step, form int) {
	if f.ceiling < f.base || f.cancelled() {
		return
	}
	var cases []literal
	for _, c := range f.among(setOf(s.Cells...), sudoku.DigitsOf(s.Digits...)) {
		cases = append(cases, holding(c.Cell, c.Digit))
	}
	if form == 3 {
		cases = append(cases, cases[0].not())
	}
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
			if weight, wanted := f.weigh(cases, result); wanted {
				s.Chain = nil
				for _, l := range cases {
					f.trails[l].prove(result, &s.Chain, map[literal]int{})
				}
				f.conclude(s, result, weight)
			}
		}
	}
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

func (f *forcing) conclude(s Step, result literal, weight int) {
	s.Rating = chainRating(f.base, weight)
	if result.holds() {
		s.Place = []Candidate{result.candidate()}
	} else {
		s.Eliminate = []Candidate{result.candidate()}
	}
	f.yield(s)
}
