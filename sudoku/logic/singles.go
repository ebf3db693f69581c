package logic

import "github.com/sudokubot/sudokubot/sudoku"

func fullHouses(b *board, yield func(Step) bool) {
	for _, h := range b.scanOrder {
		if open := b.open.and(b.cellsOf[h]); open.size() == 1 {
			c := Candidate{open.first(), lowest(b.marks[open.first()])}
			if !yield(single(FullHouse, 10, c, h)) {
				return
			}
		}
	}
}

// markedSingle rates a naked single, or one hidden in a line, where clues call for pencil marks anyway.
const markedSingle Rating = 13

var boxSingles, lineSingles = hiddenSingles(12, true), hiddenSingles(15, false)

// hiddenSingles finds the digits with one place in a box, or else in any other house.
func hiddenSingles(rating Rating, inBoxes bool) rung {
	return rung{rating, func(b *board, yield func(Step) bool) {
		houses := b.scanOrder[b.boxes:]
		if inBoxes {
			houses = b.scanOrder[:b.boxes]
		}
		for _, h := range houses {
			for lone := b.loneIn(h); lone != 0; lone &= lone - 1 {
				if d := lowest(lone); !yield(single(HiddenSingle, rating, Candidate{b.in(h, d).first(), d}, h)) {
					return
				}
			}
		}
	}}
}

// loneIn returns the digits that have one place in h.
func (b *board) loneIn(h sudoku.House) sudoku.Digits {
	var once, twice sudoku.Digits
	for _, c := range b.listOf[h] {
		twice |= once & b.marks[c]
		once |= b.marks[c]
	}
	return once &^ twice
}

// placeSingles places the hidden and naked singles that are rated up to limit, until there
// are none. Their order cannot change a rating, and making no steps of them is far quicker.
func (b *board) placeSingles(limit Rating) {
	inLine, naked := lineSingles.floor, Rating(23)
	if b.demands != nil {
		inLine, naked = markedSingle, markedSingle
	}
	houses := b.scanOrder
	if limit < inLine {
		houses = houses[:b.boxes]
	}
	for before := (cellSet{}); b.open != before && limit >= boxSingles.floor; {
		before = b.open
		for _, h := range houses {
			for lone := b.loneIn(h); lone != 0; lone &= b.loneIn(h) {
				b.place(Candidate{b.in(h, lowest(lone)).first(), lowest(lone)})
			}
		}
		for c := range b.open.all() {
			if limit >= naked && b.marks[c].Len() == 1 {
				b.place(Candidate{c, lowest(b.marks[c])})
			}
		}
	}
}

func nakedSingles(rating Rating) rung {
	return rung{rating, func(b *board, yield func(Step) bool) {
		for c := range b.sized(1, 1).all() {
			if !yield(single(NakedSingle, rating, Candidate{c, lowest(b.marks[c])})) {
				return
			}
		}
	}}
}

// singles returns all the singles on b.
func (b *board) singles() (steps []Step) {
	for _, topic := range b.syllabus {
		if !topic.techniques[0].IsSingle() {
			continue
		}
		topic.find(b, func(s Step) bool {
			steps = append(steps, s)
			return true
		})
	}
	return steps
}

func single(t Technique, rating Rating, c Candidate, houses ...sudoku.House) Step {
	return Step{Technique: t, Rating: rating, Houses: houses, Digits: []sudoku.Digit{c.Digit}, Place: []Candidate{c}}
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
		for c := range sudoku.NumCells {
			if b.grid[c] == d && b.peersOf[c].and(targets).size() > most {
				best, most = c, b.peersOf[c].and(targets).size()
			}
		}
		if most == 0 {
			return chosen
		}
		chosen, targets = chosen.with(best), targets.minus(b.peersOf[best])
	}
}
