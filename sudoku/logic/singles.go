package logic

import "github.com/sudokubot/sudokubot/sudoku"

// The ratings of singles.
const (
	boxSingle    Rating = 12
	lineSingle   Rating = 15
	nakedSingle  Rating = 23
	markedSingle Rating = 13 // In place of the last two, where clues call for pencil marks anyway.
)

func fullHouses(b *board, yield func(Step)) {
	for _, h := range b.scanOrder {
		if open := b.open.and(b.cellsOf[h]); open.size() == 1 {
			yield(single(Candidate{open.first(), b.marks[open.first()].Lowest()}, h))
		}
	}
}

func boxSingles(b *board, yield func(Step))  { b.hiddenSingles(b.scanOrder[:b.boxes], yield) }
func lineSingles(b *board, yield func(Step)) { b.hiddenSingles(b.scanOrder[b.boxes:], yield) }

func (b *board) hiddenSingles(houses []sudoku.House, yield func(Step)) {
	for _, h := range houses {
		for d := range b.loneIn(h).All() {
			yield(single(Candidate{b.in(h, d).first(), d}, h))
		}
	}
}

// loneIn returns the digits that have one place in h.
func (b *board) loneIn(h sudoku.House) sudoku.Digits {
	var once, twice sudoku.Digits
	for c := range b.open.and(b.cellsOf[h]).all() {
		twice |= once & b.marks[c]
		once |= b.marks[c]
	}
	return once &^ twice
}

// placeSingles places the hidden and naked singles that are rated up to limit, until there
// are none. Their order cannot change a rating, and making no steps of them is far quicker.
func (b *board) placeSingles(limit Rating) {
	inLine, naked := lineSingle, nakedSingle
	if b.demands != nil {
		inLine, naked = markedSingle, markedSingle
	}
	houses := b.scanOrder
	if limit < inLine {
		houses = houses[:b.boxes]
	}
	for before := (cellSet{}); b.open != before && limit >= boxSingle; {
		before = b.open
		for _, h := range houses {
			for d := range b.loneIn(h).All() {
				if left := b.in(h, d); !left.empty() { // In a puzzle with no solution, another digit may have taken it.
					b.place(Candidate{left.first(), d})
				}
			}
		}
		for c := range b.open.all() {
			if limit >= naked && b.marks[c].Len() == 1 {
				b.place(Candidate{c, b.marks[c].Lowest()})
			}
		}
	}
}

func nakedSingles(b *board, yield func(Step)) {
	for c := range b.sized(1, 1).all() {
		yield(single(Candidate{c, b.marks[c].Lowest()}))
	}
}

func single(c Candidate, houses ...sudoku.House) Step {
	return Step{Houses: houses, Digits: []sudoku.Digit{c.Digit}, Place: []Candidate{c}}
}

// withBlockers adds to a single the filled cells that a reader should look at.
// The finders leave them out because rating has no use for them.
func (b *board) withBlockers(s Step) Step {
	if s.Technique == HiddenSingle {
		c := s.Place[0]
		s.Cells = b.blockers(c.Digit, b.open.and(b.cellsOf[s.Houses[0]]).minus(only(c.Cell))).list()
	}
	if s.Technique == NakedSingle {
		for d := range sudoku.AllDigits.All() {
			s.Cells = append(s.Cells, b.blockers(d, only(s.Place[0].Cell)).list()...)
		}
	}
	return s
}

// blockers returns a few cells that hold d and see as many of targets as can be seen.
func (b *board) blockers(d sudoku.Digit, targets cellSet) (chosen cellSet) {
	for {
		best, most := sudoku.Cell(0), 0
		for c := range b.placed[d].all() {
			if seen := b.peersOf[c].and(targets).size(); seen > most {
				best, most = c, seen
			}
		}
		if most == 0 {
			return chosen
		}
		chosen, targets = chosen.with(best), targets.minus(b.peersOf[best])
	}
}
