package logic

import "github.com/sudokubot/sudokubot/sudoku"

// A colouring is the places of a digit that strong links join, in two colours.
// Linked cells differ in colour.
type colouring struct {
	colours [2]cellSet
	chain   []Fact // A fact for each cell, which holds for those of colours[1].
}

// colourings finds simple colouring.
func colourings(b *board, yield func(Step) bool) {
	for d := range sudoku.AllDigits.All() {
		for rest := b.places[d]; !rest.empty(); {
			c := b.colour(rest.first(), d)
			rest = rest.minus(c.colours[0]).minus(c.colours[1])
			if len(c.chain) < 4 {
				continue
			}
			if s, ok := b.colourTrap(c); ok && !yield(s) {
				return
			}
			// Start again from a cell of the other colour, to try each as the one that holds.
			for _, c := range [...]colouring{c, b.colour(c.colours[1].first(), d)} {
				if s, ok := b.colourWrap(c); ok && !yield(s) {
					return
				}
			}
		}
	}
}

// colour follows the strong links of d from start, which gets the first colour.
func (b *board) colour(start sudoku.Cell, d sudoku.Digit) colouring {
	c := colouring{colours: [2]cellSet{only(start)}, chain: []Fact{lacking(start, d).fact(cause{})}}
	for i := 0; i < len(c.chain); i++ {
		from := c.chain[i]
		for _, h := range b.housesOf[from.Cells[0]] {
			places := b.in(h, d)
			fresh := places.minus(c.colours[0]).minus(c.colours[1])
			if places.size() != 2 || fresh.empty() {
				continue
			}
			next, reason := holding(fresh.first(), d), LastPlace
			if from.Holds {
				next, reason = next.not(), HouseTaken
			}
			c.colours[next&1] = c.colours[next&1].or(fresh)
			c.chain = append(c.chain, next.fact(cause{reason: reason, house: h}, i))
		}
	}
	return c
}

// colourTrap eliminates the digit from the cells that see both colours.
func (b *board) colourTrap(c colouring) (Step, bool) {
	victims := everywhere.minus(c.colours[0]).minus(c.colours[1])
	for _, cells := range c.colours {
		var seen cellSet
		for cell := range cells.all() {
			seen = seen.or(b.peersOf[cell])
		}
		victims = victims.and(seen)
	}
	s := b.colourStep(c, 1, victims)
	return s, s.Eliminate != nil
}

// colourWrap eliminates the second colour if two of its cells share a house.
func (b *board) colourWrap(c colouring) (Step, bool) {
	for _, h := range b.scanOrder {
		if c.colours[1].and(b.cellsOf[h]).size() > 1 {
			s := b.colourStep(c, 2, c.colours[1])
			s.Houses = []sudoku.House{h}
			return s, true
		}
	}
	return Step{}, false
}

func (b *board) colourStep(c colouring, form int, victims cellSet) Step {
	d := c.chain[0].Digit
	return Step{
		Technique: SimpleColouring, Rating: 50, Form: form, Digits: []sudoku.Digit{d}, Chain: c.chain,
		Cells: c.colours[0].or(c.colours[1]).list(), Groups: [][]sudoku.Cell{c.colours[0].list(), c.colours[1].list()},
		Eliminate: b.among(victims, 1<<d),
	}
}
